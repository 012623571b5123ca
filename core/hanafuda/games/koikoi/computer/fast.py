"""A hand of Koi-Koi as bit masks. What a pile is worth, who may call and who wins are asked of the readable rules."""

import functools
from bisect import bisect_left
from collections.abc import Hashable, Sequence
from typing import NamedTuple, Self

from hanafuda.engine.cards import Cards
from hanafuda.engine.hand import put, seats_from
from hanafuda.engine.moves import Verb
from hanafuda.engine.view import View
from hanafuda.engine.yaku import total
from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.games.koikoi.hand import may_call, nobody_stopped, side_of
from hanafuda.games.koikoi.rules import PRESETS, KoiKoiRules, NobodyStops, Sake
from hanafuda.games.koikoi.yaku import counting_yaku, made_yaku, score, table
from hanafuda.players.fast.hand import SAID, FastHand, Payoffs
from hanafuda.players.fast.layout import KINDS, Layout, Option, Shape, month_ranks, numbers, weight

_USUAL = PRESETS["twelve-months"]
SHAPE = Shape(table(_USUAL), points=(0, 0, 0, 0), piles=2, number_fields=3, rule_fields=6)
_MEAN_VALUE = 5.5
"""The mean value of a yaku up to which the network's unit is one mon."""
_BANDS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 22, 30)
_RISEN = numbers(0, 0, 1)


class Worth(NamedTuple):
    total: int
    pays: int
    """What stopping scores."""
    numbers: int
    """The same two, as the network reads them."""


_NOTHING = Worth(0, 0, 0)


class Setting:
    """All that follows from one set of rules, in the hand of one month."""

    def __init__(self, rules: KoiKoiRules, month: int) -> None:
        self._rules, self._month, rows = rules, month, table(rules, month=month)
        counted = counting_yaku(rules)
        self.layout = Layout(SHAPE, (KINDS[0], *(row.cards for row in counted)), watched=rows)
        values = vars(rules.values).values()
        self.unit = max(1, sum(values) / len(values) / _MEAN_VALUE)
        self.marks = SHAPE.weights(rows, self.unit) + month_ranks({month: 1} if rules.tsukifuda else {})
        self.rule_numbers = self._rule_numbers()
        # A set that absorbs animals or ribbons grows with them, though their own yaku is not complete.
        self._growing = self.layout.counts_of(1, 2) if rules.sets_absorb else 0
        self._known: dict[tuple[int, int, int], Worth] = {}

    def worth(self, tally: int, pile: int, own_calls: int, other_calls: int) -> Worth:
        """Return what a pile is worth. The readable rules are asked once for all piles that complete the same yaku."""
        if not tally & self.layout.completion:
            return _NOTHING
        key = (self.layout.completed(tally) | tally & self._growing, own_calls, other_calls)
        if key not in self._known:
            cards, rules, month = self.layout.cards(pile), self._rules, self._month
            made = total(made_yaku(cards, rules, own_calls > 0, month))
            pays = score(cards, rules, own_calls, other_calls, month).mon
            self._known[key] = Worth(made, pays, numbers(self.band(made), self.band(pays)))
        return self._known[key]

    def band(self, mon: int | None) -> int:
        return bisect_left(_BANDS, (mon or 0) / self.unit)

    def _rule_numbers(self) -> int:
        rules, names = self._rules, ("goko", "ame_shiko", "tane", "tan", "kasu")
        return numbers(
            rules.players,
            rules.extension,
            self.band(rules.privilege) if rules.nobody_stops is NobodyStops.PRIVILEGE else 0,
            rules.nobody_stops is NobodyStops.DEAL_PASSES,
            rules.deal_in_turn,
            tuple(Sake).index(rules.sake),
            self.band(rules.sake_after_call),
            rules.rain_spoils + 2 * rules.fog_spoils,
            self.band(rules.tsukifuda),
            rules.sets_absorb,
            self.band(rules.both_ribbon_sets),
            0 if rules.call_limit is None else 1 + min(rules.call_limit, 3),
            rules.call_bonus,
            rules.call_multiplier,
            self.band(rules.double_from),
            rules.double_against_call,
            *(weight(getattr(rules.values, name) / self.unit, getattr(_USUAL.values, name)) for name in names),
        )


_setting_of = functools.lru_cache(maxsize=64)(Setting)


class FastKoiKoi(FastHand):
    verbs = (Verb.KOIKOI, Verb.STOP)

    def __init__(self, rules: KoiKoiRules, dealer: int, hands: Sequence[Cards], field: Cards, month: int = 1) -> None:
        self._setting = setting = _setting_of(rules, month if rules.tsukifuda else 1)
        super().__init__(setting.layout, hands, field, setting.marks, tuple(map(side_of, range(rules.players))))
        self.rules, self.unit, self.rule_numbers = rules, setting.unit, setting.rule_numbers
        self.calls: tuple[int, ...] = (0, 0)
        self._totals: tuple[int, ...] = (0, 0)
        """The total of each side's yaku as its last turn ended."""
        self._stopper: int | None = None
        self.begin(seats_from(dealer, rules.players))

    def take_up(self, view: View) -> Self:
        assert isinstance(view, KoiKoiView)
        super().take_up(view)
        self.calls, piles = view.calls, zip(view.piles_as_turn_began, view.calls, strict=True)
        self._totals = tuple(total(made_yaku(pile, view.rules, calls > 0, view.month)) for pile, calls in piles)
        return self

    @property
    def draws_left(self) -> int:
        return len(self.stock) if self.rules.extension else self.turns_left

    def _worth(self, side: int) -> Worth:
        return self._setting.worth(self.tallies[side], self.piles[side], self.calls[side], self.calls[1 - side])

    def _end_turn(self) -> None:
        side = self.pile_of[self.turn]
        before, after = self._totals[side], self._worth(side).total
        if after != before:
            self._totals = put(self._totals, side, after)
        if after <= before:
            self._pass_turn()
        elif may_call(self.rules, self.calls, has_cards=any(self.hands[side::2])):
            self.asked = (_KOIKOI, _STOP)
        else:
            self._say(_STOP)

    def _say(self, option: Option) -> None:
        if option == _STOP:
            self.over, self._stopper = True, self.turn
        else:
            self._call()
            self._pass_turn()

    def _call(self) -> None:
        side = self.pile_of[self.turn]
        self.calls = put(self.calls, side, self.calls[side] + 1)
        self._totals = put(self._totals, side, self._worth(side).total)

    def _after_saying(self, option: Option) -> int | Payoffs:
        if option == _STOP:
            return self._won(self.turn, self._worth(self.pile_of[self.turn]).pays)
        called = self.copy()
        called._call()
        return called.position(SAID)

    def _numbers(self) -> int:
        side, calls = self.pile_of[self.turn], self.calls
        if not (calls[0] or calls[1]):
            return 0
        other = self._totals[1 - side]
        return numbers(0, 0, 0, calls[side], calls[1 - side], other and self._setting.band(other))

    def _yaku_numbers(self, tally: int, pile: int) -> int:
        side = self.pile_of[self.turn]
        worth = self._setting.worth(tally, pile, self.calls[side], self.calls[1 - side])
        return worth.numbers + _RISEN * (worth.total > self._totals[side])

    def _ending(self) -> Hashable:
        return self._stopper, self._stopper is not None and self._worth(self.pile_of[self._stopper]).pays

    def _settle(self) -> Payoffs:
        if self._stopper is not None:
            return self._won(self._stopper, self._worth(self.pile_of[self._stopper]).pays)
        result = nobody_stopped(self.rules, self.order[0])
        return self._won(result.winner or 0, result.score.mon)

    def _won(self, winner: int, mon: int) -> Payoffs:
        return Payoffs(tuple([mon if side == self.pile_of[winner] else -mon for side in self.pile_of]))


_KOIKOI, _STOP = map(FastKoiKoi.spoken, FastKoiKoi.verbs)
