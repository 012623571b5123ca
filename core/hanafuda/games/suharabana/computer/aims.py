"""What a hand's result is worth to a seat, given how the game stands and how long it may last.

The figures were fitted to how 500 games against `regular` went on from each standing.
"""

import math
from collections.abc import Sequence

from hanafuda.games.suharabana.game import SuharaView
from hanafuda.games.suharabana.ledger import POINTS_FOR_A_BLACK
from hanafuda.games.suharabana.rules import Stake
from hanafuda.players.master.aims import Aim, aim_among_several, chance_of_first

_SPREAD = 40.0
"""The lead in points that, at the small stake and with one hand to come, multiplies the odds of winning by e."""
_LUCK_OF_THE_OTHERS = 0.45
"""The share of this hand's variance that is left once one's own result is known."""
_DEEPEST = 3.5
"""The highest rate by which results spread, since a plate is too small for the main stake."""
_GOES_BROKE = {Stake.SMALL: 0.12, Stake.MIDDLE: 0.38, Stake.MAIN: 0.65}
"""The chance that somebody goes broke in a hand to come."""
_LONGEST = 12
_TIE_BREAK = 0.0001
"""The chance of winning that one point is worth besides, so that a decided game is still played properly."""


def this_hand(view: SuharaView, seat: int) -> Aim:
    least, most = _limits(view, seat)
    return Aim(lambda gain: max(least, min(gain, most)), 1 / POINTS_FOR_A_BLACK)


def the_match(view: SuharaView, seat: int, unit: float) -> Aim:
    stake, months = view.seating.stake, view.rules.months
    left = _LONGEST if months is None else months - view.ledger.months_played - 1
    now, higher = _LUCK_OF_THE_OTHERS * _variance(stake), [*Stake][[*Stake].index(stake) + 1 :]
    goes_on = _SPREAD * math.sqrt(now + _to_come(stake, left))
    after_a_plate = _SPREAD * math.sqrt(now + (_to_come(higher[0], left) if higher else 0))
    shares = _shares(view, seat)

    def chance(gains: Sequence[float]) -> float:
        scores = [score + POINTS_FOR_A_BLACK * gain for score, gain in zip(view.ledger.scores, gains, strict=True)]
        broke = _somebody_is_broke(view, seat, gains, shares)
        first = broke * chance_of_first(scores, seat, after_a_plate) + (1 - broke) * chance_of_first(
            scores, seat, goes_on
        )
        return first + _TIE_BREAK * POINTS_FOR_A_BLACK * gains[seat]

    return aim_among_several(chance, seat, shares, unit, _limits(view, seat), 1 / POINTS_FOR_A_BLACK)


def _limits(view: SuharaView, seat: int) -> tuple[float, float]:
    """Return the least and the most that a seat can gain.

    Nobody pays more than they hold. Going broke costs nothing more: a plate is worth what is charged for it.
    """
    stones = view.seating.stones
    return -stones[seat], sum(held * min(1, 2 * share) for held, share in zip(stones, _shares(view, seat), strict=True))


def _shares(view: SuharaView, seat: int) -> list[float]:
    """Return how much of a seat's gain each seat pays."""
    seats = range(view.rules.players)
    playing = view.order if seat in view.order else [other for other in seats if other not in view.seating.dropped]
    payers = [other for other in playing if other != seat]
    return [(other in payers) / len(payers) for other in seats]


def _somebody_is_broke(view: SuharaView, seat: int, gains: Sequence[float], shares: Sequence[float]) -> float:
    """Return the chance that somebody is broke after this hand."""
    rate, stones = view.seating.stake.rate, view.seating.stones
    if gains[seat] <= -stones[seat]:
        return 1
    left = ((held + gain) / rate for held, gain, share in zip(stones, gains, shares, strict=True) if share)
    return 1 - math.prod(1 / (1 + math.exp(min(-held / 5, 50))) for held in left)


def _variance(stake: Stake) -> float:
    return min(stake.rate, _DEEPEST) ** 2


def _to_come(stake: Stake, hands: int) -> float:
    """Return the variance of the hands to come, counted in hands at the small stake.

    Each plate that is lent raises it.
    """
    chances, total = {one: float(one is stake) for one in Stake}, 0.0
    for _ in range(min(hands, _LONGEST)):
        total += sum(chance * _variance(one) for one, chance in chances.items())
        raised = 0.0
        for one, chance in chances.items():
            chances[one], raised = chance * (1 - _GOES_BROKE[one]) + raised, chance * _GOES_BROKE[one]
    return total
