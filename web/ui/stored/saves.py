"""The saved game of each of the two games."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from hanafuda import from_record, to_record
from hanafuda.players import Level
from hanafuda.reading import read, require
from hanafuda.record import GameName, Playable
from ui.setup import Setup
from ui.stored.shelf import Shelf


@dataclass(frozen=True)
class _Document:
    id: str
    people: tuple[int, ...]
    level: Level
    closed: bool
    record: dict[str, object]


class Save(NamedTuple):
    id: str
    """Tells this game from every other, so that it is counted once."""
    setup: Setup
    game: Playable
    closed: bool = False
    """The game is over, and its last result has been seen."""

    @classmethod
    def new(cls, setup: Setup, seed: int | None) -> "Save":
        return cls(f"{random.SystemRandom().getrandbits(64):016x}", setup, setup.deal(seed))

    @classmethod
    def load(cls, shelf: Shelf, name: GameName) -> "Save | None":
        return shelf.load(name, lambda data: cls.read(data, name))

    @classmethod
    def read(cls, data: dict[str, object], name: GameName) -> "Save":
        document = read(_Document, data)
        game = from_record(document.record)
        people = tuple(seat for seat in range(game.seats) if seat in document.people)
        require(game.name == name, f"the record is of {game.name}, not of {name}")
        require(people and people == document.people, "people must be seats of the game, in order")
        return cls(document.id, Setup(game.rules, people, document.level), game, document.closed and game.over)

    def store(self, shelf: Shelf) -> None:
        document = _Document(self.id, self.setup.people, self.setup.level, self.closed, to_record(self.game))
        shelf.store(self.game.name, vars(document))

    def resigned(self, seat: int) -> "Save":
        return self._replace(game=self.game.resign(seat), closed=True)
