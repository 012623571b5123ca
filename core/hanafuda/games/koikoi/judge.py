"""Questions about the rules of Koi-Koi."""

from dataclasses import dataclass

from hanafuda.engine.cards import DECK, Cards, require_distinct
from hanafuda.engine.hand import Deal
from hanafuda.engine.moves import Move
from hanafuda.engine.parsing import require, require_between
from hanafuda.engine.yaku import total
from hanafuda.games.koikoi import deal as koikoi_deal
from hanafuda.games.koikoi.events import KoiKoiMisdeal
from hanafuda.games.koikoi.hand import KoiKoiHand, side_of
from hanafuda.games.koikoi.rules import KoiKoiRules, Sake
from hanafuda.games.koikoi.yaku import made_yaku
from hanafuda.judge.questions import (
    Answer,
    Question,
    played_to_the_end,
    require_count,
    require_good_deal,
    require_sizes,
    yaku_values,
)

MISDEALS: dict[str, str] = {KoiKoiMisdeal.THREE_ON_FIELD: "three of a month lie on the field"}


def _month(given: int | None, rules: KoiKoiRules) -> int:
    require(given is not None or not rules.tsukifuda, "month is missing, and tsukifuda needs it")
    require_between("month", given, 1, 12)
    return given or 1


@dataclass(frozen=True)
class KoiKoiYaku(Question):
    cards: Cards
    sake: Sake | None = None
    preset: str | None = None
    options: dict[str, object] | None = None
    month: int | None = None

    def answer(self) -> Answer:
        require_distinct(self.cards)
        require(self.sake or self.preset or self.options is not None, "sake is missing: give it, a preset or options")
        rules = KoiKoiRules.usual(self.preset).changed(
            ({"sake": self.sake} if self.sake else {}) | (self.options or {})
        )
        yaku = made_yaku(self.cards, rules, month=_month(self.month, rules))
        return {"yaku": yaku_values(yaku), "mon": total(yaku)}


@dataclass(frozen=True)
class KoiKoiWholeHand(Question):
    preset: str
    hands: tuple[Cards, ...]
    field: Cards
    stock: Cards
    moves: tuple[Move, ...]
    options: dict[str, object] | None = None
    month: int | None = None

    def answer(self) -> Answer:
        rules = KoiKoiRules.of_preset(self.preset, players=len(self.hands)).changed(self.options or {})
        require(rules.players == len(self.hands), f"options has {rules.players} players for {len(self.hands)} hands")
        deal = Deal(self.hands, self.field, self.stock)
        require_distinct(*self.hands, self.field, self.stock)
        require_sizes(deal, rules.hand_size, koikoi_deal.FIELD_SIZE)
        require_count("stock", self.stock, len(DECK) - sum(map(len, self.hands)) - len(self.field))
        require_good_deal(koikoi_deal.misdeal(deal, rules), MISDEALS)
        hand = played_to_the_end(KoiKoiHand.start(rules, 0, deal, month=_month(self.month, rules)), self.moves)
        result = hand.result
        assert result
        return {
            "ending": result.ending,
            "winner": None if result.winner is None else side_of(result.winner),
            "mon": result.score.mon,
            "yaku": yaku_values(result.score.yaku),
            "captured": [sorted(pile) for pile in hand.piles],
        }


QUESTIONS: dict[str, type[Question]] = {"koikoi-yaku": KoiKoiYaku, "koikoi-hand": KoiKoiWholeHand}
