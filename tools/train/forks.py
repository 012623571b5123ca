"""Learning from the search: two options of one choice are rolled out for a round in the same world.

The difference between their results is far less noisy than either, and it is what decides a move.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hanafuda.players.fast.hand import FastHand
from hanafuda.players.fast.layout import Option
from hanafuda.players.master import outputs
from tools.train.curricula import Dealing
from tools.train.model import Lessons, Model
from tools.train.tables import Tables


class Fork(NamedTuple):
    dealing: Dealing
    options: tuple[Option, Option]


class Forks(Tables):
    def __init__(self, model: Model, forks: Sequence[Fork], rival: Model | None = None) -> None:
        copies = [dealing._replace(hand=dealing.hand.copy()) for dealing, pair in forks for _ in pair]
        super().__init__(model, copies, rival)
        self._forks, self._own_seats = forks, np.array([dealing.hand.turn for dealing in copies])

    def play(self) -> Lessons:
        """Return a lesson for each fork, which holds both of its options."""
        live = [*range(len(self._hands))]
        hands, seats = np.array(live), self._own_seats
        positions = [one for dealing, pair in self._forks for one in dealing.hand.prospects(pair) if type(one) is int]
        codes, movers = self._codes(positions, hands), seats.tolist()
        for hand, option in zip(self._hands, (option for _, pair in self._forks for option in pair), strict=True):
            hand.lay(option)
        self._turn_over(live)
        while live := [index for index in live if not _is_ready(self._hands[index], movers[index])]:
            self._step(live)

        results = np.zeros((len(hands), outputs.COUNT), np.float32)
        resting = [index for index, hand in enumerate(self._hands) if not hand.over]
        reached = [self._hands[index].position() for index in resting]
        results[resting] = self._model(self._codes(reached, np.array(resting)))
        for index, hand in enumerate(self._hands):
            if hand.over:
                results[index] = self._results(index)[movers[index]]
        results -= self._luck[hands, seats]
        return Lessons(codes.reshape(len(self._forks), 2, -1), results.reshape(len(self._forks), 2, -1))


def _is_ready(hand: FastHand, mover: int) -> bool:
    return hand.over or hand.rests_at(mover)
