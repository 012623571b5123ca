"""What the computer players know of Hana-awase. `master`'s tables are built only if it plays."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from hanafuda.engine.cards import Cards
from hanafuda.engine.yaku import Made, Yaku
from hanafuda.games.counting.computer import UNIT, CountingComputer
from hanafuda.games.hanaawase.game import HanaAwaseView
from hanafuda.games.hanaawase.scoring import made_yaku, points_of, table
from hanafuda.players.motives import Motives

if TYPE_CHECKING:
    from hanafuda.players.master.player import Master


class HanaAwaseMotives(Motives):
    _view: HanaAwaseView

    def _counted(self, pile: int, cards: Cards) -> tuple[Made, ...]:
        return made_yaku(cards, self._view.rules)

    def _card_points(self, cards: Cards) -> int:
        return points_of(cards, self._view.rules)


class HanaAwaseComputer(CountingComputer):
    view: HanaAwaseView

    def motives(self) -> HanaAwaseMotives:
        return HanaAwaseMotives(self.view, table(self.view.rules))

    def master(self) -> "Master":
        from hanafuda.games.hanaawase.computer.master import HanaAwaseMaster

        return HanaAwaseMaster(self.view)

    def _points(self, cards: Cards) -> int:
        return points_of(cards, self.view.rules)

    def _yaku(self) -> Iterable[Yaku]:
        payers = self.view.rules.players - 1
        return (row._replace(value=round(payers * row.value / UNIT)) for row in table(self.view.rules))
