"""The hands that agree with a view of Hachi-Hachi: with every teyaku, declared or not, and with the cards shown."""

from functools import cached_property

from hanafuda.engine.cards import Card, Cards
from hanafuda.games.hachihachi.game import HachiView, still_shown
from hanafuda.games.hachihachi.moves import HachiAsk
from hanafuda.games.hachihachi.settlement import Reckoning
from hanafuda.games.hachihachi.teyaku import may_be_unshown, teyaku
from hanafuda.players.sampler import Sampler


class HachiSampler(Sampler):
    view: HachiView

    def shown_by(self, seat: int) -> Cards:
        return still_shown(self.view.log, seat)

    def may_hold(self, seat: int, card: Card) -> bool:
        return card not in self._in_the_stock and may_be_unshown(card, self._reckoning.teyaku[seat])

    def agrees(self, seat: int, held: Cards) -> bool:
        is_too_early = self.view.asked in (HachiAsk.MIZUTEN, HachiAsk.JOIN)
        return is_too_early or teyaku((*held, *self.laid_by(seat))) == self._reckoning.teyaku[seat]

    @cached_property
    def _reckoning(self) -> Reckoning:
        return self.view.reckoning

    @cached_property
    def _in_the_stock(self) -> set[Card]:
        return {card for out in self._reckoning.forced_out for card in out.cards}
