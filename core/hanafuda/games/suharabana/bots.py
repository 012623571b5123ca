"""Suhara-bana for the authors of bots. Not sent to the browser."""

import random
from collections.abc import Iterator, Sequence
from functools import cached_property

from hanafuda.engine.cards import Card, Cards, months_with, of_month
from hanafuda.games.bot_support import BotSupport, PileScore
from hanafuda.games.observer import Observer
from hanafuda.games.suharabana.computer.determinizer import declaration_of, explanations, fours_shown
from hanafuda.games.suharabana.events import Gratuity, owed_by
from hanafuda.games.suharabana.game import Suharabana, SuharaView
from hanafuda.games.suharabana.hand import SuharaHand
from hanafuda.games.suharabana.plays import Declaration, plays
from hanafuda.games.suharabana.rules import SuharaRules
from hanafuda.games.suharabana.yaku import card_points, counted_yaku, hai
from hanafuda.players.hidden import Laying, layings


class SuharaObserver(Observer[Suharabana]):
    def _month_of(self, game: Suharabana) -> int:
        return game.current.tori

    def _features(self, game: Suharabana, seats: Sequence[int]) -> Sequence[float]:
        ledger, seating = game.ledger, game.current.seating
        numbers: list[float] = []
        for seat in seats:
            numbers += (ledger.stones[seat], ledger.borrowed[seat])
            numbers += (seat in seating.joined, seat in seating.dropped, seat == seating.chaser)
        return [*numbers, seating.stake.rate]


class SuharaBotSupport(BotSupport):
    observer = SuharaObserver
    view: SuharaView

    @staticmethod
    def score(pile: Cards, rules: SuharaRules, month: int) -> PileScore:
        (yaku,) = counted_yaku([pile], month, rules)
        return PileScore.of(yaku, card_points(pile))._replace(value=hai(yaku))

    def rebuild(self, hands: tuple[Cards, ...], stock: Cards, chance: random.Random) -> Suharabana:
        view = self.view
        balances = (event.balance for event in reversed(view.log) if isinstance(event, Gratuity))
        hand = SuharaHand(
            **self._hand_fields(hands, stock),
            tori=view.tori,
            seating=view.seating,
            gratuity=next(balances, (0,) * len(hands)),
        )
        return Suharabana(**self._game_fields(chance), current=hand, ledger=view.ledger)

    def guess_at(self, seat: int, chance: random.Random) -> Iterator[Card]:
        for month in (month for shower, month in self._fours if shower == seat):
            unseen, laid = of_month(month, self.view.unseen), of_month(month, self.laid_by(seat))
            yield from chance.sample(unseen, min(len(unseen), 3 - len(laid)))
        for past in self._telling(seat):
            if declaration_of(past):
                yield from chance.choice(explanations(self.view, past) or [()])

    def may_hold(self, seat: int, card: Card) -> bool:
        # The fourth of a month that was shown went under the stock.
        if any(card.month == month and self.view.hand_sizes[shower] for shower, month in self._fours):
            return False
        forced = (past for past in self._telling(seat) if declaration_of(past) is Declaration.FORCED)
        return all(self._was_allowed(past, (card,)) for past in forced)

    def agrees(self, seat: int, held: Cards) -> bool:
        is_a_good_deal = not months_with(4, (*held, *self.laid_by(seat)))
        return is_a_good_deal and all(self._was_allowed(past, held) for past in self._telling(seat))

    @cached_property
    def _fours(self) -> list[tuple[int, int]]:
        return fours_shown(self.view)

    @cached_property
    def _layings(self) -> list[Laying]:
        return [*layings(self.view)]

    def _telling(self, seat: int) -> list[Laying]:
        """Return those of a seat's cards whose laying says something about the rest of its hand."""
        own = (past for past in self._layings if past.laid.seat == seat)
        return [past for past in own if declaration_of(past) or self.view.rules.any_pair_excuses]

    def _was_allowed(self, past: Laying, held: Cards) -> bool:
        view, seat = self.view, past.laid.seat
        owed = owed_by(seat, view.log[: view.log.index(past.laid)], view.rules)
        play, *_ = plays(past.laid_since + held, past.field, past.piles, seat, view.tori, view.rules, owed)
        return play.allowed and play.declaration is declaration_of(past)
