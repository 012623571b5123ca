"""What each move is worth, from what the seat can see, and whether one is clearly the best."""

import random
from collections.abc import Sequence
from itertools import islice
from statistics import fmean, stdev
from typing import NamedTuple

from hanafuda import Card, Move, View
from hanafuda.levels import computer_for
from hanafuda.players import PLAYOUTS
from hanafuda.players.master.search import RolloutResult

DEEP = 100 * PLAYOUTS
_STANDARD_ERRORS = 3


class Value(NamedTuple):
    worth: float
    gains: float
    """The chance that the hand ends with a gain."""


class Verdict(NamedTuple):
    values: dict[Move, Value]
    """Each move's value, the best first."""
    sure_lead: float
    """The best move's lead over every other, less three standard errors."""
    taking: Card | None
    """The card that the best move should take, where it can take either of two."""

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    @property
    def lead(self) -> float:
        first, second, *_ = self.values.values()
        return first.worth - second.worth


def surveyed(view: View, playouts: int, seed: str) -> Verdict:
    search = computer_for(view).master().search(for_the_match=False)
    worlds = islice(search.survey(random.Random(seed)), playouts // len(view.moves))
    options = sorted(zip(*worlds, strict=True), key=_mean, reverse=True)
    # A card that can take in two ways is as good as the better of them.
    moves: dict[Move, Sequence[RolloutResult]] = {}
    for results in options:
        moves.setdefault(results[0].move, results)
    best, *others = moves.values()
    values = {move: Value(_mean(results), fmean(one.gains for one in results)) for move, results in moves.items()}
    return Verdict(values, min(_sure_lead(best, other) for other in others), best[0].taking)


def _mean(results: Sequence[RolloutResult]) -> float:
    return fmean(result.worth for result in results)


def _sure_lead(best: Sequence[RolloutResult], other: Sequence[RolloutResult]) -> float:
    leads = [one.worth - rival.worth for one, rival in zip(best, other, strict=True)]
    return float(fmean(leads) - _STANDARD_ERRORS * stdev(leads) / len(leads) ** 0.5)
