"""What is mined in each game, and the themes that its puzzles are sorted into."""

from collections.abc import Callable
from typing import NamedTuple

from hanafuda import HachiHachiRules, HanaAwaseRules, KoiKoiRules, Move, SuharaRules, View
from hanafuda.engine.rules import Rules
from hanafuda.games.counting.points import card_points
from hanafuda.games.hachihachi.game import HachiView
from hanafuda.games.suharabana.computer.motives import LOW_ENOUGH
from hanafuda.games.suharabana.game import SuharaView
from hanafuda.players.motives import Motive


class Plan(NamedTuple):
    rules: Rules
    hands: int
    """The number of a game's first hands that puzzles come from."""
    margin: float
    """How far ahead the answer must surely be, in what the game pays."""
    wanted: dict[str, int]
    """The number of puzzles of each theme, in the order in which the page lists the themes."""
    theme_of: Callable[[View, Move, Motive | None], str | None]
    """A function that gives the theme of a position, from its best move and what speaks for that, if it has one."""
    decimals: int = 1
    """The decimal places that the values are good for."""


def _take_or_give(view: View, best: Move) -> str:
    is_discard = not view.pending and best.card and not view.captures[view.hand.index(best.card)]
    return "give" if is_discard else "take"


def _koikoi_theme(view: View, best: Move, motive: Motive | None) -> str:
    return _take_or_give(view, best) if best.card else "call"


def _suharabana_theme(view: View, best: Move, motive: Motive | None) -> str:
    if not best.card:
        return "seating"
    if motive and motive.ground in LOW_ENOUGH:
        return "fuke"
    may_lay_a_burden = isinstance(view, SuharaView) and any(play.threats and play.allowed for play in view.plays)
    return "burdens" if may_lay_a_burden and not view.pending else _take_or_give(view, best)


def _points_taken(view: View, move: Move) -> int:
    """Return the most card points that a move can take."""
    if not move.card:
        return 0
    if view.pending:
        return card_points((view.pending.card, move.card))
    return max((card_points((move.card, *taken)) for taken in view.captures[view.hand.index(move.card)]), default=0)


def _counting_theme(view: View, best: Move, motive: Motive | None) -> str | None:
    if _points_taken(view, best) > max(_points_taken(view, move) for move in view.moves if move != best):
        return None  # taking the most points needs no thought
    return _take_or_give(view, best)


def _hachihachi_theme(view: View, best: Move, motive: Motive | None) -> str | None:
    if isinstance(view, HachiView) and view.multiplier.times > 1:
        return None  # the multiplier would make a slight lead look clear
    if best.card:
        return _counting_theme(view, best, motive)
    return "sage" if view.order else "join"


PLANS = {
    "koikoi": Plan(
        KoiKoiRules.of_preset("twelve-months"),
        hands=1,
        margin=0.75,
        wanted={"take": 100, "give": 70, "call": 80},
        theme_of=_koikoi_theme,
    ),
    "suharabana": Plan(
        SuharaRules(),
        hands=6,
        margin=1.5,
        wanted={"take": 14, "give": 8, "seating": 12, "burdens": 10, "fuke": 8},
        theme_of=_suharabana_theme,
    ),
    "hanaawase": Plan(
        HanaAwaseRules(),
        hands=1,
        margin=4,
        wanted={"take": 16, "give": 8},
        theme_of=_counting_theme,
        decimals=0,
    ),
    "hachihachi": Plan(
        HachiHachiRules(players=4),  # with three, nobody is asked whether to play
        hands=1,
        margin=4,
        wanted={"take": 10, "give": 5, "join": 5, "sage": 4},
        theme_of=_hachihachi_theme,
        decimals=0,
    ),
}
