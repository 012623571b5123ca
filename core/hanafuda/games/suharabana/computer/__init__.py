"""What the computer players know of Suhara-bana. `master`'s tables are built only if it plays."""

from typing import TYPE_CHECKING

from hanafuda.engine.moves import Move
from hanafuda.games.suharabana.computer import heuristics
from hanafuda.games.suharabana.computer.motives import SuharaMotives
from hanafuda.games.suharabana.game import SuharaView
from hanafuda.games.suharabana.ledger import POINTS_FOR_A_BLACK
from hanafuda.players.computer import Computer

if TYPE_CHECKING:
    from hanafuda.players.master.player import Master


class SuharaComputer(Computer):
    view: SuharaView
    points_for_one = POINTS_FOR_A_BLACK

    def rate_moves(self, wary: bool) -> dict[Move, float]:
        return heuristics.rate_moves(self.view, wary)

    def motives(self) -> SuharaMotives:
        return SuharaMotives(self.view)

    def master(self) -> "Master":
        from hanafuda.games.suharabana.computer.master import SuharaMaster

        return SuharaMaster(self.view)
