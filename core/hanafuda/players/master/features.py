"""Which of the network's input rows a field of a position switches on (see `fast.layout`)."""

import functools
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate, combinations_with_replacement
from operator import mul
from typing import NamedTuple

from hanafuda.engine.cards import MONTHS, Card, Kind, of_month
from hanafuda.players.fast.layout import (
    ACROSS_PILE,
    CARD_BITS,
    COUNT_BITS,
    FIELD,
    HAND,
    OWN_PILE,
    UNSEEN,
    USUAL_WEIGHT,
    Shape,
)

_IN_PLAY = (UNSEEN, HAND, FIELD)
_CARD_STATES = 16
_PASSED_STATES = 4
_POINT_BANDS = (0, 5, 10, 15, 20, 30, 45, 60, 70, 80, 88, 95, 110, 130, 160, 200)
"""Card points, in bands that are fine where it matters: at fuke, and around par."""


class Reading(NamedTuple):
    rows: list[int]
    strength: float = 1
    """The factor by which the rows are multiplied."""


class Features:
    """The input rows for one shape of position. The fields of the rules follow those of the position."""

    def __init__(self, shape: Shape) -> None:
        self.count = 0
        # All months share these rows, so that what is learnt about one holds for the others.
        self._whole_month = self._reserve(_PASSED_STATES * len(_states(4, OWN_PILE + 1)))
        self._ranked_month = [self._reserve(len(_states(4))) for _ in range(2)]
        self._readers: list[Callable[[int], Reading]] = [
            *map(self._month_reader, MONTHS),
            *(self._group_reader(len(cards), need) for cards, need in shape.groups.items()),
            *(self._counts_reader(shape.points) for _ in range(shape.piles)),
            *(self._numbers_reader() for _ in range(shape.number_fields + shape.rule_fields)),
        ]

    def read(self, field: int, code: int) -> Reading:
        return self._readers[field](code)

    def _reserve(self, rows: int) -> int:
        self.count += rows
        return self.count - rows

    def _month_reader(self, month: int) -> Callable[[int], Reading]:
        own = {card: self._reserve(_CARD_STATES) for card in dict.fromkeys(map(twin_of, of_month(month)))}
        starts, passed_start = [own[twin_of(card)] for card in of_month(month)], self._reserve(_PASSED_STATES)

        def read(code: int) -> Reading:
            states, whole, race, has_unseen = _month(code & (1 << CARD_BITS) - 1)
            rank, passed = divmod(code >> CARD_BITS, _PASSED_STATES)
            passed *= has_unseen
            rows = [start + state for start, state in zip(starts, states, strict=True)]
            rows.append(self._whole_month + _PASSED_STATES * whole + passed)
            if passed:
                rows.append(passed_start + passed)
            if rank and race is not None:
                rows.append(self._ranked_month[rank - 1] + race)
            return Reading(rows)

        return read

    def _group_reader(self, size: int, need: int) -> Callable[[int], Reading]:
        start = self._reserve(len(_states(size)))

        def read(code: int) -> Reading:
            race = _race(_places(code, size), need)
            return Reading([] if race is None else [start + race], (code >> CARD_BITS) / USUAL_WEIGHT)

        return read

    def _counts_reader(self, points: Sequence[int]) -> Callable[[int], Reading]:
        starts, bands = [self._reserve(1 << bits) for bits in COUNT_BITS], self._reserve(len(_POINT_BANDS) + 1)

        def read(code: int) -> Reading:
            counts = _unpacked(code, COUNT_BITS)
            band = bisect_left(_POINT_BANDS, sum(map(mul, counts, points)))
            return Reading(_unless_zero([*starts, bands], [*counts, band]))

        return read

    def _numbers_reader(self) -> Callable[[int], Reading]:
        starts = [self._reserve(16) for _ in range(4)]
        return lambda code: Reading(_unless_zero(starts, _unpacked(code, (4, 4, 4, 4))))


def twin_of(card: Card) -> Card:
    """Return the first of the cards that no rule tells from this one: a month's chaff are all alike."""
    return next(one for one in of_month(card.month) if one is card or one.kind is card.kind is Kind.CHAFF)


@functools.cache
def _states(size: int, places: int = ACROSS_PILE + 1) -> dict[tuple[int, ...], int]:
    """Return a number for each way in which so many cards can lie, whichever card lies where."""
    return {state: row for row, state in enumerate(combinations_with_replacement(range(places), size))}


@functools.cache
def _month(code: int) -> tuple[list[int], int, int | None, bool]:
    """Return each card's state, the month's state, the race for all four, and whether a card is unseen."""
    places = _places(code, 4)

    def state(place: int) -> int:
        """Return where a card is, and which of the other places have a card that could meet it."""
        if place not in _IN_PLAY:
            return 12 + place - OWN_PILE
        first, second = (other in places for other in _IN_PLAY if other != place)
        return 4 * place + 2 * first + second

    whole = _states(4, OWN_PILE + 1)[tuple(sorted(min(place, OWN_PILE) for place in places))]
    return [*map(state, places)], whole, _race(places, 4), UNSEEN in places


def _race(places: list[int], need: int) -> int | None:
    """Return the state of a yaku's cards, or None if nobody can make it any more."""
    captured = [place for place in places if place not in _IN_PLAY]
    most = len(places) - len(captured) + max(map(captured.count, captured), default=0)
    return _states(len(places))[tuple(sorted(places))] if most >= need else None


def _places(code: int, size: int) -> list[int]:
    return [code >> 3 * card & 7 for card in range(size)]


def _unpacked(code: int, widths: Sequence[int]) -> list[int]:
    return [code >> shift & (1 << bits) - 1 for bits, shift in zip(widths, accumulate(widths, initial=0), strict=False)]


def _unless_zero(starts: Sequence[int], values: Sequence[int]) -> list[int]:
    return [start + value for start, value in zip(starts, values, strict=True) if value]
