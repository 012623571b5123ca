"""What happens at a table, in either game. Every event is public: none names a hidden card."""

from dataclasses import dataclass
from enum import StrEnum

from hanafuda.cards import Card, Cards
from hanafuda.moves import Verb
from hanafuda.yaku import Made


class Misdeal(StrEnum):
    FOUR_ON_FIELD = "four-on-field"
    THREE_ON_FIELD = "three-on-field"
    FOUR_IN_HAND = "four-in-hand"
    THREE_OF_TORI = "three-of-tori"


class Declaration(StrEnum):
    """What lets a burden be laid in Suhara-bana."""

    NIMAI = "nimai"
    TEYAKU = "teyaku"
    FORCED = "forced"


class Event:
    pass


@dataclass(frozen=True)
class DrewForDeal(Event):
    """One round of the draw, as (seat, card). With no `dealer`, those who tied draw again."""

    cards: tuple[tuple[int, Card], ...]
    dealer: int | None


@dataclass(frozen=True)
class Redealt(Event):
    reason: Misdeal


@dataclass(frozen=True)
class Dealt(Event):
    dealer: int
    hand_size: int
    field: Cards
    stock_size: int


@dataclass(frozen=True)
class Laid(Event):
    """A card left the hand. `Captured` or `Left` follows."""

    seat: int
    card: Card
    declaration: Declaration | None = None


@dataclass(frozen=True)
class Turned(Event):
    """The top card of the stock was turned over. `Captured` or `Left` follows."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Captured(Event):
    seat: int
    card: Card
    taken: Cards


@dataclass(frozen=True)
class Left(Event):
    """The card took nothing and stays on the field."""

    seat: int
    card: Card


@dataclass(frozen=True)
class MadeYaku(Event):
    """The yaku that are new, or worth more, at the end of a turn."""

    seat: int
    yaku: tuple[Made, ...]


@dataclass(frozen=True)
class Said(Event):
    """A spoken move. It is `forced` where the rules left no choice, and then no move was asked for."""

    seat: int
    verb: Verb
    forced: bool = False
