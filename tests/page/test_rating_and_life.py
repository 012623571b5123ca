"""The rating, what help does to it and to the title, and the record of all games."""

import functools
import json
import random
from pathlib import Path

import pytest
from glicko2 import Player

from hanafuda import HanaAwaseRules, KoiKoi, KoiKoiRules, SuharaRules
from hanafuda.analysis.positions import Positions
from hanafuda.engine.events import Said
from hanafuda.engine.parsing import read
from hanafuda.games.catalogue import GAMES
from hanafuda.players import Level
from tools.visit.positions import asked, find
from ui.base.packing import as_text
from ui.base.setup import Setup
from ui.games.catalogue import page_of
from ui.storage import ledger
from ui.storage.rating import LEVEL_RATINGS, Rating, Scored, strength_of
from ui.storage.results import Results

SAMPLES = Path(__file__).parent.parent / "samples"
WEEK = 7 * 24 * 3600


@functools.cache
def ended(is_won):
    return find(Setup(KoiKoiRules()), lambda game: game.over and (0 in game.outcome.winners) == is_won)


def against(save, level):
    return save._replace(setup=save.setup._replace(level=level))


def rating_after(save):
    return Results().counting(save).rating_at(save.setup.game)


def test_the_library_gives_the_example_of_glickmans_paper():
    player = Player(1500, 200, 0.06)
    player.update_player([1400, 1550, 1700], [30, 100, 300], [1, 0, 0])
    assert (player.rating, player.rd) == pytest.approx((1464.06, 151.52), abs=0.02)


@pytest.mark.parametrize("game", GAMES)
def test_the_levels_are_anchored_in_order(game):
    assert [*LEVEL_RATINGS[game]] == [*Level] and [*LEVEL_RATINGS[game].values()] == sorted(
        {*LEVEL_RATINGS[game].values()}
    )


@pytest.mark.parametrize(("opponents", "share"), [(1, 0.5), (3, 0.25)])
def test_whoever_wins_an_even_share_is_rated_as_the_level_is(opponents, share):
    chance, rating = random.Random(0), Rating()
    for _ in range(400):
        rating = rating.after(Scored(chance.random() < share, 0, strength_of("koikoi", Level.MASTER, opponents)))
    assert abs(rating.value - LEVEL_RATINGS["koikoi"][Level.MASTER]) < rating.margin(0) < 150
    assert rating.margin(0) < rating.margin(52 * WEEK) < rating.margin(9999 * WEEK) <= 700


def test_a_win_over_master_is_worth_more_than_one_over_beginner():
    over = [rating_after(against(ended(True), level)).value for level in (Level.BEGINNER, Level.MASTER)]
    assert rating_after(ended(False)).value < Rating().value < over[0] < over[1] - 100


@pytest.mark.parametrize(
    ("is_won", "flags", "counted"),
    [
        (True, {}, (True,)),
        (True, {"aided": True}, ()),
        (False, {"aided": True}, (False,)),
        (True, {"aided": True, "forfeited": True}, (False,)),
    ],
)
def test_help_earns_nothing_and_wipes_out_no_loss(is_won, flags, counted):
    results = Results().counting(ended(is_won)._replace(**flags))
    rating = results.rating_at("koikoi")
    assert results.title.wins == counted == (rating.value > Rating().value,) * rating.games


def test_an_undo_from_behind_asks_and_then_counts_as_a_loss_even_after_a_hint(device):
    save = find(Setup(KoiKoiRules()), lambda game: asked(game, "play") and game.is_behind(0))._replace(aided=True)
    assert "counts as a loss" in device.open("speed=instant", save).press(device.moves[0]).act("undo").text
    assert not device.act("close").app.screen.save.forfeited
    assert device.act("undo").act("yes").open().app.screen.save.forfeited
    assert device.press(device.moves[0]).act("undo").dialog is None


@pytest.mark.parametrize(
    ("setup", "is_rated"),
    [
        (Setup(SuharaRules(months=3)), True),
        (Setup(SuharaRules(months=2)), False),
        (Setup(SuharaRules(), people=(0, 1)), False),
        (Setup(KoiKoiRules(), names=("Ann", "Bo")), False),
        (Setup(KoiKoiRules(hands=1)), False),
        (Setup(KoiKoiRules(players=4)), False),
    ],
)
def test_which_games_are_rated(setup, is_rated):
    assert rating_after(find(setup, lambda game: True).resigned(0)).games == is_rated


def test_the_end_of_a_game_shows_the_rating_unless_a_link_named_the_deals(device):
    assert "Rating" not in device.open("game=koikoi&seed=1&speed=instant").play_to_the_end().text
    assert "This game counts for no title or rating. A link fixed the deals." in device.text
    assert "Provisional, after 1 game" in device.act("start koikoi").play_to_the_end().text


def test_an_undo_from_behind_asks_before_the_first_rated_game_too(device):
    setup = Setup(HanaAwaseRules(months=6), level=Level.GENTLE)
    device.open("speed=instant", find(setup, lambda game: asked(game, "play") and game.is_behind(0)))
    assert "counts as a loss for your rating," in device.press(device.moves[0]).act("undo").text
    assert not device.app.screen.save.aided


@pytest.mark.parametrize(
    ("is_won", "flags", "sentence"),
    [
        (True, {}, "This game counts as a win for your title and your rating."),
        (False, {"aided": True}, "This game counts as a loss for your title and your rating."),
        (True, {"aided": True}, "You used a hint or an undo, so this game does not count"),
        (True, {"aided": True, "forfeited": True}, "while you were behind, so this game counts as a loss"),
        (True, {"carried_on": True}, "no title or rating. It was carried on"),
    ],
)
def test_the_final_screen_says_why_the_game_counted_as_it_did(device, is_won, flags, sentence):
    assert sentence in device.open("", ended(is_won)._replace(closed=True, **flags)).text


@pytest.mark.parametrize("is_won", [True, False])
@pytest.mark.parametrize(("rules", "seeded"), [(KoiKoiRules(), True), (KoiKoiRules(hands=1), False)])
def test_known_deals_and_house_rules_count_for_no_title(rules, seeded, is_won):
    save = find(Setup(rules), lambda game: game.over and game.outcome.winners == (int(not is_won),))
    assert Results().counting(save._replace(seeded=seeded)).title.wins == ()


@pytest.mark.parametrize(("people", "counts"), [((0,), True), ((0, 1), False), ((1, 3), True), ((0, 3), False)])
def test_a_match_counts_for_the_title_when_all_people_were_on_one_side(people, counts):
    save = find(Setup(KoiKoiRules(players=4), people), lambda game: True).resigned(people[0])
    assert Results().counting(save).title.wins == ((False,) if counts else ())


def test_the_record_has_levels_rules_calls_best_hands_and_the_album(device):
    def calls(game):
        hands = [game for game in Positions(game) if game.result]
        return [hand.result.winner == 0 for hand in hands if Said(0, "koikoi") in hand.current.log]

    setup = Setup(KoiKoiRules.of_preset("eight-rounds"), level=Level.MASTER)
    save = find(setup, lambda game: game.over and {*calls(game)} == {True, False})
    text = device.open("", save).act("settings").act("menu").act("record").text
    best = max(hand.gains[0] for hand in save.game.booked)
    assert f"in {len(calls(save.game))} hands, and won {sum(calls(save.game))} of them" in text
    assert f"Best hands +{best}" in text and "Eight rounds · Two players · Master" in text
    made = {yaku for hand in save.game.booked for pile, yaku in hand.yaku if pile == 0}
    assert text.count("Still to make") == len(page_of("koikoi").album().keys() - made)


def test_a_finished_game_that_stays_in_its_place_is_counted_once(device):
    data = device.open("").app.data
    data.keep(data.claim("koikoi")[0], ended(True))
    for number in range(101):
        data.count(ended(False)._replace(id=f"with-friends-{number}"))
    assert sum(tally.games for tally in device.open().app.data.results.sums_at("koikoi").tallies) == 102


def test_the_games_of_release_1_begin_the_record(device):
    sample = (SAMPLES / "export-v1-evening.json").read_bytes()
    (old,) = json.loads(sample)["documents"]["results"]["recent"]
    device.open("").act("settings").import_file(sample).act("yes").act("close").act("record")
    results = device.app.data.results
    assert [(tally.against, tally.games) for tally in results.sums_at("koikoi").tallies] == [("regular", 1)]
    assert (results.recent[0].ended, results.recent[0].level) == (old["ended"], "regular")
    assert device.open().app.data.results == results


def test_an_old_result_whose_game_is_gone_is_still_counted(device):
    old = {"id": "a", "game": "koikoi", "ended": 1, "verdict": "won", "scores": [30, 0]}
    device.storage["results"] = json.dumps({"version": 1, "recent": [old], "title_wins": [True]})
    assert "Earlier games 1 1 100%" in device.open("", ended(False)).open("screen=record").text
    assert device.app.data.results.title.wins == (True, False)


def test_a_game_takes_little_room_and_the_next_unpacks_only_the_last_page():
    short = [ended(True), ended(False)._replace(game=KoiKoi.new(seed=1).resign(0))]
    results, sizes = Results(), {}
    for number in range(1, 601):
        results = results.counting(against(short[number % 2], [*Level][number % 4])._replace(id=f"{number:016x}"))
        if number in (200, 600):
            sizes[number] = len(as_text(results))
    assert sizes[600] - sizes[200] < 400 * 50 and results.rating_at("koikoi").games == 600
    ledger._ends_in.cache_clear()
    assert read(Results, json.loads(as_text(results))).counting(ended(True)).games == 601
    assert ledger._ends_in.cache_info().currsize == 1
