"""Fairness, repeatability, and the judgement that a strong player would look for."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, permutations
from math import factorial
from statistics import fmean

import pytest

from hanafuda import (
    DECK,
    Card,
    HachiHachi,
    HanaAwase,
    KoiKoi,
    KoiKoiRules,
    Suharabana,
    SuharaRules,
    choose_move,
    move_values,
)
from hanafuda.engine.events import Laid
from hanafuda.engine.shuffler import Shuffler
from hanafuda.games.koikoi.game import Standing
from hanafuda.games.koikoi.rules import Values
from hanafuda.games.suharabana.events import FourShown
from hanafuda.games.suharabana.yaku import card_points
from hanafuda.levels import computer_for, think
from hanafuda.players.fast.hand import LAID, Payoffs
from hanafuda.players.master import network, outputs
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.features import Features
from hanafuda.players.master.rollouts import Rollouts
from hanafuda.players.sampler import Sampler
from tests.core.helpers import cards
from tools.visit.positions import asked, find
from ui.base.setup import Setup

GAMES = {
    "two": lambda seed: KoiKoi.new("twelve-months", seed=seed),
    "pairs": lambda seed: KoiKoi.new(players=4, show_cards=True, seed=seed),
    "suharabana": lambda seed: Suharabana.new(players=5, seed=seed),
    "hanaawase": lambda seed: HanaAwase.new(players=4, seed=seed),
    "hachihachi": lambda seed: HachiHachi.new(players=4, seed=seed),
}


def master_of(game):
    return computer_for(game.view(game.turn)).master()


def with_hidden_cards_exchanged(game, chance):
    hand, seat = game.current, game.turn
    sampler = master_of(game).sampler(game.view(seat))
    seen = {*hand.hands[seat], *(card for other in range(game.seats) for card in sampler.shown_by(other))}
    hidden = [card for held in (*hand.hands, hand.stock) for card in held if card not in seen]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    *hands, stock = (tuple(swap.get(card, card) for card in held) for held in (*hand.hands, hand.stock))
    return replace(
        game, current=replace(hand, hands=tuple(hands), stock=stock), shuffler=Shuffler(chance.randrange(999))
    )


@pytest.mark.parametrize("level", ["beginner", "regular", "master"])
@pytest.mark.parametrize("name", GAMES)
def test_with_the_hidden_cards_exchanged_the_same_seed_gives_the_same_thoughts(name, level):
    chance, changed = random.Random(0), 0
    for seed in range(2):
        game = GAMES[name](seed)
        while not game.result:
            other = with_hidden_cards_exchanged(game, chance)
            changed += other.current.hands != game.current.hands
            thoughts = [[*think(one.view(one.turn), level, 7, playouts=24)] for one in (game, other)]
            assert thoughts[0] == thoughts[1]
            game = game.apply(thoughts[0][-1])
    assert changed > 8


def test_with_a_seed_and_a_budget_a_game_is_repeated():
    def played():
        game = KoiKoi.new("hayate", seed=3)
        while not game.over and game.number < 3:
            game = game.apply(choose_move(game.view(game.turn), "master", playouts=40))
        return game

    assert played() == played()


def test_a_playout_of_the_budget_is_about_half_a_rollout(monkeypatch):
    made, real = [], Rollouts.short
    monkeypatch.setattr(Rollouts, "short", lambda *given: made.append(1) or real(*given))
    counts = []
    for seed in range(8):
        game = KoiKoi.new(seed=seed)
        made.clear()
        choose_move(game.view(game.turn), "master", playouts=30)
        counts.append(len(made))
    assert 10 < max(counts) < 25


def test_thought_can_be_broken_off_with_a_legal_move():
    game = Suharabana.new(seed=1)
    while not game.result:
        game = game.apply([*islice(think(game.view(game.turn), "master", 0, playouts=10**6), 2)][-1])


@pytest.mark.parametrize("name", GAMES)
def test_the_packed_network_computes_what_its_weights_say(name):
    game = GAMES[name](1)
    while sum(isinstance(event, Laid) for event in game.current.log) < 6 or game.asked != "play":
        game = game.apply(game.moves[0])
    master = master_of(game)
    known, weights = master.worlds().known, network.Weights.decode(master.weights.read_bytes())
    shape = known.layout.shape
    packed, features = known.position(LAID) | known.rule_numbers << 16 * shape.fields, Features(shape)
    readings = [
        features.read(field, packed >> 16 * field & 0xFFFF) for field in range(shape.fields + shape.rule_fields)
    ]
    values = [
        sum(round(strength * weights.first[weights.wide * row + unit]) for rows, strength in readings for row in rows)
        / network.FIRST_SCALE
        for unit in range(weights.wide)
    ]
    for layer, width in ((weights.second, weights.narrow), (weights.third, outputs.COUNT)):
        inputs = [*(max(0, value) for value in values), 1]
        values = [
            sum(x * w for x, w in zip(inputs, layer[unit::width], strict=True)) / network.LATER_SCALE
            for unit in range(width)
        ]
    for place, (value, scale) in enumerate(zip(values, outputs.SCALES, strict=True)):
        valuer = master.evaluator().valuer(known.rule_numbers, [one == place for one in range(outputs.COUNT)])
        assert valuer(known.position(LAID)) == pytest.approx(value * scale)
    assert any(values)


@pytest.mark.parametrize("unit", [1, 8])
def test_an_aim_values_the_outputs_for_a_known_result_as_it_values_the_result(unit):
    aim = Aim(lambda gain: abs(gain) ** 0.5 * (2 if gain > 0 else -3) + 5 * (gain > 0), 0.3, {0: 0.2, 2: -0.2})
    worths = aim.of_outputs(1, (0, 1, 2), unit)
    for gain in (1, -1, *(sign * unit * knot for knot in outputs.KNOTS for sign in (1, -1))):
        payoffs = Payoffs((7 - gain, gain, -7), (0, 10, -10))
        predicted = outputs.outputs_of(payoffs, 1, (0, 1, 2), unit)
        assert sum(x * w for x, w in zip(predicted, worths, strict=True)) == pytest.approx(aim.of(payoffs, 1))


def test_a_small_endgame_is_solved_over_all_worlds():
    def best_end(hand):
        if hand.result:
            return hand.result.gains
        return max((best_end(hand.apply(move)) for move in hand.moves), key=lambda gains: gains[hand.turn])

    solved = 0
    for seed in range(200):
        game = HanaAwase.new(seed=seed)
        while not game.result and (len(game.current.stock) > 3 or len(game.moves) == 1):
            game = game.apply(game.moves[-1])
        if game.result:
            continue
        hand, view = game.current, game.view(game.turn)
        worlds = {
            replace(hand, hands=hands, stock=order): weight
            for (hands, stock), weight in Sampler(view, reads_play=True).every_sharing()
            for order in permutations(stock)
        }
        assert hand in worlds and len(worlds) == factorial(len(view.unseen))
        exact = {
            move: fmean([best_end(world.apply(move))[hand.turn] for world in worlds], worlds.values())
            for move in game.moves
        }
        assert move_values(view) == pytest.approx(exact)
        solved += len(worlds) > 2
    assert solved >= 2


def test_the_search_reads_the_play_and_a_sampled_game_does_not():
    game = KoiKoi.new(seed=3)
    (discard, *_), field = (move for move in game.moves if not game.current.captures(move.card)), game.current.field
    view = (game := game.apply(discard)).view(game.turn)
    chance, months = random.Random(0), {card.month for card in field}

    def held(reads_play):
        hands = [Sampler(view, reads_play).sample(chance).hands[1 - view.seat] for _ in range(100)]
        return fmean(card.month in months for hand in hands for card in hand)

    assert (
        held(True) + 0.15 < held(False) == pytest.approx(fmean(card.month in months for card in view.unseen), abs=0.06)
    )


def test_each_unseen_card_comes_up_next_as_often_as_any_other():
    worlds = master_of(game := KoiKoi.new(seed=2)).worlds().sampled(random.Random(0))
    tops = Counter(world.stock[-1] for world in islice(worlds, 320))
    assert len(tops) == len(game.view(game.turn).unseen) and max(tops.values()) - min(tops.values()) <= 5


@cache
def calls_of(preset, count):
    """Moments at which seat 0 may call, with turns to come."""
    setup = Setup(KoiKoiRules.of_preset(preset))
    return [
        find(setup, lambda game: asked(game, "koikoi") and len(game.current.hands[0]) >= 3, 10 * seed).game
        for seed in range(count)
    ]


@pytest.mark.parametrize("level", ["regular", "master"])
def test_in_the_last_hand_it_stops_if_that_wins_the_match_and_plays_on_if_that_loses_it(level):
    for game in calls_of("twelve-months", 6):
        pays = game.view(0).stop_pays[0]
        for behind, move in ((-15, "stop"), (pays - 1, "stop"), (pays + 1, "koikoi"), (pays + 12, "koikoi")):
            last_hand = replace(game, standing=Standing((40, 40 + behind), hands_in_bout=11))
            assert str(choose_move(last_hand.view(0), level, playouts=100)) == move


def test_far_behind_in_the_last_hand_it_prefers_a_small_chance_of_a_large_win():
    game = KoiKoi.new("twelve-months", seed=1)
    view = replace(game, standing=Standing((30, 45), hands_in_bout=11)).view(0)
    worths = computer_for(view).master().the_match(0).of_outputs(0, (0, 1), 1)

    def worth(gain):
        predicted = outputs.outputs_of(Payoffs((gain, -gain)), 0, (0, 1), 1)
        return sum(x * w for x, w in zip(predicted, worths, strict=True))

    assert 0.1 * worth(20) > 0.8 * worth(3) > 0


def test_a_seat_that_showed_four_of_a_month_holds_three_in_every_determinization():
    game = Suharabana.under(SuharaRules(exchange_four=True), 124)
    (shown,) = (event for event in game.events if isinstance(event, FourShown))
    assert shown.seat != game.turn
    for world in islice(master_of(game).worlds().sampled(random.Random(0)), 20):
        months = [[DECK[card].month for card in hand] for hand in world.hands]
        assert sum(hand.count(shown.month) for hand in months) == months[shown.seat].count(shown.month) == 3


def test_it_risks_nothing_for_mon_that_the_other_side_does_not_have():
    def calls(other):
        games = (replace(game, standing=Standing((30, other))) for game in calls_of("kuroto", 10))
        return sum(choose_move(game.view(0), "master", playouts=100).verb == "koikoi" for game in games)

    assert calls(other=1) == 0 < calls(other=30)


def test_it_follows_house_rules():
    def can_take_both(game):
        if not (asked(game, "play") and {*cards("boar deer")} <= {*game.current.piles[0]}):
            return False
        takes = {card for captures in game.view(0).captures for taken in captures for card in taken}
        return Card.BUTTERFLIES in takes and len(takes) > 1

    def takes_butterflies(game, value):
        rules = replace(game.rules, values=Values(inoshikacho=value, kasu=50 - value // 2, tan=50 - value // 2))
        game = replace(game, rules=rules, current=replace(game.current, rules=rules), standing=Standing((999, 999)))
        return choose_move(game.view(0), "master").card.month == Card.BUTTERFLIES.month

    # Such positions are rare, so each search starts at a seed that has one.
    games = [find(Setup(KoiKoiRules()), can_take_both, seed).game for seed in (10, 109, 130, 238)]
    dear, cheap = (sum(takes_butterflies(game, value) for game in games) for value in (98, 1))
    assert cheap < dear == len(games)


def test_in_suharabana_it_plays_its_better_hands_and_drops_its_worse():
    points = {"join": [], "drop": []}
    for seed in range(120):
        view = (game := Suharabana.new(seed=seed)).view(game.turn)
        points[choose_move(view, "master").verb].append(card_points(view.hand))
    assert fmean(points["join"]) > fmean(points["drop"]) + 15


def join_rate(change):
    games = (change(Suharabana.new(months=6, seed=seed)) for seed in range(40))
    return fmean(choose_move(game.view(game.turn), "master", playouts=160).verb == "join" for game in games)


def test_in_suharabana_it_sits_on_a_lead_in_the_last_month_and_plays_anything_when_it_is_behind():
    def standing(lead, months_played):
        def change(game):
            gratuity = tuple(3 * lead if seat == game.turn else -lead for seat in range(4))
            return replace(game, ledger=game.ledger._replace(gratuity=gratuity, months_played=months_played))

        return join_rate(change)

    assert standing(15, 5) + 0.15 < standing(15, 0) < standing(-15, 5) and standing(-15, 5) > 0.9


def test_in_suharabana_house_rules_change_what_playing_is_worth():
    def lead_of_playing(seed, **house):
        game = Suharabana.under(SuharaRules(**house), seed)
        search = master_of(game).search(for_the_match=False)
        *_, lead = search.compare(*game.moves, 320, random.Random(0))
        return lead

    usual = {seed: lead_of_playing(seed) for seed in range(60)}
    strongest = sorted(usual, key=usual.get)[-6:]
    # Such hands make several yaku, of which only one then counts.
    assert fmean(usual[seed] - lead_of_playing(seed, best_yaku_only=True) for seed in strongest) > 2
