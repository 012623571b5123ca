"""Adds puzzles to a game's file, on one core, until each theme has as many as are wanted. It can be broken off."""

import argparse

from tqdm import tqdm

from hanafuda.formats.record import read_rules
from tools.puzzles.plans import PLANS
from tools.puzzles.stock import empty, lacking, still_holding, topped_up, write
from ui.screens.puzzles.collection import file_of, read_puzzles


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=PLANS)
    parser.add_argument("--prove", action="store_true", help="add none: prove all again, and drop those that fail")
    arguments = parser.parse_args()
    game = arguments.game
    plan, file = PLANS[game], file_of(game)
    stock = read_puzzles(game) if file.exists() else empty(plan)
    if stock.puzzles and read_rules(game, stock.rules) != plan.rules:
        parser.error(f"the puzzles in {file} have other rules than the plan: empty the list, and keep next_seed")
    if arguments.prove:
        write(kept := still_holding(plan, stock), file)
        print(f"{len(kept.puzzles)} of {len(stock.puzzles)} hold. Lacking: {dict(lacking(plan, kept)) or 'none'}")
        return
    for more in tqdm(topped_up(plan, stock), total=lacking(plan, stock).total(), mininterval=10):
        write(more, file)


if __name__ == "__main__":
    main()
