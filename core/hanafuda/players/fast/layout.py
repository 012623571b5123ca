"""Sets of cards, and whole positions, as integers.

A position is a row of 16-bit fields: one for each month, one for each small yaku, one for each pile's counts, and some
for plain numbers. A card has three bits in the field of its month and of each small yaku that it is in, and a set of
cards has the lowest of them set. So `HAND * hand + FIELD * field + …` says where every card is, a move changes the
position by one addition, and the network reads it a field at a time.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from hanafuda.engine.cards import DECK, MONTHS, Card, Cards, Kind, of_kind, of_month
from hanafuda.engine.hand import Captures, captures
from hanafuda.engine.yaku import Yaku

UNSEEN, HAND, FIELD, OWN_PILE, NEXT_PILE, LAST_PILE, ACROSS_PILE = range(7)
FIELD_BITS = 16
CARD_BITS = 12
"""The bits of a field that say where its cards are. Above them a month has flags, and a yaku its weight."""
USUAL_WEIGHT = 4
COUNT_BITS = (3, 4, 4, 5)
"""The widths of a pile's four counts, which fill one field."""
COUNTS = (1 << FIELD_BITS) - 1
KINDS = tuple(map(of_kind, Kind))
_LANE = 6
"""The width of a yaku's count in a tally. It starts so that its top bit comes on when the yaku is complete."""

INDEX = {card: index for index, card in enumerate(DECK)}
_FIRST_OF_EACH_MONTH = sum(1 << FIELD_BITS * month for month in range(len(MONTHS)))

Capturing = Callable[[Card, Cards], Captures]


class Shape(NamedTuple):
    """The fields of a game's positions, which are the same under all its rules. Its network depends on them."""

    yaku: tuple[Yaku, ...]
    """The game's yaku at their usual values."""
    points: tuple[int, ...]
    """What a card of each of the four counted classes is worth."""
    piles: int
    number_fields: int
    rule_fields: int
    """The fields of numbers that describe the rules. They are kept apart from the position, as no move changes them."""

    @property
    def groups(self) -> dict[Cards, int]:
        """The cards of each small yaku that spans months, with the fewest of them that score."""
        small = [row for row in self.yaku if len(row.cards) <= 4 and len({card.month for card in row.cards}) > 1]
        return {row.cards: min(one.need for one in small if one.cards == row.cards) for row in small}

    @property
    def fields(self) -> int:
        return len(MONTHS) + len(self.groups) + self.piles + self.number_fields

    def weights(self, table: Sequence[Yaku], scale: float = 1) -> int:
        """Return the part of a position that says what the small yaku are worth under the rules in force."""

        def value(rows: Sequence[Yaku], cards: Cards) -> int:
            return sum(row.value for row in rows if row.cards == cards)

        fields = enumerate(self.groups, len(MONTHS))
        return sum(
            weight(value(table, cards) / scale, value(self.yaku, cards)) << FIELD_BITS * field + CARD_BITS
            for field, cards in fields
        )


class Option(NamedTuple):
    """A card with what it takes; or a spoken move, as a negative number."""

    card: int
    taken: int = 0
    step: int = 0
    """What it adds to the pile's tally."""
    from_stock: int = 0
    from_hand: int = 0
    """What it adds to the position, if the card comes from there."""


def weight(value: float, usual: float) -> int:
    """Return a number from 0 to 15 for a yaku's value, which is 0 only if the yaku is not played."""
    return min(15, max(1, round(USUAL_WEIGHT * value / usual))) if value else 0


def month_flags(cards: int) -> int:
    """Return the first flag of each month of which there is a card."""
    return ((cards | cards >> 3 | cards >> 6 | cards >> 9) & _FIRST_OF_EACH_MONTH) << CARD_BITS


def month_ranks(ranks: Mapping[int, int]) -> int:
    """Return the part of a position that marks the months whose four cards score: 1 for one kind, 2 for another."""
    return sum(rank << FIELD_BITS * (month - 1) + CARD_BITS + 2 for month, rank in ranks.items())


def numbers(*values: int) -> int:
    """Pack numbers into four bits each, the first lowest. One above 15 counts as 15."""
    packed = 0
    for value in reversed(values):
        packed = packed << 4 | (value if value < 15 else 15)
    return packed


class Layout:
    """The tables for one game under one set of rules.

    A pile's tally holds its four counts, and above them its progress with each of the `watched` yaku.
    """

    def __init__(
        self,
        shape: Shape,
        classes: Sequence[Cards] = KINDS,
        watched: Iterable[Yaku] = (),
        when_laid: Capturing = captures,
        when_turned: Capturing = captures,
    ) -> None:
        groups = [*map(of_month, MONTHS), *shape.groups]
        self.shape = shape
        self.counts_shift = FIELD_BITS * len(groups)
        self.numbers_shift = self.counts_shift + FIELD_BITS * shape.piles
        self.bit = _by_card(
            (card, 1 << FIELD_BITS * field + 3 * place)
            for field, group in enumerate(groups)
            for place, card in enumerate(group)
        )
        self.month = [mask for month in MONTHS for mask in [self.mask(of_month(month))] * 4]
        self.brights = self.mask(of_kind(Kind.BRIGHT))

        lanes = {row: FIELD_BITS + _LANE * lane for lane, row in enumerate(_thresholds(watched))}
        counted = zip(classes, accumulate(COUNT_BITS[:-1], initial=0), strict=True)
        shifts = [*counted, *((cards, shift) for (cards, _), shift in lanes.items())]
        self._steps = _by_card((card, 1 << shift) for cards, shift in shifts for card in cards)
        self.completion = sum(1 << shift + _LANE - 1 for shift in lanes.values())
        """The bits of a tally that say which of the watched yaku are complete."""
        self.empty_tally = self.completion - sum(need << shift for (_, need), shift in lanes.items())

        self.laying = [_Options(self, card, when_laid) for card in DECK]
        self.turning = [_Options(self, card, when_turned) for card in DECK]
        """A card's options, given the field's cards of its month."""

    def mask(self, cards: Iterable[Card]) -> int:
        return sum([self.bit[INDEX[card]] for card in cards])

    def cards(self, mask: int) -> Cards:
        return tuple([card for card, bit in zip(DECK, self.bit, strict=True) if mask & bit])

    def month_of(self, mask: int) -> int:
        """Return the cards of the earliest month of which there is a card."""
        return self.month[(mask & -mask).bit_length() // FIELD_BITS * 4]

    def step(self, cards: Iterable[Card]) -> int:
        return sum([self._steps[INDEX[card]] for card in cards])

    @staticmethod
    def counts_of(*classes: int) -> int:
        """Return the bits of a tally that hold the counts of these classes."""
        return sum((1 << COUNT_BITS[one]) - 1 << sum(COUNT_BITS[:one]) for one in classes)

    def completed(self, tally: int) -> int:
        """Return the part of a tally that is about complete yaku. Piles that agree in it hold the same ones."""
        tops = tally & self.completion
        return tally & 2 * tops - (tops >> _LANE - 1)


class _Options(dict[int, tuple[Option, ...]]):
    """One card's options. The readable rule is asked when a state of its month is first met."""

    def __init__(self, layout: Layout, card: Card, capturing: Capturing) -> None:
        self._layout, self._card, self._capturing = layout, card, capturing

    def __missing__(self, lying: int) -> tuple[Option, ...]:
        ways = self._capturing(self._card, self._layout.cards(lying))
        self[lying] = tuple(map(self._option, ways or [()]))
        return self[lying]

    def _option(self, taken: Cards) -> Option:
        layout, index = self._layout, INDEX[self._card]
        bit, mask = layout.bit[index], layout.mask(taken)
        if not taken:
            return Option(index, 0, 0, FIELD * bit, (FIELD - HAND) * bit)
        step = layout.step((self._card, *taken))
        change = OWN_PILE * bit + (OWN_PILE - FIELD) * mask + ((step & COUNTS) << layout.counts_shift)
        return Option(index, mask, step, change, change - HAND * bit)


def _by_card(parts: Iterable[tuple[Card, int]]) -> list[int]:
    sums = [0] * len(DECK)
    for card, part in parts:
        sums[INDEX[card]] += part
    return sums


def _thresholds(table: Iterable[Yaku]) -> list[tuple[Cards, int]]:
    """Return each set of cards that decides whether a yaku counts, with how many of them it takes."""
    found: list[tuple[Cards, int]] = []
    for row in table:
        found += [(row.cards, row.need), (row.spoilt_by, 1), ((row.key,) if row.key else (), 1)]
    return [threshold for threshold in dict.fromkeys(found) if threshold[0]]
