"""One hand of Suhara-bana, from the deal to the settlement."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from hanafuda.engine.cards import BLUE_RIBBONS, Card, Cards, without
from hanafuda.engine.copying import derived, replace
from hanafuda.engine.events import Event, Laid, MadeYaku, Said
from hanafuda.engine.hand import Captures, Deal, Hand
from hanafuda.engine.moves import LAYING, Ask, Move, Reason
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
from hanafuda.games.suharabana.yaku import counted_yaku, own_yaku, table_of

_BLUE = frozenset(BLUE_RIBBONS)
"""The only cards that can change the gratuity."""


@dataclass(frozen=True, kw_only=True)
class SuharaHand(Hand):
    rules: SuharaRules
    tori: int
    seating: Seating
    order: tuple[int, ...] = ()
    gratuity: tuple[int, ...]
    result: HandResult | None = None

    @classmethod
    def start(cls, rules: SuharaRules, tori: int, seating: Seating, deal: Deal, before: Iterable[Event] = ()) -> Self:
        return cls(
            rules=rules,
            tori=tori,
            seating=seating,
            **deal.hand_fields(seating.dealer, before),
            piles=((),) * rules.players,
            gratuity=(0,) * rules.players,
        )._ask()

    def restock(self, stock: Cards) -> Self:
        hand = super().restock(stock)
        neighbour = hand.turn - 1 if self.rules.left_shuffles else hand.turn + 1
        return hand.noting(Seated(hand.order, cutter=neighbour % self.rules.players))

    @property
    def _settled_order(self) -> tuple[int, ...]:
        return self.seating.order

    def captures(self, card: Card) -> Captures:
        return allowed_captures(card, self.field)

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

    def _captures_when_turned(self, card: Card) -> Captures:
        return captures_when_turned(card, self.field, self.rules)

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
            barred = [card for card, play in self._limited.items() if not play.allowed]
            return tuple(map(LAYING.__getitem__, without(self.hands[self.turn], *barred)))
        choice = self.seating.next_choice
        return tuple(map(Move, choice.answers)) if choice else ()

    def _choose(self, move: Move) -> Self:
        if move.card:
            declaration = self._limited[move.card].declaration if move.card in self._limited else None
            return self._lay(
                LaidBurden(self.turn, move.card, declaration) if declaration else Laid(self.turn, move.card)
            )
        return self._answer(Said(self.turn, move.verb))

    def _bar(self, card: Card) -> tuple[str, str]:
        if (reason := self.why_barred(card)) is SuharaReason.PAIR_FIRST:
            return reason, "the other card of the declared pair comes first"
        fed = ", ".join(f"{threat.yaku.id} of seat {threat.seat}" for threat in self._play(card).threats)
        lighter = ", and a lighter one is in hand" if reason is SuharaReason.HEAVIER_BURDEN else ""
        return reason, f"{card} is a burden, feeding {fed}{lighter}"

    def _answer(self, said: Said) -> Self:
        return replace(self, seating=self.seating.after(said)).noting(said)._ask()

    def _ask(self) -> Self:
        choice = self.seating.next_choice
        if choice is None:
            return self
        if len(choice.answers) == 1:
            return self._answer(Said(choice.seat, choice.answers[0], forced=True))
        return replace(self, turn=choice.seat)

    def _after_capture(self, cards: Cards) -> Self:
        if _BLUE.isdisjoint(cards):
            return self
        balance = written_gratuity([self.piles[seat] for seat in self.order], self.order, self.rules)
        if balance == self.gratuity:
            return self
        return replace(self, gratuity=balance).noting(Gratuity(self.turn, balance))

    def _end_turn(self) -> Self:
        hand, completed = self, table_of(self.tori, self.rules.values).completed
        if completed(self.piles[self.turn]) != completed(self.pile_before_turn):
            before = own_yaku(self.pile_before_turn, self.tori, self.rules)
            counted = counted_yaku(self.piles, self.tori, self.rules)
            if new := tuple(yaku for yaku in counted[self.turn] if yaku not in before):
                hand = self.noting(MadeYaku(self.turn, new))
        return hand._next_turn() if self.stock else hand._settle()

    def _settle(self) -> Self:
        piles = [self.piles[seat] for seat in self.order]
        result = HandResult.of(piles, tally_of(piles, self.tori, self.seating, self.rules), self.tori, self.rules)
        return replace(self, result=result, turn=result.next_dealer(self.dealer)).noting(result)
