"""The yaku of Hana-awase, and what a hand's piles come to."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hanafuda.engine.cards import (
    BLUE_RIBBONS,
    DECK,
    DRY_BRIGHTS,
    DRY_RIBBONS,
    POETRY_RIBBONS,
    Card,
    Cards,
    Kind,
    of_kind,
    of_month,
)
from hanafuda.engine.yaku import Made, Yaku, YakuTable, total
from hanafuda.games.counting.accounts import CARD_POINTS, Account, Item, first_best, summed
from hanafuda.games.counting.points import card_points
from hanafuda.games.hanaawase.rules import FUKE_POINTS, HanaAwaseRules

YAKU = "yaku"
"""The cause of the item that pays for yaku."""
VIEWING = ("nomi", "hanami", "tsukimi")
FAMILIES = (("goko", "shiko", "omote-sugawara", "matsu-kiri-bozu"), ("nanatan", "rokutan"), VIEWING)
"""The groups of yaku of which only the dearest counts."""


@dataclass(frozen=True)
class HandResult(Account):
    fuke: tuple[int, ...] = ()
    """The seats whose small piles made it a draw."""


@functools.lru_cache(maxsize=32)
def table(rules: HanaAwaseRules) -> YakuTable:
    values, rain = rules.values, (Card.POET,) if rules.rain_spoils else ()
    viewing = (
        Yaku.all_of("nomi", values.nomi, Card.CURTAIN, Card.MOON, Card.CUP),
        Yaku.all_of("hanami", values.hanami, Card.CURTAIN, Card.CUP),
        Yaku.all_of("tsukimi", values.tsukimi, Card.MOON, Card.CUP),
    )
    rows = (
        Yaku.all_of("goko", values.goko, *of_kind(Kind.BRIGHT)),
        Yaku.all_of("shiko", values.shiko, *DRY_BRIGHTS),
        Yaku.all_of("omote-sugawara", values.omote_sugawara, Card.CRANE, Card.WARBLER, Card.CURTAIN),
        Yaku.all_of("matsu-kiri-bozu", values.matsu_kiri_bozu, Card.CRANE, Card.MOON, Card.PHOENIX),
        Yaku("nanatan", values.nanatan, DRY_RIBBONS, 7),
        Yaku("rokutan", values.rokutan, DRY_RIBBONS, 6),
        Yaku.all_of("akatan", values.akatan, *POETRY_RIBBONS),
        Yaku.all_of("aotan", values.aotan, *BLUE_RIBBONS),
        Yaku.all_of("kusatan", values.kusatan, Card.WISTERIA_RIBBON, Card.IRIS_RIBBON, Card.CLOVER_RIBBON),
        Yaku.all_of("inoshikacho", values.inoshikacho, Card.BOAR, Card.DEER, Card.BUTTERFLIES),
        *(row._replace(spoilt_by=rain) for row in viewing),
        Yaku.all_of("shima-4", values.shima_4, *of_month(4)),
        Yaku.all_of("shima-11", values.shima_11, *of_month(11)),
        Yaku.all_of("shima-12", values.shima_12, *of_month(12)),
    )
    return YakuTable(row for row in rows if row.value)


def made_yaku(pile: Cards, rules: HanaAwaseRules) -> tuple[Made, ...]:
    if len(made := table(rules).completed(pile)) < 2:
        return made
    dearest_first = sorted(made, key=lambda yaku: -yaku.value)
    lesser = [one for family in FAMILIES for one in [yaku for yaku in dearest_first if yaku.id in family][1:]]
    return tuple(yaku for yaku in made if yaku not in lesser)


def points_of(cards: Iterable[Card], rules: HanaAwaseRules) -> int:
    return card_points((card for card in cards if card.kind is not Kind.CHAFF) if rules.chaff_worthless else cards)


def par(rules: HanaAwaseRules) -> int:
    return points_of(DECK, rules) // rules.players


def settle(piles: Sequence[Cards], order: Sequence[int], rules: HanaAwaseRules) -> HandResult:
    """Return the result of a hand. `piles` are by seat, and hold all the cards."""
    points = tuple(points_of(pile, rules) for pile in piles)
    if fuke := tuple(seat for seat in order if rules.fuke and points[seat] <= FUKE_POINTS):
        return HandResult(order[0], points, (), fuke)
    even = par(rules)
    items = [Item(CARD_POINTS, tuple(own - even for own in points))]
    for seat in order:
        if yaku := made_yaku(piles[seat], rules):
            others = (other for other in order if other != seat)
            items.append(Item.paid(YAKU, seat, others, total(yaku), rules.players, *yaku))
    return HandResult(first_best(order, summed(items, rules.players)), points, tuple(items))
