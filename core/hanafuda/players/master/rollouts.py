"""Playing on in one world. Every seat moves by the evaluator, on what that seat would know."""

import functools
from collections.abc import Callable, Sequence
from typing import Protocol

from hanafuda.players.fast.hand import FastHand, Payoffs
from hanafuda.players.fast.layout import Option
from hanafuda.players.master.aims import Aim

_SETTLING = 8
"""The work that is charged for settling a hand."""


class Evaluator(Protocol):
    foresees: bool
    """Whether it can tell how a hand will end. If not, every rollout runs to the end."""

    def valuer(self, rule_numbers: int, worths: Sequence[float]) -> Callable[[int], float]:
        """Return a function that values a position under some rules, given what each of `outputs` is worth."""


class Rollouts:
    def __init__(self, known: FastHand, evaluator: Evaluator, aim_of: Callable[[int], Aim]) -> None:
        """Prepare rollouts for the seat on turn. `aim_of` says what each seat plays for."""
        self._seat, self._foresees = known.turn, evaluator.foresees
        self._aim_of = aim_of = functools.cache(aim_of)

        @functools.cache
        def valuer_of(seat: int) -> Callable[[int], float]:
            worths = aim_of(seat).of_outputs(seat, known.order, known.unit)
            return functools.cache(evaluator.valuer(known.rule_numbers, worths))

        self._valuer_of = valuer_of
        self.work = 0
        """What has been done so far, counted in valuations. It does not depend on the device."""

    def values(self, hand: FastHand, options: Sequence[Option]) -> list[float]:
        """Return what the seat on turn makes of each option."""
        seat, value = hand.turn, self._valuer_of(hand.turn)
        self.work += len(options)
        return [
            value(prospect) if isinstance(prospect, int) else self.worth(prospect, seat)
            for prospect in hand.prospects(options)
        ]

    def short(self, hand: FastHand) -> float:
        """Play on until this seat is to lay a card again, and value that."""
        return self.worth(self.reach(hand), self._seat)

    def reach(self, hand: FastHand) -> int | Payoffs:
        """Play on until this seat is to lay a card again. Return its position then, or the payoffs."""
        while self._foresees and not hand.over:
            if hand.rests_at(self._seat):
                self.work += 1 + hand.effort
                return hand.position()
            self._step(hand)
        return self.finished(hand)

    def whole(self, hand: FastHand, seat: int) -> float:
        """Play the hand out, and return what it brings any seat."""
        return self.worth(self.finished(hand), seat)

    def solved(self, hand: FastHand) -> float:
        """Try every later way to lay and to take. Each seat chooses its best."""
        return self.worth(self._best_end(hand), self._seat)

    def finished(self, hand: FastHand) -> Payoffs:
        while not hand.over:
            self._step(hand)
        self.work += _SETTLING
        return hand.payoffs()

    def worth(self, end: int | Payoffs, seat: int) -> float:
        return self._aim_of(seat).of(end, seat) if isinstance(end, Payoffs) else self._valuer_of(seat)(end)

    def _step(self, hand: FastHand) -> None:
        options = hand.options()
        self.work += hand.effort
        if len(options) > 1:
            values = self.values(hand, options)
            hand.make(options[values.index(max(values))])
        else:
            hand.make(options[0])

    def _best_end(self, hand: FastHand) -> Payoffs:
        while not hand.over:
            options, seat = hand.options(), hand.turn
            if len(options) == 1:
                hand.make(options[0])
            elif options[-1].card < 0:
                self._step(hand)  # whether to play on is a gamble, and must not be decided with the stock in view
            else:
                ends = (self._best_end(hand.after(option)) for option in options)
                return max(ends, key=lambda payoffs: self.worth(payoffs, seat))
        return hand.payoffs()
