"""From a seed's game to a puzzle that is likely to hold, and from that to one that does."""

from collections import Counter
from collections.abc import Collection, Iterator
from statistics import fmean
from typing import NamedTuple

from hanafuda import Move, View, choose_move
from hanafuda.games.catalogue import new_game
from hanafuda.levels import computer_for, consider
from hanafuda.players import PLAYOUTS
from hanafuda.players.motives import Ground
from tools.puzzles.plans import Plan
from tools.puzzles.proof import proof_of, surveyed
from ui.screens.puzzles.collection import Answer, Puzzle

_BEGINNERS = 8
_MOST_CARDS = 6
"""The most cards that the hand of a puzzle holds. With more, a person could not work the answer out."""


class Candidate(NamedTuple):
    seed: int
    path: str
    view: View
    theme: str
    best: Move


def likely(plan: Plan, seed: int, themes: Collection[str]) -> Candidate | None:
    """Return the first position of these themes whose answer is clear to a short search, but not to a weaker player."""
    for path, view, best in _clear_at_a_glance(plan, seed):
        if (not view.order or len(view.hand) <= _MOST_CARDS) and (wrong := _misses(view, best)):
            theme = _theme_of(plan, view, best, tempting=wrong.most_common()[0][0])
            if theme and theme in themes:
                short = surveyed(view, 3 * PLAYOUTS, f"{seed} {path} short")
                if short.best == best and short.lead_less(1) > 1.2 * plan.margin:
                    return Candidate(seed, path, view, theme, best)
    return None


def proved(plan: Plan, candidate: Candidate) -> Puzzle | None:
    seed, path, view, theme, best = candidate
    first = proof_of(best, view, plan.margin, f"{seed} {path} first")
    second = first and proof_of(best, view, plan.margin, f"{seed} {path} second")
    if not first or not second or first.taking != second.taking:
        return None

    def answer(move: Move) -> Answer:
        values, weights = (first.values[move], second.values[move]), (first.worlds, second.worlds)
        worth, gains = fmean([one.worth.mean for one in values], weights), fmean([one.gains for one in values], weights)
        return Answer(move, worth, _percent(gains))

    ranked = sorted(map(answer, first.values), key=lambda one: -one.worth)
    # Mostly by who misses it, and then by how narrowly the answer leads.
    missed = _misses(view, best).total() / (2 * _BEGINNERS)
    difficulty = round(75 * missed + 25 * plan.margin / (ranked[0].worth - ranked[1].worth))
    answers = tuple(one._replace(worth=round(one.worth, plan.decimals)) for one in ranked)
    leads = round(first.sure_lead, 2), round(second.sure_lead, 2)
    return Puzzle(seed, path, theme, difficulty, answers, leads, first.taking)


def proved_again(plan: Plan, puzzle: Puzzle) -> Puzzle | None:
    """Return the puzzle with today's values, or None unless its answer is still clearly the best."""
    game = puzzle.position(plan.rules)
    return proved(plan, Candidate(puzzle.seed, puzzle.path, game.view(game.turn), puzzle.theme, puzzle.answers[0].move))


def _misses(view: View, best: Move) -> Counter[Move]:
    """Return the wrong moves of some beginners, and of `regular`, who counts as much as all of them."""
    tried = [choose_move(view, "beginner", player) for player in range(_BEGINNERS)]
    tried += [choose_move(view, "regular")] * _BEGINNERS
    return Counter(move for move in tried if move != best)


def _theme_of(plan: Plan, view: View, best: Move, tempting: Move) -> str | None:
    """Return the theme of a position, or None if no fact tells the two moves apart to explain the answer."""
    motives = computer_for(view).motives()
    motive = motives.of(best, unlike=[tempting])
    speaks_for_the_best = motive and motive.ground != Ground.CONTESTED
    speaks_against_the_other = motives.against(tempting) and not motives.against(best)
    return plan.theme_of(view, best, motive) if speaks_for_the_best or speaks_against_the_other else None


def _clear_at_a_glance(plan: Plan, seed: int) -> Iterator[tuple[str, View, Move]]:
    """Yield the positions of self-play in which the network sees a clear best move.

    Each seed gives one hand's positions, so that every tōri gets its turn.
    """
    game, path, hand = new_game(plan.rules, seed), "", 1 + seed % plan.hands
    while not (game.over or (game.result and game.number == hand)):
        view = game.view(game.turn)
        best, behind, _ = next(consider(view, playouts=0, for_the_match=False))
        if game.number == hand and behind and min(behind.values()) > plan.margin:
            yield path, view, best
        game, path = game.apply(best), path + str(game.moves.index(best))


def _percent(chance: float) -> int:
    return max(0, min(100, round(100 * chance)))
