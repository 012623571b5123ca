"""Two players on duplicate deals: each seed's match is played from every side of the table."""

import reprlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import Literal

from hanafuda.bots.extras import require_extra
from hanafuda.bots.figures import Figures, Round, summarise
from hanafuda.bots.progress import Progress, Watcher
from hanafuda.bots.rules import rules_named
from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import NEXT, Move
from hanafuda.engine.parsing import read, require, require_between
from hanafuda.engine.rules import Rules
from hanafuda.engine.view import Outcome, View
from hanafuda.errors import HanafudaError
from hanafuda.games.catalogue import GAMES, new_game
from hanafuda.levels import choose_move
from hanafuda.players import MOST_PLAYOUTS, PLAYOUTS, Level

DEALS = 240
MOST_DEALS = 1_000_000
MOST_CORES = 1024
MOST_HANDS = 5_000
"""The default limit on the hands of one match. Where only going broke ends a match, there is no other bound."""

Bot = Callable[[View], Move | str]


def duel(
    a: Bot | str,
    b: Bot | str,
    rules: Rules | str = GAMES[0],
    deals: int = DEALS,
    seed: int = 0,
    playouts: int = PLAYOUTS,
    most_hands: int = MOST_HANDS,
    progress: Watcher | None = None,
    cores: int | Literal["all"] = 1,
) -> Figures:
    """Play `a` against `b`, and return `a`'s figures.

    Each is a level's name, or a function from a view to a move. `progress` is called before every move, or about ten
    times a second if `cores` is not 1. Raises `HanafudaError` if a match would go beyond `most_hands`.
    """
    require_most_hands(most_hands)
    require(progress is None or callable(progress), f"progress must be a function, not {reprlib.repr(progress)}")
    first, second = bot_for(a, playouts), bot_for(b, playouts)
    play, seeds = partial(play_round, first, second, rules_named(rules), most_hands), seeds_for(deals, seed)
    count = None if cores == "all" else read(int, cores, "cores, if it is not 'all'")
    require_between("cores", count, 1, MOST_CORES)
    if count == 1:
        return summarise([*until_enough((play(one, progress) for one in seeds), deals)])

    require_extra("parallel", "cloudpickle", "hanafuda.duel on several cores")
    from hanafuda.bots.workers import rounds_in_order

    with closing(rounds_in_order(play, seeds, progress, count)) as rounds:
        return summarise([*until_enough(rounds, deals)])


def require_most_hands(most_hands: int) -> None:
    require_between("most_hands", read(int, most_hands, "most_hands"), 1, MOST_DEALS)


def bot_for(player: Bot | str, playouts: int) -> Bot:
    require_between("playouts", playouts, 0, MOST_PLAYOUTS)
    if callable(player):
        return player
    require(player in tuple(Level), f"{reprlib.repr(player)} is neither a level ({', '.join(Level)}) nor a function")
    return partial(choose_move, level=player, playouts=playouts)


def seeds_for(deals: int, seed: int) -> range:
    """Return a seed for each match that may be needed. No two values of `seed` share any."""
    require_between("deals", read(int, deals, "deals"), 1, MOST_DEALS)
    first = read(int, seed, "seed") * MOST_DEALS
    return range(first, first + deals)


def until_enough(rounds: Iterable[Round], deals: int) -> Iterator[Round]:
    for played in rounds:
        yield played
        if (deals := deals - len(played.gains)) <= 0:
            return


def sides_under(rules: Rules) -> int:
    return len(new_game(rules, 0).current.piles)


def play_round(first: Bot, second: Bot, rules: Rules, most_hands: int, seed: int, watch: Watcher | None) -> Round:
    gains: dict[int, list[int]] = {}
    shares, sides = [], range(sides_under(rules))
    for side in sides:
        game = new_game(rules, seed)
        while True:
            while game.turn is not None and not game.result:
                is_first = game.current.pile_of(game.turn) == side
                if watch:
                    watch(Progress(seed, side, game.number, len(game.made), 0 if is_first else 1))
                try:
                    game = _after_a_move(game, first if is_first else second, "first" if is_first else "second")
                except Exception as error:
                    error.add_note(f"That was seat {game.turn}, in hand {game.number} of the game with seed {seed}.")
                    raise
            gains.setdefault(game.number, []).append(game.last_gain(side))
            if game.outcome:
                break
            if game.number >= most_hands:
                raise _endless(game, seed)
            game = game.apply(NEXT)
        shares.append(share_of_the_win(game, game.outcome, side))
    return Round([*gains.values()], shares)


def share_of_the_win(ended: AnyGame, outcome: Outcome, side: int) -> float:
    winners = {*map(ended.current.pile_of, outcome.winners)} or {*range(len(ended.current.piles))}
    return (side in winners) / len(winners)


def _endless(game: AnyGame, seed: int) -> HanafudaError:
    bound = "months" if game.rules.lengths else "hands"
    return HanafudaError(
        f"the match with seed {seed} is not over after {game.number:,} hands, at the scores {game.scores}. "
        f"Shorten it with the rule '{bound}', or allow more hands with most_hands (--most-hands in the command)"
    )


def _after_a_move(game: AnyGame, player: Bot, which: str) -> AnyGame:
    move = player(game.view(game.turn))
    try:
        return game.apply(move)
    except HanafudaError as error:
        # The same kind of error, so that a caller can tell an illegal move from no move at all.
        error.args = (f"the {which} player's move: {error}. It could choose from: {', '.join(map(str, game.moves))}",)
        raise
