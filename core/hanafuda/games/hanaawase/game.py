"""A hand of Hana-awase, and a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from hanafuda.engine.copying import replace
from hanafuda.engine.events import Event, Extended, MadeYaku
from hanafuda.engine.hand import Deal, Hand, seats_from
from hanafuda.engine.view import View
from hanafuda.games.counting.game import CountingGame
from hanafuda.games.hanaawase.rules import HanaAwaseRules
from hanafuda.games.hanaawase.scoring import HandResult, made_yaku, settle


@dataclass(frozen=True, kw_only=True)
class HanaAwaseHand(Hand):
    rules: HanaAwaseRules
    result: HandResult | None = None

    @classmethod
    def start(cls, rules: HanaAwaseRules, dealer: int, deal: Deal, before: Sequence[Event]) -> Self:
        order, piles = seats_from(dealer, rules.players), ((),) * rules.players
        return cls(**deal.hand_fields(dealer, before), rules=rules, order=order, piles=piles)

    def _end_turn(self) -> Self:
        hand, pile = self, self.piles[self.turn]
        if pile != self.pile_before_turn and (made := made_yaku(pile, self.rules)):
            before = [yaku.id for yaku in made_yaku(self.pile_before_turn, self.rules)]
            if new := tuple(yaku for yaku in made if yaku.id not in before):
                hand = self.noting(MadeYaku(self.turn, new))
        if not self.stock:
            result = settle(self.piles, self.order, self.rules)
            return replace(hand, result=result, turn=result.winner).noting(result)
        hand = hand._next_turn()
        return hand if hand.hands[hand.turn] else hand._extend()


@dataclass(frozen=True, kw_only=True)
class HanaAwaseView(View):
    rules: HanaAwaseRules
    result: HandResult | None


@dataclass(frozen=True, kw_only=True, repr=False)
class HanaAwase(CountingGame[HanaAwaseRules, HanaAwaseHand]):
    rules_type = HanaAwaseRules
    view_type = HanaAwaseView
    event_types = (Extended, HandResult)

    @classmethod
    def new(cls, *, players: int = 3, months: int = 12, seed: int | None = None) -> Self:
        return cls.under(HanaAwaseRules(players=players, months=months), seed)

    @classmethod
    def _hand(
        cls, rules: HanaAwaseRules, dealer: int, deal: Deal, before: Sequence[Event], last: HanaAwaseHand | None
    ) -> HanaAwaseHand:
        return HanaAwaseHand.start(rules, dealer, deal, before)

    @property
    def result(self) -> HandResult | None:
        return self.current.result

    def view(self, seat: int | None) -> HanaAwaseView:
        return HanaAwaseView(**self._shared_view(seat))
