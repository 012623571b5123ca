"""The tables of a class, and who sits where. Each table is an ordinary `Hosting`, whose host has no seat."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple, Protocol

from hanafuda.engine.rules import Rules
from hanafuda.players import Level
from ui.relay.classroom.parts import PartOwner
from ui.relay.endpoint import Owner
from ui.relay.hosting import Hosted, Hosting
from ui.relay.messages import Notice, Person, Stage


class HallOwner(Owner, Protocol):
    """Whoever shows a class on the teacher's device. Each table is stored apart, so that a move stores little."""

    def keep_table(self, number: int, kept: object | None) -> bool:
        """Store a table, or with None forget it. Return False if another tab has taken the class over."""

    def table_changed(self, number: int) -> None: ...


class Place(NamedTuple):
    table: int
    seat: int


class Hall:
    def __init__(self, owner: HallOwner, rules: Rules, level: Level, changed: Callable[[int], None]) -> None:
        self.rules, self.level = rules, level
        self._owner, self._changed = owner, changed
        self.tables: dict[int, Hosting] = {}

    def restore(self, number: int, hosted: Hosted) -> None:
        """Set a table up from what was kept. Raises `InvalidInput` if that is no table."""
        keep, changed = partial(self._owner.keep_table, number), partial(self._changed, number)
        table = Hosting(PartOwner(self._owner, keep, changed), hosted)
        self.tables = dict(sorted({**self.tables, number: table}.items()))

    def open(self) -> None:
        for table in [*self.tables.values()]:
            table.open()

    def close(self) -> None:
        for table in self.tables.values():
            table.close()

    def at_stage(self, stage: Stage) -> list[int]:
        return [number for number, table in self.tables.items() if table.room.sheet.stage is stage]

    @property
    def places(self) -> dict[str, Place]:
        """Everybody's place by their key, in the order of the tables and their seats."""
        sheets = ((number, table.room.sheet) for number, table in self.tables.items())
        found = {person.key: Place(number, person.seat) for number, sheet in sheets for person in sheet.people}
        return dict(sorted(found.items(), key=lambda item: item[1]))

    def person_at(self, place: Place) -> Person | None:
        return self.tables[place.table].room.sheet.at(place.seat)

    def seat(self, key: str, name: str, place: Place | None = None) -> None:
        """Seat someone who has no seat. Without a `place`, they get the first at a table that has not begun.

        Whoever is at the place loses it in the same step, so that no computer moves in between.
        """
        waiting = ((number, self.tables[number].room) for number in self.at_stage(Stage.LOBBY))
        free = (Place(number, seat) for number, room in waiting for seat in room.free_seats)
        place = place or next(free, None) or self.new_table()
        if holder := self.person_at(place):
            self.tables[place.table].room.unseat(holder.key)
        self.tables[place.table].give_seat(key, place.seat, name)

    def unseat(self, key: str) -> None:
        if place := self.places.get(key):
            self.tables[place.table].unseat(key)

    def see_off(self, key: str) -> None:
        """Free the seat of someone who has gone for good. Their table remembers whose it was."""
        if place := self.places.get(key):
            self.tables[place.table].remove(key)

    def shut_out_all_but(self, keys: Collection[str]) -> None:
        """Give a new link to each table whose link anybody else has had."""
        for table in [*self.tables.values()]:
            if others := [key for key in table.invited if key not in keys]:
                for key in others:  # or having sat there, they would be believed about where its game goes on
                    table.room.send_away(key)
                table.move_away()

    def new_table(self) -> Place:
        """Open a table under the lowest free number, and return its first seat."""
        number = next(number for number in count(1) if number not in self.tables)
        self._open_table(number)
        return Place(number, 0)

    def clear_empty_tables(self) -> None:
        for number in [number for number, table in self.tables.items() if not table.room.sheet.people]:
            self._clear(number)

    def close_for_good(self) -> None:
        for number, table in [*self.tables.items()]:
            table.close_table()
            self._clear(number)

    def begin(self) -> None:
        for number in self.at_stage(Stage.LOBBY):
            with self.tables[number].changing() as room:
                room.begin()

    def call_back(self) -> None:
        """Bring every table back to its lobby, with everybody in the same seat. A game in play is left unfinished."""
        for number in self.at_stage(Stage.OVER):
            with self.tables[number].changing() as room:
                room.return_to_lobby()
        for number in self.at_stage(Stage.PLAYING):
            people = self.tables[number].room.sheet.people
            self._clear(number)
            self._open_table(number)
            for person in people:
                self.seat(person.key, person.name, Place(number, person.seat))

    def choose(self, rules: Rules, level: Level) -> None:
        """Set the rules and the level while no table has begun. Another number of seats unseats everybody."""
        if rules.players != self.rules.players:
            for key in self.places:
                self.unseat(key)
        self.rules, self.level = rules, level
        for table in self.tables.values():
            with table.changing() as room:
                room.choose(rules, level)

    def _open_table(self, number: int) -> None:
        hosted = Hosted.new(self._owner.transport, self._owner.chance, self.rules, self.level, "")
        # It is locked, because only the teacher gives seats.
        hosted = replace(hosted, notice=Notice(replace(hosted.notice.sheet, people=()), locked=True))
        self.restore(number, hosted)
        self.tables[number].open()

    def _clear(self, number: int) -> None:
        self.tables.pop(number).close()
        self._owner.keep_table(number, None)
