"""Many hands played side by side, so that the network values all their options at once."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from hanafuda.players.fast.hand import FastHand, Payoffs
from hanafuda.players.fast.layout import Option
from hanafuda.players.master import outputs
from hanafuda.players.master.outputs import outputs_of
from tools.train.curricula import Dealing
from tools.train.model import Array, Model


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


class Tables(ABC):
    def __init__(self, model: Model, dealings: Sequence[Dealing], rival: Model | None = None) -> None:
        """Set up the hands. A `rival` takes every other pile."""
        self._model, self._rival, self._dealings = model, rival, dealings
        self._hands = [dealing.hand for dealing in dealings]
        self._rule_codes = model.inputs.rule_codes([hand.rule_numbers for hand in self._hands])
        self._worths = np.zeros((len(dealings), outputs.COUNT), np.float32)
        self._worths[:, [outputs.GAIN, outputs.WON, outputs.LOST, outputs.SIDE_PAYMENT]] = [
            (1, per_win, -per_win, per_side_payment) for _, per_win, per_side_payment in dealings
        ]
        self._own_seats = np.arange(len(dealings)) % 2
        """In each hand, a seat that is not the rival's."""

    def _step(self, live: list[int]) -> None:
        """Value the options in each of these hands, and make one."""
        choice = Choice(live, [self._hands[index] for index in live])
        codes = self._codes([one if type(one) is int else 0 for one in choice.prospects], choice.hands[choice.owners])
        values = self._model(codes)
        if self._rival:
            is_rivals = self._is_rivals(choice.hands, choice.seats)[choice.owners]
            values[is_rivals] = self._rival(codes[is_rivals])
        for place, payoffs in choice.ends.items():
            hand = choice.playing[choice.owners[place]]
            values[place] = outputs_of(payoffs, hand.turn, hand.order, hand.unit)
        self._move(choice, codes, values, (values * self._worths[choice.hands[choice.owners]]).sum(1))

    @abstractmethod
    def _move(self, choice: Choice, codes: Array, values: Array, worth: Array) -> None:
        """Make a move in each hand, given every option's position, its outputs and what those are worth."""

    def _codes(self, positions: list[int], hands: Array) -> Array:
        return self._model.inputs.codes(positions, self._rule_codes[hands])

    def _is_rivals(self, hands: Array, seats: Array) -> Array:
        return np.asarray(((self._own_seats[hands] + seats) % 2 == 1) & (self._rival is not None))

    def _result(self, index: int, seat: int) -> list[float]:
        """Return what the network should have predicted of a finished hand."""
        hand = self._hands[index]
        return outputs_of(hand.payoffs(), seat, hand.order, hand.unit)
