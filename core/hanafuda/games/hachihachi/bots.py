"""Hachi-Hachi for the authors of bots. Not sent to the browser."""

import random
from collections.abc import Sequence

from hanafuda.engine.cards import Cards, without
from hanafuda.engine.events import Event, Laid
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
from hanafuda.games.observer import Observer


class HachiObserver(Observer[HachiHachi]):
    def __init__(self, game: HachiHachi) -> None:
        super().__init__(game)
        self._declared = [0] * game.seats
        self._still_shown: dict[int, Cards] = {}

    def _read(self, events: Sequence[Event]) -> None:
        super()._read(events)
        for event in events:
            if type(event) is Declared:
                self._declared[event.seat], self._still_shown[event.seat] = total(event.yaku), shown_for(event.yaku)
            elif type(event) is Laid and event.card in self._still_shown.get(event.seat, ()):
                self._still_shown[event.seat] = without(self._still_shown[event.seat], event.card)

    def _shown(self, game: HachiHachi, viewer: int) -> dict[int, Cards]:
        return self._still_shown

    def _features(self, game: HachiHachi, seats: Sequence[int]) -> Sequence[float]:
        hand, (_, joined, dropped) = game.current, game.current.seating
        numbers: list[float] = []
        for seat in seats:
            numbers += self._declared[seat], total(hand.called_with[seat]), seat in joined, seat in dropped
        return [*numbers, hand.multiplier.times]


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
