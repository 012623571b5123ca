"""What the computer players know of Hachi-Hachi. `master`'s tables are built only if it plays."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hanafuda.engine.cards import Cards
from hanafuda.engine.moves import Ask, Move
from hanafuda.engine.yaku import Yaku
from hanafuda.games.counting.computer import UNIT, CountingComputer
from hanafuda.games.counting.points import card_points
from hanafuda.games.hachihachi.computer import heuristics
from hanafuda.games.hachihachi.computer.motives import HachiMotives
from hanafuda.games.hachihachi.dekiyaku import table
from hanafuda.games.hachihachi.game import HachiView
from hanafuda.games.hachihachi.moves import HachiAsk
from hanafuda.games.hachihachi.rules import PLAYING

if TYPE_CHECKING:
    from hanafuda.players.master.player import Master

_KEPT_OF_A_DEKIYAKU = 0.6
"""The share of a dekiyaku that is a gain.

It ends the hand, and so takes the place of the card points, which its maker is usually winning.
"""


class HachiComputer(CountingComputer):
    view: HachiView

    def rate_moves(self, wary: bool) -> dict[Move, float]:
        cards = super().rate_moves(wary) if self.view.asked in (Ask.PLAY, Ask.TAKE) else {}
        return cards | heuristics.rate_words(self.view, wary, cards)

    def deciding_move(self) -> Move | None:
        return heuristics.deciding_call(self.view)

    def motives(self) -> HachiMotives:
        return HachiMotives(self.view, table(self.view.rules))

    @property
    def is_worth_searching(self) -> bool:
        return self.view.asked != HachiAsk.MIZUTEN

    def master(self) -> "Master":
        from hanafuda.games.hachihachi.computer.master import HachiMaster

        return HachiMaster(self.view)

    def _points(self, cards: Cards) -> int:
        return card_points(cards)

    def _yaku(self) -> Iterable[Yaku]:
        a_kan = (PLAYING - 1) * self.view.rules.kan * _KEPT_OF_A_DEKIYAKU / UNIT
        return (row._replace(value=round(row.value * a_kan)) for row in table(self.view.rules))
