"""What a hand's result is worth to a seat, where the highest total after a number of hands wins."""

import math
from collections.abc import Sequence

from hanafuda.engine.view import View
from hanafuda.games.counting.game import CountingRules
from hanafuda.players.master.aims import Aim, aim_among_several, chance_of_first

_LUCK_OF_THE_OTHERS = 0.4
"""The share of this hand's variance that is left once one's own result is known, if there are several others."""
_TIE_BREAK = 0.002
"""The chance of winning that one of the network's units is worth besides, so that a decided game is played properly."""


def the_match(view: View, seat: int, unit: float, now: float, later: float) -> Aim:
    """Return the aim of winning the game.

    A lead of `later`, with one hand to come, multiplies the odds of winning by e. `now` is the same for this hand.
    """
    assert isinstance(view.rules, CountingRules)
    payers = [other for other in view.order or range(len(view.scores)) if other != seat]
    shares = [(other in payers) / len(payers) for other in range(len(view.scores))]
    left = _LUCK_OF_THE_OTHERS * now**2 if len(payers) > 1 else 0
    spread = max(1, math.sqrt(left + (view.rules.months - view.number) * later**2))

    def chance(gains: Sequence[float]) -> float:
        scores = [score + gain for score, gain in zip(view.scores, gains, strict=True)]
        return chance_of_first(scores, seat, spread) + _TIE_BREAK * gains[seat] / unit

    return aim_among_several(chance, seat, shares, unit)
