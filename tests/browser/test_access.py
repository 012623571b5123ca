"""axe on every screen, play by keyboard alone, and zoom."""

import pytest

from hanafuda import HachiHachiRules, KoiKoiRules, SuharaRules
from tests.browser.axe import violations
from tests.browser.helpers import moves_made
from tools.visit.positions import asked, find
from tools.visit.site import settled
from ui.base.setup import Setup

CLOSE = '[data-act="close"] >> nth=0'


def act(command):
    return f'[data-act^="{command}"] >> nth=0'


def further(command):
    """The taps for a button under "More" on the start screen."""
    return act("more"), f'dialog [data-act="{command}"]'


def has_a_burden(game):
    return asked(game, "play") and not all(play.allowed for play in game.view(0).plays)


SUHARA, KOIKOI = Setup(SuharaRules(months=1)), Setup(KoiKoiRules(hands=1))
# A saved game to open, and the taps and typing that lead from screen to screen. axe runs where there is a "!".
THROUGH_THE_ACCOUNT = (act("full-account"), "!", act("drawer why-paid"), "!", CLOSE, act("full-account"))
TOURS = {
    "start": (
        lambda: None,
        [
            *("!", act("settings"), "!", act("data"), "!", CLOSE),
            *(act("options koikoi"), "!", act("house-rules koikoi"), "!", act("options koikoi"), act("menu")),
            *(act("options suharabana"), "!", act("menu")),
            *(act("start"), "!", CLOSE, act("more"), "!", CLOSE),
            *(*further("learn"), "!", act("learn koikoi"), "!", act("settings"), act("learn"), act("menu")),
        ],
    ),
    "table": (
        lambda: find(SUHARA, has_a_burden),
        [
            *(act("tap"), "!", act("drawer why-refused"), "!", CLOSE, act("drawer yaku"), "!", CLOSE),
            *(
                act("drawer seat"),
                "!",
                CLOSE,
                act("drawer unseen"),
                "!",
                "dialog .term >> nth=0",
                "!",
                CLOSE,
                act("drawer rules"),
                "!",
                CLOSE,
                act("settings"),
                *("#fold-this-hand summary", "#fold-the-game summary", "#fold-settings summary", "!"),
                'dialog [data-act="drawer table"]',
                "!",
                CLOSE,
            ),
            *(act("settings"), "#fold-this-hand summary", act("drawer log"), "!", CLOSE),
            *(act("settings"), "#fold-the-game summary", act("drawer words"), "!", CLOSE),
            *(act("settings"), act("resign"), "!", CLOSE),
        ],
    ),
    "scorekeeper": (
        lambda: None,
        [
            *(
                *further("scorekeeper"),
                act("begin"),
                "!",
                *((f"#name-{seat}-text", name) for seat, name in enumerate("ABCD")),
            ),
            *(
                act("begin"),
                act("enter card pine-crane"),
                act("choose-player 1"),
                act("enter card clover-boar"),
                "!",
                act("settle"),
                "summary >> nth=0",
                "!",
            ),
            *(act("scorekeeper entry"), "#way-points", act("settle"), "!", act("scorekeeper sheet"), "!"),
        ],
    ),
    "call": (
        lambda: find(Setup(KoiKoiRules()), lambda game: asked(game, "stop")),
        ["!", act("hint"), "!", act("yes"), "!"],
    ),
    "hachihachi": (
        lambda: find(
            Setup(HachiHachiRules(players=4)),
            lambda game: asked(game, "sage") and game.view(0).carried_over,
            first_seed=17,
        ),
        ["!", '[data-move="shobu"]', "!", *THROUGH_THE_ACCOUNT],
    ),
    "settlement": (
        lambda: find(SUHARA, lambda game: game.result and any(game.result.tally.hai)),
        ["!", *THROUGH_THE_ACCOUNT],
    ),
    "a huge win": (
        lambda: find(
            Setup(KoiKoiRules.of_preset("twelve-months")), lambda game: game.result and game.result.score.mon > 20
        ),
        ["!", act("settings"), act("drawer result"), "!", CLOSE],
    ),
    "end": (
        lambda: find(SUHARA, lambda game: game.over)._replace(closed=True),
        [
            *("!", act("review"), ".slips button >> nth=0", "table.parts", "!", act("share"), "!", CLOSE),
            *(act("play"), act("menu"), *further("record"), "!", act("menu"), "!"),
            *(*further("puzzles"), "!", act("puzzles koikoi"), "!", act("solve"), "[data-move] >> nth=0", "!"),
        ],
    ),
}


@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing_on_any_screen(resume, tour):
    position, taps = TOURS[tour]
    save, found = position(), []
    # The language changes the words and the theme the colours, so each is seen once.
    for language, theme in (("en", "light"), ("ja", "dark")):
        page = resume(save, f"speed=instant&lang={language}", reduced_motion="reduce", color_scheme=theme)
        page.wait_for_selector(f"html[data-system={theme}]", state="attached")
        for tap in taps:
            if isinstance(tap, tuple):
                page.fill(*tap)
                continue
            if tap != "!":
                page.click(tap)
                settled(page)
                continue
            found += (f"{language}, {theme}: {violation}" for violation in violations(page))
    assert not found, "\n".join(found)


def test_after_a_sage_the_focus_is_on_a_card_and_not_on_cancel(resume):
    three = Setup(HachiHachiRules())
    save = find(three, lambda game: asked(game, "cancel"), first_seed=57)
    *_, calling = (game for game in save.game.earlier_in_hand() if asked(game, "sage"))
    page = resume(save._replace(game=calling))
    page.press('[data-move="sage"]', "Enter")
    page.wait_for_selector('[data-move="cancel"]')
    assert page.get_attribute(":focus", "data-move").startswith("play ")


def test_axe_notices_a_fault(resume):
    page = resume()
    page.evaluate("document.querySelector('[data-act=settings]').replaceWith(document.createElement('button'))")
    assert any("button-name" in violation for violation in violations(page))


@pytest.mark.parametrize("setup", [KOIKOI, SUHARA], ids=lambda setup: setup.game)
def test_a_game_is_played_to_its_end_by_keyboard_and_the_focus_is_never_lost(resume, setup):
    page = resume(find(setup, lambda game: game.turn == 0))
    focused = page.locator(":focus-visible")
    page.keyboard.press("ArrowRight")
    while settled(page) == "choice":
        for _ in range(10):
            assert focused.evaluate("one => getComputedStyle(one).outlineStyle") == "solid"
            if focused.get_attribute("data-move"):
                break
            page.keyboard.press("ArrowRight")
        move, before = focused.get_attribute("data-move"), len(moves_made(page, setup.game))
        page.keyboard.press("Enter")
        assert move == "next" or moves_made(page, setup.game)[before] == move
    assert page.evaluate("document.activeElement.tagName") == "H1"


def test_a_dialog_gives_the_focus_back(resume):
    page = resume(find(KOIKOI, lambda game: asked(game, "play")))
    page.focus('[data-act="drawer table"]')
    page.keyboard.press("Enter")
    assert page.evaluate("!!document.activeElement.closest('dialog')")
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.dataset.act") == "drawer table"


def test_with_large_print_or_at_twice_the_zoom_no_screen_scrolls_sideways(visit):
    page = visit("speed=instant", find(SUHARA, has_a_burden))
    page.click(act("settings"))
    page.check("#text-large")
    onwards = *further("record"), act("menu"), *further("learn"), act("learn yaku")
    for tap in (CLOSE, act("settings"), act("menu"), *onwards):
        page.click(tap)
        for width, height in ((360, 640), (320, 480), (640, 400)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (tap, width)
            outside = "all => all.filter(one => one.getBoundingClientRect().right > innerWidth + 1).length"
            assert page.eval_on_selector_all("button", outside) == 0, (tap, width)
