"""All that passes through the relay. Each is a whole state, so the latest is enough and a repeat does no harm."""

import hashlib
import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from hanafuda.engine.cards import Cards
from hanafuda.engine.parsing import require, require_between
from hanafuda.engine.rules import Rules
from hanafuda.engine.view import View
from hanafuda.engine.view_check import MOST_HANDS
from hanafuda.formats.record import read_rules
from hanafuda.players import Level
from ui.base.setup import LONGEST_NAME

VERSION = 1
MOST_LACKS = 8
MOST_FAREWELLS = 3
"""How many one private message has room for."""
KEPT_GAMES = 2
"""How many games before the present one a table keeps."""
MOST_REMOVED = 100
"""How many of the people who were removed a table remembers."""


def require_hex(name: str, text: str, size: int) -> None:
    require(re.fullmatch(f"[0-9a-f]{{{2 * size}}}", text), f"{name} must be {size} bytes in hexadecimal")


def table_name(host: str) -> str:
    """Return what the tables of one game call the table of this host. Unlike the key, it gives no address away."""
    return hashlib.sha256(f"hanafuda table name {host}".encode()).hexdigest()


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Person:
    key: str
    seat: int
    name: str = ""
    away: bool = False
    stood_in: int = 0
    """The number of the bulletin from which a computer plays for them, or 0."""
    has_read: bool = False
    """Whether they have read the result of the hand that has just ended."""
    wants_rematch: bool = False
    phrase: str = ""
    said: int = 0
    """A number that changes whenever the phrase is said."""
    missed: tuple[int, ...] = ()
    """The numbers of the hands in which a computer, or somebody else, made a move in their seat."""


@dataclass(frozen=True)
class Sheet:
    """One game at the table. Computers have the seats that `people` leave free."""

    id: str
    game: str
    options: dict[str, object]
    level: Level
    people: tuple[Person, ...]
    stage: Stage = Stage.LOBBY
    hands: int = 0
    """The number of hands that are finished."""
    carried_on: bool = False
    """Whether the game's first hands were played at another table."""
    left: tuple[Person, ...] = ()
    """Those who have left this game, or its lobby, for good, and whose seats nobody has taken."""

    @property
    def rules(self) -> Rules:
        return read_rules(self.game, self.options)

    @property
    def playing(self) -> tuple[Person, ...]:
        """The people who make their own moves."""
        return tuple(person for person in self.people if not person.stood_in)

    def person(self, key: str) -> Person | None:
        return next((person for person in self.people if person.key == key), None)

    def at(self, seat: int | None) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)

    def changing(self, key: str | None, /, **changes: Any) -> "Sheet":  # noqa: ANN401 - the fields of a person
        """Return the sheet with the fields of one person changed, or with a `key` of None those of everybody."""
        people = (replace(person, **changes) if key in (None, person.key) else person for person in self.people)
        return replace(self, people=tuple(people))

    def afresh(self, game_id: str) -> "Sheet":
        """Return the lobby of another game, with the same people and rules."""
        sheet = self.changing(None, missed=(), wants_rematch=False)
        return replace(sheet, id=game_id, stage=Stage.LOBBY, hands=0, carried_on=False, left=())

    def check(self) -> None:
        require_hex("a game's id", self.id, 8)
        require_between("the number of hands", self.hands, 0, MOST_HANDS)
        seats = self.rules.players
        for person in (*self.people, *self.left):
            require_hex("a person's key", person.key, 32)
            require_between("a seat", person.seat, 0, seats - 1)
            require_between("the length of a name", len(person.name), 0, LONGEST_NAME)
        taken = [person.seat for person in (*self.people, *self.left)]
        require(len({*taken}) == len(taken), "two people have one seat")
        require(len({person.key for person in self.people}) == len(self.people), "one person has two seats")

    def check_agrees(self, view: View | None, key: str) -> None:
        """Check that the sheet agrees with the view that came along with it to the device of this key."""
        stage = Stage.LOBBY if view is None else Stage.OVER if view.outcome else Stage.PLAYING
        require(stage is self.stage, f"the view is not of a game at the stage '{self.stage}'")
        if view:
            person = self.person(key)
            require(view.rules == self.rules, "the view is not under the table's rules")
            require(view.seat == (person.seat if person else None), "the view is another seat's")


@dataclass(frozen=True)
class Signed:
    """A signed word about one person, which anybody can take to another table."""

    key: str
    signature: str

    def __post_init__(self) -> None:
        require_hex("a person's key", self.key, 32)
        require_hex("signature", self.signature, 64)


Farewells = tuple[Signed, ...]
"""People's own words that they have left for good."""
Pedigree = tuple[Signed, ...]
"""A chain of vouchers from the game's first table to one person. In each a host says that it has seated the next."""


@dataclass(frozen=True)
class Beacon:
    """A message to all the tables of a game, which asks where it goes on. It gives away no table."""

    game: str
    """The id of the game at the writer's table, whose people need not answer."""
    pedigree: Pedigree = ()


@dataclass(frozen=True)
class Offer:
    """A message that says at what table a game goes on. For someone who may not go there, it is `veiled`."""

    game: str
    secret: str
    host: str
    link_version: int = 1
    veiled_name: str = ""
    first: str = ""
    """The key of the host of the game's first table."""
    first_version: int = 1
    origin: str = ""
    """The name of the table from which this one was made, or "" for the first."""
    by: str = ""
    """The key that this table's host has at the others."""
    seen: int = 0
    """The number of the old table's bulletin from which the new one was made."""
    is_new_game: bool = False
    """Whether the old game had ended, so that only its people and rules go on."""
    round: int = 0
    """One more than that of the table from which this one was made, until its host raises it."""
    came: int = 0
    """The most people who have been at the table at once, in this round."""
    played: int = 0
    """The most updates that a game there has had."""
    barred: tuple[str, ...] = ()
    """As in that table's notice. Nobody passes its link on to them."""
    is_answer: bool = False
    """This and the rest speak of the writer, and are not passed on with the offer."""
    refuses: bool = False
    """Whether the writer hosts a table that does not give way to the reader's."""
    farewells: Farewells = ()
    pedigree: Pedigree = ()

    def __post_init__(self) -> None:
        for key in filter(None, (self.first, self.origin, self.by)):
            require_hex("a person's key", key, 32)
        if self.has_link:
            require_hex("secret", self.secret, 16)
        require_hex("host", self.host or self.veiled_name, 32)

    @property
    def has_link(self) -> bool:
        return bool(self.host)

    @property
    def name(self) -> str:
        return table_name(self.host) if self.has_link else self.veiled_name

    @property
    def rank(self) -> tuple[int, int, int, str]:
        """What decides between any two tables of one game. It only ever rises, so they never both give way."""
        return self.round, self.came, self.played, self.name

    def veiled(self, first: str) -> "Offer":
        """Return the offer with the key of no table's host but `first`, under whose topics it is to be sent."""
        by = self.by if self.first == first else ""
        return replace(self, secret="", host="", veiled_name=self.name, first=first, by=by, barred=())

    def or_higher(self, other: "Offer | None") -> "Offer":
        """Return the offer of the higher table. Of two for one table, it keeps the link if either has that."""
        if not other or other.name != self.name:
            return other if other and other.rank > self.rank else self
        # An offer of format version 1 names no first table, and so says less than any other.
        less, more = sorted((other, self), key=lambda one: (one.has_link, bool(one.first), one.rank))
        is_later = not less.has_link and less.rank > more.rank
        return replace(more, round=less.round, came=less.came, played=less.played) if is_later else more


@dataclass(frozen=True)
class Notice:
    sheet: Sheet
    earlier: tuple[Sheet, ...] = ()
    """The last games that were finished here, for someone who slept through their end."""
    locked: bool = False
    closed: bool = False
    moved_to: Offer | None = None
    """Where the game of a closed table goes on. In a bulletin it is veiled."""
    offer: Offer | None = None
    """This table's own, once the game is at more tables than one."""
    farewells: Farewells = ()
    sent_away: tuple[str, ...] = ()
    """The keys of the people who came and were removed, here or at the tables from which this one was made."""
    barred: tuple[str, ...] = ()
    """The same, with those who were removed before they came. They are not given the link of any later table."""

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return *self.earlier, self.sheet

    def check(self) -> None:
        require_between("the number of earlier games", len(self.earlier), 0, KEPT_GAMES)
        for sheet in self.sheets:
            sheet.check()


@dataclass(frozen=True)
class Bulletin:
    """The state of the table, sent from the host to whoever has the link."""

    number: int
    """The bulletin's number, which rises with every change at the table and never starts again."""
    notice: Notice
    update: int = 0
    """The number of the game's latest update."""
    view: dict[str, object] | None = None
    """An onlooker's view, once the game has begun."""


@dataclass(frozen=True)
class Letter:
    """A message from the host to one seat, with the bulletin enclosed."""

    heard: int
    """The number of this guest's latest request."""
    secret: str
    """The link's secret. A host of format version 1 tells of a new link by this alone."""
    view: dict[str, object]
    """The fields in which this seat's view differs from an onlooker's."""
    pedigree: Pedigree = ()
    """This guest's, by which tables that have never met them know that they belong to the game."""
    first: str = ""
    """At a later table, the key of the first one's host, which the bulletin hides."""
    first_secret: str = ""
    """The secret of that table's link, in case the game goes back there."""
    founders: tuple[str, ...] = ()
    """The keys of those who sat there."""
    moved_to: Offer | None = None
    """The notice's, with its link."""


class Answer(StrEnum):
    HEARD = "heard"
    ROLL_CALL = "roll-call"
    NO_SEAT = "no-seat"
    REMOVED = "removed"
    LINK_RENEWED = "link-renewed"
    HOST_IS_OLDER = "host-is-older"


@dataclass(frozen=True)
class Reply:
    """A message from the host to one device, where there is no news."""

    answer: Answer
    heard: int


@dataclass(frozen=True)
class Request:
    """A message from a guest to the host. It names no seat: the key that sealed it tells which is meant."""

    number: int = 0
    secret: str = ""
    seen: int = 0
    """The number of the latest bulletin that the guest has seen."""
    lacks: tuple[tuple[str, int], ...] = ()
    """The finished hands that the guest lacks, by game and index."""
    name: str = ""
    phrase: str = ""
    said: int = 0
    reclaims: int = 0
    """The `stood_in` that is to end."""
    leaves: bool = False
    farewells: Farewells = ()
    """Those of people whom the table still seats, this guest's own among them."""
    game: str = ""
    """The id of the game that all the rest is meant for."""
    answers: int = -1
    """The number of the update that `move` was chosen from. `next` says that its result has been read."""
    move: str = ""
    resigns: bool = False
    rematch: bool = False
    without: int = -1
    """How many people had left when the rematch was asked for, or -1 if that makes no difference."""

    def asks_rematch(self, sheet: Sheet) -> bool:
        return self.rematch and self.without in (-1, len(sheet.left))

    def __post_init__(self) -> None:
        require_between("the length of a name", len(self.name), 0, LONGEST_NAME)
        require_between("the number of lacks", len(self.lacks), 0, MOST_LACKS)
        require_between("number", self.number, 0, 2**53)
        require(re.fullmatch("[a-z-]{0,20}", self.phrase), "a phrase is one of a set")


@dataclass(frozen=True)
class HandRecord:
    """One hand's part of a game's record. The host sends it only when the hand is finished."""

    game: str
    index: int
    shuffles: tuple[Cards, ...]
    moves: tuple[str, ...]
    resigned: int | None = None
