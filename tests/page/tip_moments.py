"""Seeded games under usual and house rules, with the tips that could be shown to the first seat."""

import functools
import random
from dataclasses import fields, replace
from typing import NamedTuple

from hanafuda import HachiHachiRules, HanaAwaseRules, KoiKoiRules, SuharaRules
from hanafuda.engine.game import AnyGame
from hanafuda.games.catalogue import new_game
from hanafuda.games.hanaawase import rules as hanaawase
from hanafuda.games.suharabana.rules import PRESETS, Values
from ui.base.setup import Setup
from ui.games.catalogue import page_of
from ui.games.tips import Tip
from ui.screens.play.tips import tips_at
from ui.table.frame import Aids, Extras, Frame, Mode
from ui.widgets.seats import SeatNames


def _worthless(values):
    return values(**{one.name: 0 for one in fields(values)})


SEEDS = {
    SuharaRules(months=6): 12,
    replace(PRESETS["fudawiki"], players=5, months=6): 4,
    SuharaRules(months=3, point_out_burdens=True, turned_card_is_free=True): 2,
    SuharaRules(months=3, values=_worthless(Values)): 2,
    KoiKoiRules(): 3,
    KoiKoiRules(hands=2, values={"tane": 0, "tsukimi": 0}, call_multiplier=True): 1,
    KoiKoiRules(players=4, show_cards=True, hands=3): 2,
    **{KoiKoiRules.of_preset(preset): 1 for preset in ("hayate", "twelve-months", "eight-rounds")},
    HanaAwaseRules(months=3): 2,
    HanaAwaseRules(months=3, players=4, chaff_worthless=True, fuke=True): 2,
    HanaAwaseRules(months=3, players=2, values=_worthless(hanaawase.Values)): 1,
    HachiHachiRules(months=6, inoshikacho=True): 14,
    HachiHachiRules(months=6, players=6, kan=10, mizuten=True, multipliers_stack=True, liability=True): 3,
}


_EAGER = ("join", "chase", "refuse", "sage")
"""The answers that lead on to rarer things."""


class Moment(NamedTuple):
    game: AnyGame
    frame: Frame
    tips: tuple[Tip, ...]
    ended: AnyGame
    """The game at the result of this hand."""


def _modes(game):
    if game.result:
        return [Mode.RESULT, Mode.FINAL] if game.over else [Mode.RESULT]
    order = game.view(0).order
    return [Mode.CHOICE] if game.turn == 0 else [Mode.WATCHING] if order and 0 not in order else []


def _moments_of(rules, seed):
    game, chance, hand = new_game(rules, seed), random.Random(seed), []
    names = SeatNames.at(Setup(rules))
    while True:
        for mode in _modes(game):
            frame = Frame.at_rest(page_of(rules.game).display(game.view(0), names), 0, mode)
            hand.append((game, frame._replace(extras=Extras(labels=True, aids=Aids(undo=True), chatter=True))))
        if game.result:
            yield from (Moment(then, frame, tuple(tips_at(frame)), game) for then, frame in hand)
            hand = []
        if game.over:
            return
        game = game.apply(chance.choices(game.moves, [4 if move.verb in _EAGER else 1 for move in game.moves])[0])


@functools.cache
def moments():
    return [moment for rules, seeds in SEEDS.items() for seed in range(seeds) for moment in _moments_of(rules, seed)]
