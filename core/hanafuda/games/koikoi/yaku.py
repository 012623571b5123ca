"""The yaku of Koi-Koi, and what stopping with them is worth."""

import functools
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from hanafuda.engine.cards import BLUE_RIBBONS, DRY_BRIGHTS, POETRY_RIBBONS, Card, Cards, Kind, of_kind, of_month
from hanafuda.engine.yaku import Made, Yaku, YakuTable, total
from hanafuda.games.koikoi.rules import SAKE_YAKU, KoiKoiRules, Sake

BRIGHT_YAKU = ("goko", "shiko", "ame-shiko", "sanko")
COUNTING_YAKU = {"tane": ("inoshikacho",), "tan": ("akatan", "aotan"), "kasu": ()}
"""The yaku that grow by 1 with each further card, each with the sets that can absorb it."""


@functools.lru_cache(maxsize=64)
def table(rules: KoiKoiRules, called: bool = False, month: int = 1) -> YakuTable:
    """Return the yaku that are played, for a side that has or has not called, in the hand of a month."""
    values, brights = rules.values, of_kind(Kind.BRIGHT)
    rows = (
        Yaku.all_of("goko", values.goko, *brights),
        Yaku.all_of("shiko", values.shiko, *DRY_BRIGHTS),
        Yaku("ame-shiko", values.ame_shiko, brights, 4, key=Card.POET),
        Yaku("sanko", values.sanko, DRY_BRIGHTS, 3),
        *_sake_yaku(rules, called),
        Yaku.all_of("inoshikacho", values.inoshikacho, Card.BOAR, Card.DEER, Card.BUTTERFLIES),
        Yaku.all_of("akatan", values.akatan, *POETRY_RIBBONS),
        Yaku.all_of("aotan", values.aotan, *BLUE_RIBBONS),
        *([Yaku.all_of("tsukifuda", rules.tsukifuda, *of_month(month))] if rules.tsukifuda else ()),
        *counting_yaku(rules),
    )
    return YakuTable(row for row in rows if row.value)


@functools.lru_cache(maxsize=64)
def counting_yaku(rules: KoiKoiRules) -> tuple[Yaku, ...]:
    """Return the rows of `COUNTING_YAKU`, played or not: a set that absorbs one counts its cards either way."""
    return (
        Yaku("tane", rules.values.tane, of_kind(Kind.ANIMAL), 5),
        Yaku("tan", rules.values.tan, of_kind(Kind.RIBBON), 5),
        Yaku("kasu", rules.values.kasu, of_kind(Kind.CHAFF) + ((Card.CUP,) if rules.cup_is_chaff else ()), 10),
    )


def _sake_yaku(rules: KoiKoiRules, called: bool) -> Iterator[Yaku]:
    raised = rules.sake_after_call if called else None
    spoilers = {Card.POET: rules.rain_spoils, Card.PHOENIX: rules.fog_spoils}
    weather = tuple(card for card, spoils in spoilers.items() if spoils)
    if "tsukimi" in rules.sake_yaku:
        yield Yaku("tsukimi", raised or rules.values.tsukimi, (Card.MOON, Card.CUP), 2, spoilt_by=weather)
    if "hanami" in rules.sake_yaku:
        yield Yaku("hanami", raised or rules.values.hanami, (Card.CURTAIN, Card.CUP), 2, spoilt_by=weather)


def made_yaku(pile: Iterable[Card], rules: KoiKoiRules, called: bool = False, month: int = 1) -> tuple[Made, ...]:
    """Return the yaku that count in a pile."""
    completed = table(rules, called, month).completed(held := tuple(pile))
    return _counted(completed, held, rules) if completed else ()


@functools.lru_cache(maxsize=16)  # a pile is scored at the end of its turn, for every view, and again a turn later
def _counted(completed: tuple[Made, ...], held: Cards, rules: KoiKoiRules) -> tuple[Made, ...]:
    made = {yaku.id: yaku for yaku in completed}
    if len(brights := [made[name] for name in BRIGHT_YAKU if name in made]) > 1:
        for lesser in sorted(brights, key=lambda yaku: -yaku.value)[1:]:
            del made[lesser.id]

    for row in counting_yaku(rules):
        name = row.id
        sets = [made[absorber] for absorber in COUNTING_YAKU[name] if absorber in made] if rules.sets_absorb else []
        if sets:
            made.pop(name, None)
            further = tuple(card for card in row.held_in(held) if not any(card in yaku.cards for yaku in sets))
            last = sets[-1]
            made[last.id] = Made(last.id, last.value + len(further), last.cards + further)
        elif name in made:
            cards = made[name].cards
            made[name] = Made(name, row.value + len(cards) - row.need, cards)

    if rules.both_ribbon_sets and "akatan" in made and "aotan" in made:
        made["akatan-aotan"] = Made("akatan-aotan", rules.both_ribbon_sets, POETRY_RIBBONS + BLUE_RIBBONS)
    if rules.sake is Sake.EXTRA and made.keys() <= {*SAKE_YAKU}:
        return ()
    return tuple(made.values())


class BonusKind(StrEnum):
    CALLS = "calls"
    CALL_MULTIPLIER = "call-multiplier"
    HIGH_TOTAL = "high-total"
    AGAINST_CALL = "against-call"


class Bonus(NamedTuple):
    kind: BonusKind
    adds: int = 0
    times: int = 1


class Score(NamedTuple):
    """What a hand is worth, itemised: the yaku add up, and then the bonuses apply in order."""

    yaku: tuple[Made, ...] = ()
    bonuses: tuple[Bonus, ...] = ()

    @property
    def mon(self) -> int:
        mon = total(self.yaku)
        for bonus in self.bonuses:
            mon = (mon + bonus.adds) * bonus.times
        return mon


def score(pile: Iterable[Card], rules: KoiKoiRules, own_calls: int = 0, other_calls: int = 0, month: int = 1) -> Score:
    """Return what a side would win by stopping with this pile."""
    yaku = made_yaku(pile, rules, own_calls > 0, month)
    if not yaku:
        return Score()
    bonuses = []
    if rules.call_bonus and own_calls > 3:
        bonuses.append(Bonus(BonusKind.CALLS, times=own_calls - 2))
    elif rules.call_bonus and own_calls:
        bonuses.append(Bonus(BonusKind.CALLS, adds=own_calls))
    if rules.call_multiplier and own_calls:
        bonuses.append(Bonus(BonusKind.CALL_MULTIPLIER, times=1 + own_calls))
    if rules.double_from and total(yaku) >= rules.double_from:
        bonuses.append(Bonus(BonusKind.HIGH_TOTAL, times=2))
    if rules.double_against_call and other_calls:
        bonuses.append(Bonus(BonusKind.AGAINST_CALL, times=2))
    return Score(yaku, tuple(bonuses))
