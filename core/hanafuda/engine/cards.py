"""The 48 cards."""

import functools
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NoReturn, Self

from hanafuda.errors import InvalidInput

PLANTS = (
    "pine", "plum", "cherry", "wisteria", "iris", "peony",
    "clover", "grass", "chrysanthemum", "maple", "willow", "paulownia",
)  # fmt: skip
MONTHS = range(1, 13)


class Kind(StrEnum):
    BRIGHT = "bright"
    ANIMAL = "animal"
    RIBBON = "ribbon"
    CHAFF = "chaff"


class Card(StrEnum):
    """A card is its id: `Card("pine-crane") == "pine-crane"`."""

    plant: str
    month: int
    kind: Kind

    def __new__(cls, card_id: str, kind: Kind = Kind.CHAFF) -> Self:
        card = str.__new__(cls, card_id)
        card._value_ = card_id
        card.plant = card_id.partition("-")[0]
        card.month = PLANTS.index(card.plant) + 1
        card.kind = kind
        return card

    def __repr__(self) -> str:
        return f"Card({self.value!r})"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InvalidInput(f"unknown card {value!r}")

    CRANE = "pine-crane", Kind.BRIGHT
    PINE_RIBBON = "pine-ribbon", Kind.RIBBON
    PINE_1 = "pine-1"
    PINE_2 = "pine-2"
    WARBLER = "plum-warbler", Kind.ANIMAL
    PLUM_RIBBON = "plum-ribbon", Kind.RIBBON
    PLUM_1 = "plum-1"
    PLUM_2 = "plum-2"
    CURTAIN = "cherry-curtain", Kind.BRIGHT
    CHERRY_RIBBON = "cherry-ribbon", Kind.RIBBON
    CHERRY_1 = "cherry-1"
    CHERRY_2 = "cherry-2"
    CUCKOO = "wisteria-cuckoo", Kind.ANIMAL
    WISTERIA_RIBBON = "wisteria-ribbon", Kind.RIBBON
    WISTERIA_1 = "wisteria-1"
    WISTERIA_2 = "wisteria-2"
    BRIDGE = "iris-bridge", Kind.ANIMAL
    IRIS_RIBBON = "iris-ribbon", Kind.RIBBON
    IRIS_1 = "iris-1"
    IRIS_2 = "iris-2"
    BUTTERFLIES = "peony-butterflies", Kind.ANIMAL
    PEONY_RIBBON = "peony-ribbon", Kind.RIBBON
    PEONY_1 = "peony-1"
    PEONY_2 = "peony-2"
    BOAR = "clover-boar", Kind.ANIMAL
    CLOVER_RIBBON = "clover-ribbon", Kind.RIBBON
    CLOVER_1 = "clover-1"
    CLOVER_2 = "clover-2"
    MOON = "grass-moon", Kind.BRIGHT
    GEESE = "grass-geese", Kind.ANIMAL
    GRASS_1 = "grass-1"
    GRASS_2 = "grass-2"
    CUP = "chrysanthemum-cup", Kind.ANIMAL
    CHRYSANTHEMUM_RIBBON = "chrysanthemum-ribbon", Kind.RIBBON
    CHRYSANTHEMUM_1 = "chrysanthemum-1"
    CHRYSANTHEMUM_2 = "chrysanthemum-2"
    DEER = "maple-deer", Kind.ANIMAL
    MAPLE_RIBBON = "maple-ribbon", Kind.RIBBON
    MAPLE_1 = "maple-1"
    MAPLE_2 = "maple-2"
    POET = "willow-poet", Kind.BRIGHT
    SWALLOW = "willow-swallow", Kind.ANIMAL
    WILLOW_RIBBON = "willow-ribbon", Kind.RIBBON
    LIGHTNING = "willow-lightning"
    PHOENIX = "paulownia-phoenix", Kind.BRIGHT
    PAULOWNIA_1 = "paulownia-1"
    PAULOWNIA_2 = "paulownia-2"
    PAULOWNIA_3 = "paulownia-3"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card)
_PLACE_IN_DECK = {card: place for place, card in enumerate(DECK)}
BITS = {card: 1 << place for card, place in _PLACE_IN_DECK.items()}
CARDS_BY_MONTH = {month: frozenset(card for card in DECK if card.month == month) for month in MONTHS}


def of_month(month: int, cards: Iterable[Card] = DECK) -> Cards:
    return tuple([card for card in cards if card.month == month])


def of_months(months: Collection[int], cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.month in months)


def of_kind(kind: Kind, cards: Iterable[Card] = DECK) -> Cards:
    return tuple(card for card in cards if card.kind is kind)


def without(cards: Iterable[Card], *removed: Card) -> Cards:
    left = list(cards)
    for card in removed:
        while card in left:
            left.remove(card)
    return tuple(left)


def in_deck_order(cards: Iterable[Card]) -> Cards:
    """Return the cards sorted by month, and within a month with the best card first."""
    return tuple(sorted(cards, key=_PLACE_IN_DECK.__getitem__))


@functools.lru_cache(maxsize=64)
def bits_of(cards: Cards) -> int:
    """Return the cards as a set of bits, one for each place in the deck."""
    return sum(map(BITS.__getitem__, {*cards}))


def months_with(count: int, cards: Iterable[Card]) -> tuple[int, ...]:
    """Return the months of which there are exactly `count` cards, which is 1 or more."""
    months = [card.month for card in cards]
    if len(distinct := {*months}) + count > len(months) + 1:  # too many different months for that
        return ()
    return tuple(sorted([month for month in distinct if months.count(month) == count]))


def require_distinct(*groups: Iterable[Card]) -> None:
    seen: set[Card] = set()
    for group in groups:
        for card in group:
            if card in seen:
                raise InvalidInput(f"{card} is there twice")
            seen.add(card)


DRY_BRIGHTS = without(of_kind(Kind.BRIGHT), Card.POET)
POETRY_RIBBONS = (Card.PINE_RIBBON, Card.PLUM_RIBBON, Card.CHERRY_RIBBON)
DRY_RIBBONS = without(of_kind(Kind.RIBBON), Card.WILLOW_RIBBON)
BLUE_RIBBONS = (Card.PEONY_RIBBON, Card.CHRYSANTHEMUM_RIBBON, Card.MAPLE_RIBBON)
