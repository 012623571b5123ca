"""A hand of Koi-Koi as bit masks."""

import functools
from collections.abc import Sequence

from hanafuda.engine.cards import Cards, Kind, of_kind
from hanafuda.engine.hand import captures, put
from hanafuda.engine.moves import Verb
from hanafuda.engine.yaku import total
from hanafuda.games.koikoi.rules import KoiKoiRules, NobodyStops, Sake
from hanafuda.games.koikoi.yaku import counting_yaku, made_yaku, score, table
from hanafuda.players.fast.hand import SAID, FastHand, Option, Payoff
from hanafuda.players.fast.layout import FIELD, NEXT_PILE, OWN_PILE, Layout, counting_mask, numbers

LAYOUT = Layout(table(KoiKoiRules()), captures)
KOIKOI, STOP = (-1, 0), (-2, 0)
_SPOKEN: dict[str, Option] = {Verb.KOIKOI: KOIKOI, Verb.STOP: STOP}
_BRIGHTS, _ANIMALS, _RIBBONS, _CHAFF = (counting_mask(of_kind(kind)) for kind in Kind)


class Scorer:
    """A scorer of piles. It asks the readable rules once for all piles that complete the same rows."""

    def __init__(self, rules: KoiKoiRules, month: int) -> None:
        self._rules, self._month, rows = rules, month, table(rules, month=month)
        self._rows = [(counting_mask(row.cards), row.need) for row in rows]
        self._rows += {(counting_mask(row.spoilt_by), 1): None for row in rows if row.spoilt_by}
        self._counted = [counting_mask(row.cards) for row in counting_yaku(rules)]
        self._known: dict[tuple[int, ...], tuple[int, int]] = {}

    def worth(self, pile: int, own_calls: int, other_calls: int = 0) -> tuple[int, int]:
        """Return the total of the yaku, and what stopping with them scores."""
        complete = [mask for mask, need in self._rows if (pile & mask).bit_count() >= need]
        if not complete:
            return 0, 0
        key = (own_calls, other_calls, *[(pile & mask).bit_count() for mask in self._counted], *complete)
        if key not in self._known:
            cards = LAYOUT.cards(pile)
            yaku = made_yaku(cards, self._rules, own_calls > 0, self._month)
            self._known[key] = total(yaku), score(cards, self._rules, own_calls, other_calls, self._month).mon
        return self._known[key]


scorer_for = functools.lru_cache(maxsize=32)(Scorer)


def _kinds(pile: int) -> int:
    chaff = (pile & _CHAFF).bit_count()
    counts = (pile & _BRIGHTS).bit_count() | (pile & _ANIMALS).bit_count() << 4 | (pile & _RIBBONS).bit_count() << 8
    return counts | (chaff if chaff < 15 else 15) << 12


class FastKoiKoi(FastHand):
    spoken = _SPOKEN

    def __init__(
        self,
        rules: KoiKoiRules,
        dealer: int,
        hands: Sequence[Cards],
        field: Cards,
        piles: Sequence[Cards] = ((), ()),
        month: int = 1,
    ) -> None:
        super().__init__(LAYOUT, hands, field, piles, dealer)
        self.rules, self.dealer = rules, dealer
        self.scorer = scorer_for(rules, month if rules.tsukifuda else 1)
        self.calls: tuple[int, ...] = (0, 0)
        self.totals: tuple[int, ...] = (0, 0)
        """The total of each side's yaku as its last turn ended."""
        self.winning_side: int | None = None
        self.mon = 0
        self._pile_before_turn = -1
        nobody_stops = tuple(NobodyStops).index(rules.nobody_stops)
        self._rules_code = numbers(tuple(Sake).index(rules.sake), 2 * nobody_stops + rules.extension, rules.players)

    def resume(self, calls: tuple[int, ...], piles_as_turns_ended: Sequence[Cards]) -> None:
        """Take up a hand that is under way."""
        self.calls = calls
        piles = map(LAYOUT.mask, piles_as_turns_ended)
        self.totals = tuple(self.scorer.worth(pile, own)[0] for pile, own in zip(piles, calls, strict=True))

    def pile_of(self, seat: int) -> int:
        return seat & 1

    def payoffs(self) -> list[Payoff]:
        return [Payoff(self.mon if seat & 1 == self.winning_side else -self.mon) for seat in range(len(self.hands))]

    def _end_turn(self) -> None:
        side, calls = self.turn & 1, self.calls
        pile, before = self.piles[side], self.totals[side]
        after = before if pile == self._pile_before_turn else self.scorer.worth(pile, calls[side])[0]
        if after != before:
            self.totals = put(self.totals, side, after)
        if after <= before:
            self._pass_turn()
        elif any(self.hands[side::2]) and (self.rules.call_limit is None or sum(calls) < self.rules.call_limit):
            self.asked = [KOIKOI, STOP]
        else:
            self._say(STOP)

    def _say(self, option: Option) -> None:
        side = self.turn & 1
        if option == STOP:
            self.over, self.winning_side = True, side
            self.mon = self.scorer.worth(self.piles[side], self.calls[side], self.calls[1 - side])[1]
        else:
            self._call(side)
            self._pass_turn()

    def _call(self, side: int) -> None:
        self.calls = put(self.calls, side, self.calls[side] + 1)
        self.totals = put(self.totals, side, self.scorer.worth(self.piles[side], self.calls[side])[0])

    def _pass_turn(self) -> None:
        self.turn = turn = (self.turn + 1) % len(self.hands)
        self._pile_before_turn = self.piles[turn & 1]
        if self.hands[turn]:
            return
        if self.rules.extension and self.stock:
            self._turn_over()
            return
        self.over = True
        if self.rules.nobody_stops is NobodyStops.PRIVILEGE:
            self.winning_side, self.mon = self.dealer & 1, self.rules.privilege

    def _after_saying(self, option: Option) -> int | Payoff:
        side = self.turn & 1
        if option == STOP:
            return Payoff(self.scorer.worth(self.piles[side], self.calls[side], self.calls[1 - side])[1])
        called = self.copy()
        called._call(side)
        return called._positions(SAID, [(self.held[self.turn], self.field, self.piles[side])])[0]

    def _positions(self, moment: int, places: list[tuple[int, int, int]]) -> list[int]:
        turn, seats, shift = self.turn, len(self.hands), LAYOUT.numbers_shift
        side = turn & 1
        other, calls, before, unchanged = (
            self.piles[1 - side],
            self.calls[side],
            self.totals[side],
            self._pile_before_turn,
        )
        context = (
            moment
            | len(self.hands[turn - 1]) << 4
            | (turn - self.dealer) % seats << 8
            | min(calls, 7) << 12
            | min(self.calls[1 - side], 7) << 16
            | min(self.totals[1 - side], 15) << 20
            | self._rules_code << 24
            | _kinds(other) << 48
        )
        passed = self.passed[(turn + 1) % seats] | (self.passed[turn - 1] << 1 if seats > 2 else 0)
        shared = NEXT_PILE * other + passed
        positions = []
        for hand, field, pile in places:
            worth = before if pile == unchanged else self.scorer.worth(pile, calls)[0]
            own = (worth if worth < 15 else 15) << 36 | (worth > before) << 40 | _kinds(pile) << 64
            positions.append(shared + hand + FIELD * field + OWN_PILE * pile + ((context | own) << shift))
        return positions
