"""How a duel tells where it stands."""

from collections.abc import Callable
from typing import NamedTuple


class Progress(NamedTuple):
    """Where the match that is being played stands."""

    seed: int
    side: int
    """The side that the first player has."""
    hand: int
    moves: int
    """The number of moves that have been made in the match."""
    player: int
    """Who is to move: 0 for the first player, and 1 for the second."""


Watcher = Callable[[Progress], object]
