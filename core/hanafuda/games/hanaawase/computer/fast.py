"""A hand of Hana-awase as bit masks. Settling it is the readable rules themselves."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from hanafuda.engine.cards import Cards
from hanafuda.engine.hand import seats_from
from hanafuda.games.counting.points import POINTS
from hanafuda.games.hanaawase.rules import HanaAwaseRules
from hanafuda.games.hanaawase.scoring import settle, table
from hanafuda.players.fast.hand import FastHand, Payoffs
from hanafuda.players.fast.layout import Layout, Shape, month_ranks, numbers, weight

_USUAL = HanaAwaseRules()
SHAPE = Shape(table(_USUAL), tuple(POINTS.values()), piles=4, number_fields=1, rule_fields=3)
_LAYOUT = Layout(SHAPE)
_UNIT = 8


class _Setting(NamedTuple):
    unit: float
    marks: int
    rule_numbers: int


@functools.lru_cache(maxsize=64)
def _setting_of(rules: HanaAwaseRules) -> _Setting:
    values, usual = vars(rules.values), vars(_USUAL.values)
    scale = max(1, sum(values.values()) / sum(usual.values()))
    weights = {name: weight(value / scale, usual[name]) for name, value in values.items()}
    shima = {month: weights[f"shima_{month}"] for month in (4, 11, 12)}
    ranks = {month: 1 if worth < 10 else 2 for month, worth in shima.items() if worth}
    switches = (rules.players, rules.fuke, rules.chaff_worthless, rules.rain_spoils)
    rule_numbers = numbers(*switches, weights["goko"], weights["nanatan"], weights["rokutan"], *shima.values())
    return _Setting(_UNIT * scale, SHAPE.weights(table(rules), scale) + month_ranks(ranks), rule_numbers)


class FastHanaAwase(FastHand):
    def __init__(self, rules: HanaAwaseRules, dealer: int, hands: Sequence[Cards], field: Cards) -> None:
        self.rules = rules
        self.unit, marks, self.rule_numbers = _setting_of(rules)
        super().__init__(_LAYOUT, hands, field, marks)
        self.begin(seats_from(dealer, rules.players))

    def _settle(self) -> Payoffs:
        return Payoffs(settle([*map(self.layout.cards, self.piles)], self.order, self.rules).gains)
