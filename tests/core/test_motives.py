"""Every reason that a hint can give is a claim, which is checked here against the rules and the whole game."""

import json
import random
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from hanafuda import (
    DECK,
    HachiHachi,
    HachiHachiRules,
    HanaAwase,
    HanaAwaseRules,
    KoiKoi,
    KoiKoiRules,
    SuharaRules,
    choose_move,
    from_record,
)
from hanafuda.engine.events import Captured
from hanafuda.engine.hand import captures, put
from hanafuda.engine.moves import Move
from hanafuda.games.catalogue import new_game
from hanafuda.games.counting.points import card_points
from hanafuda.games.hachihachi import dekiyaku as hachihachi
from hanafuda.games.hachihachi.computer.motives import HachiGround
from hanafuda.games.hanaawase import scoring as hanaawase
from hanafuda.games.koikoi import yaku as koikoi
from hanafuda.games.koikoi.computer.motives import KoiKoiGround
from hanafuda.games.koikoi.rules import PRESETS
from hanafuda.games.suharabana import yaku as suhara
from hanafuda.games.suharabana.computer.motives import SuharaGround
from hanafuda.games.suharabana.plays import allowed_captures
from hanafuda.levels import computer_for, consider
from hanafuda.players.motives import Ground
from tools.visit.positions import find
from ui.base.setup import Setup

RULES = [
    *PRESETS.values(),
    KoiKoiRules(players=4, show_cards=True),
    KoiKoiRules(sake="off", hands=2),
    KoiKoiRules(sake="alone", rain_spoils=True, fog_spoils=True, tsukifuda=4),
    KoiKoiRules(values={"sanko": 0, "hanami": 0, "akatan": 0, "tane": 0}, sets_absorb=True, call_multiplier=True),
    SuharaRules(),
    SuharaRules(players=5, best_yaku_only=True),
    HanaAwaseRules(players=2, rain_spoils=True, chaff_worthless=True),
    HanaAwaseRules(players=4),
    HachiHachiRules(players=4, inoshikacho=True, mizuten=True),
]


class Claim:
    """One method for each ground. None of them uses the code that gave the reason."""

    def __init__(self, game, move, motive, taking=None):
        self.taking = taking
        self.game, self.move, self.motive, self.hand = game, move, motive, game.current
        self.seat, self.own = game.turn, game.current.pile_of(game.turn)
        self.before = self.hand.piles[self.own]
        self.taken = self._taken() if move.card and move.verb != "show" else ()
        self.after = (*self.before, *self.taken)

    def _taken(self):
        """With the card itself, but not what the stock's card takes afterwards."""
        later = self.game.apply(self.move)
        if self.taking:
            later = later.apply(Move("take", self.taking))
        laid = self.hand.pending.card if self.hand.pending else self.move.card
        assert not later.current.pending or later.current.pending.card != laid, "it must say which card to take"
        found = (event for event in later.current.log if isinstance(event, Captured) and event.card == laid)
        return next(((laid, *event.taken) for event in found), ())

    def counted(self, pile, cards):
        if isinstance(self.game, KoiKoi):
            return {made.id for made in koikoi.made_yaku(cards, self.game.rules, month=self.hand.month)}
        if isinstance(self.game, HanaAwase | HachiHachi):
            made_yaku = hanaawase.made_yaku if isinstance(self.game, HanaAwase) else hachihachi.dekiyaku
            return {made.id for made in made_yaku(tuple(cards), self.game.rules)}
        piles = put(self.hand.piles, pile, tuple(cards))
        return {made.id for made in suhara.counted_yaku(piles, self.hand.tori, self.game.rules)[pile]}

    def table(self):
        rules = self.game.rules
        if isinstance(self.game, KoiKoi):
            return koikoi.table(rules, month=self.hand.month)
        if isinstance(self.game, HanaAwase | HachiHachi):
            return (hanaawase.table if isinstance(self.game, HanaAwase) else hachihachi.table)(rules)
        return suhara.table(self.hand.tori, self.game.rules)

    def fewest_needed(self, pile, cards, gone=()):
        """Up to two."""
        free = [card for card in DECK if card not in (*sum(self.hand.piles, ()), *cards, *gone)]
        (row,) = (row for row in self.table() if row.id == self.motive.yaku)
        if row.id not in koikoi.SAKE_YAKU:  # any other yaku may be what makes one of these count
            free = [card for card in free if card in row.cards]
        own = {*row.cards}
        short = row.need - len(own.intersection(cards))
        for count in range(3):
            enough = (more for more in combinations(free, count) if len(own.intersection(more)) >= short)
            if any(row.id in self.counted(pile, (*cards, *more)) for more in enough):
                return count
        return None

    def hidden(self, month):
        others = (card for seat, held in enumerate(self.hand.hands) if seat != self.seat for card in held)
        return [card for card in (*others, *self.hand.stock) if card.month == month]

    def has_a_turn(self, pile):
        return any(held for seat, held in enumerate(self.hand.hands) if self.hand.pile_of(seat) == pile)

    def in_reach(self):
        held = self.hand.hands[self.seat]
        return {*held, *(card for own in held for taken in self.hand.captures(own) for card in taken)}

    def only(self):
        return len(self.game.moves) == 1

    def completes(self):
        return self.motive.yaku in self.counted(self.own, self.after) - self.counted(self.own, self.before)

    def blocks(self):
        theirs = self.motive.pile, self.hand.piles[self.motive.pile]
        return self.threatened() and self.fewest_needed(*theirs, gone=self.taken) is None

    def builds(self):
        number = self.motive.number
        return self.fewest_needed(self.own, self.after) == number and self.fewest_needed(
            self.own, self.before
        ) not in range(number + 1)

    def points(self):
        if isinstance(self.game, HanaAwase):
            return hanaawase.points_of(self.taken, self.game.rules) == self.motive.number > 0
        points = card_points if isinstance(self.game, HachiHachi) else suhara.card_points
        return points(self.taken) == self.motive.number > 0

    def contested(self):
        if not self.taken:
            return False
        target, rule = self.taken[1], allowed_captures if self.game.name == "suharabana" else captures
        rivals = [pile for pile in range(len(self.hand.piles)) if pile != self.own and self.has_a_turn(pile)]
        return rivals and any(target in sum(rule(card, self.hand.field), ()) for card in self.hidden(target.month))

    def untouchable(self):
        return not self.taken and not self.hidden(self.move.card.month)

    def retake(self):
        return not self.taken and sum(card.month == self.move.card.month for card in self.hand.hands[self.seat]) > 1

    def waits(self):
        takers = [card for card in self.hand.hands[self.seat] if self.hand.captures(card)]
        return not self.taken and takers and not any(self.hidden(card.month) for card in takers)

    def threatened(self):
        pile = self.motive.pile
        return pile != self.own and self.has_a_turn(pile) and self.fewest_needed(pile, self.hand.piles[pile]) == 1

    def near(self):
        return self.fewest_needed(self.own, self.before) == 1

    def _lead_after_stopping(self):
        standing = self.game.apply("stop").standing
        return standing.bout_over and standing.mon[self.own] - standing.mon[1 - self.own]

    def decides(self):
        return self.move.verb == "stop" and self._lead_after_stopping() > 0

    def behind(self):
        return self.move.verb == "koikoi" and self._lead_after_stopping() < 0

    def shows(self):
        later = self.game.apply(self.move)
        while later.asked == "show":
            later = later.apply(later.moves[0])
        return [seat for seat in range(4) if self.move.card in later.view(seat).partner_shows] == [(self.seat + 2) % 4]

    def stays_fuke(self):
        return suhara.card_points(self.before) == suhara.card_points(self.after) == self.motive.number in (5, 10, 15)

    def fuke(self):
        return suhara.card_points(self.before) < suhara.card_points(self.after) == self.motive.number in (5, 10, 15)

    def nashi_buke(self):
        return suhara.card_points(self.after) == 0

    def promising(self):
        (row,) = (row for row in suhara.table(self.hand.tori, self.game.rules) if row.id == self.motive.yaku)
        return {*row.cards} <= self.in_reach()

    def strong(self):
        return suhara.card_points(self.in_reach()) == self.motive.number >= suhara.PAR

    def weak(self):
        return suhara.card_points(self.in_reach()) == self.motive.number < suhara.PAR

    def free(self):
        return self.seat not in self.game.apply(self.move).current.seating.dropped

    def teyaku(self):
        later = self.game.apply(self.move)
        while not later.current.order:
            later = later.apply("join")
        return self.motive.yaku in [made.id for made in later.view(None).reckoning.teyaku[self.seat]]

    def _points_in_reach(self):
        held = self.hand.hands[self.seat]
        lying = ([card for card in self.hand.field if card.month == month] for month in {card.month for card in held})
        return card_points(held) + sum(max((card_points([card]) for card in cards), default=0) for cards in lying)

    def rich(self):
        return self._points_in_reach() == self.motive.number >= 88

    def poor(self):
        return self._points_in_reach() == self.motive.number < 88

    rival_near, one_more = threatened, near

    def no_more(self):
        free = [card for card in DECK if card not in sum(self.hand.piles, ()) and card.kind != "chaff"]
        most = min(len(free), 2 * len(self.hand.hands[self.seat]))
        had = self.counted(self.own, self.before)
        return not any(self.counted(self.own, (*self.before, *more)) - had for more in combinations(free, most))

    def wins_the_game(self):
        return self.seat in self.game.apply(self.move).outcome.winners

    def would_lose(self):
        return self.seat not in self.game.apply("shobu").outcome.winners

    def no_bet(self):
        return self.game.apply(self.move).view(None).reckoning.blind is None


def ways_to_take(game, move):
    """Each card between which a move leaves a choice, or else None."""
    options = game.current.captures(move.card) if move.verb == "play" else ()
    return [card for (card,) in options] if len(options) > 1 else [None]


def holds(game, move, motive, taking):
    return getattr(Claim(game, move, motive, taking), motive.ground.replace("-", "_"))()


def checked_grounds(game):
    motives = computer_for(game.view(game.turn)).motives()
    for move in game.moves:
        either_way = motives.of(move)
        for taking in ways_to_take(game, move):
            for motive in filter(None, {either_way, taking and motives.of(move, taking)}):
                assert holds(game, move, motive, taking), (game.rules, game.shuffler.seed, len(game.made), move, motive)
                yield motive.ground


def test_every_reason_is_true_in_thousands_of_positions_under_every_preset():
    grounds, positions = Counter(), 0
    for rules in RULES:
        for seed in range(5):
            game, chance = new_game(rules, seed), random.Random(seed)
            while not game.over and len(game.made) < 70:
                if not game.result:
                    grounds.update(checked_grounds(game))
                    positions += 1
                is_careless = chance.random() < 0.4
                game = game.apply(chance.choice(game.moves) if is_careless else choose_move(game.view(game.turn)))
    assert positions > 3000
    # The two rare ones have tests of their own, below, and those against a move are in tests/page/test_puzzles.py.
    assert {*grounds} >= {*Ground, *KoiKoiGround, *SuharaGround} - {"behind", "nashi-buke", "feeds", "helps"}


def test_every_reason_for_a_word_in_hachihachi_is_true():
    grounds = set()
    for seed in range(25):
        game = new_game(HachiHachiRules(players=4, months=3, inoshikacho=True, mizuten=True), seed)
        while not game.over:
            if not game.result and not all(move.card for move in game.moves):
                grounds.update(checked_grounds(game))
            game = game.apply("sage" if game.asked == "sage" else choose_move(game.view(game.turn), "beginner"))
    assert grounds >= {*HachiGround}


def test_playing_on_because_stopping_would_lose():
    for seed in range(200):
        game = new_game(KoiKoiRules(scoring="tally", mon=0, hands=2), seed)
        while not game.over:
            if game.asked == "call" and "behind" in checked_grounds(game):
                return
            game = game.apply(choose_move(game.view(game.turn), "beginner"))
    pytest.fail("no such position")


@pytest.mark.parametrize(
    ("name", "move", "ground"),
    [
        ("moon", "stop", None),
        ("fuke10", "play willow-lightning", "fuke"),
        ("fuke0", "play peony-butterflies", "nashi-buke"),
        ("boar", "take clover-boar", "builds"),
    ],
)
def test_the_positions_in_which_a_reason_was_false(name, move, ground):
    game = from_record(json.loads((Path(__file__).parents[1] / f"samples/hints/{name}.json").read_bytes())["record"])
    view = game.view(game.turn)
    *_, opinion = consider(view)
    motive = computer_for(view).motives().of(Move.parse(move), None)
    assert (motive and motive.ground) == ground and (not ground or ground in [*checked_grounds(game)])
    assert {*opinion.behind} == {*game.moves} - {opinion.move} and min(opinion.behind.values(), default=0) >= 0


@cache
def choices_of_two(rules):
    """Positions in which `master`'s first thought is a card that can take either of two."""
    found = []
    for seed in range(200):
        game = new_game(rules, seed)
        while not game.result:
            move = choose_move(game.view(game.turn), "master", playouts=0)
            if len(game.moves) > 1 and len(ways_to_take(game, move)) > 1:
                found.append(game)
            if len(found) == 14:
                return found
            game = game.apply(move)
    raise LookupError


EACH_GAME = [KoiKoiRules(), SuharaRules(), HanaAwaseRules(), HachiHachiRules()]


@pytest.mark.parametrize("rules", EACH_GAME, ids=lambda rules: rules.game)
def test_the_capture_that_is_named_is_the_one_that_the_network_then_makes(rules):
    named = set()
    for game in choices_of_two(rules):
        opinion = next(consider(game.view(game.turn), playouts=0))
        laid = game.apply(opinion.move)
        assert choose_move(laid.view(game.turn), "master", playouts=0) == Move("take", opinion.taking)
        named.add(opinion.taking == min(ways_to_take(game, opinion.move), key=DECK.index))
    if rules.game == "koikoi":
        assert named == {True, False}, "it is not always the first in the deck"


@pytest.mark.parametrize("rules", EACH_GAME, ids=lambda rules: rules.game)
def test_the_capture_that_is_named_in_the_end_is_the_one_that_master_makes(rules):
    named = 0
    for game in choices_of_two(rules)[:8]:
        *_, opinion = consider(game.view(game.turn), playouts=24)
        if opinion.taking:
            laid = game.apply(opinion.move)
            assert choose_move(laid.view(game.turn), "master", playouts=24) == Move("take", opinion.taking)
            named += 1
    assert named > 3


def test_the_capture_is_named_for_the_last_card_in_a_hand_too():
    def has_one_card_and_two_ways(game):
        return len(game.moves) == 1 and len(ways_to_take(game, game.moves[0])) > 1

    game = find(Setup(HanaAwaseRules()), has_one_card_and_two_ways).game
    *_, opinion = consider(game.view(game.turn))
    assert choose_move(game.apply(opinion.move).view(game.turn), "master") == Move("take", opinion.taking)


def test_playouts_name_the_capture_for_which_they_chose_the_card():
    is_first = set()
    for game in choices_of_two(HachiHachiRules()):
        *_, opinion = computer_for(game.view(game.turn)).master().search(for_the_match=True).think(24, random.Random(0))
        if len(ways := ways_to_take(game, opinion.move)) > 1:
            assert opinion.taking in ways
            is_first.add(opinion.taking == min(ways, key=DECK.index))
    assert is_first == {True, False}


def test_fewer_points_are_no_reason_to_prefer_a_move():
    game = new_game(HanaAwaseRules(), 1)
    while True:
        motives = computer_for(game.view(game.turn)).motives()
        by_points = {one.number: move for move in game.moves if (one := motives.of(move)) and one.ground == "points"}
        if len(by_points) > 1:
            break
        game = game.apply(game.moves[0])
    poorer, richer = by_points[min(by_points)], by_points[max(by_points)]
    assert motives.of(richer, unlike=[poorer]) == motives.of(richer)
    assert motives.of(poorer, unlike=[richer]) != motives.of(poorer)
