import copy
import functools
import json
import operator
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanafuda import InvalidInput, KoiKoiRules, SuharaRules
from hanafuda.engine.parsing import parse_json, read
from tools.visit.positions import asked, find, stored
from ui.base.ports import StorageRefused
from ui.base.setup import Setup
from ui.base.words import t
from ui.screens.daily import deal
from ui.screens.data import backup as backups
from ui.screens.data.backup import LARGEST
from ui.storage.saves import Save

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE, NEWEST = ((SAMPLES / f"export-v{version}.json").read_bytes() for version in (1, 2))


@functools.cache
def other_game():
    return find(Setup(KoiKoiRules()), lambda game: asked(game, "play") and game.number == 3)._replace(id="other")


def read_backup(content):
    return backups.read_backup(read(dict, parse_json(content)))


def export(device):
    device.act("settings").act("data").act("export").act("close")
    (text,) = device.downloads.values()
    return text.encode()


def imported(device, content):
    return device.act("settings").import_file(content)


def test_format_1_is_imported_whole(device):
    imported(device.open(""), SAMPLE).act("yes")
    assert (device.lang, device.theme) == ("ja", "dark") and "まとめました" in device.text
    assert "モロキュウ隊員" in device.act("close").text
    again, sample = json.loads(export(device)), json.loads(SAMPLE)
    assert again["aside"] == sample["aside"] and again["documents"]["preferences"]["volume"] == 0
    for game in ("koikoi", "suharabana"):
        new, old = (Save.read(file["documents"][game]) for file in (again, sample))
        assert new.document() == old.document()
    assert again["documents"]["results"]["recent"][0].items() >= sample["documents"]["results"]["recent"][0].items()
    assert device.act("play suharabana").state == "choice"


def test_a_second_import_has_nothing_to_agree_to(device):
    imported(device.open("lang=en"), NEWEST).act("yes").act("close")
    assert "yes" not in imported(device, NEWEST).values("data-act") and t("import.nothing-new") in device.text


def test_an_import_says_what_it_adds_and_waits_for_a_yes(device):
    device.open("speed=instant", other_game())
    before = dict(device.storage)
    assert "Suhara-bana Nothing Hand 2" in imported(device, SAMPLE).text and "Nothing 1 result" in device.text
    assert device.act("close").state == "choice" and device.storage == before
    assert imported(device, SAMPLE).act("yes").state == "menu" and device.storage["koikoi"] == before["koikoi"]


def changed(change):
    change(data := json.loads(SAMPLE))
    return json.dumps(data).encode()


def longer(name, field, sample=SAMPLE, length=10_000):
    document = json.loads(sample)["documents"][name]
    document[field] = (document[field] * length)[:length]
    return changed(lambda data: data.update(documents={name: document}))


def with_pages(pages_of):
    document = json.loads(NEWEST)["documents"]["results"]
    document["ledger"]["pages"] = pages_of(document["ledger"]["pages"][0])
    return changed(lambda data: data.update(documents={"results": document}))


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "broken JSON"),
        (SAMPLE[:-40], "broken JSON"),
        (b"\x89PNG\r\n\x1a\n\xff", "broken JSON"),
        (b'{"name": "<b>else</b>"}', 'no "format"'),
        (changed(lambda data: data.update(version=3)), "later version"),
        (changed(lambda data: data["documents"]["results"].update(version=3)), "later version"),
        (changed(lambda data: data["documents"]["suharabana"]["record"]["moves"].insert(9, "stop")), "bana: move 10"),
        (changed(lambda data: data["documents"]["results"].update(title_wins=[True] * 11)), "results: "),
        (changed(lambda data: data.update(aside=[{"name": "a:b", "text": ""}])), "not the name"),
        (changed(lambda data: data.update(documents={}, aside=[])), "holds nothing"),
        ((SAMPLES / "import-rating-no-trail.json").read_bytes(), "trail does not fit"),
        (longer("results", "recent"), "recent has 10,000 entries"),
        (longer("results", "recent", NEWEST), "recent of koikoi has"),
        (longer("results", "baselines", NEWEST, 300), "baselines has 300 entries"),
        (with_pages(lambda page: [page] * 20_000), "ledger has 120,000 entries"),
        (with_pages(lambda page: [page] * 2), "a game twice"),
        (with_pages(lambda page: [page | {"ends": page["ends"][1:]}]), "ledger is damaged"),
        (longer("finished", "games", NEWEST, 100), "games has 100 entries"),
        (longer("days", "days", NEWEST), "days has 10,000 entries"),
        (longer("puzzles", "solved", NEWEST), "solved has 10,000 entries"),
        (longer("challenges", "played", NEWEST), "played has 10,000 entries"),
        (SAMPLE.ljust(LARGEST + 1), "larger than 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_changes_nothing(device, content, complaint):
    device.open("speed=instant", other_game())
    before = dict(device.storage)
    assert complaint in imported(device, content).text and "yes" not in device.values("data-act")
    assert device.storage == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_reads_like_a_clean_one(encoding):
    text = "\r\n" + json.dumps(json.loads(SAMPLE), indent=2).replace("\n", "\r\n") + "\r\n\r\n"
    assert read_backup(text.encode(encoding)) == read_backup(SAMPLE)


@pytest.mark.parametrize("room", range(4))
def test_an_import_that_does_not_fit_is_taken_back(device, room):
    device.open("speed=instant", other_game())
    before, write, calls = dict(device.storage), device.storage.set, []

    def until_full(key, text):
        calls.append(key)
        if len(calls) == room + 1:
            raise StorageRefused
        write(key, text)

    imported(device, SAMPLE).storage.set = until_full
    assert "storage is full" in device.act("yes").text and device.storage == before
    assert device.act("close").state == "choice"


def test_with_storage_denied_the_game_can_still_be_exported(device):
    def refuse(*_):
        raise StorageRefused

    device.storage.get = device.storage.set = device.storage.names = refuse
    device.open("game=koikoi&seed=1&speed=instant")
    device.press(device.moves[0])
    assert read_backup(export(device)).documents["koikoi"].game.history


def test_what_was_put_aside_can_be_downloaded_and_goes_with_an_export(device):
    device.storage["koikoi"] = "{torn"
    device.open("").act("data")
    device.act(next(command for command in device.values("data-act") if command.startswith("download")))
    assert [*device.downloads.values()] == ["{torn"]
    assert "damaged" not in device.open().text, "it is said once"
    assert read_backup(export(device)).aside == [("koikoi", "{torn")]


def test_one_saved_game_can_be_imported_and_a_later_kind_of_document_is_kept(device):
    lone = stored(find(Setup(SuharaRules()), lambda game: game.number == 2))["suharabana"]
    imported(device.open(""), lone.encode()).act("yes").act("close")
    assert device.storage["suharabana"] == lone
    imported(device, changed(lambda data: data.update(documents={"league": [1]}, aside=[])))
    assert "1 item" in device.text and "[1]" in device.act("yes").storage.values()


JUNK = [
    None,
    True,
    0,
    1,
    2,
    5,
    -1,
    10**30,
    0.5,
    1e300,
    "",
    "x y",
    "next",
    "koikoi",
    "hachihachi",
    "daily",
    "0001-01-01",
]
JUNK += [[], {}, [0], [1, 2, 3], [[]], ["koikoi", "koikoi"]]
SCREENS = {
    "results": ["record koikoi", "record hanaawase"],
    "finished": ["record"],
    "days": ["daily"],
    "daily": ["daily"],
    "rematch": ["rematch"],
    "suharabana": ["play suharabana"],
    "puzzles": ["puzzles"],
    "rules": ["options koikoi"],
    "scorekeeper": ["scorekeeper", "scorekeeper sheet"],
    "evenings": ["scorekeeper past", "reopen 0"],
    "preferences": ["learn", "settings"],
}
"""Where each document is shown, beside the start screen."""


def places_in(holder, path=()):
    """The path to each value, but for the records of games and the rules, which are checked by replaying them."""
    for key, value in holder.items() if isinstance(holder, dict) else [*enumerate(holder)][:1]:
        yield (*path, key)
        if isinstance(value, dict | list) and (key not in ("record", "rules") or not path):
            yield from places_in(value, (*path, key))


@pytest.mark.parametrize(
    ("sample", "name"), [("v1-laptop", "results"), ("v1-evening", "results"), *(("v2", name) for name in SCREENS)]
)
def test_any_change_to_a_document_is_refused_or_can_be_shown_and_played_on(device, sample, name, monkeypatch):
    monkeypatch.setattr(deal, "masters_gains", lambda _: iter([(0, 0, 0, 0)]))
    document, chance = json.loads((SAMPLES / f"export-{sample}.json").read_bytes())["documents"][name], random.Random(0)
    if name == "finished":
        del document["games"][1:]
    for *path, key in places_in(document):
        for junk in ("left out", *chance.sample(JUNK, 2)):
            holder = functools.reduce(operator.getitem, path, spoilt := copy.deepcopy(document))
            holder.pop(key) if junk == "left out" else operator.setitem(holder, key, junk)
            file = json.dumps({"format": "hanafuda-export", "version": 2, "documents": {name: spoilt}}).encode()
            try:
                read_backup(file)
            except InvalidInput:
                continue
            device.storage.clear()
            if "yes" in imported(device.open("speed=instant"), file).values("data-act"):  # unless nothing is left in it
                device.act("yes")
            device.act("close")
            for command in SCREENS[name]:
                if command != "reopen 0" or command in device.values("data-act"):
                    device.app.act(command)
                    device.settle()
            device.app.data.count(a_finished_game())
            assert not device.app.data.documents.aside(), (path, key, junk)


@functools.cache
def a_finished_game():
    return other_game().resigned(0)


@settings(max_examples=200, derandomize=True)
@given(st.binary(max_size=40))
def test_any_bytes_give_a_clear_error(content):
    with pytest.raises(InvalidInput, match=r"\w"):
        read_backup(content)
