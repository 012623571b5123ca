"""Computer players. They are given a view and nothing else, so they cannot see a hidden card."""

import random
from enum import StrEnum

from hanafuda.game import View
from hanafuda.koikoi.match import KoiKoiView
from hanafuda.moves import Move
from hanafuda.players import koikoi, suharabana
from hanafuda.reading import read, require
from hanafuda.suharabana.game import SuharaView


class Level(StrEnum):
    BEGINNER = "beginner"
    REGULAR = "regular"
    MASTER = "master"


_MISJUDGEMENT = {Level.BEGINNER: 1.0, Level.REGULAR: 0.25, Level.MASTER: 0.0}


def choose_move(view: View, level: str = "regular", seed: int | str = 0) -> Move:
    """A move for the seat whose view this is. The same view, level and seed give the same move."""
    noise = _MISJUDGEMENT[read(Level, level, "level")]
    require(view.moves, f"seat {view.seat} has no move to make")
    if len(view.moves) == 1:
        return view.moves[0]
    if isinstance(view, KoiKoiView):
        worth = koikoi.rate_moves(view)
    else:
        assert isinstance(view, SuharaView)
        worth = suharabana.rate_moves(view)
    chance = random.Random(f"{seed} {view.number} {len(view.log)}")
    return max(view.moves, key=lambda move: worth[move] + chance.gauss(0, noise))
