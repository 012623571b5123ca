"""The hands that each game's network learns from: its presets most of the time, and otherwise house rules."""

import contextlib
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NamedTuple

from hanafuda import HachiHachiRules, HanaAwaseRules, InvalidInput
from hanafuda.engine.cards import DECK
from hanafuda.engine.hand import Deal, seats_from
from hanafuda.games.counting import game as counting
from hanafuda.games.hachihachi.computer import fast as hachihachi
from hanafuda.games.hachihachi.seating import Seating as HachiSeating
from hanafuda.games.hanaawase.computer import fast as hanaawase
from hanafuda.games.koikoi import deal as koikoi_deal
from hanafuda.games.koikoi import rules as koikoi_rules
from hanafuda.games.koikoi.computer import fast as koikoi
from hanafuda.games.koikoi.rules import KoiKoiRules, NobodyStops, Sake
from hanafuda.games.suharabana import deal as suhara_deal
from hanafuda.games.suharabana import rules as suhara_rules
from hanafuda.games.suharabana.computer import fast as suharabana
from hanafuda.games.suharabana.rules import FIELD_SIZE, HAND_SIZE, PLATE, Stake, SuharaRules
from hanafuda.games.suharabana.seating import Seating
from hanafuda.players.fast.hand import FastHand
from hanafuda.players.fast.layout import INDEX, Shape

NEXT_DEAL = 0.6
"""What it is worth to win a hand of Koi-Koi beyond its mon, since the winner deals the next."""
_DEARER = (0, 0, 0.4, 0.7, 1.5, 2, 3, 8)
"""The factors by which a house changes a yaku's value."""


class Dealing(NamedTuple):
    hand: FastHand
    per_win: float = 0
    per_side_payment: float = 0
    """What these are worth to a player, in the network's units."""


class Curriculum(NamedTuple):
    shape: Shape
    usual: Sequence[Any]
    """The rules that are played most. One that is named twice is learnt twice as often."""
    options: Mapping[str, Sequence[object]]
    """The values that a house gives to each option that bears on the play of a hand. Switches need no entry."""
    deal: Callable[[Any, random.Random], Dealing]
    house_share: float
    """The share of the hands that are played under house rules."""

    def house_rules(self, chance: random.Random) -> object:
        """Return usual rules with a few options changed, and sometimes the values of a few yaku."""
        rules = chance.choice(self.usual)
        switches = {field.name: (False, True) for field in fields(rules) if field.type is bool}
        options = [*{**switches, **self.options}.items()]
        for name, choices in chance.sample(options, chance.randint(1, min(len(options), 6))):
            with contextlib.suppress(InvalidInput):  # the option conflicts with another
                rules = replace(rules, **{name: chance.choice(choices)})
        if hasattr(rules, "values") and chance.random() < 0.5:
            for name, value in chance.sample([*vars(rules.values).items()], chance.randint(1, 6)):
                with contextlib.suppress(InvalidInput):  # or the value is too high
                    changed = round(max(value, 1) * chance.choice(_DEARER))
                    rules = replace(rules, values=replace(rules.values, **{name: changed}))
        return rules


def _dealt(players: int, each: int, field: int, is_bad: Callable[[Deal], object], chance: random.Random) -> Deal:
    while is_bad(deal := Deal.from_deck(tuple(sorted(DECK, key=lambda _: chance.random())), players, each, field)):
        pass
    return deal


def _stock(deal: Deal, chance: random.Random) -> list[int]:
    """Return every card that may end up in the stock, where the hands of those who sit out go back."""
    return sorted((INDEX[card] for card in DECK if card not in deal.field), key=lambda _: chance.random())


def _deal_koikoi(rules: KoiKoiRules, chance: random.Random) -> Dealing:
    def is_bad(deal: Deal) -> object:
        return koikoi_deal.misdeal(deal, rules) or koikoi_deal.dealt_win(deal.hands, 0, rules)

    deal = _dealt(rules.players, rules.hand_size, koikoi_deal.FIELD_SIZE, is_bad, chance)
    hand = koikoi.FastKoiKoi(rules, 0, deal.hands, deal.field, month=(rules.tsukifuda and chance.randint(1, 12)) or 1)
    hand.stock = [INDEX[card] for card in deal.stock]
    return Dealing(hand, per_win=0 if rules.deal_in_turn else NEXT_DEAL)


def _deal_suharabana(rules: SuharaRules, chance: random.Random) -> Dealing:
    tori, stake = chance.randint(1, 12), chance.choice([Stake.SMALL, *Stake])
    deal = _dealt(rules.players, HAND_SIZE, FIELD_SIZE, lambda deal: suhara_deal.misdeal(deal, tori), chance)
    # Purses grow with the stake, so that the network learns the hand and leaves short purses to the aim.
    seating = Seating(0, (PLATE * stake.rate,) * rules.players, stake)
    hand = suharabana.FastSuhara(rules, tori, seating, deal.hands, deal.field)
    hand.stock = _stock(deal, chance)
    hand.ask()
    return Dealing(hand, per_side_payment=0.5 / hand.unit)


def _deal_hanaawase(rules: HanaAwaseRules, chance: random.Random) -> Dealing:
    deal = _dealt(rules.players, rules.hand_size, rules.field_size, counting.misdeal, chance)
    hand = hanaawase.FastHanaAwase(rules, 0, deal.hands, deal.field)
    hand.stock = [INDEX[card] for card in deal.stock]
    return Dealing(hand)


def _deal_hachihachi(rules: HachiHachiRules, chance: random.Random) -> Dealing:
    deal = _dealt(rules.players, rules.hand_size, rules.field_size, counting.misdeal, chance)
    seating, blind = HachiSeating(seats_from(0, rules.players)), None
    if rules.mizuten and chance.random() < 0.5:
        seating, blind = seating.after(joins=True), 0
    hand = hachihachi.FastHachi(rules, 1, seating, deal.hands, deal.field, blind)
    hand.stock = _stock(deal, chance)
    hand.ask()
    return Dealing(hand)


def weights_of(game: str) -> Path:
    return Path(koikoi.__file__).parents[2] / game / "computer" / "weights.bin"


_KOIKOI = koikoi_rules.PRESETS
_OPEN_CALLS = replace(
    _KOIKOI["twelve-months"],
    sets_absorb=False,
    cup_is_chaff=False,
    call_limit=None,
    nobody_stops=NobodyStops.DEALER_STAYS,
)
"""Twelve months with any number of calls, as many programs play it."""

CURRICULA = {
    "koikoi": Curriculum(
        koikoi.SHAPE,
        [
            *_KOIKOI.values(),
            *[_KOIKOI["basic"], _KOIKOI["twelve-months"], _KOIKOI["eight-rounds"], _KOIKOI["eight-rounds"]],
            *[_KOIKOI["twelve-months"], _OPEN_CALLS, _OPEN_CALLS],
            *(replace(_KOIKOI[name], players=4) for name in koikoi_rules.PAIR_PRESETS),
        ],
        {
            "players": (2, 2, 4),
            "nobody_stops": tuple(NobodyStops),
            "privilege": (1, 2, 3, 6, 10),
            "sake": tuple(Sake),
            "sake_after_call": (None, 3, 5),
            "tsukifuda": (None, 4, 8),
            "both_ribbon_sets": (0, 5, 10),
            "call_limit": (None, 0, 1, 2, 3),
            "double_from": (None, 5, 7, 10),
            "call_multiplier": (True,),
        },
        _deal_koikoi,
        house_share=0.25,
    ),
    "suharabana": Curriculum(
        suharabana.SHAPE,
        [*[SuharaRules()] * 10, *[SuharaRules(players=5)] * 5, suhara_rules.PRESETS["fudawiki"]],
        {"players": SuharaRules.seatings, "method": tuple(suhara_rules.Method)},
        _deal_suharabana,
        house_share=0.15,
    ),
    "hanaawase": Curriculum(
        hanaawase.SHAPE,
        [HanaAwaseRules(players=players) for players in (2, 3, 3, 4)],
        {"players": HanaAwaseRules.seatings},
        _deal_hanaawase,
        house_share=0.25,
    ),
    "hachihachi": Curriculum(
        hachihachi.SHAPE,
        [HachiHachiRules(players=players) for players in (3, 3, 4, 5, 6)],
        {"players": HachiHachiRules.seatings, "kan": (10, 12)},
        _deal_hachihachi,
        house_share=0.35,
    ),
}
