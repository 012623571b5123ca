"""A hand of Suhara-bana as bit masks. Seating and settling are the readable rules themselves."""

import functools
from collections.abc import Hashable, Sequence
from typing import Self

from hanafuda.engine.cards import DECK, MONTHS, Cards
from hanafuda.engine.events import Said
from hanafuda.engine.hand import put
from hanafuda.engine.view import View
from hanafuda.games.suharabana.events import owed_by, tally_of, written_gratuity
from hanafuda.games.suharabana.moves import VERBS
from hanafuda.games.suharabana.plays import Play, allowed_captures, captures_when_turned, owed_after, plays
from hanafuda.games.suharabana.rules import PLAYING, Method, Stake, SuharaRules
from hanafuda.games.suharabana.seating import Seating
from hanafuda.games.suharabana.settlement import settle
from hanafuda.games.suharabana.yaku import POINTS, table
from hanafuda.players.fast.hand import SAID, FastHand, Payoffs
from hanafuda.players.fast.layout import Layout, Option, Shape, month_ranks, numbers

_POINTS = (30, 20, 10, 5)
SHAPE = Shape(table(1), _POINTS, piles=3, number_fields=3, rule_fields=4)
_CLASSES = [tuple(card for card in DECK if POINTS[card] == points) for points in _POINTS]
_UNIT = 2
"""The network's unit, in blacks at the small stake."""
_STAKES = {stake: index for index, stake in enumerate(Stake)}
_READABLE_EFFORT = 8
"""The time that a move takes where the readable rules judge the burdens."""


@functools.lru_cache(maxsize=64)
def _layout_of(rules: SuharaRules) -> Layout:
    return Layout(SHAPE, _CLASSES, (), allowed_captures, functools.partial(captures_when_turned, rules=rules))


class _Setting:
    """All that follows from one set of rules, in the hand of one tōri."""

    def __init__(self, rules: SuharaRules, tori: int) -> None:
        self.layout, rows, values = _layout_of(rules), table(tori, rules), rules.values
        self.rows = [(self.layout.mask(yaku.cards), yaku.value) for yaku in rows]
        shima = {month: getattr(values, f"shima_{month}") for month in MONTHS}
        shima[tori] = values.tori_shima or shima[tori]
        self.marks = SHAPE.weights(rows) + month_ranks({month: min(hai, 2) for month, hai in shima.items()})
        self.rule_numbers = numbers(
            rules.players,
            rules.method is Method.OLD,
            values.tori_shima,
            rules.turned_card_is_free,
            rules.burdens_never_take,
            rules.burdens_one_short,
            rules.any_pair_excuses,
            rules.own_card_only + 2 * rules.weigh_best_yaku,
            rules.best_yaku_only * (1 + rules.otori_stacks),
            not rules.shihon_voids,
            rules.all_pay_fuke,
            rules.chase_pays_each,
            rules.hanto_to_best,
            rules.gratuity_in_stones,
        )
        self.near = functools.lru_cache(maxsize=256)(self._near)
        self.cards = functools.lru_cache(maxsize=64)(self.layout.cards)

    def _near(self, pile: int) -> list[tuple[int, list[tuple[int, int]]]]:
        """Return each month that a pile's begun yaku wait for alone, with their missing cards and their hai."""
        near: dict[int, list[tuple[int, int]]] = {}
        for mask, value in self.rows:
            if mask & pile and (missing := mask & ~pile) and not missing & ~(month := self.layout.month_of(missing)):
                near.setdefault(month, []).append((missing, value))
        return [*near.items()]


_setting_of = functools.lru_cache(maxsize=256)(_Setting)


class FastSuhara(FastHand):
    verbs = VERBS

    def __init__(self, rules: SuharaRules, tori: int, seating: Seating, hands: Sequence[Cards], field: Cards) -> None:
        self._setting = setting = _setting_of(rules, tori)
        super().__init__(setting.layout, hands, field, setting.marks)
        self.rules, self.tori, self.seating = rules, tori, seating
        self.unit, self.rule_numbers = _UNIT * seating.stake.rate, setting.rule_numbers
        self._has_usual_burdens = rules.has_usual_burdens
        self.effort = 2 if self._has_usual_burdens else _READABLE_EFFORT
        self._owed: tuple[int | None, ...] = (None,) * rules.players

    def ask(self) -> None:
        """Go on to the next choice about who plays, or else to the first turn."""
        while (choice := self.seating.next_choice) and len(choice.answers) == 1:
            self.seating = self.seating.after(Said(choice.seat, choice.answers[0]))
        if choice:
            self.turn, self.asked = choice.seat, [*map(self.spoken, choice.answers)]
        else:
            self.begin(self.seating.order)

    def take_up(self, view: View) -> Self:
        # A card that waits for its choice is back in the known hand, and so has not been laid.
        log = view.log[:-1] if view.pending and not view.pending.from_stock else view.log
        self._owed = tuple(owed_by(seat, log, self.rules) for seat in range(self.rules.players))
        return super().take_up(view)

    def lay(self, option: Option) -> None:
        if self.rules.any_pair_excuses:
            play = self._plays()[self.hands[self.turn].index(option.card)]
            self._owed = put(self._owed, self.turn, owed_after(play.card, play.declaration, self.rules))
        super().lay(option)

    def _seat(self, order: tuple[int, ...]) -> None:
        super()._seat(order)
        chase, stakes = self.seating.chase, self._stakes()
        chased = [chase.reached + PLAYING * place if chase else 0 for place in range(PLAYING)]
        self._fixed = {seat: numbers(*stakes, own) for seat, own in zip(order, chased, strict=True)}

    def _stakes(self) -> tuple[int, int]:
        return len(self.seating.dropped), _STAKES[self.seating.stake]

    def _numbers(self) -> int:
        return self._fixed[self.turn]

    def _say(self, option: Option) -> None:
        self.seating = self.seating.after(Said(self.turn, self.verb(option)))
        self.ask()

    def _after_saying(self, option: Option) -> int:
        seating = self.seating
        choice = (-option.card, len(seating.joined), seating.refused, len(seating.passed))
        return self._numbered(SAID, numbers(*self._stakes(), 0, *choice))

    def _ending(self) -> Hashable:
        return *self.piles, self.order, self.seating.dropped, self.seating.chase

    def _settle(self) -> Payoffs:
        piles = [self.layout.cards(self.piles[seat]) for seat in self.order]
        tally = tally_of(piles, self.tori, self.seating, self.rules)
        gains = tuple(after - before for after, before in zip(settle(tally).stones, tally.stones, strict=True))
        return Payoffs(gains, written_gratuity(piles, self.order, self.rules))

    def _layable(self) -> list[int]:
        hand, month, field, turn = self.hands[self.turn], self.layout.month, self.field, self.turn
        if not self._has_usual_burdens:
            return [card for card, play in zip(hand, self._plays(), strict=True) if play.allowed]
        if len(hand) == 1:
            return hand
        captured, held = sum(self.piles), self.held[turn]
        weights: dict[int, int] = {}
        for seat in self.order:
            for awaited, yaku in self._setting.near(self.piles[seat]) if seat != turn else ():
                if held & awaited and not field & awaited:
                    weight = sum([value for missing, value in yaku if not missing & captured])
                    if weight > weights.get(awaited, 0):
                        weights[awaited] = weight
        if not weights:
            return hand
        own, rows = held | self.piles[turn], self._setting.rows

        def may_declare(awaited: int) -> bool:
            of_month = held & awaited
            holds_both = awaited & ~captured == of_month and of_month not in self.layout.bit
            return holds_both or any(own & mask == mask for mask, _ in rows if mask & of_month)

        barred = [awaited for awaited in weights if not may_declare(awaited)]
        allowed = [card for card in hand if month[card] not in barred]
        return allowed or [card for card in hand if weights[month[card]] == min(weights.values())]

    def _plays(self) -> tuple[Play, ...]:
        """Judge the cards in hand by the readable rules, which know every house rule."""
        hand, cards = tuple([DECK[card] for card in self.hands[self.turn]]), self._setting.cards
        piles = [*map(cards, self.piles)]
        return plays(hand, cards(self.field), piles, self.turn, self.tori, self.rules, self._owed[self.turn])
