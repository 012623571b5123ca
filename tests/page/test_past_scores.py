"""Neither a new `master`, nor new ratings of the levels, nor a long-forgotten copy of a game rewrites the past."""

import json

import pytest

from hanafuda.players import Level
from tests.page.test_merging import HAYATE, Browser, ended
from tools.visit.positions import find
from ui.screens.daily import deal, score, table
from ui.storage import rating
from ui.storage.days import Days
from ui.storage.results import Results

DATE = "2027-01-01"
OLD_PAR, NEW_PAR = (1, 0, 0, 0), (9, 0, 0, 0)


def day(gain=None, par=()):
    days = Days().with_par(DATE, par)
    return days if gain is None else days.with_try(DATE, (gain, 0, 0, 0), "daily")


def scores_after_merging(one, other):
    return one.merged(other).on(DATE).score, other.merged(one).on(DATE).score


def test_a_day_that_was_begun_under_one_master_is_finished_against_it(device, monkeypatch):
    for module in (table, score):
        monkeypatch.setattr(module, "today", lambda: DATE)
    monkeypatch.setattr(deal, "masters_gains", lambda _: iter([OLD_PAR]))
    device.open("daily&speed=instant").press(device.moves[0])
    monkeypatch.setattr(deal, "masters_gains", lambda _: iter([NEW_PAR]))
    played = Days.load(device.open().play_to_the_end().app.data.documents).on(DATE)
    assert played.gains and played.par == OLD_PAR


def test_one_try_keeps_on_each_device_the_score_that_it_had_there():
    assert scores_after_merging(day(5, OLD_PAR), day(5, NEW_PAR)) == (4, -4)


def test_of_two_tries_the_worse_stands_whichever_master_each_met():
    assert scores_after_merging(day(5, OLD_PAR), day(7, NEW_PAR)) == (4, 4)


def test_a_par_from_the_other_device_serves_only_a_try_that_has_none():
    assert scores_after_merging(day(5, OLD_PAR), day(par=NEW_PAR)) == (4, 4)
    assert scores_after_merging(day(5), day(par=NEW_PAR)) == (-4, -4)


@pytest.fixture
def anchor(monkeypatch):
    return lambda value: monkeypatch.setitem(rating.LEVEL_RATINGS, "koikoi", dict.fromkeys(Level, value))


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    seconds = iter(range(1_800_000_000, 1_900_000_000))
    monkeypatch.setattr("time.time", lambda: next(seconds))


def figures(browser):
    record = browser.record
    return record.rating_at("koikoi"), record.title.wins, record.games


def with_a_copy_of_a_game():
    phone, laptop = Browser(), Browser()
    save = phone.begin("carried")
    return phone, laptop.take(phone.export()), save


def test_new_ratings_of_the_levels_change_no_rating_here_or_where_it_is_imported(anchor):
    phone = Browser()
    for number in range(3):
        phone.play(f"game-{number}", number > 0)
    before = figures(phone)
    anchor(2000)
    rating._rated.cache_clear()
    assert figures(phone.copy()) == figures(Browser().take(phone.export())) == before


@pytest.mark.parametrize("value", [1000, 2000])
@pytest.mark.parametrize("wins_later", [True, False])
def test_a_loss_keeps_its_opponent_when_a_copy_ends_under_new_ratings(anchor, value, wins_later):
    phone, laptop, save = with_a_copy_of_a_game()
    phone.finish(save, False)
    before, file = figures(phone), phone.export()
    anchor(value)
    laptop.finish(save, wins_later)
    assert figures(phone.take(laptop.export())) == figures(laptop.take(file)) == before


def test_a_record_from_before_there_were_sums_is_rated_against_the_levels_of_its_time(anchor):
    save = find(HAYATE, lambda game: game.over, 2**40)
    result = {"id": save.id, "game": "koikoi", "ended": 1, "verdict": save.verdict, "scores": save.scorecard.scores}
    documents = {"results": {"recent": [result]}, "finished": {"games": [save.document()]}}

    def read():
        browser = Browser()
        browser.documents.replace({key: json.dumps({"version": 1, **one}) for key, one in documents.items()})
        return Results.load(browser.documents).rating_at("koikoi")

    before = read()
    anchor(2000)
    assert read() == before and before.games == 1


@pytest.mark.parametrize("between", [3, 25])
@pytest.mark.parametrize(("wins_first", "wins_later"), [(False, True), (False, False), (True, True)])
def test_a_forgotten_copy_that_ends_no_worse_changes_nothing(monkeypatch, between, wins_first, wins_later):
    monkeypatch.setattr(rating, "_GAMES_KEPT", 12)
    phone, laptop, save = with_a_copy_of_a_game()
    phone.finish(save, wins_first)
    for number in range(between):
        phone.play(f"game-{number}", number % 2 == 0)
    laptop.finish(save, wins_later)
    before, files = figures(phone), (phone.export(), laptop.export())
    for file in (*files, *files):
        phone.take(file), laptop.take(file)
    assert figures(phone) == figures(laptop) == before


@pytest.mark.parametrize("between", [3, 25])
def test_a_forgotten_copy_that_is_lost_is_the_latest_loss_whatever_file_comes(monkeypatch, between):
    monkeypatch.setattr(rating, "_GAMES_KEPT", 12)
    phone, laptop, save = with_a_copy_of_a_game()
    phone.finish(save, True)
    oldest = phone.export()
    for number in range(between):
        phone.play(f"game-{number}")
    laptop.finish(save, False)
    after, wins, games = figures(laptop.take(phone.export()).take(oldest))
    assert (wins.count(False), wins[-1], games) == (1, False, between + 1) and after.value < after.trail[-1]


def test_a_copy_of_a_game_that_format_1_has_counted_is_not_counted_again():
    phone, laptop = Browser(), Browser()
    lost = {"id": "old", "game": "koikoi", "ended": 1, "verdict": "lost", "scores": [0, 30], "level": "regular"}
    rated = {"value": 1300, "deviation": 200, "games": 1, "ended": 1, "trail": [1400]}
    life = {"game": "koikoi", "tallies": [{"against": "regular", "games": 1}], "rating": rated}
    old = {"version": 1, "recent": [lost], "title_wins": [False], "lives": [life]}
    phone.documents.replace({"results": json.dumps(old)})
    before = figures(phone)
    laptop.data.count(ended(True)._replace(id="old"))
    assert figures(phone.take(laptop.export())) == before


def test_copies_that_leave_the_title_make_room_for_the_matches_before_them():
    phone, laptop = Browser(), Browser()
    for number in range(3):
        phone.data.count(ended(False)._replace(id=f"carried-{number}"))
    for number in range(10):
        laptop.play(f"game-{number}")
    for number in range(3):
        laptop.data.count(ended(True)._replace(id=f"carried-{number}"))
    assert laptop.take(phone.export()).record.title.wins == (True,) * 10
