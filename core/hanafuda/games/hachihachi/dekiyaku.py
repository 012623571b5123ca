"""Dekiyaku (出来役): the yaku that captures make, with their values in kan."""

import functools

from hanafuda.engine.cards import BLUE_RIBBONS, DRY_BRIGHTS, DRY_RIBBONS, POETRY_RIBBONS, Card, Cards, Kind, of_kind
from hanafuda.engine.yaku import Made, Yaku, YakuTable
from hanafuda.games.hachihachi.rules import HachiHachiRules


@functools.lru_cache(maxsize=32)
def table(rules: HachiHachiRules) -> YakuTable:
    rows = (
        Yaku.all_of("goko", 12, *of_kind(Kind.BRIGHT)),
        Yaku.all_of("shiko", 10, *DRY_BRIGHTS),
        Yaku("nanatan", 10, DRY_RIBBONS, 7),
        Yaku.all_of("akatan", 7, *POETRY_RIBBONS),
        Yaku.all_of("aotan", 7, *BLUE_RIBBONS),
    )
    inoshikacho = Yaku.all_of("inoshikacho", 7, Card.BOAR, Card.DEER, Card.BUTTERFLIES)
    return YakuTable((*rows, inoshikacho) if rules.inoshikacho else rows)


def dekiyaku(pile: Cards, rules: HachiHachiRules) -> tuple[Made, ...]:
    made = table(rules).completed(pile)
    has_five = made and made[0].id == "goko"
    return tuple(yaku for yaku in made if yaku.id != "shiko") if has_five else made
