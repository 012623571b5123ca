"""Plays whole hands, and gives each position met a value to learn: its TD(λ) return, less the luck of the draws.

The luck of a draw is what the card that came is worth, less the mean of all that might have come. That averages zero
whatever the network's errors, and it is most of a result's noise.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hanafuda.players.fast.hand import FastHand
from hanafuda.players.fast.layout import Option
from hanafuda.players.master import outputs
from hanafuda.players.master.outputs import GAIN, MOST_OTHERS, OTHERS, others_of
from tools.train.curricula import Dealing
from tools.train.forks import Fork
from tools.train.model import Array, Lessons, Model
from tools.train.tables import Choice, Tables

LAMBDA = 0.55
_WOBBLE = 0.1
"""Noise on each option's value, so that near-equal moves are all tried."""
_WILD_CARD, _WILD_WORD = 0.03, 0.15
"""How often a move is made at random. A spoken move is rarer, and needs more trying."""
_DOUBT = 0.5
"""Noise on each option's value, when the one is picked that a fork sets against the best."""
_SEATS = 7
"""Room for the most seats, and one more that stands for nobody."""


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
        self._luck = np.zeros((len(dealings), _SEATS, outputs.COUNT), np.float32)
        self._others = np.full((len(dealings), _SEATS, MOST_OTHERS), _SEATS - 1)
        self._steps: list[_Step] = []
        self.forks: list[Fork] = []
        """The choices of a card, each with its best option and a near one."""

    def play(self) -> Lessons:
        unseated = [*range(len(self._hands))]
        while live := [index for index, hand in enumerate(self._hands) if not hand.over]:
            unseated = [index for index in unseated if not self._note_order(index)]
            self._step(live)
        return self._returns()

    def _move(self, choice: Choice, codes: Array, values: Array, worth: Array) -> None:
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
        moves = zip(choice.live, choice.playing, choice.options(chosen), strict=True)
        if laid := [index for index, hand, option in moves if _begin_move(hand, option)]:
            self._turn_over(laid)

    def _fork(self, choice: Choice, worth: Array, best: Array) -> None:
        # Options of the same worth differ only by which chaff is used.
        differs = worth[best][choice.owners] - worth > 1e-3
        near = choice.best(np.where(differs, worth + _DOUBT * self._noise.standard_normal(len(worth)), -np.inf))
        firsts, seconds = choice.options(best), choice.options(near)
        for place in np.flatnonzero(differs[near] & ~self._is_rivals(choice.hands, choice.seats)):
            dealing, options = self._dealings[choice.live[place]], (firsts[place], seconds[place])
            if not dealing.hand.asked and all(option.card >= 0 for option in options):
                self.forks.append(Fork(dealing._replace(hand=dealing.hand.copy()), options))

    def _turn_over(self, live: list[int]) -> None:
        playing = [self._hands[index] for index in live]
        hands, seats = np.array(live), np.array([hand.turn for hand in playing])
        sizes = np.array([len(hand.stock) for hand in playing])
        tops = sizes.cumsum() - sizes
        possible = [position for hand in playing for position in hand.after_turning(reversed(hand.stock))]
        codes = self._codes(possible, hands.repeat(sizes))
        values = self._model(codes)
        self._add_luck(hands, seats, values[tops] - np.add.reduceat(values, tops) / sizes[:, None])
        for hand in playing:
            hand.turn_over()
        # A card with two ways to take is noted once the way is chosen.
        kept = np.array([len(hand.stock) for hand in playing]) < sizes
        self._note(hands[kept], seats[kept], codes[tops[kept]], values[tops[kept]])

    def _note_order(self, index: int) -> bool:
        order = self._hands[index].order
        for seat in order:
            self._others[index, seat, : len(order) - 1] = others_of(seat, order)
        return bool(order)

    def _add_luck(self, hands: Array, seats: Array, change: Array) -> None:
        """Enter a change in the outputs of the seats on turn, which also foresee the others' gains."""
        self._luck[hands, seats] += change
        self._luck[hands[:, None], self._others[hands, seats], GAIN] += change[:, OTHERS : OTHERS + MOST_OTHERS]

    def _note(self, hands: Array, seats: Array, codes: Array, values: Array) -> None:
        own = ~self._is_rivals(hands, seats)
        self._steps.append(_Step(hands[own], seats[own], codes[own], values[own], self._luck[hands, seats][own]))

    def _returns(self) -> Lessons:
        running = -self._luck
        for index, hand in enumerate(self._hands):
            running[index, : len(hand.hands)] += [self._result(index, seat) for seat in range(len(hand.hands))]
        targets = []
        for hands, seats, _, values, luck in reversed(self._steps):
            targets.append(target := running[hands, seats] + luck)
            running[hands, seats] = LAMBDA * target + (1 - LAMBDA) * values - luck
        return Lessons(np.concatenate([step.codes for step in reversed(self._steps)]), np.concatenate(targets))


def _begin_move(hand: FastHand, option: Option) -> bool:
    """Make a move, but stop before a card is turned over. Return whether one is to be."""
    if hand.asked or option.card < 0:
        hand.make(option)
        return False
    hand.lay(option)
    return True
