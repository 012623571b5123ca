"""What a yaku is, in any game. Each game has its own table of them."""

import functools
from collections.abc import Callable, Collection, Iterable
from itertools import combinations
from typing import NamedTuple

from hanafuda.engine.cards import BITS, DECK, MONTHS, Card, Cards, bits_of, of_month


class Yaku(NamedTuple):
    """A row of a yaku table: any `need` of `cards`, which must include `key`, are worth `value`."""

    id: str
    value: int
    cards: Cards
    need: int
    key: Card | None = None
    spoilt_by: Cards = ()
    """The cards that keep the yaku from counting, if the pile holds any of them."""

    @classmethod
    def all_of(cls, yaku_id: str, value: int, *cards: Card) -> "Yaku":
        return cls(yaku_id, value, cards, len(cards))

    @property
    def example(self) -> Cards:
        return tuple(sorted(self.cards, key=lambda card: card != self.key)[: self.need])

    def held_in(self, pile: Collection[Card]) -> Cards:
        return tuple([card for card in self.cards if card in pile])

    def lacks(self, pile: Collection[Card]) -> int:
        """Return how many more cards the pile needs."""
        short = self.need - len(self.held_in(pile))
        return max(short, int(self.key is not None and self.key not in pile))

    def is_spoilt(self, pile: Collection[Card]) -> bool:
        return any(card in pile for card in self.spoilt_by)

    def is_broken(self, lost: Collection[Card]) -> bool:
        """Return whether others have captured so much that it can no longer be made (割れる)."""
        return self.lacks([card for card in self.cards if card not in lost]) > 0

    def would_count(self, pile: Cards, lost: Collection[Card], counted: "Callable[[Cards], Iterable[Made]]") -> bool:
        """Return whether it could be made, with no card to spare, so that it counts. `counted` scores a pile."""
        free = [card for card in self.cards if card not in pile and card not in lost]
        whole = ((*pile, *more) for more in combinations(free, self.lacks(pile)))
        return any(made.id == self.id for cards in whole for made in counted(cards))


class Made(NamedTuple):
    """A yaku that counts, with what it is worth and the cards that make it."""

    id: str
    value: int
    cards: Cards


class YakuTable(tuple[Yaku, ...]):
    """The rows of a yaku table, ready to be held against a pile after every turn."""

    def __init__(self, _: Iterable[Yaku]) -> None:
        self._rows = [(bits_of(row.cards), row.need, row) for row in self]
        self._in_any = bits_of(tuple(card for row in self for card in row.cards + row.spoilt_by))
        # Most piles complete no row, which one sum shows. It has a byte for each row, in which the row's cards are
        # counted from so high a start that the last one needed sets the top bit.
        self._counts, self._start, self._top_bits = dict.fromkeys(DECK, 0), 0, 0
        for place, row in enumerate(self):
            one = 1 << 8 * place
            self._start += (128 - row.need) * one
            self._top_bits += 128 * one
            for card in row.cards:
                self._counts[card] += one
        # A pile is scored again and again, and only the cards that are in some row matter.
        self._completed = functools.lru_cache(maxsize=64)(self._completed_by)

    def __reduce__(self) -> tuple[type, tuple[list[Yaku]]]:
        return YakuTable, ([*self],)

    @functools.cached_property
    def by_month(self) -> dict[int, list[tuple[int, Yaku]]]:
        """The rows that have a card of each month, each after its cards as bits."""
        return {month: [(bits, row) for bits, _, row in self._rows if of_month(month, row.cards)] for month in MONTHS}

    def completed(self, pile: Iterable[Card]) -> tuple[Made, ...]:
        """Return every row that the pile holds unspoilt, whether or not another replaces it."""
        if not sum(map(self._counts.__getitem__, cards := tuple(pile)), self._start) & self._top_bits:
            return ()
        return self._completed(bits_of(cards) & self._in_any)

    def _completed_by(self, held: int) -> tuple[Made, ...]:
        made = []
        for bits, need, row in self._rows:
            if (held & bits).bit_count() >= need:
                cards = row.cards if held & bits == bits else tuple([card for card in row.cards if BITS[card] & held])
                if (not row.key or row.key in cards) and not (row.spoilt_by and held & bits_of(row.spoilt_by)):
                    made.append(Made(row.id, row.value, cards))
        return tuple(made)


def total(yaku: Iterable[Made]) -> int:
    return sum([made.value for made in yaku]) if yaku else 0
