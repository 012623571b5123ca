"""A review is worked out once, and what is kept of it never costs a person anything."""

import functools
import json

import pytest

from hanafuda import HachiHachiRules, HanaAwaseRules, KoiKoiRules, SuharaRules
from hanafuda.analysis import luck
from hanafuda.analysis.positions import Positions
from tests.page.test_export_and_import import export
from tests.page.test_finished_games import finished
from tools.visit.positions import find
from ui.base.ports import StorageRefused
from ui.base.setup import Setup
from ui.screens.review import screen, study
from ui.screens.review.study import KeptStudy, Study
from ui.storage import sharing
from ui.storage.documents import Documents
from ui.storage.memory import MemoryStorage

KEY = "cache:reviews"


@functools.cache
def three_hands():
    return find(Setup(KoiKoiRules(hands=3)), lambda game: game.over and len(game.booked) == 3)._replace(closed=True)


@pytest.fixture
def work(device, monkeypatch):
    """What has been worked out: "slips", and "hand" for each split."""
    done, review, split = [], screen.review, luck._split
    monkeypatch.setattr(screen, "review", lambda *given: done.append("slips") or review(*given))
    monkeypatch.setattr(luck, "_split", lambda *given: done.append("hand") or split(*given))
    return done


def sent(device, save, **how):
    return device.open("", fragment=sharing.game_fragment(save), **how)


def kept(documents, save):
    return KeptStudy(documents, save, Positions(save.game))


@pytest.mark.parametrize(
    "rules",
    [KoiKoiRules.of_preset("hayate"), SuharaRules(months=2), HanaAwaseRules(months=3), HachiHachiRules(months=3)],
    ids=lambda rules: rules.game,
)
def test_a_second_opening_shows_the_same_with_no_work(device, work, rules):
    save = find(Setup(rules), lambda game: game.over)._replace(closed=True)
    first = device.open("", save).act(f"review {save.id}").html
    work.clear()
    assert device.open().html == first and "<progress" not in first
    assert "<progress" not in sent(device, save).html and not work


def test_one_that_was_left_goes_on_from_its_hand_to_the_same_figures(device, work):
    whole = sent(device, three_hands()).html
    device.storage.clear()
    sent(device, three_hands(), settle=False).step_until(lambda: '"deal"' in device.storage.get(KEY, ""))
    known = len(device.app.screen._study.splits)
    work.clear()
    assert device.open().html == whole and work == ["hand"] * (3 - known) and known < 3


def test_no_other_game_seat_or_master_is_shown_its_figures(monkeypatch):
    documents, save = Documents(MemoryStorage()), three_hands()
    kept(documents, save).store(Study(()))
    assert kept(documents, save._replace(id="another")).load() == Study(())
    shorter = Positions(save.game)[len(save.game.history) - 3]
    others = [
        save._replace(game=shorter.resign(0)),
        save._replace(game=finished("koikoi").game),
        save._replace(setup=save.setup._replace(people=(1,))),
        save._replace(setup=save.setup._replace(people=(0, 1))),
    ]
    assert [kept(documents, other).load() for other in others] == [Study()] * 4
    monkeypatch.setattr(study, "METHOD", study.METHOD + 1)
    assert kept(documents, save).load() == Study()


def test_a_damaged_one_is_as_good_as_none_and_nobody_is_told(device):
    save = finished("suharabana")
    whole, text = sent(device, save).html, device.storage[KEY]
    ((key, entry),) = json.loads(text)["studies"].items()
    slip, split, made = entry["slips"][0], entry["splits"][0], save.game.history
    slips = [{"position": len(made)}, {"position": -1}, {"better": "next"}, {"better": str(made[slip["position"]])}]
    slips += [{"cost": -1}, {"cost": "much"}, {"taking": slip["better"].split()[-1]}]
    entries = [None, {"slips": [slip] * 6}, {"splits": [*entry["splits"], split]}]
    entries += ({"slips": [slip | change]} for change in slips)
    entries += ({"splits": [split | change]} for change in ({"deal": split["deal"] + 1}, {"choices": []}))
    texts = ["{", "[]", '{"version":1}', text.replace('"version":1', '"version":2')]
    place = kept(device.app.data.documents, save)
    for damaged in texts + [json.dumps({"version": 1, "studies": {key: one}}) for one in entries]:
        device.storage[KEY] = damaged
        assert place.load() == Study(), damaged
    assert device.open().html == whole and device.storage == {KEY: text}


def test_the_oldest_make_way(monkeypatch):
    monkeypatch.setattr(study, "ROOM", 100)
    documents, positions = Documents(MemoryStorage()), Positions(three_hands().game)
    places = [kept(documents, three_hands()._replace(game=positions[index].resign(0))) for index in range(4)]
    for place in places:
        place.store(Study(()))
    places[0].store(Study((), (luck.Split(0, 0, (0, 0)),) * 9))  # too long to keep at all
    assert [place.load().slips for place in places] == [None, None, (), ()]


class SmallStorage(MemoryStorage):
    def set(self, key, text):
        if sum(map(len, (self | {key: text or ""}).values())) > 1000:
            raise StorageRefused
        super().set(key, text)


@pytest.mark.parametrize("shelf", [None, "other"])
@pytest.mark.parametrize("is_imported", [False, True])
def test_a_cache_gives_up_its_room_and_takes_none_back(shelf, is_imported):
    storage, large = SmallStorage(), {"text": "x" * 600}
    Documents(storage, "cache").write("days", {})
    Documents(storage, shelf).write_cache("reviews", large)
    documents = Documents(storage)
    assert len(storage) == 2
    if is_imported:
        documents.replace({"koikoi": json.dumps(large)})
    else:
        documents.write("koikoi", large)
    documents.write_cache("reviews", large)
    assert [*storage] == ["shelf-cache:days", "koikoi"] and not documents.unsaved


def test_with_full_storage_the_review_is_shown_under_no_warning(device):
    device.storage.is_full = True
    assert "The draws" in sent(device, three_hands()).text and not device.app.data.documents.unsaved


def test_it_is_not_exported(device):
    device.open("", three_hands()).act(f"review {three_hands().id}")
    assert KEY in device.storage and "studies" not in str(export(device.open("screen=record").act("menu")))


def test_a_kiosk_stores_none(device):
    save = device.open("kiosk&game=koikoi&preset=hayate&seed=1&speed=instant").play_to_the_end().app.screen.save
    assert "The draws" in device.act(f"review {save.id}").text and not device.storage
