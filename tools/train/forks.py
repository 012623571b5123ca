"""Learning from the search: two options of one choice are rolled out in the same world, as `Rollouts.short` does.

The difference between their results is far less noisy than either, and it is what decides a move.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hanafuda.players.fast.layout import Option
from hanafuda.players.master import outputs
from hanafuda.players.master.rollouts import SOONER_SHARE
from tools.train.curricula import Dealing
from tools.train.model import Array, Lessons, Model
from tools.train.tables import Choice, Tables

_TURNS = 2


class Fork(NamedTuple):
    dealing: Dealing
    options: tuple[Option, Option]


class Forks(Tables):
    def __init__(self, model: Model, forks: Sequence[Fork], rival: Model | None = None) -> None:
        after = [dealing._replace(hand=dealing.hand.after(option)) for dealing, pair in forks for option in pair]
        super().__init__(model, after, rival)
        self._forks, self._own_seats = forks, np.array([dealing.hand.turn for dealing, pair in forks for _ in pair])
        self._turns = np.zeros(len(after), int)
        self._seen = np.zeros((len(after), _TURNS, outputs.COUNT), np.float32)
        """What each mover made of its best card at its next turns."""

    def play(self) -> Lessons:
        """Return a lesson for each fork, which holds both of its options."""
        live = [*range(len(self._hands))]
        positions = [one for dealing, pair in self._forks for one in dealing.hand.prospects(pair) if type(one) is int]
        codes = self._codes(positions, np.array(live))
        while live := [index for index in live if self._turns[index] < _TURNS and not self._hands[index].over]:
            self._step(live)
        for ended in np.flatnonzero(self._turns < _TURNS).tolist():
            self._seen[ended, self._turns[ended] :] = self._result(ended, int(self._own_seats[ended]))
        results = SOONER_SHARE * self._seen[:, 0] + (1 - SOONER_SHARE) * self._seen[:, 1]
        return Lessons(codes.reshape(len(self._forks), 2, -1), results.reshape(len(self._forks), 2, -1))

    def _move(self, choice: Choice, codes: Array, values: Array, worth: Array) -> None:
        best, movers = choice.best(worth), self._own_seats[choice.hands].tolist()
        rests = np.array([hand.rests_at(mover) for hand, mover in zip(choice.playing, movers, strict=True)])
        hands = choice.hands[rests]
        self._seen[hands, self._turns[hands]] = values[best[rests]]
        self._turns[hands] += 1
        for hand, option in zip(choice.playing, choice.options(best), strict=True):
            hand.make(option)
