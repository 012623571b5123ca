"""Several tables for one game, on a relay that has no faults. Whoever is asleep here never wakes."""

import random
from dataclasses import replace

import pytest

from hanafuda import SuharaRules
from hanafuda.players import Level
from tools.friends.mock_relay import MockRelay
from tools.friends.traveller import Traveller
from ui.relay.envelopes import LARGEST_REQUEST
from ui.relay.guest import Joined, Obstacle
from ui.relay.hosting import Hosted
from ui.relay.messages import MOST_FAREWELLS, MOST_LACKS, Farewell


class Company:
    def __init__(self, guests=4):
        self.chance = random.Random(0)
        self.relay, self.asleep = MockRelay(self.chance), set()
        self.devices = [host := Traveller(self.relay, self.chance)]
        host.show(host.new(Hosted.new(self.relay, self.chance, SuharaRules(players=5), Level.BEGINNER, "")))
        for _ in range(guests):
            self.join(host)
        self.deal(host)

    def join(self, host):
        self.devices.append(device := Traveller(self.relay, self.chance))
        device.show(device.new(Joined.new(self.chance, host.member.invitation, "")))
        self.run(2)
        return device

    def deal(self, host):
        with host.member.changing() as room:
            room.begin()
        self.run(2)

    def run(self, seconds=20, following=()):
        for _ in range(seconds * 2):
            for device in self.devices:
                if device in following and device.member.onward:
                    device.show(device.whereabouts.follow(device.member))
                for line in device.lines:
                    line.is_asleep = device in self.asleep
                    if line.is_asleep:
                        line.cut()
            self.relay.run(0.5)

    def only(self, *awake):
        """From now on nobody else is heard, not even by what they left at the relay."""
        self.asleep = {*self.devices} - {*awake}
        self.relay.restart()

    def carry_on(self, host, *guests):
        self.only(host, *guests)
        assert host.member.can_carry_on
        host.show(host.whereabouts.carry_on(host.member))
        self.run(following=guests)
        assert all(guest.member.me and guest.member.table_id == host.member.table_id for guest in guests)

    def meet(self, *devices):
        """Return the host at whose table all of these end."""
        self.only(*devices)
        self.run(10)
        self.run(120, following=devices)
        assert len({device.member.table_id for device in devices}) == 1
        (host,) = (device for device in devices if device.member.key == device.member.invitation.host)
        assert not host.member.notice.closed
        return host


def seats(*devices):
    return [device.member.seat for device in devices]


def test_a_rival_meets_the_table_that_was_made_from_the_other_and_everybody_keeps_their_seat():
    _, a, b, c, d = (company := Company()).devices
    company.carry_on(a, c, d)
    company.carry_on(c, d)
    company.carry_on(b)
    assert company.meet(b, c, d) is c
    assert company.meet(*company.devices) is c and seats(*company.devices) == [0, 1, 2, 3, 4]


def test_a_later_table_does_not_take_the_game_from_one_with_more_people():
    _, a, b, c, d = (company := Company()).devices
    company.carry_on(a, c)
    company.carry_on(c)
    company.carry_on(b, d)
    assert company.meet(b, c, d) is b
    assert company.meet(a, b, c, d) is b and seats(a, b, c, d) == [1, 2, 3, 4]


def test_the_first_host_and_the_guest_of_a_dead_rival_find_a_table_that_is_twice_removed():
    first, a, b, c, d = (company := Company()).devices
    company.carry_on(b, d)
    company.carry_on(a, c)
    company.carry_on(c)
    assert company.meet(first, c, d) is c and seats(first, c, d) == [0, 3, 4]


def test_the_first_host_can_carry_on_a_table_that_was_made_from_their_own():
    first, a, b, *_ = (company := Company()).devices
    company.carry_on(a, first)
    company.carry_on(first)
    company.carry_on(b)
    assert company.meet(first, b) is first and seats(first, b) == [0, 2]


@pytest.mark.parametrize("rival", ["a guest", "the first host"])
def test_a_table_whose_host_came_late_is_believed_on_the_word_of_its_guests(rival):
    first, a, b, c, d = (company := Company()).devices
    company.carry_on(a, d)
    company.deal(a)
    company.asleep.add(c)
    late = company.join(a)
    a.member.hand_seat(3, late.member.key)
    company.run()
    company.carry_on(late, d)
    if rival == "a guest":
        company.carry_on(b)
    assert company.meet(b if rival == "a guest" else first, late, d) is late


def test_a_stranger_for_whom_nobody_speaks_ends_no_table_and_is_given_no_link():
    _, a, b, *_ = (company := Company()).devices
    company.carry_on(a)
    company.deal(a)
    late = company.join(a)
    a.member.hand_seat(3, late.member.key)
    company.run()
    company.carry_on(late)
    company.carry_on(b)
    assert company.meet(b, late) is b and late.member.obstacle is Obstacle.LINK_RENEWED


def test_someone_who_was_removed_ends_no_table():
    first, a, b, *_ = (company := Company()).devices
    company.only(first)
    first.member.remove(a.member.key)
    company.carry_on(a, b)
    assert company.meet(first, a, b) is first and a.member.is_removed and b.member.seat == 2


@pytest.mark.parametrize("comes", [False, True])
def test_whoever_left_the_table_that_gives_way_has_left_the_other(comes):
    _, a, b, c, leaver = (company := Company()).devices
    company.carry_on(b, leaver)
    leaver.leave()
    company.run()
    company.carry_on(a, c)
    company.deal(a)
    assert a.member.notice.sheet.at(4).away
    company.only(a, b, c)
    company.run(following=[b] if comes else [])
    assert [person.seat for person in a.member.notice.sheet.left] == [4] and not a.member.notice.sheet.at(4)


def test_nobody_can_say_farewell_for_another():
    first, a, b, *_ = (company := Company()).devices
    a.member.signpost.say_farewell()
    (signed,) = a.member.signpost.baggage.farewells
    a.member.signpost.baggage = replace(a.member.signpost.baggage, farewells=(replace(signed, key=b.member.key),))
    company.run()
    assert a.member.request.farewells and len(first.member.notice.sheet.people) == 5


def test_a_message_with_all_the_farewells_that_it_may_hold_has_the_length_of_any_other():
    first, a, *_ = (company := Company()).devices
    company.carry_on(a)

    def random_hex(size):
        return company.chance.randbytes(size).hex()

    farewells = tuple(Farewell(random_hex(32), random_hex(64)) for _ in range(MOST_FAREWELLS))
    lacks = tuple((random_hex(8), 100 + index) for index in range(MOST_LACKS))
    request = replace(company.devices[2].member.request, lacks=lacks, name="あいうえおかきくけこ")
    messages = [replace(one, farewells=some) for one in (request, a.member.highest) for some in ((), farewells)]
    (length,) = {len(a.member._envelopes.for_one("topic", first.member.key, message)) for message in messages}
    assert length <= LARGEST_REQUEST
