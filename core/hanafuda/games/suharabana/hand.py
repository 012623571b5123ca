"""One hand of Suhara-bana, from the deal to the settlement."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from hanafuda.engine.cards import BLUE_RIBBONS, Card, Cards, without
from hanafuda.engine.copying import derived, replace
from hanafuda.engine.events import Event, Laid, MadeYaku, Said
from hanafuda.engine.hand import Captures, Deal, Hand
from hanafuda.engine.moves import LAYING, Ask, Move, Reason
from hanafuda.engine.yaku import Made
from hanafuda.games.suharabana.events import (
    Gratuity,
    HandResult,
    LaidBurden,
    Seated,
    owed_by,
    tally_of,
    written_gratuity,
)
from hanafuda.games.suharabana.moves import SuharaReason
from hanafuda.games.suharabana.plays import (
    Declaration,
    Play,
    allowed_captures,
    captures_when_turned,
    limited_plays,
    plays,
)
from hanafuda.games.suharabana.rules import SuharaRules
from hanafuda.games.suharabana.seating import Seating
from hanafuda.games.suharabana.yaku import counted_yaku, earns_gratuity, own_yaku, table

_BLUE = frozenset(BLUE_RIBBONS)
"""The only cards whose capture can earn the gratuity."""


@dataclass(frozen=True, kw_only=True)
class SuharaHand(Hand):
    rules: SuharaRules
    tori: int
    seating: Seating
    order: tuple[int, ...] = ()
    result: HandResult | None = None

    @classmethod
    def start(cls, rules: SuharaRules, tori: int, seating: Seating, deal: Deal, before: Iterable[Event] = ()) -> Self:
        return cls(
            rules=rules,
            tori=tori,
            seating=seating,
            **deal.hand_fields(seating.dealer, before),
            piles=((),) * rules.players,
        )._ask()

    def restock(self, stock: Cards) -> Self:
        hand = super().restock(stock)
        neighbour = hand.turn - 1 if self.rules.left_shuffles else hand.turn + 1
        return hand.noting(Seated(hand.order, cutter=neighbour % self.rules.players))

    @property
    def _settled_order(self) -> tuple[int, ...]:
        return self.seating.order

    @property
    def gratuity(self) -> tuple[int, ...]:
        """The balance, by seat, of the gratuity that this hand has earned."""
        return self._gratuity(self.piles)

    def after_laying(self, laid: Laid) -> Self:
        """Lay the card as the event says, whether or not the rest of the hand allows that."""
        return self._lay(laid)

    def plays_of(self, seat: int) -> tuple[Play, ...]:
        owed = owed_by(seat, self.log, self.rules)
        return plays(self.hands[seat], self.field, self.piles, seat, self.tori, self.rules, owed)

    @derived
    def _limited(self) -> dict[Card, Play]:
        """What the rules say about those cards of the seat on turn that it may not simply lay."""
        seat, owed = self.turn, owed_by(self.turn, self.log, self.rules)
        return limited_plays(self.hands[seat], self.field, self.piles, seat, self.tori, self.rules, owed)

    def _captures(self, card: Card, field: Cards, from_stock: bool) -> Captures:
        return captures_when_turned(card, field, self.rules) if from_stock else allowed_captures(card, field)

    def _play(self, card: Card) -> Play:
        return self._limited.get(card) or Play(card, self.captures(card))

    def why_barred(self, card: Card) -> str:
        if self.pending or not self.order or self.over:
            return Reason.NOT_NOW
        if self._play(card).waits:
            return SuharaReason.PAIR_FIRST
        if any(play.declaration is Declaration.FORCED for play in self._limited.values()):
            return SuharaReason.HEAVIER_BURDEN
        return SuharaReason.TAKING_BURDEN if self._play(card).captures else SuharaReason.BURDEN

    def _decision(self) -> str:
        choice = None if self.order else self.seating.next_choice
        return choice.asked if choice else Ask.PLAY

    def _choices(self) -> tuple[Move, ...]:
        if self.order:
            cards = self.hands[self.turn]
            if limited := self._limited:
                cards = without(cards, *[card for card, play in limited.items() if not play.allowed])
            return tuple([LAYING[card] for card in cards])
        choice = self.seating.next_choice
        return tuple(map(Move, choice.answers)) if choice else ()

    def _choose(self, move: Move) -> Self:
        if not move.card:
            return self._answer(Said(self.turn, move.verb))
        if (play := self._limited.get(move.card)) and play.declaration:
            return self._lay(LaidBurden(self.turn, move.card, play.declaration))
        return super()._choose(move)

    def _bar(self, card: Card) -> tuple[str, str]:
        if (reason := self.why_barred(card)) is SuharaReason.PAIR_FIRST:
            return reason, "the other card of the declared pair comes first"
        fed = ", ".join(f"{threat.yaku.id} of seat {threat.seat}" for threat in self._play(card).threats)
        lighter = ", and a lighter one is in hand" if reason is SuharaReason.HEAVIER_BURDEN else ""
        return reason, f"{card} is a burden, feeding {fed}{lighter}"

    def _answer(self, said: Said) -> Self:
        return replace(self, seating=self.seating.after(said), log=(*self.log, said))._ask()

    def _ask(self) -> Self:
        choice = self.seating.next_choice
        if choice is None:
            return self
        if len(choice.answers) == 1:
            return self._answer(Said(choice.seat, choice.answers[0], forced=True))
        return replace(self, turn=choice.seat)

    def _gratuity(self, piles: tuple[Cards, ...]) -> tuple[int, ...]:
        return written_gratuity([piles[seat] for seat in self.order], self.order, self.rules)

    def _announce(self, card: Card, taken: Cards, piles: tuple[Cards, ...]) -> tuple[Event, ...]:
        if (card not in _BLUE and _BLUE.isdisjoint(taken)) or not earns_gratuity(piles[self.turn], self.rules):
            return ()
        balance = self._gratuity(piles)
        return (Gratuity(self.turn, balance),) if any(balance) else ()

    def _end_turn(self) -> Self:
        hand = self.noting(MadeYaku(self.turn, new)) if (new := self._new_yaku()) else self
        return hand._next_turn() if self.stock else hand._settle()

    def _new_yaku(self) -> tuple[Made, ...]:
        pile, completed = self.piles[self.turn], table(self.tori, self.rules).completed
        if pile is self.pile_before_turn or not (made := completed(pile)) or made == completed(self.pile_before_turn):
            return ()
        before = own_yaku(self.pile_before_turn, self.tori, self.rules)
        return tuple(yaku for yaku in counted_yaku(self.piles, self.tori, self.rules)[self.turn] if yaku not in before)

    def _settle(self) -> Self:
        piles = [self.piles[seat] for seat in self.order]
        result = HandResult.of(piles, tally_of(piles, self.tori, self.seating, self.rules), self.tori, self.rules)
        return replace(self, result=result, turn=result.next_dealer(self.dealer)).noting(result)
