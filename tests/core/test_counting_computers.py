"""The computer players of Hana-awase and Hachi-Hachi."""

from dataclasses import replace
from statistics import fmean

from hanafuda import HachiHachi, HachiHachiRules, HanaAwase, choose_move
from hanafuda.levels import computer_for
from hanafuda.players.fast.hand import Payoffs


def aim_at(start, scores, number):
    game = replace(start, number=number, score_history=start.score_history.plus(scores))
    return lambda *gains: computer_for(game.view(0)).master().the_match(0).of(Payoffs(gains), 0)


def test_master_takes_risks_from_behind_and_sits_on_a_lead():
    for start in (HanaAwase.new(months=3, seed=1), HachiHachi.new(months=3, seed=1)):
        behind, ahead = (aim_at(start, (2 * lead, -lead, -lead), number=3) for lead in (-100, 100))
        gambles = [fmean([aim(200, -100, -100), aim(-200, 100, 100)]) for aim in (behind, ahead)]
        assert gambles[0] > 0 > gambles[1]


def test_master_would_rather_pay_the_last_than_its_rival():
    for start in (HanaAwase.new(months=3, seed=1), HachiHachi.new(months=3, seed=1)):
        aim = aim_at(start, (200, 200, -400), number=2)
        assert aim(-40, -40, 80) > aim(-40, 80, -40) + 20


def test_in_the_last_hand_a_call_that_decides_the_game_is_taken():
    found = set()
    for seed in range(60):
        game = HachiHachi.under(HachiHachiRules(months=3), seed)
        while not game.result and game.asked != "sage":
            game = game.apply(choose_move(game.view(game.turn), "beginner"))
        if game.result:
            continue
        for lead in (2000, -2000):
            scores = tuple(2 * lead if seat == game.turn else -lead for seat in range(3))
            last = replace(game, number=3, score_history=game.score_history.plus(scores))
            view = last.view(game.turn)
            move, motives = choose_move(view, "master", playouts=8), computer_for(view).motives()
            if (motive := motives.of(move)) and motive.ground in ("wins-the-game", "would-lose"):
                assert (game.turn in last.apply("shobu").outcome.winners) == (move.verb == "shobu") == (lead > 0)
                found.add(motive.ground)
            assert move.verb == "shobu" or lead < 0
    assert len(found) == 2
