"""The split of a result into luck and skill. The `strength` benchmark checks it over many more games."""

import random
from functools import reduce
from itertools import islice

import pytest

from hanafuda import HachiHachi, HanaAwase, KoiKoi, KoiKoiRules, Suharabana, choose_move
from hanafuda.analysis import luck
from hanafuda.analysis.luck import TENTHS, Split, splits
from hanafuda.analysis.positions import Positions
from hanafuda.levels import computer_for, think
from hanafuda.players.fast.hand import Payoffs


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    monkeypatch.setattr(luck, "STOCKS", 3)
    monkeypatch.setattr(luck, "WORLDS", 4)


def first_thought(view):
    return next(think(view, "master", 0, 0, for_the_match=False))


def split(game, seat, own, others=first_thought):
    while not game.over:
        view = game.view(game.turn)
        game = game.apply((own if game.turn == seat else others)(view))
    return game, [*filter(None, splits(Positions(game), seat))]


def level(name):
    return lambda view: choose_move(view, name, playouts=0)


@pytest.mark.parametrize(
    "start",
    [
        KoiKoi.new("hayate", seed=4),
        KoiKoi.new(players=4, show_cards=True, seed=2),
        Suharabana.new(players=5, months=4, seed=3),
        HanaAwase.new(months=3, seed=1),
        HachiHachi.new(players=5, months=6, seed=1),
    ],
)
def test_the_parts_of_each_hand_add_up_to_its_result(start):
    game, found = split(start, 1, level("beginner"), level("regular"))
    assert [part.result for part in found] == [TENTHS * hand.gains[1] for hand in game.booked]
    assert any(part.deal for part in found) and any(part.draws for part in found)
    assert any(any(part.choices) for part in found)


def test_whoever_plays_as_master_first_thinks_has_only_luck():
    _, found = split(KoiKoi.new("eight-rounds", seed=1), 0, first_thought)
    assert {part.choices for part in found} == {(0, 0)} and any(part.luck for part in found)


def test_a_slip_costs_its_maker_what_it_brings_the_other_side():
    game, own = split(KoiKoi.new("eight-rounds", seed=1), 0, level("gentle"))
    theirs = [*filter(None, splits(Positions(game), 1))]
    assert [part.choices for part in own] == [(-part.choices[0], 0) for part in theirs]
    assert reduce(Split.plus, own).choices[0] < -5 * TENTHS


def test_among_three_what_one_player_throws_away_comes_to_the_others():
    game, own = split(HanaAwase.new(months=6, seed=1), 0, level("gentle"))
    others = [[*filter(None, splits(Positions(game), seat))] for seat in (1, 2)]
    lost, *won = (reduce(Split.plus, parts).choices[0] for parts in (own, *others))
    assert lost < -50 * TENTHS and sum(won) == pytest.approx(-lost, rel=0.1)


def test_a_move_is_judged_by_how_hands_end_and_not_by_the_network_that_prefers_one():
    view = KoiKoi.new(seed=1).view(KoiKoi.new(seed=1).turn)
    search = computer_for(view).master().search(for_the_match=False)
    differences = [*islice(search.differences(view.moves[0], view.moves[-1], view.seat, random.Random(0)), 20)]
    assert any(differences) and all(mon == round(mon) for mon in differences)


def test_a_mon_counts_for_less_where_the_last_payment_will_be_cut_short():
    def worth(preset, mon):
        game = KoiKoi.new(preset, seed=1)
        return computer_for(game.view(0)).master().final_margin(0).of(Payoffs((mon, -mon)), 0)

    assert worth("basic", 7) - worth("basic", 1) == pytest.approx(5)
    assert worth("basic", 40) - worth("basic", -40) == pytest.approx(30)
    assert worth("twelve-months", 7) == 7


def test_the_skill_part_orders_the_levels():
    def skill(name):
        games = (split(KoiKoi.new("twelve-months", seed=seed), 0, level(name))[1] for seed in range(2))
        return sum(part.choices[0] for found in games for part in found)

    assert skill("gentle") < skill("regular") < 0


def test_the_deal_is_worth_the_same_however_it_is_played(monkeypatch):
    start = KoiKoi.under(KoiKoiRules(hands=1), 5)
    (careful,), (careless,) = (split(start, 0, level(name))[1] for name in ("regular", "gentle"))
    assert careful.deal == careless.deal and careful.choices != careless.choices


def test_a_hand_that_was_resigned_is_left_out():
    game = KoiKoi.new(seed=1)
    while game.number < 2:
        game = game.apply(game.moves[-1])
    assert len([*filter(None, splits(Positions(game.resign(0)), 0))]) == 1
