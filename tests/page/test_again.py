"""Trying again from a position, the same deals again, and a friend's challenge."""

import functools
import json

import pytest

from hanafuda import HachiHachiRules, KoiKoiRules, SuharaRules
from hanafuda.analysis.positions import Positions
from tools.visit.positions import find
from ui.base.setup import Setup
from ui.base.words import signed, tenths
from ui.storage import sharing

RULES = {
    "koikoi": KoiKoiRules(scoring="tally", hands=3),
    "suharabana": SuharaRules(months=2),
    "hachihachi": HachiHachiRules(players=4, months=3),
}


@functools.cache
def finished(name):
    return find(Setup(RULES[name], people=(1,)), lambda game: game.over)._replace(closed=True)


def at_the_end(device, name):
    return device.open("speed=instant", finished(name))


def dealt(game):
    positions = Positions(game)
    return [(positions[start].current.hands, positions[start].current.field) for start in positions.starts]


def test_luck_and_skill_adds_up_to_the_margin_and_calls_it_that(device):
    save = finished("koikoi")
    own, other = save.scorecard.scores
    assert other, "in a tally, the margin is then not the score"
    text = at_the_end(device, "koikoi").act(f"review {save.id}").text
    assert "Your margin in points" in text and f"Result {tenths(10 * (own - other))}" in text


@pytest.mark.parametrize("name", RULES)
def test_the_same_deals_again_are_the_same_and_count_for_nothing(device, name):
    before = at_the_end(device, name).storage["results"]
    save = device.act("same-deals").open().play_to_the_end().app.screen.save
    assert dealt(save.game) == dealt(finished(name).game) and save.game.history != finished(name).game.history
    assert f"In all {signed(sum(save.scorecard.gains))} {signed(sum(finished(name).scorecard.gains))}" in device.text
    assert device.storage["results"] == before and "Luck and skill" in device.act(f"review {save.id}").text


@pytest.mark.parametrize("name", RULES)
def test_trying_again_goes_on_from_the_position_under_review(device, name):
    positions = Positions(finished(name).game)
    step = max(index for index, game in enumerate(positions) if game.turn == 1 and len(game.moves) > 1)
    at_the_end(device, name).app.act(f"review {finished(name).id} {step}")
    device.settle().act("try-from-here")
    assert device.open().app.screen.save.game.current == positions[step].current
    assert "Last time" in device.play_to_the_end().text


def test_the_review_splits_the_result(device):
    screen = at_the_end(device, "koikoi").act(f"review {finished('koikoi').id}").app.screen
    deal = sum(split.deal for split in screen._study.splits)
    assert f"The deal {tenths(deal)}" in device.text and device.html.count('<g class="series') == 3
    assert f"Result {tenths(10 * sum(finished('koikoi').scorecard.gains))}" in device.text


def challenge(device, name):
    fragment = at_the_end(device, name).act("challenge-friend").act("copy").copied.partition("#")[2]
    device.storage.clear()
    return fragment


@pytest.mark.parametrize("name", RULES)
def test_a_challenge_plays_the_same_deals_from_the_same_seat_and_shows_both_results(device, name):
    fragment = challenge(device, name)
    assert len(fragment) < 400 and "Your friend" not in device.open("speed=instant", fragment=fragment + "。").text
    assert not device.storage
    device.act("accept").press(device.moves[0]).act("settings").act("menu").act("rematch")
    save = device.play_to_the_end().app.screen.save
    assert dealt(save.game) == dealt(finished(name).game) and save.setup.people == (1,)
    assert save.rival == finished(name).scorecard and "Your friend" in device.text
    assert device.open("", fragment=fragment).app.screen.save.id == save.id, "the link leads back to it"
    results = device.app.data.results
    assert len(results.recent) == 1 and not results.title.wins and not results.rating_at(name).games


def resign(device):
    return device.act("settings").act("resign").act("yes")


def test_a_challenge_enters_the_record_once_and_its_comparison_outlasts_the_next_try(device):
    fragment = challenge(device, "koikoi")
    save = device.open("speed=instant", fragment=fragment).act("accept").play_to_the_end().app.screen.save
    compared = device.text.partition("In all")[2].partition("Result")[0]
    assert compared in device.act(f"review {save.id}").text
    while "try-from-here" not in device.values("data-act"):
        device.act(f"step {device.app.screen.route.step + 1}")
    device.act("try-from-here")
    del device.storage["finished"]  # as after twenty more games
    assert compared in device.open("", fragment=fragment).text and "accept" not in device.values("data-act")


def test_the_sender_sees_the_friends_result_at_once(device):
    sent = at_the_end(device, "koikoi").act("challenge-friend").act("copy").copied.partition("#")[2]
    assert "the same as yours" in device.open("", fragment=sent).text
    senders = {"challenges": device.storage["challenges"]}
    device.storage.clear()
    friends = device.open("speed=instant", fragment=sent).act("accept").play_to_the_end().app.screen.save.scorecard
    reply = device.act("challenge-friend").act("copy").copied.partition("#")[2]
    device.storage.clear()
    device.storage.update(senders)
    totals = signed(sum(finished("koikoi").scorecard.gains)), signed(sum(friends.gains))
    assert "In all {} {}".format(*totals) in device.open("", fragment=reply).text


def test_a_resigned_challenge_is_not_compared_by_points(device):
    text = resign(device.open("speed=instant", fragment=challenge(device, "koikoi")).act("accept")).text
    assert "You resigned, so there is nothing to compare" in text and "your friend" not in text


def test_an_unfinished_try_is_on_the_start_screen_and_is_not_replaced_unasked(device):
    step = next(index for index, game in enumerate(Positions(finished("koikoi").game)) if game.turn == 1)
    review = f"speed=instant&screen=review {finished('koikoi').id} {step}"
    waiting = at_the_end(device, "koikoi").open(review).act("try-from-here").storage["rematch"]
    assert "rematch" in device.act("settings").act("menu").values("data-act")
    assert "is waiting at hand 1" in device.open(review).act("try-from-here").text
    assert device.storage["rematch"] == waiting


def test_an_unfinished_challenge_is_not_replaced_unasked(device):
    device.open("speed=instant", fragment=challenge(device, "koikoi")).act("accept")
    waiting = device.storage["rematch"]
    assert "is waiting at hand 1" in at_the_end(device, "suharabana").act("same-deals").text
    assert device.storage["rematch"] == waiting


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"seat": 2}, "seat must be from 0 to 1"),
        ({"rules": {"hands": 0}}, "hands must be"),
        ({"showing": 1}, "showing"),
    ],
)
def test_a_bad_challenge_is_named(device, change, complaint):
    document = sharing.unpacked(challenge(device, "koikoi").partition("=")[2])
    assert complaint in device.open("", fragment=f"challenge={sharing.packed(document | change)}").text


def test_deals_that_no_seed_made_are_not_offered_again(device):
    at_the_end(device, "koikoi")
    saved = json.loads(device.storage["koikoi"])
    saved["record"]["seed"] += 1
    device.storage["koikoi"] = json.dumps(saved)
    assert {"same-deals", "challenge-friend"}.isdisjoint(device.open().values("data-act")) and device.state == "over"
