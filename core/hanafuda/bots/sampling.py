"""Whole games that agree with a view. Only the view goes in, so no hidden card can."""

import random

from hanafuda.engine.cards import in_deck_order
from hanafuda.engine.game import AnyGame
from hanafuda.engine.parsing import require
from hanafuda.engine.view import View, require_view
from hanafuda.games.catalogue import spec_of


def sample_game(view: View, seed: int | str | None = None) -> AnyGame:
    """Return a game in which the viewer sees just this view, with the unseen cards dealt anew. It can be played on."""
    require_view(view)
    require(not view.outcome, "the game is over, so there is nothing to play on")
    support, chance = spec_of(view.game).bot_support()(view), random.Random(seed)
    hands, stock = support.sampler(view).sample(chance)
    return support.rebuild(tuple(map(in_deck_order, hands)), tuple(chance.sample(stock, len(stock))), chance)
