from hanafuda.games.toy.game import PAIR, made, points

from hanafuda.players.computer import Computer
from hanafuda.players.fast.hand import FastHand, Payoffs, known_hands
from hanafuda.players.fast.layout import Layout, Shape
from hanafuda.players.heuristics import Appraisal
from hanafuda.players.master.player import Master
from hanafuda.players.motives import Motives

LAYOUT = Layout(Shape((PAIR,), points=(1, 1, 1, 1), piles=2, number_fields=1, rule_fields=0))


class ToyMotives(Motives):
    def _counted(self, pile, cards):
        return made(cards)


class FastToy(FastHand):
    draws_left = FastHand.turns_left

    def _settle(self):
        first, second = (points(LAYOUT.cards(pile)) for pile in self.piles)
        return Payoffs((first - second, second - first))


class ToyMaster(Master):
    def dealt(self):
        return FastToy(LAYOUT, known_hands(self.view), self.view.field)


class ToyComputer(Computer):
    def rate_moves(self, wary):
        return Appraisal(self.view, [PAIR], lambda card: 1, wary).rate_card_moves()

    def motives(self):
        return ToyMotives(self.view, [PAIR])

    def master(self):
        return ToyMaster(self.view)
