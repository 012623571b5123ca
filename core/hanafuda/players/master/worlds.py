"""Determinizations as fast hands: the worlds that a seat may be in."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from hanafuda.engine.cards import DECK, Card, Cards, without
from hanafuda.players.fast.hand import FastHand
from hanafuda.players.fast.layout import INDEX
from hanafuda.players.sampler import Sampler

_STOCKS_A_SHARING = 2
"""The number of worlds that share their hands. The stock matters more, and is quicker to shuffle."""
_EVENED_DRAWS = 2


class Worlds:
    def __init__(self, sampler: Sampler, known: FastHand) -> None:
        self._sampler, self.view = sampler, sampler.view
        self.known = known
        """The hand as this seat knows it, which is enough to list and value its options."""
        pending = self.view.pending
        self._turned = (pending.card,) if pending and pending.from_stock else ()

    def sampled(self, chance: random.Random) -> Iterator[FastHand]:
        """Yield worlds without end. Each card comes up in the next draws about as often as it should."""
        owed = [dict.fromkeys(DECK, 0.0) for _ in range(_EVENED_DRAWS)]
        while True:
            hands, stock = self._sampler.sample(chance)
            # Until the order is settled, any hand may go back into the stock.
            cards = [*stock] if self.view.order else [*self.view.unseen, *self.view.hand]
            for _ in range(_STOCKS_A_SHARING):
                chance.shuffle(cards)
                if self.view.order:
                    _even_out(cards, owed)
                yield self.laid_out(hands, cards)

    @property
    def count(self) -> float:
        """The most worlds that `every` yields."""
        if not self.view.order:
            return math.inf
        return self._sampler.most_sharings * math.perm(self.view.stock_size, self._draws)

    def every(self) -> Iterator[tuple[FastHand, float]]:
        """Yield every world, with a weight for how likely it is. Cards that stay in the stock make no difference."""
        for (hands, stock), weight in self._sampler.every_sharing():
            for drawn in permutations(stock, self._draws):
                yield self.laid_out(hands, (*drawn, *without(stock, *drawn))), weight

    def laid_out(self, hands: Sequence[Cards], stock: Iterable[Card]) -> FastHand:
        """Return the world in which the others hold these hands. The stock is given from the top."""
        world = self.known.copy()
        for seat, cards in enumerate(hands):
            if seat != self.view.seat:
                world.give(seat, cards)
        world.stock = [INDEX[card] for card in (*self._turned, *stock)][::-1]
        return world

    @property
    def _draws(self) -> int:
        return self.known.draws_left - len(self._turned)


def _even_out(stock: list[Card], owed: Sequence[dict[Card, float]]) -> None:
    """Bring to the top the cards that are most overdue there, which takes much of the luck out of a few worlds."""
    for place, due in enumerate(owed[: len(stock)]):
        rest = stock[place:]
        for card in rest:
            due[card] += 1 / len(rest)
        found = stock.index(card := max(rest, key=due.__getitem__))
        due[card] -= 1
        stock[place], stock[found] = card, stock[place]
