"""What `master` needs to know of a game. Each game's `computer.master` has a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from hanafuda.engine.view import View
from hanafuda.players.fast.hand import FastHand
from hanafuda.players.master import network
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.rollouts import Evaluator
from hanafuda.players.master.search import Search
from hanafuda.players.master.worlds import Worlds
from hanafuda.players.sampler import Sampler


class Untrained:
    """The evaluator of a game that has no network. All positions look alike to it, so rollouts run to the end."""

    foresees = False

    def valuer(self, rule_numbers: int, worths: Sequence[float]) -> Callable[[int], float]:
        return lambda position: 0.0


class Master(ABC):
    """`master` at one game, for the seat whose view this is."""

    sampler: ClassVar[type[Sampler]] = Sampler
    weights: ClassVar[Path | None] = None

    def __init__(self, view: View) -> None:
        self.view = view

    @abstractmethod
    def dealt(self) -> FastHand:
        """Return a fast hand with this view's rules and field, and with its `known_hands`."""

    @property
    def unit(self) -> float:
        return self._dealt.unit

    def this_hand(self, seat: int) -> Aim:
        """Return the aim of gaining most in this hand."""
        return Aim()

    def the_match(self, seat: int) -> Aim:
        """Return the aim of winning the whole game."""
        return self.this_hand(seat)

    def final_margin(self, seat: int) -> Aim:
        """Return the aim of gaining most by the end of the game, in what the game pays."""
        return self.this_hand(seat)

    def expected_of(self, seat: int) -> Aim:
        """Return what another seat is taken to play for, when `master` plays for the match."""
        return self.this_hand(seat)

    def evaluator(self) -> Evaluator:
        return network.load(self.weights, self._dealt.layout.shape) if self.weights else Untrained()

    def worlds(self) -> Worlds:
        return Worlds(self.sampler(self.view, reads_play=True), self._dealt.copy().take_up(self.view))

    def search(self, for_the_match: bool) -> Search:
        def aim_of(seat: int) -> Aim:
            if not for_the_match:
                return self.this_hand(seat)
            return self.the_match(seat) if seat == self.view.seat else self.expected_of(seat)

        return Search(self.worlds(), self.evaluator(), aim_of)

    def reviewer(self) -> Search:
        """Return the search that tells luck from skill, for which all seats play for their final margins."""
        return Search(self.worlds(), self.evaluator(), self.final_margin)

    @cached_property
    def _dealt(self) -> FastHand:
        return self.dealt()
