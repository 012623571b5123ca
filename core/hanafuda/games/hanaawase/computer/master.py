"""`master` at Hana-awase."""

from pathlib import Path

from hanafuda.games.counting import aims
from hanafuda.games.hanaawase.computer.fast import FastHanaAwase
from hanafuda.games.hanaawase.game import HanaAwaseView
from hanafuda.players.fast.hand import known_hands
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.player import Master

_SPREADS = {2: 11, 3: 8, 4: 6}
"""The lead, in the network's units, that with one hand to come multiplies the odds of winning by e."""


class HanaAwaseMaster(Master):
    view: HanaAwaseView
    weights = Path(__file__).with_name("weights.bin")

    def dealt(self) -> FastHanaAwase:
        view = self.view
        return FastHanaAwase(view.rules, view.dealer, known_hands(view), view.field)

    def the_match(self, seat: int) -> Aim:
        spread = _SPREADS[self.view.rules.players] * self.unit
        return aims.the_match(self.view, seat, self.unit, now=spread, later=spread)
