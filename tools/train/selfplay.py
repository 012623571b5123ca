"""Plays whole hands, and gives each position met a value to learn: its TD(λ) return, less the luck of the draws."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.train.curricula import Dealing
from tools.train.forks import Fork
from tools.train.model import Array, Lessons, Model
from tools.train.tables import Choice, Tables

LAMBDA = 0.65
_WOBBLE = 0.1
"""Noise on each option's value, so that near-equal moves are all tried."""
_WILD_CARD, _WILD_WORD = 0.03, 0.15
"""How often a move is made at random. A spoken move is rarer, and needs more trying."""
_FORK_SHARE = 0.5
_DOUBT = 0.5
"""Noise on each option's value, when the one is picked that a fork sets against the best."""


class _Step(NamedTuple):
    """One position from each of some hands."""

    hands: Array
    seats: Array
    codes: Array
    values: Array
    luck: Array
    """The luck that the seat had had by then."""


class SelfPlay(Tables):
    def __init__(
        self, model: Model, dealings: Sequence[Dealing], noise: np.random.Generator, rival: Model | None = None
    ) -> None:
        """Set up the hands. A `rival` makes its best moves, and teaches nothing."""
        super().__init__(model, dealings, rival)
        self._noise = noise
        self._steps: list[_Step] = []
        self.forks: list[Fork] = []
        """Some of the choices of a card, each with its best option and a near one."""

    def play(self) -> Lessons:
        while live := [index for index, hand in enumerate(self._hands) if not hand.over]:
            if laying := [index for index in live if not self._hands[index].asked]:
                hands = np.array(laying)
                codes = self._codes([self._hands[index].position() for index in laying], hands)
                self._note(hands, self._seats(laying), codes, self._model(codes))
            self._step(live)
        return self._returns()

    def _choose(self, choice: Choice, codes: Array, values: Array, worth: Array) -> Array:
        hands, seats = choice.hands, choice.seats
        wildness = np.where([menu[0].card < 0 for menu in choice.menus], _WILD_WORD, _WILD_CARD)
        wobble = np.where(self._noise.random(len(hands)) < wildness, 1e6, _WOBBLE) * ~self._is_rivals(hands, seats)
        best = choice.best(worth)
        chosen = choice.best(worth + wobble[choice.owners] * self._noise.standard_normal(len(worth)))
        self._fork(choice, worth, best)

        # What exploring gave away counts as luck, so that earlier positions learn the value of the best move.
        self._add_luck(hands, seats, values[chosen] - values[best])
        kept = ~np.isin(chosen, [*choice.ends])
        self._note(hands[kept], seats[kept], codes[chosen[kept]], values[chosen[kept]])
        return chosen

    def _fork(self, choice: Choice, worth: Array, best: Array) -> None:
        # Options of the same worth differ only by which chaff is used.
        differs = worth[best][choice.owners] - worth > 1e-3
        near = choice.best(np.where(differs, worth + _DOUBT * self._noise.standard_normal(len(worth)), -np.inf))
        firsts, seconds = choice.options(best), choice.options(near)
        is_own = ~self._is_rivals(choice.hands, choice.seats)
        for place in np.flatnonzero(differs[near] & is_own & (self._noise.random(len(near)) < _FORK_SHARE)):
            dealing, options = self._dealings[choice.live[place]], (firsts[place], seconds[place])
            if not dealing.hand.asked and all(option.card >= 0 for option in options):
                self.forks.append(Fork(dealing._replace(hand=dealing.hand.copy()), options))

    def _note(self, hands: Array, seats: Array, codes: Array, values: Array) -> None:
        own = ~self._is_rivals(hands, seats)
        self._steps.append(_Step(hands[own], seats[own], codes[own], values[own], self._luck[hands, seats][own]))

    def _returns(self) -> Lessons:
        running = -self._luck
        for index, hand in enumerate(self._hands):
            running[index, : len(hand.hands)] += self._results(index)
        targets = []
        for hands, seats, _, values, luck in reversed(self._steps):
            targets.append(target := running[hands, seats] + luck)
            running[hands, seats] = LAMBDA * target + (1 - LAMBDA) * values - luck
        return Lessons(np.concatenate([step.codes for step in reversed(self._steps)]), np.concatenate(targets))
