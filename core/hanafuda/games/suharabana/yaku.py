"""Card points and yaku in Suhara-bana."""

import functools
from collections.abc import Iterable, Sequence

from hanafuda.engine.cards import BLUE_RIBBONS, DECK, DRY_BRIGHTS, MONTHS, POETRY_RIBBONS, Card, Cards, Kind, of_month
from hanafuda.engine.yaku import Made, Yaku, YakuTable
from hanafuda.games.suharabana.rules import MOST_HAI, USUAL, SuharaRules, Values

PAR = 100

_AUTUMN = (Card.BOAR, Card.GEESE, Card.DEER)
_REPLACED_BY = {"goroju": ("shihon",), "jitsugetsu": ("goroju", "shihon")}

_POINTS_BY_KIND = {Kind.BRIGHT: 30, Kind.ANIMAL: 10, Kind.RIBBON: 5, Kind.CHAFF: 0}
POINTS = {card: _POINTS_BY_KIND[card.kind] for card in DECK} | dict.fromkeys(_AUTUMN, 20) | {Card.POET: 10}


def card_points(pile: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, pile))


def every_yaku(tori: int, values: Values = USUAL.values) -> tuple[Yaku, ...]:
    """Return every yaku, whether or not it is played."""
    cards = {
        "shihon": DRY_BRIGHTS,
        "goroju": (Card.CRANE, Card.MOON, Card.PHOENIX),
        "tori-shima": of_month(tori),
        "otori": (Card.CRANE, Card.GEESE, Card.PHOENIX),
        "sugawara": (Card.CRANE, Card.WARBLER, Card.CURTAIN),
        "aki": _AUTUMN,
        "mimu": BLUE_RIBBONS,
        "kosugawara": POETRY_RIBBONS,
        "jitsugetsu": (Card.CRANE, Card.MOON),
        "kusabana": (Card.BRIDGE, Card.BUTTERFLIES, Card.CUP),
        "kotori": (Card.WARBLER, Card.CUCKOO, Card.SWALLOW),
        "hanami": (Card.CURTAIN, Card.CUP),
        "tsukimi": (Card.MOON, Card.CUP),
        **{f"shima-{month}": of_month(month) for month in MONTHS},
    }
    return tuple(Yaku.all_of(name, getattr(values, name.replace("-", "_")), *own) for name, own in cards.items())


@functools.lru_cache(maxsize=64)
def table(tori: int, rules: SuharaRules = USUAL) -> YakuTable:
    """Return the yaku of a hand whose tōri is this month, the best first, with their values in hai."""
    values = rules.values
    replaced = f"shima-{tori}" if values.tori_shima else None
    played = (row for row in every_yaku(tori, values) if row.value and row.id != replaced)
    return YakuTable(sorted(played, key=lambda row: -row.value))


def own_yaku(pile: Cards, tori: int, rules: SuharaRules = USUAL) -> tuple[Made, ...]:
    """Return the yaku in one pile, less those that a greater one replaces."""
    return _unreplaced(table(tori, rules).completed(pile))


def _unreplaced(made: tuple[Made, ...]) -> tuple[Made, ...]:
    if len(made) < 2:
        return made
    ids = {yaku.id for yaku in made}
    return tuple([yaku for yaku in made if ids.isdisjoint(_REPLACED_BY.get(yaku.id, ()))])


def voiding_yaku(rules: SuharaRules) -> set[str]:
    """Return the yaku that void the others' yaku. They do not void `tori-shima`."""
    voiding = {"goroju"} if rules.values.goroju else set()
    return voiding | {"shihon"} if rules.values.shihon and rules.shihon_voids else voiding


def standing_yaku(piles: Sequence[Cards], tori: int, rules: SuharaRules = USUAL) -> tuple[tuple[Made, ...], ...]:
    """Return each pile's own yaku, less those that another pile voids."""
    completed, voiding = table(tori, rules).completed, voiding_yaku(rules)
    made = [_unreplaced(completed(pile)) for pile in piles]
    if voiding.isdisjoint([yaku.id for own in made for yaku in own]):
        return tuple(made)
    voids = [any(yaku.id in voiding for yaku in own) for own in made]
    return tuple(
        own if is_voiding else tuple(yaku for yaku in own if yaku.id == "tori-shima")
        for own, is_voiding in zip(made, voids, strict=True)
    )


def counted_yaku(piles: Sequence[Cards], tori: int, rules: SuharaRules = USUAL) -> tuple[tuple[Made, ...], ...]:
    return counted_among(standing_yaku(piles, tori, rules), rules)


def counted_among(standing: tuple[tuple[Made, ...], ...], rules: SuharaRules) -> tuple[tuple[Made, ...], ...]:
    """Return those of each pile's standing yaku that are paid."""
    return tuple(_best(own, rules.otori_stacks) for own in standing) if rules.best_yaku_only else standing


def _best(own: tuple[Made, ...], otori_stacks: bool) -> tuple[Made, ...]:
    stacked = tuple(yaku for yaku in own if otori_stacks and yaku.id in ("shihon", "goroju", "otori"))
    return stacked if len(stacked) > 1 and hai(stacked) >= hai(own[:1]) else own[:1]


def earns_gratuity(pile: Cards, rules: SuharaRules) -> bool:
    """Return whether a pile earns the gratuity, which nothing voids."""
    return bool(rules.values.mimu) and {*pile}.issuperset(BLUE_RIBBONS)


def hai(yaku: Iterable[Made]) -> int:
    return min(MOST_HAI, sum(made.value for made in yaku))
