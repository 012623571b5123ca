"""The teacher's end of the relay: it lets people in, seats them, and tells each where they sit."""

import contextlib
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hanafuda.engine.rules import Rules
from hanafuda.errors import NewerFormat
from hanafuda.formats.record import read_rules
from hanafuda.players import Level
from ui.base.transport import Transport
from ui.relay.classroom.hall import Hall, HallOwner, Place
from ui.relay.classroom.messages import MOST_PUPILS, Admission, Placement
from ui.relay.classroom.roster import Entry
from ui.relay.endpoint import Endpoint
from ui.relay.forwarding import Forwarding, Withdrawn
from ui.relay.invitation import Invitation
from ui.relay.messages import Request, Stage, require_hex
from ui.relay.topics import HOST

_MOST_GONE = 100


@dataclass(frozen=True)
class Taught:
    """What the teacher's device stores, beside the tables. Who sits where is in those alone."""

    secret_key: str
    invitation: Invitation
    game: str
    options: dict[str, object]
    level: Level
    number: int = 0
    is_announced: bool = False
    """Whether the relay has ever been reached."""
    locked: bool = False
    closed: bool = False
    roster: tuple[Entry, ...] = ()
    gone: tuple[str, ...] = ()
    """The keys of those who have left or were removed."""
    counted: tuple[tuple[str, int], ...] = ()
    """How many hands of each table's game are in the roster's points, by the game's id."""
    withdrawn: Withdrawn | None = None

    def __post_init__(self) -> None:
        require_hex("secret_key", self.secret_key, 32)

    @classmethod
    def new(cls, transport: Transport, chance: random.Random, rules: Rules, level: Level) -> "Taught":
        secret_key = chance.randbytes(32)
        return cls(secret_key.hex(), Invitation.new(transport, chance, secret_key), rules.game, rules.options(), level)


class Teacher(Endpoint):
    _owner: HallOwner

    def __init__(self, owner: HallOwner, kept: Taught) -> None:
        """Make a teacher from what was kept, with no tables yet. Raises `InvalidInput` if that is no class."""
        super().__init__(owner, kept.invitation, kept.secret_key)
        self.hall = Hall(owner, read_rules(kept.game, kept.options), kept.level, self._table_changed)
        self.roster = {entry.key: entry for entry in kept.roster}
        self.is_announced, self.locked, self.closed = kept.is_announced, kept.locked, kept.closed
        self.number, self._gone, self._counted = kept.number, kept.gone, dict(kept.counted)
        self._heard = {entry.key: entry.heard for entry in kept.roster}
        self._told: dict[str, Placement] = {}
        self._forwarding = Forwarding(self, self._envelopes, self._topics, kept.withdrawn or Withdrawn())

    @property
    def kept(self) -> Taught:
        return Taught(
            secret_key=self._secret_key,
            invitation=self.invitation,
            game=self.hall.rules.game,
            options=self.hall.rules.options(),
            level=self.hall.level,
            number=self.number,
            is_announced=self.is_announced,
            locked=self.locked,
            closed=self.closed,
            roster=tuple(self.roster.values()),
            gone=self._gone,
            counted=tuple(self._counted.items()),
            withdrawn=self._forwarding.withdrawn,
        )

    @property
    def has_begun(self) -> bool:
        return len(self.hall.at_stage(Stage.LOBBY)) < len(self.hall.tables)

    @property
    def untold(self) -> list[Entry]:
        """The pupils of a class that has ended who have not answered that they know."""
        return [entry for entry in self.roster.values() if self.closed and not entry.knows_of_the_end]

    @property
    def owes_goodbye(self) -> bool:
        return bool(self.untold)

    def open(self) -> None:
        super().open()
        with self._changing():
            self.hall.open()

    def close(self) -> None:
        super().close()
        self.hall.close()

    def may_move(self, key: str, place: Place) -> bool:
        """Whether someone can go to a place, and whoever is there can go to theirs."""
        old = self.hall.places.get(key)
        if (
            not old
            or old == place
            or place.table not in self.hall.tables
            or not 0 <= place.seat < self.hall.rules.players
        ):
            return False
        other = self.hall.person_at(place)
        return self._may_sit(key, place) and (not other or self._may_sit(other.key, old))

    def move(self, key: str, place: Place | None) -> None:
        """Move someone to a place, or to a new table. Whoever is there takes their old seat."""
        if key not in self.roster or (place and not self.may_move(key, place)):
            return
        old, other = self.hall.places[key], self.hall.person_at(place) if place else None
        if other and other.key == self.earlier_device_of(key) and not self._is_playing(key):
            self.take_over(key)
            return
        with self._changing():
            if other:
                self.hall.tables[old.table].room.unseat(key)
            else:
                self.hall.unseat(key)
            self.hall.seat(key, self.roster[key].name, place or self.hall.new_table())
            if other:
                self.hall.seat(other.key, other.name, old)

    def earlier_device_of(self, key: str) -> str | None:
        """Return the key of someone of the same name who is away, if this device can be theirs."""
        name, places = self.roster[key].name.casefold(), self.hall.places
        for other, place in places.items():
            person = self.hall.person_at(place)
            if name and other != key and person and person.away and self.roster[other].name.casefold() == name:
                return other if self._is_playing(key) or self._may_sit(key, place) else None
        return None

    def take_over(self, key: str) -> None:
        """Give a device the points that its person had on an earlier one, and that seat unless it is playing."""
        if key not in self.roster or not (earlier := self.earlier_device_of(key)):
            return
        place = self.hall.places[earlier]
        person = self.hall.person_at(place)
        assert person
        with self._changing():
            self.roster[key] = self.roster[key].plus(self.roster[earlier])
            if not self._is_playing(key):
                self.hall.unseat(key)
                self.hall.seat(key, self.roster[key].name, place)
                with self.hall.tables[place.table].changing() as room:
                    room.sheet = room.sheet.changing(key, missed=person.missed)
            self._let_go(earlier)

    def stand_in(self, key: str) -> None:
        if place := self.hall.places.get(key):
            self.hall.tables[place.table].stand_in(key)

    def remove(self, key: str) -> None:
        if key in self.roster:
            with self._changing():
                self._let_go(key)
                self.hall.shut_out_all_but(self.roster)

    def renew_code(self) -> None:
        """Move the class to where no earlier code leads, and send the new one to those who are in it."""
        with self._changing():
            self._forwarding.withdraw(self.roster)
            self.move_to(self.invitation.renewed(self._owner.chance))
            self.hall.shut_out_all_but(self.roster)

    def has_seated(self, key: str) -> bool:
        return key in self.roster

    def refusal_at_old_link(self, key: str, request: Request) -> Placement:
        refusal = self._refusal(key, request)
        admission = refusal if refusal in (Admission.CLOSED, Admission.REMOVED) else Admission.CODE_RENEWED
        return Placement(admission, self.hall.rules.game, number=self.number, heard=request.number)

    def choose(self, rules: Rules, level: Level) -> None:
        if not self.has_begun:
            with self._changing():
                seated = {key: self.roster[key] for key in self.hall.places}
                self.roster = seated | self.roster  # neighbours stay neighbours
                self.hall.choose(rules, level)

    def begin(self) -> None:
        """Start every table that waits. If all have finished, they play again."""
        with self._changing():
            if len(self.hall.at_stage(Stage.OVER)) == len(self.hall.tables):
                self.hall.call_back()
            self.hall.begin()

    def call_back(self) -> None:
        with self._changing():
            self.hall.call_back()

    def lock(self, locked: bool) -> None:
        with self._changing():
            self.locked = locked

    def close_class(self) -> None:
        with self._changing():
            self.closed = True

    def forget_standings(self) -> None:
        """Keep no more of a class that has ended than is needed to tell everybody so."""
        with self._changing():
            for key, entry in self.roster.items():
                self.roster[key] = Entry(key, entry.number, knows_of_the_end=entry.knows_of_the_end)

    @property
    def _will(self) -> str:
        return self._topics.away(HOST)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        """Let the class be changed. Then seat everybody, store it, and tell those whose place is new."""
        yield
        if self._line:
            self.number = self._after(self.number)
            # The roster is stored before the tables follow it, so that they can follow it again after a reload.
            if self._keep():
                self._follow_the_roster()
                self._tell_the_news()
                self._owner.changed()

    def _follow_the_roster(self) -> None:
        if self.closed:
            return self.hall.close_for_good()
        places = self.hall.places
        for key in places.keys() - self.roster.keys():
            self.hall.unseat(key)
        for entry in [*self.roster.values()]:
            if entry.key not in places:
                self.hall.seat(entry.key, entry.name)
        return self.hall.clear_empty_tables()

    def _may_sit(self, key: str, place: Place) -> bool:
        room, entry = self.hall.tables[place.table].room, self.roster[key]
        has_seen_no_other = entry.may_sit(room.sheet.id, place.seat) and room.may_take(place.seat, entry.name)
        return room.sheet.stage is not Stage.OVER and has_seen_no_other

    def _is_playing(self, key: str) -> bool:
        return self.hall.places[key].table in self.hall.at_stage(Stage.PLAYING)

    def _let_go(self, key: str) -> None:
        self.hall.see_off(key)
        del self.roster[key]
        self._gone = (*self._gone, key)[-_MOST_GONE:]

    def _table_changed(self, number: int) -> None:
        if not self._line:
            return None
        table = self.hall.tables[number]
        if table.is_superseded:
            return self.supersede()
        if table.room.host and self._note_game(number) and not self._keep():
            return None
        return self._owner.table_changed(number)

    def _note_game(self, number: int) -> bool:
        """Enter a table's new hands in the roster, and whose cards each has seen. Return whether any was new."""
        room = self.hall.tables[number].room
        assert room.host
        sheet, hands, before = room.sheet, len(room.host.game.booked), (self.roster.copy(), self._counted.copy())
        present = {table.room.sheet.id for table in self.hall.tables.values()}
        counted = self._counted.get(sheet.id, 0)
        for person in sheet.people:
            if entry := self.roster.get(person.key):
                entry = entry.credited(room, counted) if hands > counted else entry
                if sheet.id not in dict(entry.seats):
                    earlier = (seat for seat in entry.seats if seat[0] in present)
                    entry = replace(entry, seats=(*earlier, (sheet.id, person.seat)))
                self.roster[person.key] = entry
        if hands > counted:
            self._counted = {game: many for game, many in self._counted.items() if game in present} | {sheet.id: hands}
        return before != (self.roster, self._counted)

    def _hang_up(self) -> None:
        super()._hang_up()
        self._forwarding.close()

    def _greet(self) -> None:
        assert self._line
        self._line.listen([self._topics.between(HOST)])
        self._told = {}
        with self._changing():
            self.is_announced = True
        self._look_around()

    def _look_around(self) -> None:
        """Do little: pupils ask until they are answered, and the tables see who is away."""
        if self._line:
            self._forwarding.tend()

    def _present_status(self) -> tuple[object, ...]:
        return self.is_cut_off, [table.notice for table in self.hall.tables.values()]

    def _receive(self, parts: list[str], topic: str, payload: bytes, is_live: bool) -> None:
        match parts:
            case ["host", key]:
                try:
                    request = self._envelopes.request_in(topic, key, payload)
                except NewerFormat:
                    return
                if request and request.secret == self.invitation.secret and request.number > self._heard.get(key, 0):
                    self._forwarding.note_arrival(key)
                    self._hear(key, request)

    def _hear(self, key: str, request: Request) -> None:
        entry = self.roster.get(key)
        if not entry and (refusal := self._refusal(key, request)):
            # Left at the relay, the request would take a seat long after its writer had gone.
            self._publish(self._topics.between(HOST, key), b"")
            return self._tell(key, Placement(refusal, self.hall.rules.game), request.number)
        self._heard[key] = request.number
        if not entry:
            number = 1 + max((other.number for other in self.roster.values()), default=0)
            wanted = Entry(key, number, request.name)
        elif self.closed:
            wanted = replace(entry, knows_of_the_end=entry.knows_of_the_end or request.leaves)
        else:
            wanted = replace(entry, name=request.name)
        self._told.pop(key, None)
        if request.leaves and not self.closed:
            with self._changing():
                self._let_go(key)
            return self._tell(key, self._placement(key, None), request.number)
        if wanted == entry:
            return self._tell_the_news()
        with self._changing():
            self.roster[key] = replace(wanted, heard=request.number)
        return None

    def _refusal(self, key: str, request: Request) -> Admission | None:
        """Return why someone who is not in the class stays out, or None if they may come in."""
        if self.closed:
            return Admission.CLOSED
        if key in self._gone or request.leaves:
            return Admission.REMOVED
        return Admission.LOCKED if self.locked else Admission.FULL if len(self.roster) >= MOST_PUPILS else None

    def _placement(self, key: str, place: Place | None) -> Placement:
        game = self.hall.rules.game
        if not place:
            return Placement(Admission.CLOSED if key in self.roster else Admission.REMOVED, game)
        return Placement(Admission.SEATED, game, place.table, self.hall.tables[place.table].invitation)

    def _tell_the_news(self) -> None:
        places = self.hall.places
        for key in {**self._told, **self.roster}:
            if self._told.get(key) != (placement := self._placement(key, places.get(key))):
                self._told[key] = placement
                self._tell(key, placement, self._heard.get(key, 0))

    def _tell(self, key: str, placement: Placement, heard: int) -> None:
        topic, message = self._topics.between(key, HOST), replace(placement, number=self.number, heard=heard)
        self._publish(topic, self._envelopes.for_one(topic, key, message), retain=key in self._heard)
