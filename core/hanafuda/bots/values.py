"""`master`'s value for each move."""

import random
from statistics import fmean

from hanafuda.bots.sampling import sample_game
from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import NEXT, Move
from hanafuda.engine.parsing import require_between
from hanafuda.engine.view import View
from hanafuda.levels import choose_move, computer_for, require_a_move
from hanafuda.players import MOST_PLAYOUTS, PLAYOUTS

_WHOLE_HAND = 10
"""The part of the budget that is charged for one hand that `regular` plays out."""


def move_values(view: View, seed: int | str = 0, playouts: int = PLAYOUTS) -> dict[Move, float]:
    """Return what `master` expects this hand to add to the seat's score after each move, the best move first."""
    require_a_move(view)
    require_between("playouts", playouts, 0, MOST_PLAYOUTS)
    if view.result:
        return {NEXT: 0.0}
    computer, chance = computer_for(view), random.Random(seed)
    if computer.is_worth_searching:
        found = computer.master().search(for_the_match=False).values(playouts, chance)
        values = {move: float(computer.points_for_one * found[move]) for move in view.moves}
    else:
        count = max(1, playouts // (_WHOLE_HAND * len(view.moves)))
        games = [sample_game(view, chance.getrandbits(53)) for _ in range(count)]
        values = {move: fmean(_gain(game.apply(move), view.turn or 0) for game in games) for move in view.moves}
    return dict(sorted(values.items(), key=lambda valued: -valued[1]))


def _gain(game: AnyGame, seat: int) -> int:
    while not game.result:
        game = game.apply(choose_move(game.view(game.turn)))
    return game.last_gain(seat)
