"""`master` at Suhara-bana."""

from pathlib import Path

from hanafuda.games.suharabana.computer import aims
from hanafuda.games.suharabana.computer.fast import FastSuhara
from hanafuda.games.suharabana.computer.sampler import SuharaSampler
from hanafuda.games.suharabana.game import SuharaView
from hanafuda.players.fast.hand import known_hands
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.player import Master


class SuharaMaster(Master):
    view: SuharaView
    sampler = SuharaSampler
    weights = Path(__file__).with_name("weights.bin")

    def dealt(self) -> FastSuhara:
        view = self.view
        return FastSuhara(view.rules, view.tori, view.seating, known_hands(view), view.field)

    def this_hand(self, seat: int) -> Aim:
        return aims.this_hand(self.view, seat)

    def the_match(self, seat: int) -> Aim:
        return aims.the_match(self.view, seat, self.unit)
