"""The page's classes: where they are stored, and those whose goodbyes outlast their screen."""

import random
from functools import partial

from hanafuda.engine.parsing import read
from ui.base.setup import Setup
from ui.base.shell import Shell
from ui.base.transport import Transport
from ui.relay.classroom.messages import Admission
from ui.relay.classroom.pupil import Attending, Pupil
from ui.relay.classroom.teacher import Taught, Teacher
from ui.relay.goodbyes import Goodbyes
from ui.relay.hosting import Hosted
from ui.relay.invitation import Invitation
from ui.screens.classroom.keeping import ClassKeeper
from ui.screens.friends.shelf import PageShelf
from ui.storage.classes import (
    CLASS,
    ClassListing,
    class_listing_in,
    classes_that_owe,
    forget_idle_classes,
    listed_classes,
    tables_of,
)
from ui.storage.saved_data import SavedData


class Classes(PageShelf[Teacher | Pupil]):
    _that_owe = staticmethod(classes_that_owe)

    def __init__(self, shell: Shell, data: SavedData, transport: Transport) -> None:
        super().__init__(shell, data, transport)
        self.goodbyes = Goodbyes(self)

    def part_in(self, way_in: Setup | Invitation | str, is_afresh: bool) -> Teacher | Pupil | None:
        """Return this device's part in a new class, in that of a link, or in a stored one by its id.

        Someone who has left or was removed comes in again only if the link `is_afresh`, and not by a reload.
        """
        chance = random.SystemRandom()
        if isinstance(way_in, Setup):
            return self._new(Taught.new(self.transport, chance, way_in.rules, way_in.level))
        known = self.goodbyes.take(way_in if isinstance(way_in, str) else way_in.table_id(self.transport))
        if isinstance(known, Teacher) and known.is_dismissed:
            self.put_away(known)
            return None
        is_out = not known or (is_afresh and isinstance(known, Pupil) and known.admission is Admission.REMOVED)
        if isinstance(way_in, Invitation) and is_out:
            return self._new(Attending.new(chance, way_in, self._data.preferences.name))
        if isinstance(way_in, Invitation) and isinstance(known, Pupil) and known.admission is not Admission.SEATED:
            known.move_to(way_in)  # only someone who has a seat is sent a new code
        return known

    def stored(self, table_id: str) -> Teacher | Pupil | None:
        return self._data.documents.read(CLASS + table_id, self._part_of)

    def _new(self, kept: Taught | Attending, listing: ClassListing | None = None) -> Teacher | Pupil:
        return ClassKeeper(self._shell.page, self._data, self.transport, self._changed, kept, listing).part

    def _part_of(self, data: dict[str, object]) -> Teacher | Pupil:
        if "taught" not in data:
            return self._new(read(Attending, data.get("attending"), "attending"), class_listing_in(data))
        teacher = self._new(read(Taught, data["taught"], "taught"), class_listing_in(data))
        documents = self._data.documents
        # A table that cannot be read is put aside, and its people get other seats.
        for key in documents.keys(tables_of(teacher.table_id)):
            documents.read(key, partial(_restore_table, teacher))
        return teacher

    def _forget_the_idle(self, but: str) -> None:
        forget_idle_classes(self._data.documents, but)

    def _endings(self) -> object:
        return {key: one.untold for key, one in listed_classes(self._data.documents).items() if one.untold}


def _restore_table(teacher: Teacher | Pupil, data: dict[str, object]) -> None:
    assert isinstance(teacher, Teacher)
    teacher.hall.restore(read(int, data.get("number"), "number"), read(Hosted, data.get("hosted"), "hosted"))
