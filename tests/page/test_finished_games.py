"""Finished games: keeping, reviewing and sharing them."""

import base64
import functools
import json
import re
import zlib

import pytest

from hanafuda import DECK, KoiKoiRules, SuharaRules
from tests.page.device import Device
from tools.visit.positions import find
from ui.base.setup import Setup
from ui.base.words import card_label
from ui.storage import sharing
from ui.storage.finished import Finished
from ui.storage.results import KEPT_OF_EACH_GAME


@functools.cache
def finished(name):
    rules = KoiKoiRules(hands=2) if name == "koikoi" else SuharaRules(months=2)
    return find(Setup(rules), lambda game: game.over)._replace(closed=True)


def reviewing(device, name):
    return device.open("", finished(name)).act(f"review {finished(name).id}")


def link_of(device):
    return device.act("share").act("copy").copied


@pytest.mark.parametrize("name", ["koikoi", "suharabana"])
def test_a_game_is_stepped_through_with_every_card_shown(device, name):
    reviewing(device, name)
    for step in range(1, len(finished(name).game.history) + 1):
        board = device.html.partition('class="cloth-panel"')[2]
        assert sorted(re.findall(' alt="([^"]+)"', board)) == sorted(map(card_label, DECK))
        assert board.count('class="label"') == len(DECK)
        device.act(f"step {step}")
    assert device.app.screen.game.over
    assert device.choose("hand", "2").app.screen.game.number == 2


def test_a_costly_move_is_shown_with_masters_choice(device):
    assert "cost about" in reviewing(device, "suharabana").text
    device.act(next(command for command in device.values("data-act") if command.startswith("show-slip")))
    assert "Master, seeing only this hand:" in device.text and device.app.screen.game.turn == 0
    assert device.revealed == "on-turn" and 'id="on-turn"' in device.html


def test_the_review_itemises_a_settlement_and_explains_each_payment(device):
    screen = reviewing(device, "suharabana").app.screen
    while not screen.game.result:
        device.act(f"step {screen.route.step + 1}")
    payments = screen.game.result.settlement.payments
    assert device.revealed == "settled" and device.html.count('<button class="payment"') >= len(payments) > 0
    assert "→" not in device.html.partition('class="caption"')[2]
    assert device.act("drawer why-paid").dialog


def test_the_last_twenty_games_are_kept_and_listed_with_the_yaku_made(device):
    device.open("")
    for number in range(KEPT_OF_EACH_GAME + 2):
        device.app.data.keep(device.app.data.claim("koikoi")[0], finished("koikoi")._replace(id=f"game-{number}"))
    kept = [f"game-{number}" for number in range(2, KEPT_OF_EACH_GAME + 2)]
    assert Finished.load(device.app.data.documents).ids == kept
    commands = device.open().act("record").values("data-act")
    assert [command for command in commands if command.startswith("review")] == [f"review {id}" for id in kept[::-1]]
    own = [yaku for hand in finished("koikoi").game.booked for pile, yaku in hand.yaku if pile == 0]
    assert dict(device.app.data.results.sums_at("koikoi").yaku) == {yaku: 22 * own.count(yaku) for yaku in own}
    assert "Review" in device.act("review game-2").text


@pytest.mark.parametrize("name", ["koikoi", "suharabana"])
def test_a_shared_link_or_file_opens_the_game_and_stores_only_its_review(device, name):
    site, _, fragment = link_of(reviewing(device, name)).partition("#")
    (file,) = device.act("save-game").downloads.values()
    device.storage.clear()
    assert (
        site == f"{device.site}?openExternalBrowser=1"
        and device.open("", fragment=fragment).app.screen.save.game.history == finished(name).game.history
    )
    assert device.act("record").fragment == ""
    assert device.import_file(file.encode()).app.screen.save.game.history == finished(name).game.history
    assert [*device.storage] == ["cache:reviews"]


def test_a_game_that_another_tab_finished_is_reviewed_whole(device):
    device.open("game=koikoi&preset=hayate&seed=1&speed=instant").act("settings").act("menu")
    other = Device()
    other.storage = device.storage
    ended = other.open("speed=instant").act("play koikoi").play_to_the_end().app.screen.save
    other.close()
    assert device.act("record").act(f"review {ended.id}").app.screen.save.game.history == ended.game.history


def pack(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda link, _: link[:-40], "cut short"),
        (lambda *_: "<b>こ", "damaged"),
        (lambda *_: pack(b" " * 2 * sharing.LARGEST), "more than 1,000,000 bytes"),
        (lambda _, game: sharing.packed(game | {"version": 2}), "later version"),
        (lambda _, game: sharing.packed(game | {"record": game["record"] | {"moves": []}}), "not finished"),
        (lambda _, game: pack(json.dumps([game]).encode()), "expected an object"),
    ],
)
def test_a_bad_link_is_named(device, change, complaint):
    game = sharing.game_document(finished("koikoi"))
    fragment = "replay=" + change(sharing.packed(game), game)
    assert complaint in device.open("", fragment=fragment).text and device.act("close").state == "menu"


def test_a_review_says_who_won_the_score_and_who_resigned(device):
    save = find(Setup(KoiKoiRules()), lambda game: game.number == 2 and game.turn == 0).resigned(0)
    text = device.open("", fragment=sharing.game_fragment(save)).text
    assert "Mr Deer won Ruby resigned." in text and f"Mr Deer {save.game.scores[1]} mon" in text
    assert device.act(f"step {len(save.game.made)}").spoken[-1].endswith("Ruby resigned. Mr Deer won.")


def test_a_game_too_long_to_keep_pushes_out_no_other(device, monkeypatch):
    kept = Finished().adding(finished("koikoi"))
    monkeypatch.setattr("ui.storage.finished.LONGEST", 100)
    assert kept.adding(finished("suharabana")) == kept
    assert "Moves not kept" in device.open("", finished("suharabana")).act("menu").act("record").text


def test_a_game_too_long_for_a_link_is_offered_as_a_file_which_opens(device, monkeypatch):
    monkeypatch.setattr(sharing, "LARGEST", 100)
    assert "too long for a link" in reviewing(device, "koikoi").act("share").text and "copy" not in device.values(
        "data-act"
    )
    (file,) = device.act("save-game").downloads.values()
    assert device.open("screen=record").import_file(file.encode()).app.screen.save.game.over


def test_a_review_that_is_no_longer_kept_is_not_called_damaged(device):
    assert "not on this device" in device.open("screen=review long-ago").text and "damaged" not in device.text
