"""What the levels need to know of a game. Each game's `computer` has a subclass."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from hanafuda.engine.moves import Move
from hanafuda.engine.view import View
from hanafuda.players.motives import Motives

if TYPE_CHECKING:
    from hanafuda.players.master.player import Master


class Computer(ABC):
    """What one game's computer players know, for the seat to move, whose view this is."""

    points_for_one: ClassVar[int] = 1
    """The points of the score that one unit of what the game pays is worth."""

    def __init__(self, view: View) -> None:
        self.view = view

    @abstractmethod
    def rate_moves(self, wary: bool) -> dict[Move, float]:
        """Rate the moves by rules of thumb. Whoever is not `wary` gives no thought to the others."""

    @abstractmethod
    def master(self) -> "Master":
        """Return what `master` knows of the game. It is imported only here, as the other levels do without it."""

    @abstractmethod
    def motives(self) -> Motives: ...

    @property
    def is_worth_searching(self) -> bool:
        return True

    def deciding_move(self) -> Move | None:
        """Return the move that the standing of the whole game dictates, if there is one."""
        return None
