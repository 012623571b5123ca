"""Playing on in one world. Every seat moves by the evaluator, on what that seat would know."""

import functools
from collections.abc import Callable, Sequence
from typing import Protocol

from hanafuda.players.fast.hand import FastHand, Payoffs
from hanafuda.players.fast.layout import Option
from hanafuda.players.master import outputs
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

        @functools.cache
        def output(wanted: int) -> Callable[[int], float]:
            return evaluator.valuer(known.rule_numbers, [place == wanted for place in range(outputs.COUNT)])

        self._valuer_of, self._output = valuer_of, output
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
        return self.worth(self.reach(hand, self._seat), self._seat)

    def reach(self, hand: FastHand, seat: int, turns: int = 1) -> int | Payoffs:
        """Play on until a seat has come to lay a card so many times. Return its position then, or the payoffs.

        A hand is never left at the seat's last card, since so little of it remains.
        """
        while self._foresees and not hand.over:
            if hand.turn == seat and not hand.asked and len(hand.hands[seat]) > 1 and not (turns := turns - 1):
                self.work += 1 + hand.effort
                return hand.position()
            self._step(hand)
        return self.finished(hand)

    def brings(self, hand: FastHand, seat: int, turns: int) -> float:
        """Return what the hand brings any seat, as the seat that has just moved sees it so many of its turns later.

        It takes the mover's view, since a move also changes what is left in the mover's hand.
        """
        while not hand.order:
            self._step(hand)
        if seat not in hand.order:
            return self.worth(self.finished(hand), seat)
        viewer = self._seat if self._seat in hand.order else seat
        end = self.reach(hand, viewer, turns)
        if isinstance(end, Payoffs) or viewer == seat:
            return self.worth(end, seat)
        if len(hand.piles) == 2:
            return self.worth(end, viewer) * (1 if hand.pile_of[seat] == hand.pile_of[viewer] else -1)
        return hand.unit * self._output(outputs.OTHERS + outputs.others_of(viewer, hand.order).index(seat))(end)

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
