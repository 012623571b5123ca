"""Many hands played side by side by the network, with a count of each seat's luck.

The luck of a draw is what the card that came is worth, less the mean of some that might have come. That averages zero
whatever the network's errors, and it is most of a result's noise.
"""

from collections.abc import Sequence

import numpy as np

from hanafuda.players.fast.hand import FastHand, Payoffs
from hanafuda.players.fast.layout import Option
from hanafuda.players.master import outputs
from hanafuda.players.master.outputs import GAIN, MOST_OTHERS, OTHERS, others_of, outputs_of
from tools.train.curricula import Dealing
from tools.train.model import Array, Model

_EVERY = 3
"""One card in so many of the stock is valued as one that might have come."""
_SEATS = 7
"""Room for the most seats, and one more that stands for nobody."""


class Choice:
    """The options of the seats on turn in some hands, one after the other in each array."""

    def __init__(self, live: list[int], playing: list[FastHand]) -> None:
        self.live, self.playing = live, playing
        self.hands, self.seats = np.array(live), np.array([hand.turn for hand in playing])
        self.menus = [hand.options() for hand in playing]
        sizes = np.array([*map(len, self.menus)])
        self.starts, self.owners = sizes.cumsum() - sizes, np.arange(len(live)).repeat(sizes)
        """Where each hand's options begin, and the hand of each option."""
        self.prospects = [one for hand, menu in zip(playing, self.menus, strict=True) for one in hand.prospects(menu)]
        self.ends = {place: one for place, one in enumerate(self.prospects) if type(one) is Payoffs}

    def best(self, worth: Array) -> Array:
        """Return the place of each hand's first best option."""
        is_best = worth == np.maximum.reduceat(worth, self.starts)[self.owners]
        return np.asarray(np.minimum.reduceat(np.where(is_best, np.arange(len(worth)), len(worth)), self.starts))

    def options(self, places: Array) -> list[Option]:
        return [menu[place] for menu, place in zip(self.menus, (places - self.starts).tolist(), strict=True)]


class Tables:
    def __init__(self, model: Model, dealings: Sequence[Dealing], rival: Model | None = None) -> None:
        """Set up the hands. A `rival` takes every other pile."""
        self._model, self._rival, self._dealings = model, rival, dealings
        self._hands = [dealing.hand for dealing in dealings]
        self._rule_codes = model.inputs.rule_codes([hand.rule_numbers for hand in self._hands])
        self._worths = np.zeros((len(dealings), outputs.COUNT), np.float32)
        self._worths[:, [GAIN, outputs.WON, outputs.LOST, outputs.SIDE_PAYMENT]] = [
            (1, per_win, -per_win, per_side_payment) for _, per_win, per_side_payment in dealings
        ]
        self._luck = np.zeros((len(dealings), _SEATS, outputs.COUNT), np.float32)
        self._others = np.full((len(dealings), _SEATS, MOST_OTHERS), _SEATS - 1)
        self._unseated = [*range(len(dealings))]
        self._own_seats = np.arange(len(dealings)) % 2
        """In each hand, a seat that is not the rival's."""

    def _step(self, live: list[int]) -> None:
        """Make a choice in each of these hands, and turn over the card that follows it."""
        self._unseated = [index for index in self._unseated if not self._note_order(index)]
        choice = Choice(live, [self._hands[index] for index in live])
        codes = self._codes([one if type(one) is int else 0 for one in choice.prospects], choice.hands[choice.owners])
        values = self._model(codes)
        if self._rival:
            is_rivals = self._is_rivals(choice.hands, choice.seats)[choice.owners]
            values[is_rivals] = self._rival(codes[is_rivals])
        for place, payoffs in choice.ends.items():
            hand = choice.playing[choice.owners[place]]
            values[place] = outputs_of(payoffs, hand.turn, hand.order, hand.unit)
        worth = (values * self._worths[choice.hands[choice.owners]]).sum(1)
        moves = zip(live, choice.playing, choice.options(self._choose(choice, codes, values, worth)), strict=True)
        if laid := [index for index, hand, option in moves if _begin_move(hand, option)]:
            self._turn_over(laid)

    def _choose(self, choice: Choice, codes: Array, values: Array, worth: Array) -> Array:
        """Return the place of the option that each hand takes."""
        return choice.best(worth)

    def _note(self, hands: Array, seats: Array, codes: Array, values: Array) -> None:
        """Take note of one position from each of some hands."""

    def _note_order(self, index: int) -> bool:
        order = self._hands[index].order
        for seat in order:
            self._others[index, seat, : len(order) - 1] = others_of(seat, order)
        return bool(order)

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
        return np.asarray(((self._own_seats[hands] + seats) % 2 == 1) & (self._rival is not None))

    def _add_luck(self, hands: Array, seats: Array, change: Array) -> None:
        """Enter a change in the outputs of the seats on turn, which also foresee the others' gains."""
        self._luck[hands, seats] += change
        self._luck[hands[:, None], self._others[hands, seats], GAIN] += change[:, OTHERS : OTHERS + MOST_OTHERS]

    def _results(self, index: int) -> list[list[float]]:
        """Return what the network should have predicted of a finished hand, for each seat."""
        hand = self._hands[index]
        payoffs = hand.payoffs()
        return [outputs_of(payoffs, seat, hand.order, hand.unit) for seat in range(len(hand.hands))]


def _begin_move(hand: FastHand, option: Option) -> bool:
    """Make a move, but stop before a card is turned over. Return whether one is to be."""
    if hand.asked or option.card < 0:
        hand.make(option)
        return False
    hand.lay(option)
    return True
