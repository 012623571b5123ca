"""Real tables that format version 1 carried on, with no offer left to name the old one. All lay idle for months.

Each game has what its devices stored: the old host's, that of the heir who carried on, and any other guest's.
It is named after the only thing that connects its two tables. The heir of "tab" never reloaded.
"""

import json
from pathlib import Path

import pytest

from tests.page.friends import act_like, hand_of
from tests.page.test_endings import table_of, tiles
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
