"""The one source of chance in a game."""

import random
from typing import NamedTuple

from hanafuda.cards import Cards
from hanafuda.errors import InvalidInput


class Shuffler(NamedTuple):
    """Gives the `prepared` orders of a record first, and after them orders made from the seed."""

    seed: int
    prepared: tuple[Cards, ...] = ()
    used: tuple[Cards, ...] = ()
    replaying: bool = False
    """In a replay, a prepared order of other cards is an error. In play, it means that play has left the record."""

    def shuffle(self, cards: Cards, occasion: str) -> tuple[Cards, "Shuffler"]:
        if self.prepared and sorted(self.prepared[0]) == sorted(cards):
            order, prepared = self.prepared[0], self.prepared[1:]
        elif self.prepared and self.replaying:
            raise InvalidInput(f"shuffle {len(self.used) + 1} does not hold the {len(cards)} cards shuffled")
        else:
            # Each occasion has its own random numbers, so a seed's deals do not depend on the moves made.
            order, prepared = tuple(random.Random(f"{self.seed} {occasion}").sample(cards, len(cards))), ()
        return order, self._replace(prepared=prepared, used=(*self.used, order))
