"""Koi-Koi's captured cards, and what they are worth."""

from hanafuda.engine.moves import Verb
from hanafuda.engine.yaku import Made, Yaku, total
from hanafuda.games.koikoi.events import DealtHand
from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.games.koikoi.hand import side_of
from hanafuda.games.koikoi.rules import Sake, Scoring
from hanafuda.games.koikoi.yaku import BRIGHT_YAKU, COUNTING_YAKU, Bonus, Score, made_yaku, table
from ui.base.markup import Content, Html, h
from ui.base.words import sentences, t
from ui.table.display import Part, Piles
from ui.table.scene import Scene

_GREAT = ("goko", "shiko", "ame-shiko", "akatan-aotan", "double-teshi")


class KoiKoiPiles(Piles):
    view: KoiKoiView

    def worth(self, value: int) -> str:
        counts_points = self.view.rules.scoring is not Scoring.PURSE
        return t("points.count" if counts_points else "mon.count", n=value).replace("-", "−")

    def is_great(self, made: Made) -> bool:
        return made.id in _GREAT

    def total(self, scene: Scene, pile: int) -> str:
        worth = total(self.made(scene)[pile])
        return self.worth(worth) if worth else ""

    def table(self) -> tuple[Yaku, ...]:
        seat = self.view.seat
        return table(self.view.rules, seat is not None and self.view.calls[side_of(seat)] > 0, self.view.month)

    def how_yaku_combine(self) -> str:
        rules, played = self.view.rules, {row.id for row in self.table()}
        has_sets = any(name in played for sets in COUNTING_YAKU.values() for name in sets)
        has_both_sets = rules.both_ribbon_sets and played >= {*COUNTING_YAKU["tan"]}
        return sentences(
            t("guide.brights") if len(played & {*BRIGHT_YAKU}) > 1 else None,
            t("guide.sake-extra") if rules.sake is Sake.EXTRA and rules.sake_yaku else None,
            t("rule-about.rain_spoils") if rules.rain_spoils and rules.sake_yaku else None,
            t("rule-about.fog_spoils") if rules.fog_spoils and rules.sake_yaku else None,
            t("guide.cup") if rules.cup_is_chaff and "kasu" in played else None,
            t("rule-about.sets_absorb") if rules.sets_absorb and has_sets else None,
            t("guide.both-sets", amount=self.worth(rules.both_ribbon_sets)) if has_both_sets else None,
        )

    def made(self, scene: Scene) -> tuple[tuple[Made, ...], ...]:
        called = (scene.story.times_said(Verb.KOIKOI, *self.view.seats_of(side)) > 0 for side in (0, 1))
        rules, month = self.view.rules, self.view.month
        return tuple(made_yaku(pile, rules, has, month) for pile, has in zip(scene.piles, called, strict=True))

    def dealt_name(self, dealt: DealtHand) -> str:
        return t("verdict.whose", what=self.yaku_name(dealt.yaku.id), name=self.names.of(dealt.seat))

    def score_rows(self, score: Score) -> Content:
        return map(self.yaku_row, score.yaku), map(_bonus_row, score.bonuses)


class KoiKoiPart(Part):
    view: KoiKoiView

    @property
    def piles(self) -> KoiKoiPiles:
        return KoiKoiPiles(self.view, self.names)


def _bonus_row(bonus: Bonus) -> Html:
    effect = f"+{bonus.adds}" if bonus.adds else f"×{bonus.times}"
    return h("li.bonus", h("span", t(f"bonus.{bonus.kind}")), h("span.value", effect))
