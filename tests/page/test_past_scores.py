"""Neither a new `master`, nor new ratings of the levels, nor a long-forgotten copy of a game rewrites the past."""

import json

import pytest

from hanafuda.players import Level
from tests.page.test_merging import HAYATE, Browser, dealt, ended
from tests.page.version_1 import Version1
from tools.visit.positions import find
from ui.screens.daily import deal, score, table
from ui.screens.play.counting import how_it_counted
from ui.storage import rating, results
from ui.storage.days import Days
from ui.storage.figures import figures_of
from ui.storage.results import Results
from ui.storage.saves import Purpose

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


def test_of_level_tries_the_lower_score_stands_on_both_devices():
    assert scores_after_merging(day(5, OLD_PAR), day(5, NEW_PAR)) == (-4, -4)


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
def test_a_forgotten_copy_that_ends_no_worse_changes_nothing(between, wins_first, wins_later):
    phone, laptop, save = with_a_copy_of_a_game()
    phone.finish(save, wins_first)
    for number in range(between):
        phone.play(f"game-{number}", number % 2 == 0)
    laptop.finish(save, wins_later)
    before, files = figures(phone), (phone.export(), laptop.export())
    for file in (*files, *files):
        phone.take(file), laptop.take(file)
    assert figures(phone) == figures(laptop) == before


@pytest.mark.parametrize("between", [3, 105])
def test_a_forgotten_copy_that_is_lost_leaves_nothing_of_its_win_whatever_file_comes(between):
    phone, laptop, save = with_a_copy_of_a_game()
    phone.finish(save, True)
    oldest, alone = phone.export(), Browser()
    for number in range(between):
        for browser in (phone, alone):
            browser.change(Results, lambda kept, number=number: kept.counting(ended(True)._replace(id=f"g{number}")))
    laptop.finish(save, False), alone.finish(save, False)
    merged, whole = figures(laptop.take(phone.export()).take(oldest)), figures(alone)
    assert (merged[0].trail, merged[0].value, *merged[1:]) == (whole[0].trail, whole[0].value, *whole[1:])


CARRIED = "c" * 16


def under_version_1(before, carried, after):
    """A record with wins before and after a game that was carried, which it has won, has lost or (None) lacks."""
    old = Version1()
    for number in range(before + 1 + after):
        if number != before or carried is not None:
            old.play(CARRIED if number == before else f"{number:016x}", number != before or carried, 1000 + number)
    browser = Browser(old.texts())
    assert browser.record.games == len(old.recent)
    return browser


def with_the_loss_alone(before, after):
    browser = under_version_1(before, None, after)
    browser.finish(dealt()._replace(id="its-own"), False)
    return browser


def finishing_the_copy(is_won):
    laptop = Browser()
    laptop.finish(dealt()._replace(id=CARRIED), is_won)
    return laptop


@pytest.mark.parametrize(("before", "after"), [(0, 0), (3, 4), (20, 0), (70, 9)])
def test_a_win_that_version_1_named_gives_way_to_a_loss(before, after):
    phone, laptop = under_version_1(before, True, after), finishing_the_copy(False)
    rated, wins, games = figures(phone.take(laptop.export()))
    earned, *rest = figures(with_the_loss_alone(before, after))
    assert [wins, games] == rest and (rated.games, rated.value) == (earned.games, pytest.approx(earned.value, abs=2))


def tallied(browser):
    return [(tally.games, tally.won) for tally in browser.record.sums_at("koikoi").tallies]


@pytest.mark.parametrize("is_won", [True, False])
@pytest.mark.parametrize("before", [0, 70])
def test_a_game_that_version_1_may_have_forgotten_takes_nothing_away_and_counts_as_it_says(device, before, is_won):
    phone, laptop = under_version_1(before, True, 12), finishing_the_copy(is_won)
    alone, files = phone.copy(), (phone.export(), laptop.export())
    alone.finish(dealt()._replace(id="its-own"), is_won)
    for file in (*files, *files):
        phone.take(file), laptop.take(file)
    assert tallied(phone) == tallied(laptop) == [(before + 14, before + 13 + is_won)]
    assert figures(phone) == figures(laptop) and figures(phone)[1:] == figures(alone)[1:]
    assert figures(phone)[0].value == figures(alone)[0].value
    device.open("")
    assert f"counts as a {'win' if is_won else 'loss'}" in how_it_counted(laptop.data.finished(CARRIED), laptop.record)


def playing(*wins, first=0, start=1000):
    old = Version1()
    for number, is_won in enumerate(wins):
        old.play(f"{first + number:016x}", is_won, start + number)
    return old


@pytest.mark.parametrize(("earlier", "games", "won"), [([False], 14, 13), ([True] * 5, 15, 15), ([True] * 2, 13, 13)])
def test_another_device_s_old_games_are_among_the_bare_figures_only_as_far_as_they_fit(earlier, games, won):
    phone, laptop = Browser(playing(*[True] * 13).texts()), Browser(playing(*earlier, first=100, start=10).texts())
    assert tallied(phone.take(laptop.export())) == [(games, won)] and figures(phone)[0].games == games


def test_of_two_bare_figures_the_larger_wins_and_the_larger_losses_stand():
    phone, laptop = Browser(playing(*[True] * 40).texts()), Browser(playing(*[False] * 30, first=100).texts())
    assert tallied(phone.take(laptop.export())) == [(70, 40)]


def pushed_off_the_list(is_won, saved):
    """A record whose last game against the computer was followed by ten deals of the day."""
    old = playing(True, True).play(CARRIED, is_won, 1010)
    for number in range(10):
        old.play(f"{100 + number:016x}", True, 1020 + number, f"2026-12-{number + 10}")
    old.saved = saved
    return Browser(old.texts())


def test_a_win_that_was_still_in_its_place_gives_way_to_a_loss():
    phone, alone = pushed_off_the_list(True, ended(True)._replace(id=CARRIED)), Browser(playing(True, True).texts())
    assert Results.load(phone.documents).games == 13 and phone.data.games_to_migrate == ["koikoi"]
    phone.take(finishing_the_copy(False).export()), alone.play("its-own", False)
    assert tallied(phone) == [(13, 12)] and figures(phone)[1] == figures(alone)[1] == (True, True, False)
    assert figures(phone)[0].value == pytest.approx(figures(alone)[0].value, abs=2)


@pytest.mark.parametrize(("was_won", "is_won"), [(False, True), (False, False), (True, True), (True, False)])
def test_a_game_that_version_1_knew_only_by_its_id_counts_once(device, was_won, is_won):
    laptop = finishing_the_copy(is_won).take(pushed_off_the_list(was_won, None).export())
    assert tallied(laptop) == [(13, 12 + (was_won and is_won))]
    device.open("")
    says = how_it_counted(laptop.data.finished(CARRIED), laptop.record)
    assert ("counts as a loss" if was_won > is_won else "another end") in says


def test_the_final_screen_of_an_old_game_says_how_it_counted_then(device):
    save = ended(True)._replace(id=CARRIED, seeded=True)
    old = Version1().play(CARRIED, True, 1000)
    del old.recent[0]["rating_change"]
    old.recent[0]["scores"] = save.scorecard.scores
    device.open("")
    assert how_it_counted(save, Browser(old.texts()).record) == "This game counts as a win for your title."


def test_a_game_with_friends_and_computers_stays_out_of_the_levels_tallies_on_another_device():
    texts = playing(*[True] * 13).texts()
    record = json.loads(texts["results"])
    record["lives"][0]["tallies"] = [
        {"against": "regular", "games": 12, "won": 12},
        {"against": "people", "games": 1, "won": 1},
    ]
    kept = {"version": 1, "games": [{"id": f"{12:016x}", "people": [0], "names": ["A", None, "B", None]}]}
    phone = Browser({"results": json.dumps(record), "finished": json.dumps(kept)})
    earlier = Browser(playing(*[True] * 12).texts()).record
    assert phone.record.merged(earlier).sums_at("koikoi") == phone.record.sums_at("koikoi")


def test_an_earlier_file_of_version_1_from_the_same_device_changes_no_figure():
    old, files = Version1(), []
    for number in range(30):
        files.append(Browser(old.play(f"{number:016x}", number % 3 == 0, 1000 + number).texts()).export())
    phone = Browser(old.texts())
    before = phone.record.figures
    assert all(phone.take(file).record.figures == before for file in files[::4])


def test_an_end_that_overrules_another_reckons_the_ledger_once(monkeypatch):
    record, calls = Results().counting(ended(True)._replace(id="same")), []
    monkeypatch.setattr(results, "figures_of", lambda *given: calls.append(given) or figures_of(*given))
    (result,) = record.counting(ended(False)._replace(id="same")).recent
    assert len(calls) == 1 and result.rating_change < 0


@pytest.mark.parametrize("after", [0, 12])
@pytest.mark.parametrize("was_won", [True, False])
def test_a_day_that_version_1_counted_is_the_same_game_as_today_s(after, was_won):
    old = playing(False).play(CARRIED, was_won, 1001, DATE)
    for number in range(after):
        old.play(f"{100 + number:016x}", True, 1002 + number)
    for is_won in (True, False):
        today = Results().counting(ended(is_won)._replace(id=f"daily-{DATE}", purpose=Purpose.DAILY, day=DATE))
        (tally,) = Browser(old.texts()).record.merged(today).sums_at("koikoi").tallies
        assert (tally.games, tally.won) == (after + 2, after + (was_won and is_won))


def test_another_device_s_old_day_is_not_among_the_bare_figures():
    laptop = Browser(Version1().play(CARRIED, True, 10, DATE).texts())
    assert tallied(Browser(playing(*[True] * 13).texts()).take(laptop.export())) == [(14, 14)]


def test_a_win_does_not_claim_to_count_beside_a_loss_that_has_left_the_list(device):
    phone, laptop, save = with_a_copy_of_a_game()
    phone.finish(save, False)
    for number in range(21):
        phone.play(f"game-{number}")
    laptop.finish(save, True)
    device.open("")
    assert "another end" in how_it_counted(laptop.data.save_of("koikoi"), laptop.take(phone.export()).record)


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
