"""Rules of thumb, by which `beginner` and `regular` play."""

import random

from hanafuda.game import View
from hanafuda.koikoi.match import KoiKoiView
from hanafuda.moves import Move
from hanafuda.players.thumb import koikoi, suharabana
from hanafuda.suharabana.game import SuharaView


def as_a_beginner(view: View, chance: random.Random) -> Move:
    """Takes what looks handsome, sees only its own yaku, and judges its chances loosely."""
    return _best(view, chance, wary=False, misjudgement=0.6)


def as_a_regular(view: View, chance: random.Random) -> Move:
    """Builds its own yaku, spoils the others', and minds what it throws away."""
    return _best(view, chance, wary=True, misjudgement=0.02)


def _best(view: View, chance: random.Random, wary: bool, misjudgement: float) -> Move:
    if isinstance(view, KoiKoiView):
        worth = koikoi.rate_moves(view, wary)
    else:
        assert isinstance(view, SuharaView)
        worth = suharabana.rate_moves(view, wary)
    return max(view.moves, key=lambda move: worth[move] + chance.gauss(0, misjudgement))
