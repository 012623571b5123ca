"""The work on one game's file of puzzles: proving them again, adding to them, and writing them down."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from tools.puzzles.mining import likely, proved, proved_again
from tools.puzzles.plans import Plan
from ui.screens.puzzles.collection import Puzzle, PuzzleFile


def empty(plan: Plan) -> PuzzleFile:
    return PuzzleFile(plan.rules.options(), (*plan.wanted,), plan.decimals, next_seed=1, puzzles=())


def lacking(plan: Plan, stock: PuzzleFile) -> Counter[str]:
    return Counter(plan.wanted) - Counter(puzzle.theme for puzzle in stock.puzzles)


def still_holding(plan: Plan, stock: PuzzleFile) -> PuzzleFile:
    """Return the puzzles whose answers today's `master` proves, with today's values."""
    again = (proved_again(plan, puzzle) for puzzle in tqdm(stock.puzzles, mininterval=10))
    return empty(plan)._replace(next_seed=stock.next_seed, puzzles=tuple(filter(None, again)))


def topped_up(plan: Plan, stock: PuzzleFile) -> Iterator[PuzzleFile]:
    """Yield the stock again with each puzzle that is found, until no theme lacks any."""
    seed = stock.next_seed
    while themes := lacking(plan, stock):
        if (candidate := likely(plan, seed, themes)) and (puzzle := proved(plan, candidate)):
            yield (stock := empty(plan)._replace(next_seed=seed + 1, puzzles=(*stock.puzzles, puzzle)))
        seed += 1


def write(stock: PuzzleFile, file: Path) -> None:
    """Write the file with a line for each puzzle, the easiest first."""
    head = (f'"{name}": {json.dumps(value)}' for name, value in stock._asdict().items() if name != "puzzles")
    rows = ",\n".join(map(_row, sorted(stock.puzzles, key=lambda one: (one.difficulty, one.seed))))
    file.write_text(f'{{{", ".join(head)}, "puzzles": [\n{rows}\n]}}\n')


def _row(puzzle: Puzzle) -> str:
    answers = [answer._asdict() | {"move": str(answer.move)} for answer in puzzle.answers]
    fields = {name: value for name, value in puzzle._asdict().items() if value is not None}
    return json.dumps(fields | {"answers": answers}, separators=(",", ":"))
