"""One hand of Hachi-Hachi."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from hanafuda.engine.cards import Cards
from hanafuda.engine.copying import replace
from hanafuda.engine.events import Event, HandsReturned, MadeYaku, Said
from hanafuda.engine.hand import Deal, Hand, put, seats_from
from hanafuda.engine.moves import Ask, Move, Verb
from hanafuda.engine.yaku import Made
from hanafuda.games.hachihachi.dekiyaku import dekiyaku
from hanafuda.games.hachihachi.events import Declared, Multiplied
from hanafuda.games.hachihachi.liability import liabilities
from hanafuda.games.hachihachi.moves import HachiAsk
from hanafuda.games.hachihachi.multiplier import Multiplier
from hanafuda.games.hachihachi.rules import PLAYING, HachiHachiRules
from hanafuda.games.hachihachi.seating import ForcedOut, Seating
from hanafuda.games.hachihachi.settlement import Ending, HandResult, Reckoning
from hanafuda.games.hachihachi.teyaku import teyaku

_ANSWERS = {
    HachiAsk.MIZUTEN: (Verb.MIZUTEN, Verb.LOOK),
    HachiAsk.JOIN: (Verb.JOIN, Verb.DROP),
    HachiAsk.CALL: (Verb.SAGE, Verb.SHOBU),
}


def reckoning_of(
    log: tuple[Event, ...], rules: HachiHachiRules, times: int, order: tuple[int, ...], piles: tuple[Cards, ...]
) -> Reckoning:
    declared = {event.seat: event.yaku for event in log if isinstance(event, Declared)}
    said = [event for event in log if isinstance(event, Said)]

    def who_said(verb: str) -> tuple[int, ...]:
        return tuple(dict.fromkeys([event.seat for event in said if event.verb == verb]))

    return Reckoning(
        rules,
        times,
        order,
        piles,
        teyaku=tuple(declared.get(seat, ()) for seat in range(len(piles))),
        callers=who_said(Verb.SAGE),
        liable=liabilities(log, order, rules),
        dropped=who_said(Verb.DROP),
        forced_out=tuple(event for event in log if isinstance(event, ForcedOut)),
        blind=next(iter(who_said(Verb.MIZUTEN)), None),
    )


@dataclass(frozen=True, kw_only=True)
class HachiHand(Hand):
    rules: HachiHachiRules
    multiplier: Multiplier
    seating: Seating
    phase: Ask | HachiAsk = HachiAsk.MIZUTEN
    order: tuple[int, ...] = ()
    called_with: tuple[tuple[Made, ...], ...]
    """Each seat's dekiyaku when it last called sage."""
    result: HandResult | None = None

    @classmethod
    def start(
        cls, rules: HachiHachiRules, dealer: int, deal: Deal, multiplier: Multiplier, before: Iterable[Event] = ()
    ) -> Self:
        seats = seats_from(dealer, rules.players)
        hand = cls(
            **deal.hand_fields(dealer, before),
            rules=rules,
            multiplier=multiplier,
            seating=Seating((), seats) if len(seats) == PLAYING else Seating(seats),
            order=seats if len(seats) == PLAYING else (),
            piles=((),) * rules.players,
            called_with=((),) * rules.players,
        )
        if multiplier.times > 1:
            hand = hand.noting(Multiplied(multiplier))
        return hand if rules.mizuten else hand._ask_who_plays()

    def restock(self, stock: Cards) -> Self:
        forced_out = (ForcedOut.holding(seat, self.hands[seat], self.rules) for seat in self.seating.waiting)
        hand = super().restock(stock)
        return replace(hand, dealer=hand.order[0]).noting(*forced_out, HandsReturned(hand.order))._begin()

    @property
    def _settled_order(self) -> tuple[int, ...]:
        return self.seating.joined if self.seating.is_settled else ()

    def seen_by(self, seat: int) -> Cards:
        return () if self.phase is HachiAsk.MIZUTEN else self.hands[seat]

    def _decision(self) -> str:
        return self.phase

    def _choices(self) -> tuple[Move, ...]:
        if isinstance(self.phase, HachiAsk):
            return tuple(map(Move, _ANSWERS[self.phase]))
        laying = super()._choices()
        return (*laying, Move(Verb.CANCEL)) if self.called_with[self.turn] else laying

    def _choose(self, move: Move) -> Self:
        seat = self.turn
        if move.card:
            return super()._choose(move)
        hand = self.noting(Said(seat, move.verb))
        match move.verb:
            case Verb.SHOBU | Verb.CANCEL:
                return hand._finish(hand._reckoning.stopped(seat, Ending(move.verb)))
            case Verb.SAGE:
                called_with = put(self.called_with, seat, dekiyaku(self.piles[seat], self.rules))
                return replace(hand, called_with=called_with, phase=Ask.PLAY)._pass_turn()
        if move.verb == Verb.LOOK or self.seating.is_settled:
            return hand._ask_who_plays()
        return replace(hand, seating=self.seating.after(joins=move.verb != Verb.DROP))._ask_who_plays()

    def _ask_who_plays(self) -> Self:
        seating = self.seating
        if seating.is_settled:
            return self._begin() if self.order else self
        if seating.may_drop:
            return replace(self, phase=HachiAsk.JOIN, turn=seating.waiting[0])
        said = Said(seating.waiting[0], Verb.JOIN, forced=True)
        return replace(self, seating=seating.after(joins=True)).noting(said)._ask_who_plays()

    def _begin(self) -> Self:
        declared = (Declared(seat, yaku) for seat in self.order if (yaku := teyaku(self.hands[seat])))
        return replace(self, phase=Ask.PLAY, turn=self.order[0]).noting(*declared)

    def _end_turn(self) -> Self:
        if not (made := dekiyaku(self.piles[self.turn], self.rules)):
            return self._pass_turn()
        seat, before = self.turn, [yaku.id for yaku in self.called_with[self.turn]]
        if not (new := tuple(yaku for yaku in made if yaku.id not in before)):
            return self._pass_turn()
        hand = self.noting(MadeYaku(seat, new))
        if self.hands[seat]:
            return replace(hand, phase=HachiAsk.CALL)
        return hand.noting(Said(seat, Verb.SHOBU, forced=True))._finish(hand._reckoning.stopped(seat, Ending.SHOBU))

    def _pass_turn(self) -> Self:
        return self._next_turn() if self.stock else self._finish(self._reckoning.played_out())

    @property
    def _reckoning(self) -> Reckoning:
        return reckoning_of(self.log, self.rules, self.multiplier.times, self.order, self.piles)

    def _finish(self, result: HandResult) -> Self:
        return replace(self, result=result, turn=result.winner).noting(result)
