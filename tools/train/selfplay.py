"""Plays many hands side by side, and gives each position met a value to learn: its TD(λ) return.

The luck of each draw is taken out of the returns: it is what the card that came is worth, less the mean of some that
might have come. That averages zero whatever the network's errors, and it is most of a result's noise.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hanafuda.players.fast.hand import FastHand, Payoffs
from hanafuda.players.fast.layout import Option
from hanafuda.players.master import outputs
from hanafuda.players.master.outputs import GAIN, MOST_OTHERS, OTHERS, others_of, outputs_of
from tools.train.curricula import Dealing
from tools.train.model import Array, Model

LAMBDA = 0.65
_WOBBLE = 0.1
"""Noise on each option's value, so that near-equal moves are all tried."""
_WILD_CARD, _WILD_WORD = 0.03, 0.15
"""How often a move is made at random. A spoken move is rarer, and needs more trying."""
_EVERY = 3
"""One card in so many of the stock is valued as one that might have come."""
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


class SelfPlay:
    def __init__(
        self, model: Model, dealings: Sequence[Dealing], noise: np.random.Generator, rival: Model | None = None
    ) -> None:
        """Set up the hands. A `rival` takes every other pile. It makes its best moves, and teaches nothing."""
        self._model, self._rival, self._noise = model, rival, noise
        self._hands = [dealing.hand for dealing in dealings]
        self._rule_codes = model.inputs.rule_codes([hand.rule_numbers for hand in self._hands])
        self._worths = np.zeros((len(dealings), outputs.COUNT), np.float32)
        self._worths[:, [GAIN, outputs.WON, outputs.LOST, outputs.SIDE_PAYMENT]] = [
            (1, per_win, -per_win, per_side_payment) for _, per_win, per_side_payment in dealings
        ]
        self._luck = np.zeros((len(dealings), _SEATS, outputs.COUNT), np.float32)
        self._others = np.full((len(dealings), _SEATS, MOST_OTHERS), _SEATS - 1)
        self._steps: list[_Step] = []

    def play(self) -> tuple[Array, Array]:
        """Play the hands, and return the codes of the positions met, and their targets."""
        unseated = [*range(len(self._hands))]
        while live := [index for index, hand in enumerate(self._hands) if not hand.over]:
            unseated = [index for index in unseated if not self._note_order(index)]
            if laying := [index for index in live if not self._hands[index].asked]:
                self._note_positions(laying)
            if laid := self._choose(live):
                self._turn_over(laid)
        return self._returns()

    def _note_order(self, index: int) -> bool:
        order = self._hands[index].order
        for seat in order:
            self._others[index, seat, : len(order) - 1] = others_of(seat, order)
        return bool(order)

    def _note_positions(self, live: list[int]) -> None:
        hands = np.array(live)
        codes = self._codes([self._hands[index].position() for index in live], hands)
        self._note(hands, self._seats(live), codes, self._model(codes))

    def _choose(self, live: list[int]) -> list[int]:
        """Make a choice in each hand. Return the hands in which a card was laid, and one is now to be turned over."""
        hands, seats, playing = np.array(live), self._seats(live), [self._hands[index] for index in live]
        menus = [hand.options() for hand in playing]
        prospects = [one for hand, menu in zip(playing, menus, strict=True) for one in hand.prospects(menu)]
        sizes = np.array([*map(len, menus)])
        starts, owners = sizes.cumsum() - sizes, np.arange(len(live)).repeat(sizes)
        ends = {place: one for place, one in enumerate(prospects) if type(one) is Payoffs}
        codes = self._codes([one if type(one) is int else 0 for one in prospects], hands[owners])

        values, is_rivals = self._model(codes), self._is_rivals(hands, seats)
        if self._rival:
            values[is_rivals[owners]] = self._rival(codes[is_rivals[owners]])
        for place, payoffs in ends.items():
            hand = playing[owners[place]]
            values[place] = outputs_of(payoffs, hand.turn, hand.order, hand.unit)
        worth = (values * self._worths[hands[owners]]).sum(1)
        wildness = np.where([menu[0].card < 0 for menu in menus], _WILD_WORD, _WILD_CARD)
        wobble = np.where(self._noise.random(len(live)) < wildness, 1e6, _WOBBLE) * ~is_rivals
        best = _first_best(worth, starts, owners)
        chosen = _first_best(worth + wobble[owners] * self._noise.standard_normal(len(worth)), starts, owners)

        # What exploring gave away counts as luck, so that earlier positions learn the value of the best move.
        self._add_luck(hands, seats, values[chosen] - values[best])
        kept = ~np.isin(chosen, [*ends])
        self._note(hands[kept], seats[kept], codes[chosen[kept]], values[chosen[kept]])
        choices = zip(live, playing, menus, (chosen - starts).tolist(), strict=True)
        return [index for index, hand, menu, choice in choices if _begin_move(hand, menu[choice])]

    def _turn_over(self, live: list[int]) -> None:
        hands, seats, playing = np.array(live), self._seats(live), [self._hands[index] for index in live]
        possible = [hand.after_turning(hand.stock[::-_EVERY]) for hand in playing]
        sizes = np.array([*map(len, possible)])
        tops = sizes.cumsum() - sizes
        codes = self._codes([position for positions in possible for position in positions], hands.repeat(sizes))
        values = self._model(codes)
        self._add_luck(hands, seats, values[tops] - np.add.reduceat(values, tops) / sizes[:, None])
        stock_sizes = [len(hand.stock) for hand in playing]
        for hand in playing:
            hand.turn_over()
        # A card with two ways to take is noted once the way is chosen.
        kept = np.array([len(hand.stock) < size for hand, size in zip(playing, stock_sizes, strict=True)])
        self._note(hands[kept], seats[kept], codes[tops[kept]], values[tops[kept]])

    def _seats(self, live: list[int]) -> Array:
        return np.array([self._hands[index].turn for index in live])

    def _codes(self, positions: list[int], hands: Array) -> Array:
        return self._model.inputs.codes(positions, self._rule_codes[hands])

    def _is_rivals(self, hands: Array, seats: Array) -> Array:
        return np.asarray(((hands + seats) % 2 == 1) & (self._rival is not None))

    def _add_luck(self, hands: Array, seats: Array, change: Array) -> None:
        """Enter a change in the outputs of the seats on turn, which also foresee the others' gains."""
        self._luck[hands, seats] += change
        self._luck[hands[:, None], self._others[hands, seats], GAIN] += change[:, OTHERS : OTHERS + MOST_OTHERS]

    def _note(self, hands: Array, seats: Array, codes: Array, values: Array) -> None:
        own = ~self._is_rivals(hands, seats)
        self._steps.append(_Step(hands[own], seats[own], codes[own], values[own], self._luck[hands, seats][own]))

    def _returns(self) -> tuple[Array, Array]:
        running = np.zeros((len(self._hands), _SEATS, outputs.COUNT), np.float32)
        for index, hand in enumerate(self._hands):
            payoffs, count = hand.payoffs(), len(hand.hands)
            running[index, :count] = [outputs_of(payoffs, seat, hand.order, hand.unit) for seat in range(count)]
        running -= self._luck
        targets = []
        for hands, seats, _, values, luck in reversed(self._steps):
            targets.append(target := running[hands, seats] + luck)
            running[hands, seats] = LAMBDA * target + (1 - LAMBDA) * values - luck
        return np.concatenate([step.codes for step in reversed(self._steps)]), np.concatenate(targets)


def _begin_move(hand: FastHand, option: Option) -> bool:
    """Make a move, but stop before a card is turned over. Return whether one is to be."""
    if hand.asked or option.card < 0:
        hand.make(option)
        return False
    hand.lay(option)
    return True


def _first_best(worth: Array, starts: Array, owners: Array) -> Array:
    """Return the place of the best option in each hand. A hand's options begin at its entry in `starts`."""
    is_best = worth == np.maximum.reduceat(worth, starts)[owners]
    return np.asarray(np.minimum.reduceat(np.where(is_best, np.arange(len(worth)), len(worth)), starts))
