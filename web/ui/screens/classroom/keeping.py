"""The owner of a teacher or a pupil on the page, which stores the class."""

from collections.abc import Callable

from ui.base.ports import Page
from ui.base.transport import Transport
from ui.relay.classroom.messages import Admission
from ui.relay.classroom.pupil import Attending, Pupil
from ui.relay.classroom.teacher import Taught, Teacher
from ui.screens.friends.keeping import Keeper
from ui.storage.classes import CLASS, ClassListing, forget_class, tables_of
from ui.storage.documents import Claim
from ui.storage.saved_data import SavedData


class ClassKeeper(Keeper):
    part: Teacher | Pupil

    def __init__(
        self,
        page: Page,
        data: SavedData,
        transport: Transport,
        on_change: Callable[[Teacher | Pupil], None],
        kept: Taught | Attending,
        listing: ClassListing | None = None,
    ) -> None:
        """Make the part of what was kept, and of its `listing` if it was stored. Raises `InvalidInput`."""
        super().__init__(page, data, transport, lambda: on_change(self.part))
        self.on_table_change: Callable[[int], None] = lambda _: None
        self.part = Teacher(self, kept) if isinstance(kept, Taught) else Pupil(self, kept)
        self._claim = Claim(data.documents, CLASS + self.part.table_id)
        if listing:
            self._touched, self.part.is_dismissed = listing.touched, listing.is_dismissed

    def forget_if_ended(self) -> None:
        if self.part.is_dismissed and not (self.part.is_superseded or self._claim.is_stale):
            forget_class(self._data.documents, self.part.table_id)

    def keep(self, kept: object) -> bool:
        role = "taught" if isinstance(kept, Taught) else "attending"
        return self._claim.write({"listing": self._listing(), "tab": self._tab, role: kept})

    def keep_table(self, number: int, kept: object | None) -> bool:
        if self._claim.is_stale:
            return False
        key = f"{tables_of(self.part.table_id)}{number}"
        if kept:
            self._data.documents.write(key, {"number": number, "hosted": kept})
        else:
            self._data.documents.remove(key)
        return True

    def table_changed(self, number: int) -> None:
        self.on_table_change(number)

    def _listing(self) -> ClassListing:
        part, touched = self.part, self._touch()
        if isinstance(part, Teacher):
            game, pupils, has_ended, untold = part.hall.rules.game, len(part.roster), part.closed, len(part.untold)
        else:
            game = part.placement.game if part.placement and part.admission is Admission.SEATED else ""
            pupils, has_ended, untold = None, False, int(part.owes_goodbye)
        return ClassListing("" if part.is_dismissed else game, pupils, touched, has_ended, untold, part.is_dismissed)
