"""Hints, undo, "Why?", the labels, and what a screen reader is told."""

import json
import random
import re
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from hanafuda import KoiKoiRules, SuharaRules, choose_move
from hanafuda.engine.events import Laid
from hanafuda.games.catalogue import new_game
from hanafuda.games.koikoi.yaku import table
from hanafuda.players import PLAYOUTS, slices
from tools.visit.positions import asked, find
from ui.base.setup import Setup
from ui.base.words import card_label, card_name, t
from ui.storage.saves import Save

KOIKOI, SUHARA = Setup(KoiKoiRules()), Setup(SuharaRules())


def unmarked(html):
    return re.sub("<[^>]+>", "", html)


def game_of(device):
    return device.app.screen._host.game


def test_a_hint_is_masters_move_with_a_reason_and_warns_of_the_title_first(device):
    device.open("speed=instant", find(KOIKOI, lambda game: asked(game, "play")))
    assert "a win does not count for your title" in device.act("hint").text
    assert not json.loads(device.act("close").storage["koikoi"])["aided"]
    best = choose_move(game_of(device).view(0), "master", 0, PLAYOUTS)
    assert f"Hint Lay {card_name(best.card)}. " in device.act("hint").act("yes").text
    assert len(device.spoken[-1].split(". ")) >= 2
    assert device.open().act("hint").dialog is None, "it is asked once"
    results = device.play_to_the_end().app.data.results
    assert True not in results.title.wins and results.recent[0].aided


@pytest.mark.parametrize(("setup", "verb"), [(KOIKOI, "koikoi"), (SUHARA, "join")])
def test_a_hint_rings_the_button_that_it_advises(device, setup, verb):
    def ringed():
        return re.findall(r'<button[^>]* class="[^"]*selected[^>]*data-move="([^"]*)"', device.html)

    device.open("speed=instant", find(setup, lambda game: asked(game, verb)))
    assert ringed() == []
    device.act("hint").act("yes")
    assert ringed() == [str(choose_move(game_of(device).view(0), "master", 0, PLAYOUTS))]


def test_a_hint_names_the_capture_that_the_next_hint_advises_on_a_slow_device_and_after_a_reload(device, monkeypatch):
    monkeypatch.setattr(slices, "monotonic", partial(next, count()))  # each step of thought takes a second
    device.open("game=hachihachi&months=3&seed=39&speed=instant")
    device.app.screen._keep(device.app.screen.save._replace(aided=True))
    named = re.search(r"Lay Peony chaff\. Take (.+?) with it\.", device.act("hint").text)[1]
    device.press(next(move for move in device.moves if move.startswith("play peony")))
    assert f"Hint Take {named}." in device.open().act("hint").text


@pytest.mark.parametrize("setup", [KOIKOI, SUHARA])
def test_undo_goes_back_to_the_last_choice_and_the_cards_fall_the_same_again(device, setup):
    device.open("speed=instant", find(setup, lambda game: asked(game, "play"))._replace(seeded=True))
    before, move = game_of(device), device.moves[0]
    after = game_of(device.press(move))
    assert game_of(device.act("undo")).current == before.current
    assert game_of(device.open()).current == before.current
    assert game_of(device.press(move)).current == after.current


def test_a_game_of_one_hand_is_said_to_be_so(device):
    device.open("speed=instant", find(Setup(KoiKoiRules(hands=1)), lambda game: asked(game, "play")))
    assert "The game was 1 hand long." in device.play_to_the_end().text


def test_nothing_can_be_undone_before_a_move(device):
    assert "undo" not in device.open("game=koikoi&seed=1&speed=instant").values("data-act")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_refused_burden_has_its_why_with_the_cards(device, language):
    save = find(SUHARA, lambda game: asked(game, "play") and not all(play.allowed for play in game.view(0).plays))
    burden = next(play for play in save.game.view(0).plays if not play.allowed)
    device.open(f"speed=instant&lang={language}", save).act(f"tap {burden.card}").act("drawer why-refused")
    assert {*map(card_label, (burden.card, *burden.threats[0].yaku.cards))} <= {*device.values("alt")}
    assert "#burdens" in device.act("read suharabana burdens").values("src")[0]


def paying(cause):
    return lambda game: game.result and any(payment.cause == cause for payment in game.result.settlement.payments)


def rashly(setup, wanted):
    """A first hand in which everyone makes the first move on offer. Computers seldom fail in a chase, or get fuke."""
    for seed in range(500):
        game = new_game(setup.rules, seed)
        while not game.result:
            game = game.apply(game.moves[0])
        if wanted(game):
            return Save("rash", setup, game)
    raise LookupError


@pytest.mark.parametrize(
    ("rules", "wanted", "search"),
    [
        *((SuharaRules(), paying(cause), rashly) for cause in ("chase", "fuke")),
        (SuharaRules(), paying("hanto"), find),
        (SuharaRules(method="old"), paying("yaku"), find),
        (SuharaRules(), lambda game: game.result and any(game.result.gratuity), find),
        (KoiKoiRules.of_preset("twelve-months"), lambda game: game.result and game.result.score.bonuses, find),
    ],
)
def test_every_payment_has_its_why(device, rules, wanted, search):
    save = search(Setup(rules), wanted)
    device.open("", save).act("full-account")
    for language in ("en", "ja"):
        whys = [act for act in device.open(f"lang={language}").values("data-act") if "why-paid" in act]
        result = save.game.result
        assert len(whys) == (len(result.settlement.payments) + any(result.gratuity) if rules.players == 4 else 1)
        for why in whys:
            assert t("why.rule") in device.act(why).text and "None" not in device.text and device.values("alt")
            device.act("close")


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("name", ["koikoi", "suharabana"])
def test_every_card_laid_is_announced_once(device, name, speed):
    device.open(f"game={name}&seed=3&speed={speed}")
    chance = random.Random(1)
    while not game_of(device).result:
        device.press(chance.choice(device.moves))
    laid = [event.card for event in game_of(device).current.log if isinstance(event, Laid)]
    spoken = " ".join(device.spoken)
    assert laid and spoken.count(" laid ") == len(laid)
    assert all(f"laid {card_name(card)}" in spoken for card in laid)


def test_the_table_is_read_on_request_without_a_hidden_card(device):
    save = find(SUHARA, lambda game: asked(game, "play") and len(game.current.hands[0]) == 4)
    hand, text = save.game.current, device.open("", save).act("drawer table").text
    assert all(card_label(card) in text for card in (*hand.hands[0], *hand.field))
    assert all(card_name(card) in text for pile in hand.piles for card in pile)
    hidden = [card for card in (*hand.stock, *sum(hand.hands[1:], ())) if card.kind != "chaff"]
    without_names = re.sub(r"M[rs] \w+", "", text)  # Mr Deer is no card
    assert hidden and not any(card_name(card) in without_names for card in hidden)


def test_cards_are_labelled_in_a_first_game_and_then_on_request(device):
    assert 'class="label"' in device.open("game=koikoi&preset=hayate&seed=1&speed=instant").html
    assert 'class="label"' not in device.play_to_the_end().act("start koikoi").html
    assert 'class="label"' in device.act("settings").choose("labels", "on").html
    assert device.choose("text", "large").open().print == "large"


def test_the_labels_outlast_an_abandoned_game_and_their_end_is_announced(device):
    device.open("game=koikoi&preset=hayate&seed=1&speed=instant").act("settings").act("resign").act("yes")
    assert "bear their month" not in device.text and 'class="label"' in device.act("start koikoi").html
    assert "month only against Gentle and Beginner" in device.play_to_the_end().open().text
    assert 'class="label"' in device.act("keep-labels").act("start koikoi").html


def test_a_pile_is_not_one_short_of_a_yaku_that_would_not_count(device):
    device.storage["koikoi"] = (Path(__file__).parents[1] / "samples/hints/moon.json").read_text()
    device.open("speed=instant").act("play koikoi")
    game = game_of(device)
    (moon_viewing,) = (yaku for yaku in table(game.rules) if yaku.id == "tsukimi")
    assert moon_viewing.lacks(game.current.piles[1]) == 1 and not moon_viewing.is_broken(game.current.piles[0])
    assert t("pile.one-short", yaku="Moon Viewing") not in unmarked(device.html)
    assert "Master rates it" in device.act("hint").text


def test_a_pile_is_one_short_of_a_yaku_that_would_count(device):
    def is_near(game):
        return "grass-moon" in game.current.piles[1] and "chrysanthemum-cup" not in sum(game.current.piles, ())

    setup = Setup(KoiKoiRules(sake="alone"))
    device.open("speed=instant", find(setup, lambda game: asked(game, "play") and is_near(game)))
    assert t("pile.one-short", yaku="Moon Viewing") in unmarked(device.html)


@pytest.mark.parametrize("setup", [KOIKOI, SUHARA])
def test_the_last_result_can_be_opened_again_after_a_reload_too(device, setup):
    device.open("speed=instant", find(setup, lambda game: game.result and any(game.current.piles))).act("full-account")
    why = next(act for act in device.values("data-act") if "why-paid" in act)
    explained = device.act(why).dialog
    device.act("close").press("next").open().act("settings")
    assert "Hand 1" in device.act("drawer result").text and device.act(why).dialog == explained
