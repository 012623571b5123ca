"""`master` at Hachi-Hachi."""

from pathlib import Path

from hanafuda.games.counting import aims
from hanafuda.games.hachihachi.computer.fast import FastHachi
from hanafuda.games.hachihachi.computer.sampler import HachiSampler
from hanafuda.games.hachihachi.game import HachiView
from hanafuda.players.fast.hand import known_hands
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.player import Master

_SPREAD = 68
"""The lead in points that, with one hand to come and no multiplier, multiplies the odds of winning by e."""
_USUAL_TIMES = 2.3
"""The root of the mean square of a hand's multiplier."""


class HachiMaster(Master):
    view: HachiView
    sampler = HachiSampler
    weights = Path(__file__).with_name("weights.bin")

    def dealt(self) -> FastHachi:
        view = self.view
        return FastHachi(
            view.rules, view.multiplier.times, view.seating, known_hands(view), view.field, view.reckoning.blind
        )

    def the_match(self, seat: int) -> Aim:
        now = _SPREAD * self.view.multiplier.times
        return aims.the_match(self.view, seat, self.unit, now, later=_SPREAD * _USUAL_TIMES)
