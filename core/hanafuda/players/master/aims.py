"""What a hand's result is worth to a seat, given how the whole game stands."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from hanafuda.players.fast.hand import Payoffs
from hanafuda.players.master import outputs

_REACHES = (6, 12, 24)
"""Gains, in the network's units, over which a curve's steepness is judged."""


class Aim:
    """What a seat plays for. Without a `curve`, which gives the worth of each gain, that is this hand's gain itself."""

    def __init__(
        self,
        curve: Callable[[float], float] = float,
        per_side_payment: float = 0,
        per_gain_of: Mapping[int, float] | None = None,
    ) -> None:
        """`per_gain_of` says what the others' gains are worth besides, as the leader's hurts more than another's."""
        even = curve(0)
        self._worth = functools.cache(lambda gain: curve(gain) - even)
        self._per_side_payment, self._per_gain_of = per_side_payment, per_gain_of or {}

    def of(self, payoffs: Payoffs, seat: int) -> float:
        gains, side_payments = payoffs
        worth = self._worth(gains[seat]) + (side_payments[seat] * self._per_side_payment if side_payments else 0)
        return worth + sum([gains[other] * each for other, each in self._per_gain_of.items()])

    def of_outputs(self, seat: int, order: Sequence[int], unit: float) -> list[float]:
        """Return what each of the network's outputs is worth."""
        worths = [0.0] * outputs.COUNT
        (worths[outputs.WON], wins), (worths[outputs.LOST], losses) = self._slopes(unit), self._slopes(-unit)
        worths[outputs.GAIN], worths[outputs.SIDE_PAYMENT] = -losses[0], self._per_side_payment
        for place, other in enumerate(outputs.others_of(seat, order), outputs.OTHERS):
            worths[place] = self._per_gain_of.get(other, 0) * unit
        bends = (*pairwise([-losses[0], *wins]), *pairwise(losses))
        worths[outputs.ABOVE :] = [after - before for before, after in bends]
        return worths

    def _slopes(self, unit: float) -> tuple[float, list[float]]:
        """Return the curve's jump at 0, and its slope from each knot on. A negative unit gives those of losses."""
        least = 1 / abs(unit)
        spans = pairwise([least, *outputs.KNOTS[1:], outputs.LARGEST])
        slopes = [(self._worth(unit * end) - self._worth(unit * start)) / (end - start) for start, end in spans]
        return self._worth(unit * least) - least * slopes[0], slopes


def steepness(curve: Callable[[float], float], unit: float, reaches: Sequence[int] = _REACHES) -> float:
    """Return about what one more of the game's payments adds. A curve divided by this is in payments again."""
    return max((curve(unit * reach) - curve(-unit * reach)) / (2 * unit * reach) for reach in reaches)


def chance_of_first(scores: Sequence[float], seat: int, spread: float) -> float:
    """Return the chance of ending with the highest score, where a lead of `spread` multiplies the odds by e."""
    return 1 / sum(math.exp(min((score - scores[seat]) / spread, 50)) for score in scores)


def aim_among_several(
    chance: Callable[[Sequence[float]], float],
    seat: int,
    shares: Sequence[float],
    unit: float,
    limits: tuple[float, float] = (-math.inf, math.inf),
    side_payment: float = 0,
) -> Aim:
    """Return the aim of winning a game of more than two sides.

    `chance` gives the chance of that from each seat's gain in this hand, and `shares` the part of the seat's gain that
    each of the others is expected to pay. `side_payment` is the gain that one unit of a side payment equals.
    """

    def unlimited(gain: float) -> float:
        return chance([gain if other == seat else -share * gain for other, share in enumerate(shares)])

    def slope_for(rival: int) -> float:
        gains = [unit * _REACHES[0] * (other == rival) for other in range(len(shares))]
        return (chance(gains) - chance([-gain for gain in gains])) / (2 * gains[rival])

    step, (least, most) = steepness(unlimited, unit), limits
    slopes = {other: slope_for(other) / step for other, share in enumerate(shares) if share}
    # The curve already counts the others' usual shares.
    usual = sum(shares[other] * slope for other, slope in slopes.items())
    per_gain_of = {other: slope - usual for other, slope in slopes.items()}
    per_side_payment = side_payment * steepness(unlimited, unit, _REACHES[:1]) / step
    return Aim(lambda gain: unlimited(max(least, min(gain, most))) / step, per_side_payment, per_gain_of)
