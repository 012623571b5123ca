"""Suhara-bana for the authors of bots. Not sent to the browser."""

import random

from hanafuda.engine.cards import Cards
from hanafuda.games.bot_support import BotSupport, PileScore
from hanafuda.games.observer import Observer, fill
from hanafuda.games.suharabana.computer.sampler import SuharaSampler
from hanafuda.games.suharabana.game import Suharabana, SuharaView
from hanafuda.games.suharabana.hand import SuharaHand
from hanafuda.games.suharabana.rules import SuharaRules
from hanafuda.games.suharabana.yaku import card_points, counted_yaku, hai


class SuharaObserver(Observer[Suharabana]):
    def _month_of(self, game: Suharabana) -> int:
        return game.current.tori

    def _take_stock(self, game: Suharabana) -> None:
        super()._take_stock(game)
        ledger, seating = game.ledger, game.current.seating
        for seat, own in enumerate(self._own_by_seat):
            said = seat in seating.joined, seat in seating.dropped, seat == seating.chaser
            fill(own, (ledger.stones[seat], ledger.borrowed[seat], *said))
        fill(self._own, (seating.stake.rate,))


class SuharaBotSupport(BotSupport):
    observer = SuharaObserver
    sampler = SuharaSampler
    view: SuharaView

    @staticmethod
    def score(pile: Cards, rules: SuharaRules, month: int) -> PileScore:
        (yaku,) = counted_yaku([pile], month, rules)
        return PileScore.of(yaku, card_points(pile))._replace(value=hai(yaku))

    def rebuild(self, hands: tuple[Cards, ...], stock: Cards, chance: random.Random) -> Suharabana:
        view = self.view
        hand = SuharaHand(
            **self._hand_fields(hands, stock),
            tori=view.tori,
            seating=view.seating,
        )
        return Suharabana(**self._game_fields(chance), current=hand, ledger=view.ledger)
