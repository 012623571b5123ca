"""What the computer players know of Koi-Koi. `master`'s tables are built only if it plays."""

from typing import TYPE_CHECKING

from hanafuda.engine.moves import Move
from hanafuda.games.koikoi.computer import heuristics
from hanafuda.games.koikoi.computer.motives import KoiKoiMotives
from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.games.koikoi.moves import KoiKoiAsk
from hanafuda.players.computer import Computer

if TYPE_CHECKING:
    from hanafuda.players.master.player import Master


class KoiKoiComputer(Computer):
    view: KoiKoiView

    def rate_moves(self, wary: bool) -> dict[Move, float]:
        return heuristics.rate_moves(self.view, wary)

    def deciding_move(self) -> Move | None:
        return heuristics.deciding_call(self.view)

    def motives(self) -> KoiKoiMotives:
        return KoiKoiMotives(self.view)

    @property
    def is_worth_searching(self) -> bool:
        return self.view.asked != KoiKoiAsk.SHOW

    def master(self) -> "Master":
        from hanafuda.games.koikoi.computer.master import KoiKoiMaster

        return KoiKoiMaster(self.view)
