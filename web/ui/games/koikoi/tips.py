"""What a newcomer to Koi-Koi is told. It is the game that people mean when they say that they know hanafuda."""

from collections.abc import Iterator
from dataclasses import replace

from hanafuda.engine.moves import Ask
from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.games.koikoi.hand import side_of
from hanafuda.games.koikoi.moves import KoiKoiAsk
from hanafuda.games.koikoi.rules import Sake, Scoring
from hanafuda.games.koikoi.yaku import counting_yaku, made_yaku
from ui.games.tips import Tip, Tips


class KoiKoiTips(Tips):
    view: KoiKoiView

    @property
    def _side(self) -> int:
        return side_of(self.view.own_seat)

    def at_question(self) -> Iterator[Tip]:
        if self.view.asked == KoiKoiAsk.SHOW:
            yield Tip("tip.koikoi.show")
        elif self.view.asked != Ask.PLAY:
            yield Tip("tip.koikoi.call", is_common=True)

    def first_things(self) -> Iterator[Tip]:
        view, rules = self.view, self.view.rules
        yield Tip("tip.koikoi.aim", is_common=True)
        if view.calls[1 - self._side] and not view.calls[self._side]:
            yield Tip("tip.koikoi.called", is_common=True)
        is_without_yaku = rules.sake is Sake.EXTRA and not view.worth[self._side].yaku
        if is_without_yaku and made_yaku(view.piles[self._side], replace(rules, sake=Sake.ALONE), False, view.month):
            yield Tip("tip.koikoi.sake")

    def further_things(self) -> Iterator[Tip]:
        if all(row.value for row in counting_yaku(self.view.rules)):
            yield Tip("tip.koikoi.simplest", is_common=True)
        if len(self.view.seats_of(self._side)) > 1:
            yield Tip("tip.koikoi.partner")

    def at_result(self) -> Iterator[Tip]:
        view, rules = self.view, self.view.rules
        assert view.result
        if view.result.winner is not None and side_of(view.result.winner) != self._side and view.calls[self._side]:
            yield Tip("tip.koikoi.call-lost", is_common=True)
        if view.outcome or rules.bouts > 1:
            return
        if rules.hands:
            yield Tip("tip.koikoi.hands", {"hands": rules.hands}, is_common=True)
        elif rules.scoring is Scoring.PURSE:
            yield Tip("tip.koikoi.purse", is_common=True)

    def at_end(self) -> Iterator[Tip]:
        if self.view.rules.bouts == 1:
            yield Tip("tip.koikoi.end", is_common=True)
