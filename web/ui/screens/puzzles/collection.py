"""The puzzles as data. `tools/puzzles` mines them."""

import functools
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from hanafuda.engine.cards import Card
from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import Move
from hanafuda.engine.parsing import parse_json, read
from hanafuda.engine.rules import Rules
from hanafuda.formats.record import read_rules
from hanafuda.games.catalogue import GAMES, new_game


class Answer(NamedTuple):
    move: Move
    worth: float
    """What the hand brings on average after this move, in the unit that the game pays."""
    gains: int
    """How often the hand ends with a gain after this move, in per cent."""


class Puzzle(NamedTuple):
    seed: int
    path: str
    """The moves that lead to the position, each as its place among the legal ones."""
    theme: str
    difficulty: int
    """How hard the puzzle is, from 0 to 100."""
    answers: tuple[Answer, ...]
    """Every move, the best first."""
    leads: tuple[float, ...]
    """How far the best move was surely ahead, in each of the two searches."""
    taking: Card | None = None
    """The card that makes the best move the best, where that move can take either of two."""

    def position(self, rules: Rules) -> AnyGame:
        game = new_game(rules, self.seed)
        for place in self.path:
            game = game.apply(game.moves[int(place)])
        return game


class PuzzleFile(NamedTuple):
    rules: dict[str, object]
    themes: tuple[str, ...]
    """The game's own themes, in the order in which they are listed."""
    decimals: int
    """The decimal places that the values are good for."""
    next_seed: int
    """Where mining goes on. A seed is part of an id, so that of a dropped puzzle must never be used again."""
    puzzles: tuple[Puzzle, ...]


class Entry(NamedTuple):
    """A puzzle in its place among those of all games."""

    number: int
    game: str
    rules: dict[str, object]
    puzzle: Puzzle

    @property
    def id(self) -> str:
        """The puzzle's id, which unlike its number stays the same when puzzles are added or dropped."""
        return f"{self.game}-{self.puzzle.seed}"

    @property
    def group(self) -> str:
        return f"{self.game}-{self.puzzle.theme}"

    def position(self) -> AnyGame:
        return self.puzzle.position(read_rules(self.game, self.rules))


def file_of(game: str) -> Path:
    return Path(import_module(f"ui.games.{game}").__path__[0]) / "puzzles.json"


def read_puzzles(game: str) -> PuzzleFile:
    return read(PuzzleFile, parse_json(file_of(game).read_bytes()))


@functools.cache
def _files() -> dict[str, PuzzleFile]:
    return {game: read_puzzles(game) for game in GAMES if file_of(game).exists()}


def themes_of(game: str) -> tuple[str, ...]:
    return _files()[game].themes if game in _files() else ()


def decimals_of(game: str) -> int:
    return _files()[game].decimals


@functools.cache
def entries() -> list[Entry]:
    """Return the puzzles of all games, the easiest first."""
    found = [(game, file.rules, puzzle) for game, file in _files().items() for puzzle in file.puzzles]
    found.sort(key=lambda row: (row[2].difficulty, row[2].seed))
    return [Entry(number, *row) for number, row in enumerate(found, 1)]
