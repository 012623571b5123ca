"""Hachi-Hachi for the authors of bots. Not sent to the browser."""

import random

from hanafuda.engine.cards import Cards
from hanafuda.engine.events import Event
from hanafuda.engine.moves import Ask
from hanafuda.engine.yaku import total
from hanafuda.games.bot_support import BotSupport, PileScore
from hanafuda.games.counting.points import card_points
from hanafuda.games.hachihachi.computer.sampler import HachiSampler
from hanafuda.games.hachihachi.dekiyaku import dekiyaku
from hanafuda.games.hachihachi.events import Declared
from hanafuda.games.hachihachi.game import HachiHachi, HachiView
from hanafuda.games.hachihachi.hand import HachiHand
from hanafuda.games.hachihachi.moves import HachiAsk
from hanafuda.games.hachihachi.rules import HachiHachiRules
from hanafuda.games.hachihachi.teyaku import shown_for
from hanafuda.games.observer import Observer, fill, plane


class HachiObserver(Observer[HachiHachi]):
    def __init__(self, game: HachiHachi) -> None:
        super().__init__(game)
        self._declared = [0] * game.seats

    def _hear(self, event: Event) -> None:
        if isinstance(event, Declared):
            self._declared[event.seat] = total(event.yaku)
            fill(self._shown[event.seat], plane(shown_for(event.yaku)))

    def _take_stock(self, game: HachiHachi) -> None:
        super()._take_stock(game)
        hand, (_, joined, dropped) = game.current, game.current.seating
        for seat, own in enumerate(self._own_by_seat):
            fill(own, (self._declared[seat], total(hand.called_with[seat]), seat in joined, seat in dropped))
        fill(self._own, (hand.multiplier.times,))


class HachiBotSupport(BotSupport):
    observer = HachiObserver
    sampler = HachiSampler
    view: HachiView

    @staticmethod
    def score(pile: Cards, rules: HachiHachiRules, month: int) -> PileScore:
        return PileScore.of(dekiyaku(pile, rules), card_points(pile))

    def rebuild(self, hands: tuple[Cards, ...], stock: Cards, chance: random.Random) -> HachiHachi:
        view = self.view
        hand = HachiHand(
            **self._hand_fields(hands, stock),
            multiplier=view.multiplier,
            seating=view.seating,
            phase=HachiAsk(view.asked) if view.asked in tuple(HachiAsk) else Ask.PLAY,
            called_with=view.called_with,
        )
        return HachiHachi(**self._game_fields(chance), current=hand)
