"""An import merges: two devices that play, export and import come to the same record, and lose nothing."""

import copy
import functools
import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from hanafuda import KoiKoiRules, SuharaRules
from hanafuda.games.catalogue import game_type, new_game
from hanafuda.games.suharabana.scoring import Entry, Take
from hanafuda.players import Level
from tests.page.test_export_and_import import export, imported
from tests.page.version_1 import Version1
from tools.visit.positions import asked, find, stored
from ui.base.setup import Setup
from ui.screens.data import backup
from ui.screens.data.merging import Merge
from ui.screens.scorekeeper.evening import MOST_EVENINGS, Evening, PastEvenings
from ui.storage import days as daily
from ui.storage import finished, ledger, results
from ui.storage.challenges import MOST_PLAYED, Challenges, Played
from ui.storage.days import Days, days_before
from ui.storage.documents import Aside, Documents
from ui.storage.figures import figures_of
from ui.storage.finished import Finished
from ui.storage.memory import MemoryStorage
from ui.storage.rating import Rating, Scored, strength_of
from ui.storage.results import Results
from ui.storage.rule_sets import MOST_SETS, RuleSet, RuleSets
from ui.storage.saved_data import SavedData
from ui.storage.saves import Purpose, Save
from ui.storage.solved import Solved

SAMPLES = Path(__file__).parent.parent / "samples"
PHONE, LAPTOP = ((SAMPLES / f"export-v1-{name}.json").read_bytes() for name in ("phone", "laptop"))
HAYATE = Setup(KoiKoiRules.of_preset("hayate"))


@functools.cache
def ended(is_won):
    return find(HAYATE, lambda game: game.over and (0 in game.outcome.winners) == is_won)


@functools.cache
def dealt():
    return Save.of(HAYATE, new_game(HAYATE.rules, 1))


def sheet(began, hands):
    entry = Entry(0, (Take(points="105"), Take(points="100"), Take(), Take()), typed=True)
    return Evening(("A", "B", "C", "D", ""), began=began, hands=(entry,) * hands)


class Browser:
    """Saved data with no page around it. A file is the documents that an export would hold."""

    def __init__(self, texts=None):
        self.documents = Documents(MemoryStorage())
        self.documents.replace(texts or {})
        self.data = SavedData(self.documents)

    def file(self):
        kinds = (Results, Finished, Days, Solved, RuleSets, PastEvenings)
        return {kind.KEY: kind.load(self.documents) for kind in kinds}

    def export(self):
        """The file, with the unfinished game if there is one."""
        return self.file() | self.unfinished

    @property
    def unfinished(self):
        save = self.data.save_of("koikoi")
        return {"koikoi": save} if save and not save.game.over else {}

    def begin(self, game_id, **fields):
        save = dealt()._replace(id=game_id, **fields)
        self.data.keep(self.data.claim(save.key)[0], save)
        return save

    def finish(self, save, is_won):
        self.data.keep(self.data.claim(save.key)[0], save._replace(game=ended(is_won).game))

    def play(self, game_id, is_won=True, **fields):
        self.finish(self.begin(game_id, **fields), is_won)

    @property
    def record(self):
        return self.data.results

    def take(self, file):
        aside = [document for _, document in backup.kept_aside(self.documents)]
        present = self.file() | self.unfinished
        self.documents.replace(Merge(present, file, aside).texts())
        self.data = SavedData(self.documents)
        return self

    def copy(self):
        return Browser({key: self.documents.text(key) for key in self.documents.keys("")})

    def change(self, kind, changed):
        kind.change(self.documents, changed)


@pytest.fixture
def short_lists(monkeypatch):
    """So that a few games take every list past its end."""
    for module in (results, finished):
        monkeypatch.setattr(module, "KEPT_OF_EACH_GAME", 4)
    monkeypatch.setattr(ledger, "_IN_A_PAGE", 3)
    monkeypatch.setattr(daily, "_KEPT", 2)
    yield
    ledger._ends_in.cache_clear()


def begun_under_version_1(seed, chance, clock, ends):
    """Two devices with a common past and a copy of one unfinished game, which either may have finished since."""

    def play(old, game_id):
        clock[0] += 600
        old.play(game_id, is_won := chance.random() < 0.5, clock[0])
        ends.setdefault(game_id, []).append((is_won, clock[0], HAYATE.level, strength_of("koikoi", HAYATE.level, 1)))

    olds, ids = [Version1()], (f"{number:016x}" for number in range(1, 99))
    for _ in range(chance.choice((0, 4))):
        play(olds[0], next(ids))
    olds, carried = [olds[0], copy.deepcopy(olds[0])], next(ids)
    for old, more in zip(olds, (12 if seed % 3 == 2 else 3, 2), strict=True):
        if more > 3 or chance.random() < 0.4:
            for game_id in (carried, *(next(ids) for _ in range(more))):
                play(old, game_id)
            if more > 3:  # nothing is left to tell that another end is of the same game
                ends["forgotten"] = ends.pop(carried)
        else:
            old.saved = dealt()._replace(id=carried)
    return [Browser(old.texts()) for old in olds]


def lost_in(record):
    return {end.id for end in record.ledger.ends if not end.won}


def assert_counted_once(record, ends):
    """Compare a record with the worst end of each game."""
    tallies, rating = record.sums_at("koikoi").tallies, record.rating_at("koikoi")
    games, won = Counter(level for _, _, level, _ in ends), Counter(level for won, _, level, _ in ends if won)
    own_games, own_won = (Counter({one.against: getattr(one, name) for one in tallies}) for name in ("games", "won"))
    rated = [Scored(is_won, order, opponent) for is_won, order, _, opponent in ends if opponent]
    assert (own_games, own_won, rating.games) == (games, won, len(rated))
    assert rating.value == pytest.approx(functools.reduce(Rating.after, rated, Rating()).value, abs=0.02)
    assert record.title.wins == tuple(game.credit for game in rated[-10:])


def test_the_listed_changes_add_up_to_the_rating_after_an_import():
    phone, laptop = Browser(), Browser()
    phone.play("one", is_won=False)
    laptop.play("other", is_won=False)
    record = phone.take(laptop.export()).record
    changes = [result.rating_change for result in record.recent]
    assert len(changes) == 2 and Rating().value + sum(changes) == round(record.rating_at("koikoi").value)


@pytest.mark.parametrize("seed", range(12))
def test_two_devices_that_play_export_and_import_at_random(seed, short_lists, monkeypatch):
    chance, clock = random.Random(seed), [1_800_000_000]
    monkeypatch.setattr("time.time", lambda: clock[0])
    monkeypatch.setattr(Finished, "checked", classmethod(lambda cls, data: cls(tuple(data["games"]))))
    monkeypatch.setattr(results, "KEPT_OF_EACH_GAME", 10 if seed % 3 else 4)  # version 1 named ten
    ends, days, puzzles, sets, sheets, files = {}, {}, set(), set(), set(), []
    browsers = begun_under_version_1(seed, chance, clock, ends) if seed % 3 else [Browser(), Browser()]

    def finish(browser, save):
        browser.finish(save, is_won := chance.random() < 0.5)
        level, record = save.setup.level, browser.record
        opponent = strength_of("koikoi", level, 1) if save.purpose is Purpose.GAME else 0
        ends.setdefault(save.id, []).append((is_won, record.result_of(save.id).order, level, opponent))
        assert record.figures == figures_of(record.ledger, record.baselines)[0], "game by game is all at once"

    for step in range(80):
        clock[0] += chance.randrange(-50, 300)  # two devices' clocks disagree
        browser, deed = chance.choice(browsers), chance.random()
        if deed < 0.4:
            if waiting := browser.unfinished.get("koikoi"):
                finish(browser, waiting)
            new = browser.begin(f"game-{step}", setup=HAYATE._replace(level=chance.choice([*Level])))
            if chance.random() < 0.7:
                finish(browser, new)
        elif deed < 0.45:
            if (challenge := f"deals-{chance.randrange(4)}") not in browser.record.ledger:
                finish(browser, browser.begin(challenge, purpose=Purpose.CHALLENGE))
        elif deed < 0.5:
            date, gains = days_before("2027-01-09", chance.randrange(6)), (chance.randrange(2), 0, 0, 0)
            par, before = (chance.randrange(3), 0, 0, 0), Days.load(browser.documents).played
            browser.change(Days, lambda kept, date=date, par=par: kept.with_par(date, par))
            browser.change(Days, lambda kept, date=date, gains=gains: kept.with_try(date, gains, "daily"))
            if Days.load(browser.documents).played > before:
                days[date] = min((gains[0], -par[0]), days.get(date, (9, 0)))
        elif deed < 0.55:
            puzzles.add(puzzle := f"koikoi-{chance.randrange(5)}")
            browser.change(Solved, lambda kept, puzzle=puzzle: kept.having_tried(puzzle, True))
        elif deed < 0.6 and not RuleSets.load(browser.documents).named("koikoi", name := chance.choice("ab")):
            sets.add(rules := KoiKoiRules(mon=step + 1))
            browser.change(RuleSets, lambda kept, name=name, rules=rules: kept.keeping(RuleSet.of(name, rules)))
        elif deed < 0.65:
            sheets.add(new := sheet(step + 1, 1))
            browser.change(PastEvenings, lambda past, new=new: PastEvenings((*past.evenings, new)))
        elif deed < 0.8 or not files:
            files.append(browser.export())
        else:
            file, before = chance.choice(files[-chance.choice((2, 80)) :]), browser.record
            once = browser.take(file).file(), browser.documents.keys("")
            assert (browser.take(file).file(), browser.documents.keys("")) == once, "twice is once"
            assert browser.record.games >= before.games
            assert lost_in(browser.record) >= lost_in(before) | lost_in(file["results"]), "a loss is never undone"

    one, other = browsers
    both = one.copy().take(other.file())
    assert both.file() == other.copy().take(one.file()).file(), "either direction"
    settled = both.file()
    for file in files:
        after = both.take(file).record
        assert replace(after, recent=()) == replace(settled["results"], recent=()), "an older file changes nothing"

    stands = sorted((min(tries)[1], game_id, min(tries)) for game_id, tries in ends.items())
    assert_counted_once(both.record, [end for _, _, end in stands])
    kept = {day.date: (day.gains[0], -day.par[0]) for day in settled["days"].days}
    assert kept == dict(sorted(days.items())[-2:]) and settled["days"].played == len(days)
    assert {*settled["puzzles"].solved} == puzzles and {*settled["evenings"].evenings} == sheets
    assert Counter(one.checked for one in settled["rules"].sets) == Counter(sets)


def test_rating_and_title_are_those_of_one_device_that_played_every_game(monkeypatch):
    apart, together = [Browser(), Browser()], Browser()
    for number in range(30):
        monkeypatch.setattr("time.time", lambda number=number: 1_800_000_000 + 600 * number)
        for browser in (apart[number % 3 % 2], together):
            browser.data.count(ended(number % 4 > 0)._replace(id=f"game-{number}"))
    merged, whole = apart[0].take(apart[1].file()).record, together.record
    assert (merged.rating_at("koikoi"), merged.title.wins) == (whole.rating_at("koikoi"), whole.title.wins)
    assert merged.sums_at("koikoi") == whole.sums_at("koikoi") and merged.rating_at("koikoi").games == 30


def test_a_game_that_was_finished_on_both_devices_counts_once_by_its_worse_end():
    winner, loser = Browser(), Browser()
    winner.data.count(ended(True)._replace(id="same"))
    loser.data.count(ended(False)._replace(id="same"))
    record = winner.take(loser.file()).record
    assert (record.games, record.title.wins, record.rating_at("koikoi").games) == (1, (False,), 1)
    assert record.result_of("same").verdict == winner.data.finished("same").verdict == "lost"


@pytest.mark.parametrize("later", [(0, 6), (6, 0), (6, 6)])
@pytest.mark.parametrize("wins_at_home", [True, False])
def test_a_game_that_was_carried_counts_once_however_long_ago_it_ended(short_lists, later, wins_at_home):
    home, away, alone = Browser(), Browser(), Browser()
    save = home.begin("carried")
    away.take(home.export()).finish(save, not wins_at_home)
    home.finish(save, wins_at_home)
    alone.play("carried", False)
    for number, browser in enumerate([home] * later[0] + [away] * later[1]):
        browser.play(f"game-{number}")
        alone.play(f"game-{number}")
    merged, whole = home.take(away.export()).record.sums_at("koikoi"), alone.record.sums_at("koikoi")
    assert replace(merged, best=()) == replace(whole, best=())


def test_a_game_from_format_1_counts_once_if_its_unfinished_copy_is_finished_elsewhere(short_lists, monkeypatch):
    monkeypatch.setattr(results, "KEPT_OF_EACH_GAME", 10)
    home, away = Browser(), Browser()
    home.documents.replace({"results": json.dumps(json.loads(PHONE)["documents"]["results"])})
    before, old = home.record.games, next(one for one in home.record.recent if one.game == "koikoi")
    away.data.count(dealt()._replace(id=old.id).resigned(0))
    for number in range(11):
        home.play(f"game-{number}")
    assert home.take(away.export()).record.games == before + 11


def test_a_challenge_counts_once_after_any_number_of_others(short_lists):
    phone, laptop = Browser(), Browser()
    for number in range(425):
        phone.change(Results, lambda kept, number=number: kept.counting(challenge(f"deals-{number}", True)))
    laptop.data.count(challenge("deals-0", False))
    (tally,) = phone.take(laptop.file()).record.sums_at("koikoi").tallies
    assert (tally.games, tally.won) == (425, 424)


def challenge(game_id, is_won):
    return ended(is_won)._replace(id=game_id, purpose=Purpose.CHALLENGE)


def test_a_lost_game_that_comes_as_a_file_of_its_own_overrules_its_win():
    browser = Browser()
    browser.data.count(ended(True)._replace(id="same"))
    file = {"koikoi": ended(False)._replace(id="same")}
    once = browser.take(file).file()
    assert (browser.record.games, browser.record.title.wins) == (1, (False,)) and browser.take(file).file() == once


def test_days_that_have_left_the_list_count_once_and_join_streaks(short_lists):
    one, other = Days(), Days()
    for back in reversed(range(9)):
        one = one.with_try(days_before("2027-01-09", back), (1, 1, 1, 1), "") if back != 7 else one
        other = other.with_try(days_before("2027-01-09", back), (1, 1, 1, 1), "") if back > 5 else other
    both = one.merged(other)
    assert (both.played, both.longest_streak) == (9, 9) and both == other.merged(one) == both.merged(other)


def test_a_streak_joins_across_devices():
    one, other = Days(), Days()
    for back in range(6):
        if back % 2:
            one = one.with_try(days_before("2027-01-09", back), (1, 1, 1, 1), "")
        else:
            other = other.with_try(days_before("2027-01-09", back), (1, 1, 1, 1), "")
    both = one.merged(other)
    assert (both.streak("2027-01-09"), both.longest_streak, both.played) == (6, 6, 6)


@pytest.mark.parametrize(("own", "file"), [(LAPTOP, PHONE), (PHONE, LAPTOP)], ids=["laptop", "phone"])
def test_the_files_of_a_phone_and_a_laptop_from_format_1(device, own, file):
    device.storage.update({key: json.dumps(document) for key, document in json.loads(own)["documents"].items()})
    assert "13 results" in imported(device.open("screen=record").act("menu"), file).text
    documents = device.act("yes").app.data.documents
    record = Results.load(documents)
    assert (record.games, len(record.recent), len(Finished.load(documents).games)) == (13, 13, 13)
    assert (Days.load(documents).streak("2027-01-01"), len(Solved.load(documents).solved)) == (4, 6)
    assert (record.rating_at("koikoi").games, record.title.wins.count(False)) == (7, 5)
    text = export(device.act("close"))
    device.downloads.clear()
    for again in (file, own):
        assert "yes" not in imported(device, again).values("data-act")
        device.act("close")
    assert export(device) == text


def test_format_1_shows_the_record_that_it_showed(device):
    old = json.loads(PHONE)["documents"]["results"]
    device.storage["results"] = json.dumps(old)
    record = device.open("").app.data.results
    assert [*record.title.wins] == old["title_wins"] and record.title.was_raised_by(old["promoted_by"])
    for life in old["lives"]:
        sums, yaku = record.sums_at(life["game"]), [one for one in old["yaku"] if one["game"] == life["game"]]
        now = json.loads(json.dumps({**vars(sums), "rating": record.rating_at(life["game"])}, default=vars))
        assert all(now[name] == value for name, value in life.items() if name != "game")
        assert dict(sums.yaku) == {one["yaku"]: one["times"] for one in yaku}


def with_every_option(data):
    """A record is written with every option, so those that came after it join it with their defaults."""
    if isinstance(data, list):
        return [*map(with_every_option, data)]
    if not isinstance(data, dict):
        return data
    if "shuffles" in data:
        return data | {"rules": game_type(data["game"]).rules_type().options() | data["rules"]}
    return {key: with_every_option(value) for key, value in data.items()}


def test_format_2_is_imported_whole_and_exported_again_unchanged(device):
    sample = (SAMPLES / "export-v2.json").read_bytes()
    exported, expected = (
        json.loads(export(imported(device.open(""), sample).act("yes").act("close"))),
        json.loads(sample),
    )
    settings = expected["documents"].pop("preferences")
    assert exported["documents"].pop("preferences").items() >= settings.items(), "newer settings may join them"
    assert with_every_option(exported) == with_every_option(expected)


def test_an_older_file_cannot_undo_a_loss(device):
    before = export(device.open("speed=instant").act("start koikoi basic").press(device.moves[0]))
    lost = device.act("settings").act("resign").act("yes").act("menu").app.data.results
    imported(device, before).act("close")
    assert device.app.data.results == lost and lost.title.wins == (False,)
    assert "play koikoi" not in device.values("data-act")


def at_move(count, seed=1):
    return find(Setup(KoiKoiRules()), lambda game: asked(game, "play") and len(game.history) >= count, seed)


def file_of(save):
    return stored(save)["koikoi"].encode()


@pytest.mark.parametrize(("own", "other"), [(4, 12), (12, 4)])
def test_of_the_same_unfinished_game_the_further_stays_with_no_question(device, own, other):
    helped = at_move(other)._replace(aided=True)
    assert 'type="radio"' not in imported(device.open("speed=instant", at_move(own)), file_of(helped)).dialog
    save = device.act("yes").app.data.save_of("koikoi")
    assert (save.game.history, save.aided) == (at_move(12).game.history, True) and not device.app.data.documents.aside()


@pytest.mark.parametrize("side", ["device", "file"])
def test_two_unfinished_games_are_asked_about_and_the_other_is_kept(device, side):
    games = {"device": at_move(4), "file": at_move(9, seed=2)}
    assert (
        "which unfinished game" in imported(device.open("speed=instant", games["device"]), file_of(games["file"])).text
    )
    data = device.choose("koikoi", side).act("yes").act("close").app.data
    assert data.save_of("koikoi").id == games.pop(side).id and not data.results.games
    stays = dict(device.storage)
    assert imported(device, file_of(at_move(9, seed=2))).storage == stays and "yes" not in device.values("data-act")
    (put_back,) = (act for act in device.act("close").act("settings").act("data").values("data-act") if "put-" in act)
    assert [device.act(put_back).app.data.save_of("koikoi").id] == [save.id for save in games.values()]


def test_a_game_that_was_finished_elsewhere_leaves_the_start_screen(device):
    device.open("speed=instant", at_move(4))
    stale = dict(device.storage)
    file = export(device.play_to_the_end().act("start koikoi"))
    device.storage.clear()
    device.storage.update(stale)
    data = imported(device.open("speed=instant"), file).act("yes").app.data
    assert data.save_of("koikoi").id != at_move(4).id and data.results.games == 1 and not data.documents.aside()


def file_with(**documents):
    versioned = {key: {"version": 1, **vars(document)} for key, document in documents.items()}
    return json.dumps({"format": backup.FORMAT, "version": 2, "documents": versioned}, default=vars).encode()


def test_lists_that_would_pass_their_limits_are_asked_about_and_kept_aside(device):
    def lists(first, count):
        sets = tuple(RuleSet.of(f"set {number}", SuharaRules()) for number in range(first, first + count))
        past = tuple(sheet(number, 1) for number in range(first, first + count))
        return file_with(rules=RuleSets(sets), evenings=PastEvenings(past))

    imported(device.open(""), lists(1, 19)).act("yes").act("close")
    assert "no place for these House rules set 21, set 22" in imported(device, lists(20, 3)).text
    documents = device.act("yes").act("close").app.data.documents
    evenings, sets = (held for _, held in backup.kept_aside(documents))
    assert (len(RuleSets.load(documents).sets), len(sets.sets)) == (MOST_SETS, 2)
    assert (len(PastEvenings.load(documents).evenings), len(evenings.evenings)) == (MOST_EVENINGS, 2)
    stays = dict(device.storage)
    assert imported(device, lists(20, 3)).storage == stays and "yes" not in device.values("data-act")


def test_challenges_that_would_pass_their_limit_are_asked_about_and_kept_aside(device):
    def played(numbers):
        scorecard = ended(True).scorecard
        return file_with(challenges=Challenges(tuple(Played(f"deals-{one}", scorecard, one) for one in numbers)))

    imported(device.open(""), played(range(2, MOST_PLAYED + 2))).act("yes").act("close")
    assert "no place for these" in imported(device, played(range(3))).text
    ((item, aside),) = backup.kept_aside(device.act("yes").act("close").app.data.documents)
    assert [one.deals for one in aside.played] == ["deals-0", "deals-1"]
    assert backup.read_backup(json.loads(item.text)).documents == {"challenges": aside}
    assert "yes" not in imported(device, played(range(3))).values("data-act")


def test_games_to_review_that_no_longer_fit_are_kept_aside(short_lists):
    one, other = Browser(), Browser()
    for number in range(6):
        (one, other)[number % 2].data.count(ended(True)._replace(id=f"game-{number}"))
    ((_, aside),) = backup.kept_aside(one.take(other.file()).documents)
    assert sorted([*aside.ids, *Finished.load(one.documents).ids]) == [f"game-{number}" for number in range(6)]


@pytest.mark.parametrize(
    ("own", "other", "at_hand", "past"),
    [
        (sheet(1, 2), sheet(1, 5), sheet(1, 5), ()),
        (sheet(1, 5), sheet(1, 2), sheet(1, 5), ()),
        (sheet(1, 2), sheet(2, 5), sheet(1, 2), (sheet(2, 5),)),
        (Evening(), sheet(2, 5), sheet(2, 5), ()),
    ],
)
def test_score_sheets(own, other, at_hand, past):
    merged = Merge({"scorekeeper": own}, {"scorekeeper": other}).documents
    assert (merged["scorekeeper"], merged.get("evenings", PastEvenings()).evenings) == (at_hand, past)


def test_settings_that_were_chosen_here_stay(device):
    device.open("").act("settings").choose("theme", "light").act("close")
    imported(device, (SAMPLES / "export-v1.json").read_bytes()).act("yes")
    assert (device.theme, device.lang, device.gain) == ("light", "ja", 0)


def test_a_record_that_is_put_back_is_merged_even_if_it_ends_a_saved_game(device):
    other = Browser()
    other.data.count(at_move(4).resigned(0))
    device.open("speed=instant", ended(False)._replace(id="own")).open("speed=instant", at_move(4))
    device.app.data.documents.put_aside(item := Aside("results", other.documents.text("results")))
    assert device.act("settings").act("data").act(f"put-back {item.key}").app.data.results.games == 2


def test_a_record_that_an_older_tab_set_aside_is_merged_when_it_is_put_back(device):
    device.open("speed=instant", ended(False))
    device.storage["aside:results:0"] = device.storage["results"]
    device.storage["results"] = json.dumps(json.loads(LAPTOP)["documents"]["results"])
    del device.storage["koikoi"]
    (item,) = device.open("").app.data.documents.aside()
    device.storage[item.key] = device.storage.pop("aside:results:0")
    assert device.act("settings").act("data").act(f"put-back {item.key}").app.data.results.games == 5
