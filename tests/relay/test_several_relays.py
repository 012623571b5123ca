import random
from collections import Counter
from dataclasses import replace

import pytest

from hanafuda import KoiKoiRules
from hanafuda.errors import NewerFormat
from tools.friends.device import BareDevice
from tools.friends.mock_relay import Faults, MockRelays
from ui.relay.invitation import Invitation
from ui.relay.lines import open_line

FOUR = [f"wss://{name}.example" for name in "abcd"]


class Table:
    def __init__(self, relays=FOUR, faults=None, seed=0):
        self.site = MockRelays(chance := random.Random(seed), relays, faults)
        self.devices = [BareDevice(self.site, chance) for _ in range(2)]
        self.host = self.devices[0].host(KoiKoiRules(hands=2))
        self.guest = self.devices[1].join(Invitation.read(self.host.invitation.text))
        self.relays = [self.site.each[relay] for relay in self.host.invitation.relays(self.site)]
        self.site.run(20)
        with self.host.changing() as room:
            room.begin()
        self.site.run(0.1)

    def play_at_once(self, moves):
        """Each move must arrive with no time for a second try, and nobody may seem away in between."""
        for _ in range(moves):
            before = self.host.update.number
            for device in self.devices:
                device.play()
            self.site.run(0.01)
            assert self.guest.update.number == self.host.update.number > before
            for _ in range(6):
                self.site.run(0.5)
                assert self.host.is_connected and self.guest.is_connected and not self.guest.is_host_away
                assert not any(person.away for person in self.host.notice.sheet.people)


def stop(relay):
    relay.is_up = False
    relay.restart()


def invitations(site, count):
    chance = random.Random(0)
    return [Invitation.new(site, chance, chance.randbytes(32)) for _ in range(count)]


def test_a_table_uses_two_relays_and_plays_on_at_once_when_either_fails():
    table = Table()
    assert sum(bool(relay.traffic) for relay in table.site.each.values()) == 2
    for relay in table.relays:
        stop(relay)
        table.play_at_once(3)
        relay.is_up = True
        table.site.run(1)


def test_a_relay_that_comes_back_is_given_the_table_for_a_newcomer():
    table = Table()
    first, second = table.relays
    first.restart()
    table.site.run(1)
    table.host.close()
    stop(second)
    newcomer = BareDevice(table.site, random.Random(1)).join(table.host.invitation)
    table.site.run(1)
    assert newcomer.notice.sheet == table.host.notice.sheet


def test_with_both_relays_gone_a_device_is_cut_off():
    table = Table()
    for relay in table.relays:
        stop(relay)
    table.site.run(3)
    assert table.host.is_cut_off and table.guest.is_cut_off


@pytest.mark.parametrize("who", [0, 1])
def test_one_relays_will_shows_nobody_as_away_but_the_others_then_does(who):
    table = Table()
    first, second = (relay.lines[who] for relay in table.relays)
    first.is_asleep = True
    table.site.run(0.5)
    table.play_at_once(2)
    second.is_asleep = True
    table.site.run(4)
    assert table.host.notice.sheet.people[1].away if who else table.guest.is_host_away


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_over_faulty_relays_that_come_and_go(seed):
    table, chance = Table(faults=Faults(drops=0.1, repeats=0.1, delay=2), seed=seed), random.Random(seed)
    for _ in range(2000):
        if all(device.games for device in table.devices):
            break
        relay = chance.choice(table.relays)
        if chance.random() < 0.05:
            stop(relay)
        elif chance.random() < 0.3:
            relay.is_up = True
        chance.choice(table.devices).play()
        table.site.run(0.5)
    (first,), (second,) = (device.games.values() for device in table.devices)
    assert first[1].view(None) == second[1].view(None)


class Listener:
    def __init__(self):
        self.heard, self.ticks = [], 0
        self.site = MockRelays(random.Random(0), FOUR[:2])
        self.line = open_line(self.site, invitations(self.site, 1)[0], self, "will")
        self.site.run(0.1)

    def connected(self):
        self.line.listen(["topic"])

    def received(self, topic, payload, is_live):
        self.heard.append(payload)

    def tick(self):
        self.ticks += 1


def test_a_message_is_heard_as_often_as_it_was_sent_and_time_passes_once():
    user = Listener()
    for payload in (b"a" * 99, b"b" * 99, b"a" * 99):
        user.line.publish("topic", payload, retain=False)
    user.site.run(1)
    assert user.heard == [b"a" * 99, b"b" * 99, b"a" * 99] and user.ticks == 3


def test_a_message_that_was_erased_does_not_stay_at_the_slower_relay():
    user = Listener()
    quick, slow = user.site.each.values()
    quick.publish("topic", bytes(99), retain=True)
    user.site.run(0)
    user.line.publish("topic", b"", retain=True)
    user.site.run(0)
    slow.publish("topic", bytes(99), retain=True)
    user.site.run(0)
    assert quick.retained == slow.retained == {}


def test_tables_spread_evenly_and_keep_a_relay_when_the_list_changes():
    site = MockRelays(random.Random(0), FOUR)
    tables = invitations(site, 400)
    before = [{*table.relays(site)} for table in tables]
    assert all(170 < count < 230 for count in Counter(relay for pair in before for relay in pair).values())
    site.relays = [relay.replace("//", "//user:new%40word@") for relay in reversed(FOUR)]
    assert [{f"wss://{relay.partition('@')[2]}" for relay in table.relays(site)} for table in tables] == before
    for site.relays in (["wss://e.example", *FOUR], FOUR[1:]):
        assert all(pair & {*table.relays(site)} for table, pair in zip(tables, before, strict=True))


def test_every_release_must_choose_the_same_relays_for_a_link():
    site = MockRelays(random.Random(0), FOUR)
    chosen = [Invitation("00" * 16, f"{number:02}" * 32, 2).relays(site) for number in range(4)]
    assert ["".join(relay[6] for relay in pair) for pair in chosen] == ["cb", "ac", "ca", "ca"]


@pytest.mark.parametrize("seed", range(4))
def test_a_table_from_a_site_with_one_relay_is_found_there_after_the_list_has_grown(seed):
    site = MockRelays(chance := random.Random(seed), ["wss://old.example"])
    host = BareDevice(site, chance).host(KoiKoiRules())
    assert host.invitation.version == 1  # as the links of every release are, from such a site
    site.relays = [*FOUR[:2], "wss://old.example", *FOUR[2:]]
    guest = BareDevice(site, chance).join(Invitation.read(host.invitation.text))
    site.run(1)
    assert guest.seat == 1


def test_a_link_keeps_its_version_and_a_later_one_is_refused():
    (invitation,) = invitations(MockRelays(random.Random(0), FOUR), 1)
    assert Invitation.read(invitation.text) == invitation and invitation.version == 2
    with pytest.raises(NewerFormat):
        replace(invitation, version=5)
