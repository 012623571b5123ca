"""A real table of format version 1, in its second hand: what two devices stored, and what lay at the relay."""

import json
import random
from pathlib import Path

from tests.page.friends import act_like, hand_of

SAMPLE = json.loads((Path(__file__).parent.parent / "samples/table-v1.json").read_text(encoding="utf-8"))


def reopened(circle, role):
    device = circle.device()
    device.storage.update(SAMPLE[role])
    return act_like(device.open("speed=instant"), "friends")


def test_both_devices_play_it_to_the_end(circle):
    host, guest = reopened(circle, "host"), reopened(circle, "guest")
    assert hand_of(guest) == SAMPLE["guests_hand"] and "きく" in guest.text
    circle.play_to_the_end(host, guest)
    (at_host,), (at_guest,) = host.app.data.results.recent, guest.app.data.results.recent
    assert at_host.id == at_guest.id


def test_its_guest_follows_a_new_link_that_was_made_while_they_were_away(circle):
    host = reopened(circle, "host")
    host.app.screen._keeper.member.renew_link()
    circle.wait()
    guest = reopened(circle, "guest")
    circle.wait(4)
    assert guest.app.screen.fragment == host.app.screen.fragment != SAMPLE["link"].partition("#")[2]
    circle.play_to_the_end(host, guest)
    assert "has been replaced" in circle.join(SAMPLE["link"]).text


def test_its_messages_open_with_no_host_awake(circle):
    circle.relay.retained = {topic: bytes.fromhex(payload) for topic, payload in SAMPLE["relay"].items()}
    random.SystemRandom().seed(1)  # the usual seed would give the watcher the sample's keys
    watcher = circle.join(SAMPLE["link"])
    assert "きく" in watcher.text and "Hand 2" in watcher.text
    ((key, text),) = ((key, text) for key, text in SAMPLE["guest"].items() if key.startswith("table-"))
    forgetful = json.loads(text)
    forgetful["joined"] |= {"bulletin": None, "hands": []}
    guest = circle.device()
    guest.storage[key] = json.dumps(forgetful)
    act_like(guest.open("speed=instant"), "friends")
    circle.wait()
    assert hand_of(guest) == SAMPLE["guests_hand"] and len(guest.app.screen._keeper.member.hands) == 1


def test_a_host_reads_the_wish_that_was_left_for_it(circle):
    circle.relay.retained = {topic: bytes.fromhex(payload) for topic, payload in SAMPLE["relay"].items()}
    host = reopened(circle, "host")
    circle.wait()
    assert str(host.app.screen._keeper.member.room.host.game.made.last) == SAMPLE["waiting_move"]
