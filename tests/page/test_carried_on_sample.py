"""Real tables that format version 1 carried on, with no offer left to name the old one. All lay idle for months.

Each game has what its devices stored: the old host's, that of the heir who carried on, and any other guest's.
It is named after the only thing that connects its two tables. The heir of "tab" never reloaded.
"""

import json
from pathlib import Path

import pytest

from tests.page.friends import act_like, hand_of
from tests.page.test_endings import in_the_second_hand_with_no_host, leave, table_of, tiles
from tests.page.test_friends import game_at

SAMPLE = json.loads((Path(__file__).parent.parent / "samples/carried-on-v1.json").read_text(encoding="utf-8"))


def devices_of(circle, game):
    devices = [circle.device() for _ in game["devices"]]
    for device, stored in zip(devices, game["devices"], strict=True):
        device.storage.update(stored)
    return devices


def sit(circle, table, *devices):
    for device in devices:
        device.open("speed=instant").act(f"friends {table}")
    circle.wait(4)


def member_of(device):
    return device.app.screen._keeper.member


@pytest.mark.parametrize("name", SAMPLE)
def test_the_old_host_is_told_and_has_their_seat_and_nobody_keeps_the_dead_table(circle, name):
    host, *others = devices_of(circle, game := SAMPLE[name])
    sit(circle, game["new"], *others)
    sit(circle, game["old"], host)
    assert "goes on at another table" in host.text and hand_of(host) == []
    host.act("follow-offer")
    circle.wait(2)
    assert table_of(host) == game["new"] and member_of(host).seat == 0 and hand_of(host)
    assert all(tiles(device.back()) == [f"friends {game['new']}"] for device in (host, *others))


def test_a_guest_tells_the_old_host_if_the_heir_has_given_up_the_old_seat(circle):
    host, heir, guest = devices_of(circle, game := SAMPLE["keys"])
    del heir.storage[f"table-{game['old']}"]
    sit(circle, game["new"], heir, guest)
    circle.relay.restart()
    circle.reload(guest)
    sit(circle, game["old"], host)
    old_key = member_of(host).key
    host.act("follow-offer")
    circle.wait(2)
    act_like(heir.act("settings").act("show people").act("about-seat 0"), "hand-seat 0")
    circle.wait(2)
    assert table_of(host) == game["new"] and member_of(host).seat == 0 and hand_of(host)
    assert not [topic for topic, _ in circle.relay.traffic if old_key in topic]
    assert tiles(guest.back()) == [f"friends {game['new']}"] and circle.lines_of(guest) == []


def test_the_host_of_another_game_by_the_same_rules_is_told_nothing(circle):
    stranger, heir = devices_of(circle, other := SAMPLE["tab"])
    del heir.storage[f"table-{other['new']}"]
    game = SAMPLE["hands"]
    heir.storage[key] = game["devices"][1][key := f"table-{game['new']}"]
    sit(circle, game["new"], heir)
    sit(circle, other["old"], stranger)
    assert hand_of(stranger) and len(tiles(heir.back())) == 2


def test_a_game_that_the_heir_has_gone_back_to_is_left_alone(circle):
    host, heir = devices_of(circle, game := SAMPLE["hands"])
    sit(circle, game["old"], host, heir)
    circle.play_until(lambda: game_at(host).number == 3)
    heir.back().act(f"friends {game['new']}")
    circle.wait(4)
    assert not member_of(host).notice.closed and len(tiles(heir.back())) == 2


def three_rematches(circle, host, *guests):
    if host.moves == ["next"]:
        host.press("next")
    for _ in range(3):
        circle.wait()
        member_of(host).want(resigns=True)
        for person in member_of(host).notice.sheet.playing:
            if person.away:
                member_of(host).stand_in(person.key)
        circle.wait()
        for device in (host, *guests):
            member_of(device).ask_for_rematch()
    circle.wait()
    assert not any(sheet.carried_on for sheet in member_of(host).notice.sheets)


@pytest.mark.parametrize("has_gone_back", [False, True])
def test_three_rematches_later_the_record_shows_whether_the_old_game_was_finished(circle, has_gone_back):
    host, heir, guest = in_the_second_hand_with_no_host(circle)
    old = f"table-{table_of(heir)}"
    seat = heir.storage[old]
    guest.act("close"), heir.act("carry-on")
    circle.wait()
    guest.act("show offer").act("follow-offer")
    three_rematches(circle, heir, guest)
    new = table_of(heir)
    circle.shut(heir), circle.shut(guest)
    # As version 1 would have left them.
    document = json.loads(heir.storage[f"table-{new}"])
    document["hosted"] |= {"baggage": None, "calling": None, "notice": document["hosted"]["notice"] | {"offer": None}}
    heir.storage[f"table-{new}"], document = json.dumps(document), json.loads(seat)
    if has_gone_back:
        (hand,), sheet = document["joined"]["hands"], document["joined"]["bulletin"]["notice"]["sheet"]
        document["joined"]["hands"].append(hand | {"index": 1})
        sheet["hands"] = 2
    heir.storage[old] = json.dumps(document)
    circle.relay.restart()
    heir.open("speed=instant").act(f"friends {new}")
    host.open()
    circle.wait(6)
    assert ("goes on at another table" in host.text) != has_gone_back
    assert len(tiles(heir.back())) == 1 + has_gone_back


def test_an_old_host_who_came_by_the_link_loses_the_dead_table_though_the_heir_has_given_it_up(circle):
    host, heir = devices_of(circle, game := SAMPLE["hands"])
    del heir.storage[f"table-{game['old']}"]
    sit(circle, game["new"], heir)
    host.open("speed=instant", fragment=member_of(heir).invitation.fragment)
    circle.wait(2)
    if not member_of(host).me:
        member_of(heir).hand_seat(0, member_of(host).key)
    circle.wait(4)
    assert tiles(host.back()) == [f"friends {game['new']}"]


def test_two_tables_that_nothing_connects_both_stay_whole_and_can_be_removed(circle):
    host, heir = devices_of(circle, game := SAMPLE["hands"])
    seat = heir.storage.pop(old := f"table-{game['old']}")
    sit(circle, game["new"], heir)
    three_rematches(circle, heir)
    heir.storage[old] = seat
    circle.reload(heir)
    sit(circle, game["old"], host)
    assert hand_of(host) and hand_of(heir) and "another table" not in host.text + heir.text
    assert len(tiles(heir.back())) == 2
    circle.shut(host)
    for table in (game["old"], game["new"]):
        heir.act(f"friends {table}")
        circle.wait(3)
        assert hand_of(heir)
        leave(heir).act("yes")
        circle.wait(3)
    assert tiles(act_like(heir, "remove-table").act("yes")) == []
