"""Teyaku (手役): what a hand is paid as it is dealt. Values are in kan, and the cards are those that are shown."""

from collections.abc import Iterable

from hanafuda.engine.cards import Card, Cards, Kind, in_deck_order, months_with, of_month, of_months
from hanafuda.engine.yaku import Made
from hanafuda.games.hachihachi.rules import HachiHachiRules

SETS = {
    "sanbon": 2,
    "tatesanbon": 3,
    "kuttsuki": 4,
    "futasanbon": 6,
    "teshi": 6,
    "sanbon-tatesanbon": 7,
    "haneken": 7,
    "futatatesanbon": 8,
    "ichinishi": 8,
    "shiso": 20,
}
CHAFF = {"aka": 2, "tanichi": 3, "toichi": 3, "pikaichi": 4, "karasu": 4}
BESIDE_CHAFF = {"aka": Kind.RIBBON, "tanichi": Kind.RIBBON, "toichi": Kind.ANIMAL, "pikaichi": Kind.BRIGHT}
"""The kind of the cards that are not shown."""

_STANDING_MONTHS = (4, 5, 7)
_WILLOW = 11
_BY_TRIPLETS_AND_STANDING = {
    (1, 0): "sanbon",
    (1, 1): "tatesanbon",
    (2, 0): "futasanbon",
    (2, 1): "sanbon-tatesanbon",
    (2, 2): "futatatesanbon",
}
_BY_THE_ONE_CARD = {Kind.RIBBON: "tanichi", Kind.ANIMAL: "toichi", Kind.BRIGHT: "pikaichi"}


def counts_as_chaff(card: Card) -> bool:
    return card.kind is Kind.CHAFF or card.month == _WILLOW


def teyaku(hand: Cards) -> tuple[Made, ...]:
    """Return the teyaku of a hand, which are at most one of each group."""
    return tuple(filter(None, (of_sets(hand), of_chaff(hand))))


def of_sets(hand: Cards) -> Made | None:
    if len({card.month for card in hand}) >= len(hand) - 1:  # at most one pair, as in most hands
        return None
    fours, triplets, pairs = (months_with(count, hand) for count in (4, 3, 2))
    if fours and (triplets or pairs):
        name, shown = "shiso" if triplets else "ichinishi", hand
    elif fours:
        name, shown = "teshi", of_month(fours[0], hand)
    elif triplets and len(pairs) == 2:
        name, shown = "haneken", hand
    elif triplets:
        standing = sum(_is_standing(of_month(month, hand)) for month in triplets)
        name, shown = _BY_TRIPLETS_AND_STANDING[len(triplets), standing], of_months(triplets, hand)
    elif len(pairs) == 3:
        name, shown = "kuttsuki", of_months(pairs, hand)
    else:
        return None
    return Made(name, SETS[name], in_deck_order(shown))


def of_chaff(hand: Cards) -> Made | None:
    others = [card.kind for card in hand if not counts_as_chaff(card)]
    if len(others) < 2:
        name = _BY_THE_ONE_CARD[others[0]] if others else "karasu"
    elif {*others} == {Kind.RIBBON}:
        name = "aka"
    else:
        return None
    return Made(name, CHAFF[name], in_deck_order(filter(counts_as_chaff, hand)))


def shown_for(yaku: Iterable[Made]) -> Cards:
    return in_deck_order({card for made in yaku for card in made.cards})


def count_unshown(made: Made, rules: HachiHachiRules) -> int:
    """Return how many cards a teyaku rests on without showing them, such as the bright of pikaichi."""
    return rules.hand_size - len(made.cards) if made.id in BESIDE_CHAFF else 0


def may_be_unshown(card: Card, yaku: Iterable[Made]) -> bool:
    """Return whether a hand that declared these may hold the card among those that it did not show."""
    kinds = (BESIDE_CHAFF[made.id] for made in yaku if made.id in BESIDE_CHAFF)
    return all(card.kind is kind and not counts_as_chaff(card) for kind in kinds)


def diving_months(yaku: Iterable[Made]) -> tuple[int, ...]:
    """Return the months of the triplets declared, unless four of a month stand beside one."""
    sets = shown_for(made for made in yaku if made.id in SETS)
    return () if months_with(4, sets) else months_with(3, sets)


def may_escape(yaku: Iterable[Made]) -> bool:
    return any(made.id in CHAFF and made.id != "pikaichi" for made in yaku)


def _is_standing(triplet: Cards) -> bool:
    return triplet[0].month in _STANDING_MONTHS or all(card.kind is Kind.CHAFF for card in triplet)
