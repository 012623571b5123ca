"""What a hand's result is worth to a side, given how the match stands.

Amounts in mon are for the usual values of the yaku, and grow with the network's unit.
"""

import math
from collections.abc import Callable

from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.games.koikoi.hand import side_of
from hanafuda.games.koikoi.rules import KoiKoiRules, NobodyStops, Scoring
from hanafuda.players.master.aims import Aim, steepness

_DEAL = 0.7
"""What it is worth, in mon, to deal the next hand."""
_SPREAD = 9.0
"""The standard deviation of one hand's result, where the doubling presets are played well."""
_OVERSHOOT = 3.0
"""The mon that a purse seems to hold beyond its own, since a last payment is cut short."""
_TIE_BREAK = 0.004
"""The chance of winning that one mon is worth besides, so that a decided match is still played properly."""


def the_match(view: KoiKoiView, seat: int, unit: float) -> Aim:
    curve = _curve(view, side_of(seat), unit)
    step = steepness(curve, unit)
    return Aim(lambda gain: curve(gain) / step)


def this_hand(view: KoiKoiView, seat: int) -> Aim:
    own, other = (view.standing.mon[side_of(one)] for one in (seat, seat + 1))
    return Aim(lambda gain: max(-own, min(gain, other))) if view.rules.scoring is Scoring.PURSE else Aim()


def final_margin(view: KoiKoiView, seat: int, unit: float) -> Aim:
    """Return the aim of ending the bout with most mon.

    Where a bout lasts until a purse is empty, its last payment is cut short, so a mon won earlier counts a little less.
    """
    if view.rules.scoring is not Scoring.PURSE or view.rules.hands is not None:
        return this_hand(view, seat)
    chance = _curve(view, side_of(seat), unit, tie_break=0)
    return Aim(lambda gain: sum(view.standing.mon) * chance(gain))


def _curve(view: KoiKoiView, side: int, unit: float, tie_break: float = _TIE_BREAK) -> Callable[[float], float]:
    """Return the chance of taking the bout after each result of this hand."""
    rules, (own, other) = view.rules, view.standing.mon[:: 1 if side == 0 else -1]
    left = None if rules.hands is None else rules.hands - view.standing.hands_in_bout - 1
    is_dealer = side_of(view.dealer) == side
    deals_after_draw = is_dealer != (rules.nobody_stops is NobodyStops.DEAL_PASSES)

    def worth(gain: float) -> float:
        deals = not is_dealer if rules.deal_in_turn else gain > 0 or (gain == 0 and deals_after_draw)
        paid = max(-own, min(gain, other)) if rules.scoring is Scoring.PURSE else gain
        chance = _chance(rules, own / unit, other / unit, paid / unit, left, deals)
        return chance + tie_break * (paid / unit + (_DEAL if deals else -_DEAL))

    return worth


def _chance(rules: KoiKoiRules, own: float, other: float, gain: float, left: int | None, deals: bool) -> float:
    pays = rules.scoring is not Scoring.TALLY
    lead = (own - other) / (2 if pays else 1) + gain
    if left == 0 or (pays and min(own + gain, other - gain) <= 0):
        return 0.5 if lead == 0 else float(lead > 0)
    lead += _DEAL if deals else -_DEAL
    by_ruin = 0.5 + lead / (own + other + 2 * _OVERSHOOT) if pays else 0.5
    by_time = 0.5 if left is None else 0.5 + math.erf(lead / (_SPREAD * math.sqrt(2 * left))) / 2
    return max(by_ruin, by_time) if lead > 0 else min(by_ruin, by_time)
