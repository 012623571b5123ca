"""The deal of the day."""

import json
import re
from functools import partial
from itertools import count

import pytest

from hanafuda import DECK
from hanafuda.players import slices
from ui.base.words import card_name
from ui.screens.daily import deal, score, table, unfinished
from ui.screens.start import ways
from ui.storage.days import Days, days_before
from ui.storage.saves import DAILY_HANDS

DATE = "2027-01-01"


@pytest.fixture
def calendar(monkeypatch):
    def turn_to(date):
        for module in (table, score, ways, unfinished):
            monkeypatch.setattr(module, "today", lambda: date)

    monkeypatch.setattr(deal, "PLAYOUTS", 8)
    turn_to(DATE)
    return turn_to


def days(device):
    return Days.load(device.app.data.documents)


def played(device, seed=0):
    return device.open("daily&speed=instant").play_to_the_end(seed)


def test_a_dates_cards_are_the_same_in_every_release():
    game = deal.deal_of(DATE).game
    assert (game.shuffler.seed, game.current.dealer, game.current.field[:2]) == (
        1998699771,
        1,
        ("wisteria-1", "chrysanthemum-2"),
    )
    assert deal.deal_of("2027-01-02").game.current.hands != game.current.hands


def test_however_it_is_played_each_hand_has_the_same_cards_and_dealer(calendar):
    def deals(place):
        game, seen = deal.deal_of(DATE).game, {}
        while not game.over:
            seen.setdefault(game.number, (game.current.dealer, game.current.hands, game.current.stock))
            game = game.apply(game.moves[place])
        return seen

    assert deals(0) == deals(-1) and len(deals(0)) == DAILY_HANDS


def test_a_device_that_is_slow_gives_the_same_game_and_the_same_par(device, calendar, monkeypatch):
    quick = days(played(device)).on(DATE)
    device.storage.clear()
    monkeypatch.setattr(slices, "monotonic", partial(next, count()))  # each step of thought takes a second
    slow = days(played(device)).on(DATE)
    assert (slow.gains, slow.par) == (quick.gains, quick.par) and quick.par == [*deal.masters_gains(DATE)][-1]


def test_it_has_no_help_and_no_way_to_start_afresh(device, calendar):
    device.open("speed=instant").act("daily")
    moves = device.press(device.moves[0]).app.screen.save.game.history
    assert {"hint", "undo", "resign"}.isdisjoint(
        [*device.values("data-act"), *device.act("settings").values("data-act")]
    )
    assert device.open("daily&speed=instant").app.screen.save.game.history == moves


def test_only_the_first_try_counts_and_a_later_master_changes_nothing(device, calendar, monkeypatch):
    first, text = days(played(device)), device.text
    monkeypatch.setattr(deal, "masters_gains", lambda _: iter([(99,) * DAILY_HANDS]))
    assert "Last time" in device.act("same-deals").play_to_the_end(seed=5).text
    assert device.open("daily").text == text and days(device) == first
    assert len(device.app.data.results.recent) == 1 and device.app.data.results.title.wins == ()


def test_it_leaves_a_game_of_koikoi_alone(device, calendar):
    saved = device.open("game=koikoi&seed=1&speed=instant").storage["koikoi"]
    assert played(device).storage["koikoi"] == saved


def test_the_streak_runs_over_a_years_end_and_ends_with_a_missed_day(device, calendar):
    for date, streak in (("2026-12-31", 1), (DATE, 2), ("2027-01-03", 1)):
        calendar(date)
        assert re.search(f"{streak} days? running", played(device).text)
    assert (days(device).played, days(device).longest_streak) == (3, 2)
    calendar("2027-01-04")
    assert "1 day running" in device.open("").text and "Done today" not in device.text
    calendar("2027-01-05")
    assert "running" not in device.open("").text


def test_one_that_is_begun_before_midnight_counts_for_that_day(device, calendar):
    device.open("daily&speed=instant").press(device.moves[0])
    calendar("2027-01-02")
    device.open().play_to_the_end()
    assert days(device).on(DATE).gains and device.act("daily").app.screen.save.day == "2027-01-02"


def test_one_that_was_left_before_midnight_is_reached_from_the_tile_and_keeps_the_streak(device, calendar):
    calendar("2026-12-31")
    assert "Done today 1 day running" in played(device).act("menu").text and 'class="news"' in device.html
    calendar(DATE)
    begun = device.act("daily").press(device.moves[0]).storage["daily"]
    calendar("2027-01-02")
    assert "Unfinished 1 day running" in device.open("speed=instant").text
    assert "The deal of 1 Jan is waiting" in device.act("daily").text and device.storage["daily"] == begun
    assert "3 days running" in device.act(f"daily {DATE}").play_to_the_end().act("daily").play_to_the_end().text


def test_an_earlier_one_can_be_given_up(device, calendar):
    device.open("daily&speed=instant").press(device.moves[0])
    calendar("2027-01-09")
    assert device.open("daily&speed=instant").act("daily 2027-01-09").app.screen.save.day == "2027-01-09"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_line_to_share_has_the_score_and_a_link_and_no_card(device, calendar, language):
    day = days(played(device)).on(DATE)
    line = device.open(f"daily&lang={language}").act("share-score").text
    assert DATE in line and f"{device.site}?daily&openExternalBrowser=1" in line and str(abs(day.score)) in line
    assert len(re.findall("[🌸🍵🍂]", line)) == DAILY_HANDS and not any(card_name(card) in line for card in DECK)


def test_years_of_days_take_bounded_room_and_keep_their_streak():
    kept = Days()
    for back in reversed(range(900)):
        kept = kept.with_try(days_before(DATE, back), (1, 2, 3, 4), "0" * 16)
    assert kept.streak(DATE) == kept.played == 900 and len(json.dumps(kept, default=vars)) < 50_000
