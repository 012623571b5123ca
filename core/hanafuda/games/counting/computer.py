"""What the computer players know of any game that counts card points."""

from abc import abstractmethod
from collections.abc import Iterable

from hanafuda.engine.cards import Card, Cards
from hanafuda.engine.moves import Move
from hanafuda.engine.yaku import Yaku
from hanafuda.players.computer import Computer
from hanafuda.players.heuristics import Appraisal

UNIT = 10
"""The points that the rules of thumb count as 1."""


class CountingComputer(Computer):
    @abstractmethod
    def _points(self, cards: Cards) -> int: ...

    @abstractmethod
    def _yaku(self) -> Iterable[Yaku]:
        """Return the yaku, each with what it brings its maker, in `UNIT`s."""

    def rate_moves(self, wary: bool) -> dict[Move, float]:
        return Appraisal(self.view, [*self._yaku()], self._face_value, wary).rate_card_moves()

    def _face_value(self, card: Card) -> float:
        return self._points((card,)) / UNIT
