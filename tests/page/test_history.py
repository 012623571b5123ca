"""Every screen has an address, and Back closes the dialog or goes up one screen."""

import asyncio

import pytest

from hanafuda import KoiKoiRules
from tests.page.test_finished_games import finished
from tests.page.test_lessons import follow, notes
from tests.page.test_scorekeeper import seated, typed
from tools.visit.positions import asked, find
from ui.app import history
from ui.base import commands, routes
from ui.base.commands import UnknownCommand, decode
from ui.base.setup import Setup

QUICK = "speed=instant"


def screen(device):
    return device.html.partition(' id="')[2].partition('"')[0]


def way_out(device):
    """The screens that Back leads through, until it would leave the site."""
    seen = []
    while device.history.place:
        seen.append(screen(device.back()))
        assert device.dialog is None
    return seen


@pytest.mark.parametrize(
    ("taps", "way"),
    [
        (["settings"], ["menu"]),
        (["settings", "data"], ["menu"]),
        (["start koikoi basic"], ["menu"]),
        (["start koikoi basic", "drawer yaku"], ["table", "menu"]),
        (["start koikoi basic", "drawer yaku", "close", "settings", "menu"], []),
        (["options koikoi", "house-rules koikoi", "send-rules"], ["house-rules", "options", "menu"]),
        (["options koikoi", "house-rules koikoi", "use-rules", "deal"], ["menu"]),
        (["learn", "learn yaku", "settings"], ["table", "course", "menu"]),
        (["learn", "first-game koikoi", "settings", "resign", "yes", "start koikoi"], ["menu"]),
        (["scorekeeper"], ["menu"]),
    ],
)
def test_back_goes_up_one_and_a_reload_stays(device, taps, way):
    device.open(QUICK)
    for tap in taps:
        device.act(tap)
    assert way_out(device) == way
    device.storage.clear()
    device.open(QUICK)
    for tap in taps:
        device.act(tap)
    before, had_dialog = device.html, bool(device.dialog)
    assert device.open().html == before and way_out(device) == way[had_dialog:]


def test_back_from_a_links_table_leads_to_the_start_screen_which_stays(device):
    device.open(f"game=koikoi&seed=1&{QUICK}")
    assert device.query == f"game=koikoi&seed=1&{QUICK}"
    assert way_out(device) == ["menu"] and device.query == QUICK and screen(device.open()) == "menu"
    assert screen(device.back(-1)) == "table", "Forward"


def test_back_declines_a_links_question(device):
    device.open(f"game=koikoi&seed=1&{QUICK}")
    saved = device.storage["koikoi"]
    assert device.open(f"game=koikoi&seed=2&{QUICK}").open().dialog
    assert way_out(device) == ["menu"] and device.query == QUICK and device.storage["koikoi"] == saved


def test_coming_back_from_another_site_to_the_start_screen_does_not_lead_on(device):
    device.open(QUICK).act("start koikoi basic")
    device.history.place, device.history.was_revisited = 0, True
    assert screen(device.open()) == "menu"


def test_a_reload_stays_on_the_reviews_step_and_steps_add_no_entries(device):
    save = finished("koikoi")
    device.open("", save).act("menu").act("record").act(f"review {save.id}").act("step 1").act("step 2")
    before = device.html
    assert device.open().html == before and way_out(device) == ["record", "menu"]
    assert screen(device.act("record").open()) == "record"


@pytest.mark.parametrize("reloads", [False, True])
def test_a_review_leads_back_to_the_final_screen_from_which_it_was_opened(device, reloads):
    save = finished("koikoi")._replace(closed=True)
    device.open("", save).act(f"review {save.id}").act("step 1")
    if reloads:
        device.open()
    assert {"play koikoi", "same-deals"} <= {*device.values("data-act")} and way_out(device) == ["final", "menu"]


def test_a_sent_game_keeps_its_step_and_can_be_gone_forward_to(device):
    save = finished("koikoi")
    link = device.open("", save).act(f"review {save.id}").act("share").values("value")[0]
    before = device.open("", save).follow_fragment(link.partition("#")[2]).act("step 1").html
    assert device.open().html == before
    assert screen(device.back()) == "record" and device.fragment == "" and device.back(-1).html == before


@pytest.mark.parametrize("lesson", ["koikoi", "seating"])
def test_a_reload_stays_on_every_step_of_a_lesson(device, lesson):
    device.open(f"learn={lesson}&{QUICK}")
    for step in notes(lesson):
        before = device.html
        assert device.open().html == before and device.history.place == 2
        follow(device, step)
    assert way_out(device) == ["menu"]


def test_the_scorekeepers_pages(device):
    typed(seated(device), s0="150", s1="75").act("settle").act("scorekeeper entry").choose("points-0", "9")
    device.act("scorekeeper sheet").act("scorekeeper hand")
    assert screen(device.open()) == "keeper-hand" and way_out(device) == ["keeper-sheet", "menu"]
    assert screen(device.open("screen=scorekeeper+hand+7")) == "keeper-entry"


def test_back_asks_before_it_drops_edited_house_rules(device):
    device.open(QUICK).act("options koikoi").choose("level", "master").act("house-rules koikoi").choose("mon", "7")
    assert "Leave without your changes" in device.back().text
    assert screen(device.back()) == "house-rules" and device.dialog is None
    assert "Leave without your changes" in device.act("options koikoi").text
    setup = device.act("yes").act("deal").app.screen.save.setup
    assert (setup.rules, setup.level) == (KoiKoiRules(), "master") and way_out(device) == ["menu"]


def test_back_gives_up_a_screen_whose_files_have_not_come(device):
    device.open(QUICK)
    fetch, may_come = device.fetch_archives, asyncio.Event()

    async def slowly(needs):
        await may_come.wait()
        await fetch(needs)

    device.fetch_archives = slowly
    device.app.act("record")
    assert device.state == "busy" and device.history.place == 1
    device.spawn(device.history.travel(-1))
    device.step_until(lambda: device.state == "menu")
    may_come.set()
    assert screen(device.settle()) == "menu" and way_out(device) == []


def test_back_while_the_first_files_come_opens_the_entry_that_it_led_to(device):
    device.open(QUICK).act("record")
    fetch = device.fetch_archives

    async def after_back(needs):
        device.history.place = 0
        await fetch(needs)

    device.fetch_archives = after_back
    assert screen(device.open()) == "menu" and device.query == QUICK


def test_an_embedded_game_adds_nothing_to_the_history(device):
    device.is_framed = True
    device.open(QUICK).act("options koikoi").act("deal").act("settings").act("menu").act("learn").act("learn yaku")
    assert len(device.history.entries) == 1 and screen(device.open()) == "table"


def test_the_address_is_still_kept_where_the_browser_will_not_go_back(device, monkeypatch):
    monkeypatch.setattr(history, "_PATIENCE", 0)
    device.open(QUICK).history.go_back = lambda entries: None
    assert device.act("record").act("menu").act("learn").query == f"{QUICK}&screen=learn"


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        ("nowhere", "screen=nowhere"),
        ("review", "screen=review"),
        ("learn+yaku+x", "screen=learn yaku x"),
        ("learn+poker", "no lesson 'poker'"),
        ("learn+yaku+999", "the step"),
        ("options+poker", "not 'poker'"),
        ("play+poker", "not 'poker'"),
        ("review+gone", "not on this device"),
    ],
)
def test_an_address_that_leads_nowhere_says_so(device, address, complaint):
    assert complaint in device.open(f"screen={address}").text and screen(device) == "menu"


@pytest.mark.parametrize("command", ["", "dance", "hint", "start", "tap no-card", "settings now", "review a b"])
def test_an_unknown_action_is_an_error(device, command):
    with pytest.raises(UnknownCommand):
        device.open("").app.act(command)


@pytest.mark.parametrize(
    "command",
    [routes.Learn(), routes.Learn("yaku", 3), routes.Scorekeeper(routes.KeeperPage.HAND, 2), commands.Read("deck")],
    ids=str,
)
def test_an_action_is_read_back_from_its_text(command):
    assert vars(decode(str(command), (*routes.ROUTES, *commands.EVERYWHERE))) == vars(command)


def test_back_from_the_table_in_a_computers_turn_stops_the_game(device):
    device.open(
        "speed=slow", find(Setup(KoiKoiRules()), lambda game: asked(game, "play") and not any(game.view(0).captures))
    )
    device.app.press(device.moves[0], by_finger=False, repeated=False)
    saved = device.storage["koikoi"]
    assert screen(device.back()) == "menu" and device.storage["koikoi"] == saved
