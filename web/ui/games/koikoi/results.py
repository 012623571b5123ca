"""The end of a hand of Koi-Koi, and of a match."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hanafuda.games.koikoi.events import Ending
from hanafuda.games.koikoi.hand import side_of
from hanafuda.games.koikoi.rules import Scoring
from ui.base.markup import Content, Html, h, join
from ui.base.words import figure, listed, t
from ui.games.koikoi.piles import KoiKoiPart
from ui.table.commands import Detail, Drawer
from ui.table.display import Results
from ui.table.explanation import Explanation, Passage
from ui.widgets.controls import button
from ui.widgets.pictures import pictures, spread

if TYPE_CHECKING:
    from ui.table.verdict import Verdict


class KoiKoiResults(KoiKoiPart, Results):
    def verdict(self) -> "Verdict":
        from ui.games.koikoi.verdict import verdict_on

        return verdict_on(self.view, self.names)

    def full_account(self) -> Content:
        result = self.view.result
        assert result
        sum_row = h(
            "li.sum",
            h("b", t("result.total")),
            button(t("why"), Drawer(Detail.WHY_PAID)),
            h("span.value", self.piles.worth(result.score.mon)),
        )
        items = None if result.winner is None else h("ul.items", self.piles.score_rows(result.score), sum_row)
        tied = [h("li", h("b", self.piles.dealt_name(dealt)), pictures(dealt.yaku.cards)) for dealt in result.tied]
        return h("ul.items", tied) if tied else items, h("div.notes", (h("p", note) for note in self._notes()))

    def _notes(self) -> Iterator[str]:
        result, standing = self.view.result, self.view.standing
        assert result
        if result.ending is not Ending.STOP:
            yield t(f"explained.{result.ending}")
        if standing.last_gain < result.score.mon:
            yield t("result.capped", amount=self.piles.worth(standing.last_gain))
        if standing.bout_over and self.view.rules.bouts > 1:
            yield t("result.bout-over", number=standing.bout)
        if not self.view.outcome:
            yield t("result.next-dealer", name=self.names.of(result.next_dealer))

    def gain(self, seat: int) -> int:
        assert self.view.result
        winner, gain = self.view.result.winner, self.view.standing.last_gain
        return 0 if winner is None else gain if side_of(winner) == side_of(seat) else -gain

    def account_in_words(self) -> list[str]:
        assert self.view.result
        piles, result = self.piles, self.view.result
        scored = (f"{piles.yaku_name(made.id)} {piles.worth(made.value)}" for made in result.score.yaku)
        yaku = listed((*scored, *map(piles.dealt_name, result.tied)))
        return [*([t("sentence.end", text=yaku)] if yaku else []), *self._notes()]

    def score_sheet(self) -> Html:
        standing, by_bouts = self.view.standing, self.view.rules.bouts > 1
        winners = self.view.outcome.winners if self.view.outcome else ()
        rows = (
            h(
                "tr",
                h("th", self.names.with_faces(*self.view.seats_of(side)), scope="row"),
                h("td", figure(standing.bouts_won[side]) if by_bouts else self.piles.worth(standing.mon[side])),
                marks={"winner": side in winners},
            )
            for side in sorted((0, 1), key=lambda side: side not in winners)
        )
        head = h("tr", h("td"), h("th", t("sheet.bouts" if by_bouts else "sheet.score"), scope="col"))
        return h("table.scores", h("thead", head), h("tbody", rows))

    def why_over(self) -> str:
        if self.view.rules.bouts > 1:
            return t("over.bouts", n=self.view.rules.bouts)
        if self.view.standing.hands_in_bout == self.view.rules.hands:
            return t("over.hands", n=self.view.rules.hands)
        return t("over.purse")

    def estimate(self, amount: float) -> str:
        return t("mon.about" if self.view.rules.scoring is Scoring.PURSE else "points.about", amount=f"{amount:.1f}")

    def why_paid(self, item: int) -> Explanation:
        view, result, piles = self.view, self.view.result, self.piles
        assert result and result.winner is not None
        yaku = (
            h("section", h("h3", piles.yaku_name(made.id), " ", piles.worth(made.value)), spread(made.cards))
            for made in result.score.yaku
        )
        stopped = t("why.stopped", name=self.names.of(result.winner))
        calls, least = view.calls[side_of(result.winner)], view.rules.double_from
        passages = [
            Passage(stopped if result.ending is Ending.STOP else t(f"explained.{result.ending}")),
            Passage(figure=join(yaku)),
            *(
                Passage(t(f"why.bonus.{bonus.kind}", calls=calls, least=least, times=bonus.times))
                for bonus in result.score.bonuses
            ),
            Passage(t(f"why.scoring.{view.rules.scoring}", amount=piles.worth(view.standing.last_gain))),
        ]
        winners = self.names.listed(view.seats_of(side_of(result.winner)))
        return Explanation(
            t("result.won", names=winners, amount=piles.worth(view.standing.last_gain)), passages, "yaku"
        )
