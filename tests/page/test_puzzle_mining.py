"""The proof of a puzzle, and what proving again and topping up do to a game's file."""

import math
import random
import sys
from itertools import count

import pytest

from hanafuda import Move
from hanafuda.games.catalogue import new_game
from hanafuda.players.master.features import twin_of
from hanafuda.players.master.search import RolloutResult, Search
from tools.puzzles import __main__ as command
from tools.puzzles import stock
from tools.puzzles.plans import PLANS
from tools.puzzles.proof import FEWEST_WORLDS, MOST_ROLLOUTS, proof_of
from ui.screens.puzzles import collection
from ui.screens.puzzles.collection import read_puzzles

PLAN = PLANS["koikoi"]
CALLS = sorted((one for one in read_puzzles("koikoi").puzzles if one.theme == "call"), key=lambda one: -one.leads[0])
STOP, KOIKOI = Move("stop"), Move("koikoi")


@pytest.fixture
def prove(monkeypatch):
    """Prove that stopping is ahead by 1, where its true lead and the luck are given. It also counts the worlds."""
    game = CALLS[0].position(PLAN.rules)

    def prove(lead, spread, seed="", repeats=1):
        worlds = count()

        def survey(_, chance):
            while True:
                worth = chance.gauss(lead, spread)
                for _ in range(repeats):
                    next(worlds)
                    yield [RolloutResult(STOP, None, worth, 1), RolloutResult(KOIKOI, None, 0, 0)]

        monkeypatch.setattr(Search, "survey", survey)
        return proof_of(STOP, game.view(game.turn), 1, seed), next(worlds)

    return prove


def test_a_plain_case_ends_at_the_first_look(prove):
    (verdict, worlds), refused = prove(lead=5, spread=2), prove(lead=0.2, spread=2)
    assert verdict.sure_lead > 4 and worlds == FEWEST_WORLDS
    assert refused == prove(lead=-5, spread=2) == (None, FEWEST_WORLDS)


def test_a_sure_lead_is_searched_on_until_the_values_are_known_or_the_budget_is_spent(prove):
    verdict, worlds = prove(lead=50, spread=13)
    assert verdict.values[STOP].worth.error <= 0.25 and FEWEST_WORLDS < worlds < MOST_ROLLOUTS // 2
    verdict, worlds = prove(lead=50, spread=80)
    assert verdict and worlds == MOST_ROLLOUTS // 2


def test_a_lead_just_short_of_the_margin_is_not_proved_by_looking_often(prove):
    assert not any(prove(lead=0.99, spread=3, seed=str(seed))[0] for seed in range(25))


def test_worlds_that_are_alike_do_not_count_as_more_evidence(prove):
    verdict, worlds = prove(lead=9, spread=1, repeats=8)
    assert verdict.leads[0].error == pytest.approx(1 / math.sqrt(worlds / 8), rel=0.35)


def test_a_chaff_is_never_the_answer_while_its_twin_can_be_played():
    for seed in count():
        game = new_game(PLAN.rules, seed)
        while not game.result and len(game.moves) != 2:
            game = game.apply(random.Random(seed).choice(game.moves))
        if not game.result and game.moves[0].card and len({twin_of(move.card) for move in game.moves}) == 1:
            break
    assert not any(proof_of(move, game.view(game.turn), 0.001, "") for move in game.moves)


def test_proving_again_rewrites_values_drops_wrong_answers_and_frees_no_id(tmp_path, monkeypatch):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["puzzles", "koikoi", *arguments])
        command.main()
        return read_puzzles("koikoi")

    sound, other = CALLS[:2]
    stale = sound._replace(answers=tuple(answer._replace(worth=99) for answer in sound.answers))
    wrong, next_seed = other._replace(answers=other.answers[::-1]), 100 + max(sound.seed, other.seed)
    for module in (command, collection):
        monkeypatch.setattr(module, "file_of", lambda game: tmp_path / "puzzles.json")
    stock.write(stock.empty(PLAN)._replace(next_seed=next_seed, puzzles=(stale, wrong)), tmp_path / "puzzles.json")

    (kept,) = run("--prove").puzzles
    assert kept[:3] == sound[:3] and kept.answers[0].worth == pytest.approx(sound.answers[0].worth, abs=3)

    tried = []
    monkeypatch.setitem(PLANS, "koikoi", PLAN._replace(wanted={"call": 2}))
    monkeypatch.setattr(stock, "likely", lambda plan, seed, themes: tried.append(seed) or len(tried) == 3)
    monkeypatch.setattr(stock, "proved", lambda plan, candidate: other._replace(seed=tried[-1]))
    topped_up = run()
    assert tried[0] == next_seed and topped_up.next_seed == next_seed + 3
    assert {puzzle.seed for puzzle in topped_up.puzzles} == {sound.seed, next_seed + 2}

    monkeypatch.setitem(PLANS, "koikoi", PLAN._replace(rules=type(PLAN.rules)()))
    with pytest.raises(SystemExit):
        run("--prove")
    assert read_puzzles("koikoi") == topped_up
