"""A hand of Koi-Koi in short."""

from collections.abc import Iterator

from hanafuda.games.koikoi.events import AS_DEALT, Ending, HandResult
from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.games.koikoi.hand import side_of
from hanafuda.games.koikoi.rules import Scoring
from hanafuda.games.koikoi.yaku import BonusKind
from ui.base.markup import h
from ui.base.words import listed, t
from ui.games.koikoi.piles import KoiKoiPiles
from ui.table.verdict import Grade, Ground, Share, Unit, Verdict, with_grounds
from ui.widgets.seats import SeatNames

_SCALE = 7, 14
"""The least scores of a big and of a huge win."""


def verdict_on(view: KoiKoiView, names: SeatNames) -> Verdict:
    result, piles, standing = view.result, KoiKoiPiles(view, names), view.standing
    assert result
    won = None if result.winner is None else side_of(result.winner)
    paid = 0 if view.rules.scoring is Scoring.TALLY else standing.last_gain
    shares = [
        Share(view.seats_of(side), standing.last_gain if side == won else -paid, standing.mon[side]) for side in (0, 1)
    ]
    unit, notes = Unit(piles.worth, h("i.coin")), [*_notes(view, result, piles)]
    if result.tied:
        hands = [_dealt_to(side, result, piles) for side in (0, 1)]
        return Verdict(t("verdict.nobody-won"), t("verdict.both-dealt"), shares, unit, grounds=hands, notes=notes)
    if won is None:
        return Verdict(t("verdict.nobody-won"), t("verdict.nobody-stopped"), shares, unit, notes=notes)
    winners, dearest_first = view.seats_of(won), sorted(result.score.yaku, key=lambda made: -made.value)
    grounds = [Ground(piles.yaku_name(made.id), made.cards, is_yaku=True) for made in dearest_first]
    reason = t("verdict.privilege") if result.ending is Ending.PRIVILEGE else with_grounds(grounds)
    lead, grade = t("verdict.won-hand", names=names.listed(winners)), Grade.of(result.score.mon, *_SCALE)
    return Verdict(lead, reason, shares, unit, winners, grounds, grade, notes)


def _dealt_to(side: int, result: HandResult, piles: KoiKoiPiles) -> Ground:
    hands = [dealt for dealt in result.tied if side_of(dealt.seat) == side]
    return Ground(listed(map(piles.dealt_name, hands)), tuple(card for dealt in hands for card in dealt.yaku.cards))


def _notes(view: KoiKoiView, result: HandResult, piles: KoiKoiPiles) -> Iterator[str]:
    if result.ending in AS_DEALT:
        yield t(f"explained.{result.ending}")
    for bonus in result.score.bonuses:
        match bonus.kind:
            case BonusKind.CALLS | BonusKind.CALL_MULTIPLIER:
                yield t("verdict.own-calls")
            case BonusKind.HIGH_TOTAL:
                yield t("why.bonus.high-total", least=view.rules.double_from)
            case BonusKind.AGAINST_CALL:
                yield t("why.bonus.against-call")
    if view.standing.last_gain < result.score.mon:
        yield t("result.capped", amount=piles.worth(view.standing.last_gain))
    if view.standing.bout_over and view.rules.bouts > 1:
        yield t("result.bout-over", number=view.standing.bout)
