"""Playing on in one world. Every seat moves by the evaluator, on what that seat would know."""

import functools
from collections.abc import Callable, Sequence
from typing import Protocol

from hanafuda.players.fast.hand import FastHand, Payoffs
from hanafuda.players.fast.layout import Option
from hanafuda.players.master.aims import Aim

_SETTLING = 8
"""The work that is charged for settling a hand."""
SOONER_SHARE = 0.25
"""The part of a rollout's value that its first turn gives. That has less noise, but more of the network's error."""

End = int | Payoffs
"""A position for the evaluator, or the payoffs of a hand that is over."""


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
        return self._values(hand.prospects(options), hand.turn)

    def short(self, hand: FastHand) -> float:
        """Play on for two turns of this seat, and blend what it makes of its best card at each."""
        sooner, later = (self.worth(end, self._seat) for end in self.two_turns(hand))
        return later + SOONER_SHARE * (sooner - later)

    def two_turns(self, hand: FastHand) -> tuple[End, End]:
        """Play on until this seat has laid two more cards, and return where it saw each of them lead."""
        sooner = self._next_turn(hand)
        return sooner, sooner if isinstance(sooner, Payoffs) else self._next_turn(hand)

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

    def worth(self, end: End, seat: int) -> float:
        return self._aim_of(seat).of(end, seat) if isinstance(end, Payoffs) else self._valuer_of(seat)(end)

    def _values(self, prospects: Sequence[End], seat: int) -> list[float]:
        value = self._valuer_of(seat)
        self.work += len(prospects)
        return [value(end) if isinstance(end, int) else self.worth(end, seat) for end in prospects]

    def _next_turn(self, hand: FastHand) -> End:
        while self._foresees and not hand.over:
            if hand.rests_at(self._seat):
                # The network judges a position much better with the best card laid than before the choice.
                return self._make_best(hand, hand.options())
            self._step(hand)
        return self.finished(hand)

    def _step(self, hand: FastHand) -> None:
        if len(options := hand.options()) > 1:
            self._make_best(hand, options)
        else:
            self.work += hand.effort
            hand.make(options[0])

    def _make_best(self, hand: FastHand, options: Sequence[Option]) -> End:
        """Make the option that the seat on turn prefers, and return where it saw that lead."""
        prospects = hand.prospects(options)
        values = self._values(prospects, hand.turn)
        self.work += hand.effort
        hand.make(options[best := values.index(max(values))])
        return prospects[best]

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
