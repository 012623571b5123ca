"""`master` at Koi-Koi."""

from pathlib import Path

from hanafuda.games.koikoi.computer import aims
from hanafuda.games.koikoi.computer.fast import FastKoiKoi
from hanafuda.games.koikoi.computer.sampler import KoiKoiSampler
from hanafuda.games.koikoi.game import KoiKoiView
from hanafuda.players.fast.hand import known_hands
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.player import Master


class KoiKoiMaster(Master):
    view: KoiKoiView
    sampler = KoiKoiSampler
    weights = Path(__file__).with_name("weights.bin")

    def dealt(self) -> FastKoiKoi:
        view = self.view
        return FastKoiKoi(view.rules, view.dealer, known_hands(view), view.field, view.month)

    def this_hand(self, seat: int) -> Aim:
        return aims.this_hand(self.view, seat)

    def the_match(self, seat: int) -> Aim:
        return aims.the_match(self.view, seat, self.unit)

    def final_margin(self, seat: int) -> Aim:
        return aims.final_margin(self.view, seat, self.unit)

    def expected_of(self, seat: int) -> Aim:
        return self.the_match(seat)
