"""One hand of Koi-Koi."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from hanafuda.engine.cards import Card, Cards
from hanafuda.engine.copying import replace
from hanafuda.engine.events import Event, MadeYaku, Said
from hanafuda.engine.hand import Deal, Hand, put, seats_from
from hanafuda.engine.moves import Ask, Move, Verb
from hanafuda.engine.yaku import Made, total
from hanafuda.games.koikoi.deal import dealt_win
from hanafuda.games.koikoi.events import CardsShown, Ending, HandResult
from hanafuda.games.koikoi.moves import KoiKoiAsk, KoiKoiReason
from hanafuda.games.koikoi.rules import KoiKoiRules, NobodyStops
from hanafuda.games.koikoi.yaku import Score, made_yaku, score

CARDS_SHOWN = 2


def side_of(seat: int) -> int:
    """Return a seat's side. Partners sit opposite, so the even seats are one side and the odd seats the other."""
    return seat % 2


def partner_of(seat: int) -> int:
    """Return the seat opposite. In a game for two, nobody sits there."""
    return (seat + 2) % 4


def may_call(rules: KoiKoiRules, calls: tuple[int, ...], has_cards: bool) -> bool:
    """Return whether a side whose yaku have risen may play on. `calls` are those of both sides."""
    return has_cards and (rules.call_limit is None or sum(calls) < rules.call_limit)


def nobody_stopped(rules: KoiKoiRules, dealer: int) -> HandResult:
    if rules.nobody_stops is NobodyStops.PRIVILEGE:
        privilege = Score((Made(Ending.PRIVILEGE.value, rules.privilege, ()),))
        return HandResult(Ending.PRIVILEGE, dealer, privilege, dealer)
    passes = rules.nobody_stops is NobodyStops.DEAL_PASSES
    return HandResult(Ending.DRAW, None, Score(), (dealer + passes) % rules.players)


@dataclass(frozen=True, kw_only=True)
class KoiKoiHand(Hand):
    rules: KoiKoiRules
    month: int
    phase: Ask | KoiKoiAsk
    shown: tuple[Cards, ...]
    calls: tuple[int, ...] = (0, 0)
    result: HandResult | None = None

    @classmethod
    def start(cls, rules: KoiKoiRules, dealer: int, deal: Deal, before: Iterable[Event] = (), month: int = 1) -> Self:
        return cls.as_dealt(rules, dealer, deal, before, month).ended_if_won(deal.hands)

    @classmethod
    def as_dealt(cls, rules: KoiKoiRules, dealer: int, deal: Deal, before: Iterable[Event], month: int) -> Self:
        """Return the hand before anybody has looked for a win in it."""
        return cls(
            rules=rules,
            month=month,
            **deal.hand_fields(dealer, before),
            order=seats_from(dealer, rules.players),
            piles=((), ()),
            phase=KoiKoiAsk.SHOW if rules.show_cards else Ask.PLAY,
            shown=((),) * rules.players,
        )

    def ended_if_won(self, dealt: tuple[Cards, ...]) -> Self:
        won = dealt_win(dealt, self.dealer, self.rules)
        return self._finish(won) if won else self

    def pile_of(self, seat: int) -> int:
        return side_of(seat)

    def score(self, side: int) -> Score:
        return score(self.piles[side], self.rules, self.calls[side], self.calls[1 - side], self.month)

    def _decision(self) -> str:
        return self.phase

    def _choices(self) -> tuple[Move, ...]:
        if self.phase is Ask.PLAY:
            return super()._choices()
        if self.phase is KoiKoiAsk.CALL:
            return (Move(Verb.KOIKOI), Move(Verb.STOP))
        return tuple(Move(Verb.SHOW, card) for card in self.hands[self.turn] if card not in self.shown[self.turn])

    def _choose(self, move: Move) -> Self:
        if move.card:
            return self._show(move.card) if move.verb == Verb.SHOW else super()._choose(move)
        if move.verb == Verb.STOP:
            return self._stop(forced=False)
        side = side_of(self.turn)
        called = replace(self, calls=put(self.calls, side, self.calls[side] + 1), phase=Ask.PLAY)
        return called.noting(Said(self.turn, Verb.KOIKOI))._pass_turn()

    def _bar(self, card: Card) -> tuple[str, str]:
        return KoiKoiReason.ALREADY_SHOWN, f"{card} is already chosen"

    def _show(self, card: Card) -> Self:
        chosen = (*self.shown[self.turn], card)
        hand = replace(self, shown=put(self.shown, self.turn, chosen))
        if len(chosen) < CARDS_SHOWN:
            return hand
        hand = replace(hand, turn=self._next_seat)
        return replace(hand, phase=Ask.PLAY).noting(CardsShown()) if hand.turn == self.dealer else hand

    def _end_turn(self) -> Self:
        side = side_of(self.turn)
        if self.piles[side] == self.pile_before_turn:
            return self._pass_turn()
        called = self.calls[side] > 0
        after = made_yaku(self.piles[side], self.rules, called, self.month)
        before = after and made_yaku(self.pile_before_turn, self.rules, called, self.month)
        if not after or total(after) <= total(before):
            return self._pass_turn()
        risen = self.noting(MadeYaku(self.turn, tuple(yaku for yaku in after if _is_new(yaku, before))))
        if may_call(self.rules, self.calls, has_cards=any(self.hands[side::2])):
            return replace(risen, phase=KoiKoiAsk.CALL)
        return risen._stop(forced=True)

    def _pass_turn(self) -> Self:
        hand = self._next_turn()
        if hand.hands[hand.turn]:
            return hand
        if not (self.rules.extension and self.stock):
            return self._finish(nobody_stopped(self.rules, self.dealer))
        return hand._extend()

    def _stop(self, forced: bool) -> Self:
        result = HandResult(Ending.STOP, self.turn, self.score(side_of(self.turn)), self.turn)
        return self.noting(Said(self.turn, Verb.STOP, forced))._finish(result)

    def _finish(self, result: HandResult) -> Self:
        if self.rules.deal_in_turn:
            result = replace(result, next_dealer=(self.dealer + 1) % self.rules.players)
        return replace(self, result=result, turn=result.next_dealer).noting(result)


def _is_new(yaku: Made, before: tuple[Made, ...]) -> bool:
    return not any(old.id == yaku.id and old.value == yaku.value for old in before)
