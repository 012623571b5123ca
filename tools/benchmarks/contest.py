"""What the benchmarks of strength share: the two players, the rules and seeds, and how a result is written."""

import argparse
import functools
import multiprocessing
import pkgutil
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from hanafuda import Move, View, choose_move
from hanafuda.bots.figures import Estimate
from hanafuda.cli.duel import rules_for
from hanafuda.engine.rules import Rules
from hanafuda.levels import chance_for, computer_for
from hanafuda.players import PLAYOUTS
from hanafuda.players.master import network
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.search import Search
from tools.train.curricula import NEXT_DEAL

Bot = Callable[[View], Move]
T = TypeVar("T")


@functools.cache
def bot_named(name: str) -> Bot:
    """Return a level, `master=PLAYOUTS`, `exploiter=WEIGHTS`, or the bot that `module:function` returns."""
    kind, _, argument = name.partition("=")
    if ":" in kind:
        return pkgutil.resolve_name(kind)()  # type: ignore[no-any-return]
    if kind == "exploiter":
        return functools.partial(_exploit, Path(argument))
    return functools.partial(choose_move, level=kind, playouts=int(argument or PLAYOUTS))


def _exploit(weights: Path, view: View) -> Move:
    """Search as `master` does in Koi-Koi, but with other weights, and for what is measured: points, not the match."""
    worlds = computer_for(view).master().worlds()
    aim = Aim(lambda gain: gain + NEXT_DEAL * ((gain > 0) - (gain < 0)))
    search = Search(worlds, network.load(weights, worlds.known.layout.shape), lambda _: aim)
    # The worlds that `master` would sample here, so that the two part only where they disagree.
    return deque(search.think(PLAYOUTS, chance_for(view, seed=0)), maxlen=1)[0].move


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("first", help=bot_named.__doc__)
    parser.add_argument("second")
    parser.add_argument("--game", default="koikoi")
    parser.add_argument("--preset")
    parser.add_argument("--players", type=int)
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--seeds", type=_enough_seeds, default=100, help="the number of games")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--cores", type=int)
    return parser


def _enough_seeds(text: str) -> int:
    if int(text) < 5:
        raise argparse.ArgumentTypeError("an interval needs at least 5 seeds")
    return int(text)


def rules_in(options: argparse.Namespace) -> Rules:
    return rules_for(options.game, options.preset, options.players, options.rule)


def over_the_seeds(play: Callable[[int], T], options: argparse.Namespace) -> list[T]:
    seeds = range(options.seed, options.seed + options.seeds)
    with multiprocessing.get_context("fork").Pool(options.cores) as pool:
        return [*tqdm(pool.imap(play, seeds), total=len(seeds), disable=None)]


def shown(estimate: Estimate, form: str) -> str:
    return f"{estimate.mean:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"
