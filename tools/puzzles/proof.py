"""What each move is worth, from what the seat can see, and whether one is clearly the best."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from hanafuda import Card, Move, View
from hanafuda.levels import computer_for
from hanafuda.players import PLAYOUTS
from hanafuda.players.master.search import RolloutResult

MOST_ROLLOUTS = 100 * PLAYOUTS
FEWEST_WORLDS = 512
_BATCH = 16
"""The number of worlds that count as one sample. Neighbours share their hands and even out their draws."""
_STANDARD_ERRORS = 3.75
"""With this many, all the looks of a search together mislead less often than one look with three would."""
_HOPE = 1.5
"""How many standard errors a lead is given the benefit of, before a search is given up."""
_PRECISION = 0.25
"""The standard error, as a share of the margin, down to which a search works out every value."""

Results = Sequence[RolloutResult]


class Estimate(NamedTuple):
    mean: float
    error: float


class Value(NamedTuple):
    worth: Estimate
    gains: float
    """The chance that the hand ends with a gain."""


class Verdict(NamedTuple):
    values: dict[Move, Value]
    """Each move's value, the best first."""
    leads: tuple[Estimate, ...]
    """The best move's lead over each of the others."""
    taking: Card | None
    """The card that the best move should take, where it can take either of two."""
    worlds: int

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    @property
    def lead(self) -> float:
        return self.leads[0].mean

    @property
    def sure_lead(self) -> float:
        return self.lead_less(_STANDARD_ERRORS)

    def lead_less(self, errors: float) -> float:
        """Return the best move's least lead, when so many standard errors are taken off each."""
        return min(lead.mean - errors * lead.error for lead in self.leads)


def surveyed(view: View, rollouts: int, seed: str) -> Verdict:
    """Return the verdict of a search of a fixed length."""
    return _verdict([*islice(_survey(view, seed), _batches_for(view, rollouts))])


def proof_of(best: Move, view: View, margin: float, seed: str) -> Verdict | None:
    """Search until a move is surely ahead by the margin and all values are known well, or else return None.

    It looks at the results each time that the worlds have doubled. A chaff whose twin could be played as well has no
    lead at all, and so is never the answer.
    """
    survey, most, batches = _survey(view, seed), _batches_for(view, MOST_ROLLOUTS), list[Results]()
    while True:
        wanted = min(most, max(FEWEST_WORLDS // _BATCH, 2 * len(batches)))
        batches += islice(survey, wanted - len(batches))
        verdict = _verdict(batches)
        is_sure = verdict.best == best and verdict.sure_lead >= margin
        is_precise = all(value.worth.error <= _PRECISION * margin for value in verdict.values.values())
        if is_sure and (is_precise or wanted == most):
            return verdict
        errors_at_the_end = _STANDARD_ERRORS * math.sqrt(wanted / most)
        if wanted == most or verdict.best != best or verdict.lead_less(errors_at_the_end - _HOPE) < margin:
            return None


def _batches_for(view: View, rollouts: int) -> int:
    return rollouts // len(view.moves) // _BATCH


def _survey(view: View, seed: str) -> Iterator[Results]:
    """Yield each option's mean result in batch after batch of worlds."""
    worlds = computer_for(view).master().search(for_the_match=False).survey(random.Random(seed))
    while True:
        yield [
            results[0]._replace(worth=_worth(results), gains=fmean(one.gains for one in results))
            for results in zip(*islice(worlds, _BATCH), strict=True)
        ]


def _verdict(batches: Sequence[Results]) -> Verdict:
    # A card that can take in two ways is as good as the better of them.
    moves: dict[Move, Results] = {}
    for results in sorted(zip(*batches, strict=True), key=_worth, reverse=True):
        moves.setdefault(results[0].move, results)
    best, *others = moves.values()
    values = {
        move: Value(_estimate(one.worth for one in results), fmean(one.gains for one in results))
        for move, results in moves.items()
    }
    leads = (_estimate(one.worth - rival.worth for one, rival in zip(best, other, strict=True)) for other in others)
    return Verdict(values, tuple(leads), best[0].taking, _BATCH * len(batches))


def _worth(results: Results) -> float:
    return fmean(result.worth for result in results)


def _estimate(samples: Iterable[float]) -> Estimate:
    mean, count = fmean(numbers := [*samples]), len(numbers)
    return Estimate(mean, math.sqrt(math.fsum((number - mean) ** 2 for number in numbers) / (count - 1) / count))
