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

    def shuffle(self, cards: Cards, occasion: str) -> tuple[Cards, "Shuffler"]:
        # Each occasion has its own random numbers, so a seed's deals do not depend on the moves made.
        if not self.prepared:
            order = tuple(random.Random(f"{self.seed} {occasion}").sample(cards, len(cards)))
        elif sorted(order := self.prepared[0]) != sorted(cards):
            raise InvalidInput(f"shuffle {len(self.used) + 1} does not hold the {len(cards)} cards shuffled")
        return order, Shuffler(self.seed, self.prepared[1:], (*self.used, order))
