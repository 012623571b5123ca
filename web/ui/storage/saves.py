"""A saved game. Each kind of game has a place for one, and so have the deal of the day and deals played again."""

import contextlib
import datetime
import random
import string
import zlib
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import NamedTuple

from hanafuda.engine.game import AnyGame
from hanafuda.engine.parsing import read, require, require_between
from hanafuda.errors import InvalidInput
from hanafuda.formats.record import from_record, to_record
from hanafuda.games.catalogue import GAMES, new_game
from hanafuda.players import Level
from ui.base import routes
from ui.base.packing import as_text
from ui.base.setup import LONGEST_NAME, Setup
from ui.storage.limits import require_id

DAILY, REMATCH = "daily", "rematch"
"""The keys of the two further places."""
PLACES = (*GAMES, DAILY, REMATCH)
DAILY_HANDS = 4
MOST_SIDES = 6
_FIRST_YEAR = 1000


class Purpose(StrEnum):
    GAME = "game"
    DAILY = "daily"
    AGAIN = "again"
    """The same deals are played again."""
    RETRY = "retry"
    """The game is played on from a position of a review."""
    CHALLENGE = "challenge"


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    TIED = "tied"
    RESIGNED = "resigned"
    SHARED = "shared"
    """People played against each other."""


@dataclass(frozen=True)
class Scorecard:
    """How the first person did in a game, to set beside another of the same deals."""

    verdict: Verdict
    scores: tuple[int, ...]
    """The score of each side, beginning with that person's."""
    gains: tuple[int, ...]
    """That person's gain in each hand."""
    aided: bool = False

    def __post_init__(self) -> None:
        require_between("the number of scores", len(self.scores), 2, MOST_SIDES)


def standing(verdict: Verdict, scores: tuple[int, ...]) -> tuple[int, int]:
    """How good an end is, to compare it with another of the same deals: by its verdict, and then by its margin."""
    rank = {Verdict.RESIGNED: 0, Verdict.LOST: 1, Verdict.WON: 3}.get(verdict, 2)
    return rank, scores[0] - max(scores[1:])


@dataclass(frozen=True)
class _Document:
    id: str
    people: tuple[int, ...]
    level: Level
    closed: bool
    record: dict[str, object]
    aided: bool = False
    names: tuple[str | None, ...] = ()
    carried_on: bool = False
    forfeited: bool = False
    seeded: bool = False
    purpose: Purpose = Purpose.GAME
    day: str = ""
    rival: Scorecard | None = None
    missed: tuple[int, ...] = ()


class Save(NamedTuple):
    id: str
    """A text that tells this game from every other, so that it is counted once."""
    setup: Setup
    game: AnyGame
    closed: bool = False
    """Whether the game is over, and its last result has been seen."""
    aided: bool = False
    """Whether a hint was given, or a move taken back."""
    carried_on: bool = False
    """Whether the game was carried on from a table whose host had gone."""
    forfeited: bool = False
    """Whether a move was taken back by someone who was behind."""
    seeded: bool = False
    """Whether a link named the game's deals, which may therefore have been known."""
    purpose: Purpose = Purpose.GAME
    day: str = ""
    """The date, if this is a deal of the day."""
    rival: Scorecard | None = None
    missed: tuple[int, ...] = ()
    """The numbers of the hands in which a computer, or somebody else, played for the person."""

    @classmethod
    def new(cls, setup: Setup, seed: int | None) -> "Save":
        return cls.of(setup, new_game(setup.rules, seed))._replace(seeded=seed is not None)

    @classmethod
    def of(cls, setup: Setup, game: AnyGame) -> "Save":
        return cls(new_id(), setup, game)

    @classmethod
    def read(cls, data: dict[str, object], name: str | None = None) -> "Save":
        """Read a saved game by replaying it. `name` is the key that it was found under."""
        document = read(_Document, data)
        game = from_record(document.record)
        people = tuple(seat for seat in range(game.seats) if seat in document.people)
        require(people and people == document.people, "people must be seats of the game, in order")
        require_id(document.id)
        require(len(document.names) in (0, game.seats), "names must have an entry for each seat")
        require(all(len(name or "") <= LONGEST_NAME for name in document.names), "a name is too long")
        if document.purpose is Purpose.DAILY:
            read_date(document.day)
            _require_whole_day(game)
        flags = {name: value for name, value in vars(document).items() if name in cls._fields}
        setup = Setup(game.rules, people, document.level, document.names)
        save = cls(setup=setup, game=game, **flags)._replace(closed=document.closed and game.over)
        require(name in (None, save.key), f"the record is of {save.key}, not of {name}")
        return save

    def document(self) -> dict[str, object]:
        """Return the game as it is stored. What most games do not have is left out."""
        whole = self._asdict() | self.setup._asdict() | {"record": to_record(self.game)}
        whole["rival"] = self.rival and vars(self.rival)
        always = ("aided", *(("carried_on",) if self.setup.names else ()))
        wanted = (one.name for one in fields(_Document) if whole[one.name] != one.default or one.name in always)
        return {name: whole[name] for name in wanted}

    @property
    def key(self) -> str:
        return {Purpose.GAME: self.setup.game, Purpose.DAILY: DAILY}.get(self.purpose, REMATCH)

    @property
    def route(self) -> routes.Route:
        """The way to the game in its place."""
        if self.purpose is Purpose.GAME:
            return routes.Play(self.setup.game)
        return routes.Daily(self.day) if self.purpose is Purpose.DAILY else routes.Rematch()

    @property
    def counted_as(self) -> str:
        """The game's id in the record. Format version 1 gave a deal of the day a random one."""
        return daily_id(self.day) if self.purpose is Purpose.DAILY else self.id

    @property
    def is_recorded(self) -> bool:
        """Whether the game goes into the record. One that was played again is only practice."""
        return self.purpose not in (Purpose.AGAIN, Purpose.RETRY)

    @property
    def verdict(self) -> Verdict:
        outcome, people = self.game.outcome, self.setup.people
        assert outcome
        if len({self.game.current.pile_of(seat) for seat in people}) > 1:
            return Verdict.SHARED
        if outcome.resigned in people:
            return Verdict.RESIGNED
        if not outcome.winners:
            return Verdict.TIED
        return Verdict.WON if people[0] in outcome.winners else Verdict.LOST

    @property
    def scorecard(self) -> Scorecard:
        game, seat = self.game, self.setup.people[0]
        assert game.outcome
        scores = tuple(game.outcome.scores[(seat + step) % game.seats] for step in range(len(game.current.piles)))
        return Scorecard(self.verdict, scores, tuple(hand.gains[seat] for hand in game.booked), self.aided)

    def resigned(self, seat: int) -> "Save":
        return self._replace(game=self.game.resign(seat), closed=True)

    def report(self) -> dict[str, object]:
        """The detail of the `hanafuda-over` event."""
        outcome = self.game.outcome
        assert outcome
        return {
            "game": self.setup.game,
            "scores": outcome.scores,
            "winners": outcome.winners,
            "people": self.setup.people,
            "resigned": outcome.resigned,
        }


def new_id() -> str:
    return "".join(random.SystemRandom().choices(string.ascii_lowercase + string.digits, k=12))


def daily_id(date: str) -> str:
    """The id of a deal of the day. Every device gives it the same one, so that it is one game in a merged record."""
    return f"daily-{date}"


def is_daily_id(game_id: str) -> bool:
    return game_id.startswith(daily_id(""))


def deals_id(setup: Setup, seed: int) -> str:
    """The same text on every device for the same deals, played from the same seat against the same level."""
    usual = type(setup.rules)().options()
    rules = sorted((name, value) for name, value in setup.rules.options().items() if value != usual[name])
    parts = (seed, setup.game), (rules, setup.people, setup.level)
    return "deals-" + "".join(f"{zlib.crc32(as_text(part).encode()):08x}" for part in parts)


def read_date(text: str) -> datetime.date:
    with contextlib.suppress(ValueError):
        date = datetime.date.fromisoformat(text)
        if date.isoformat() == text and date.year >= _FIRST_YEAR:
            return date
    raise InvalidInput(f"{text[:40]!r} is not a date such as 2026-01-31")


def _require_whole_day(game: AnyGame) -> None:
    is_whole = game.rules.options().get("hands") == DAILY_HANDS and (not game.over or len(game.booked) == DAILY_HANDS)
    require(is_whole, f"a deal of the day has {DAILY_HANDS} hands")
