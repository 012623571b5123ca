"""Devices that go from table to table, on a relay that has no faults. Whoever is asleep here never wakes."""

import random
from dataclasses import replace

from hanafuda import SuharaRules
from hanafuda.players import Level
from tools.friends.mock_relay import MockRelay
from tools.friends.traveller import Traveller
from ui.relay.guest import Joined
from ui.relay.hosting import Hosted
from ui.relay.messages import Notice, Request
from ui.relay.signpost import Signpost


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

    def replace(self, host, seat):
        """Return a newcomer, to whom the host has given a seat."""
        late = self.join(host)
        host.member.hand_seat(seat, late.member.key)
        self.run(2)
        assert late.member.seat == seat
        return late

    def pass_on(self, host, *seats):
        """Let newcomers take these seats, and the first of them carry on with the others."""
        heir, *others = newcomers = [self.replace(host, seat) for seat in seats]
        self.carry_on(heir, *others)
        return newcomers

    def deal(self, host):
        with host.member.changing() as room:
            room.begin()
        self.run(2)

    def run(self, seconds=20, following=()):
        for _ in range(seconds * 2):
            for device in self.devices:
                if device in following and device.member.onward and not device.member.lacks_link:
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

    def carry_on_as_version_1(self, device, *guests):
        """Store a new table as that release did. It names the old one only in the topics of its offers."""
        self.only()
        old = device.member
        hosted, topic = old.carried_on(), old._topics.between("00" * 32, old.key)
        sheet = hosted.notice.sheet
        sheet = replace(sheet, people=tuple(one for one in sheet.people if one.key != old.invitation.host))
        hosted = replace(hosted, notice=Notice(sheet), baggage=None, calling=None, offers=(("00" * 32, topic, ""),))
        self.only(device, *guests)
        for one, kept in [(device, hosted), *((one, self._following(one, hosted.invitation)) for one in guests)]:
            one.whereabouts.put_away(one.member)
            one.show(one.new(kept))
        self.run(2)

    @staticmethod
    def _following(device, invitation):
        return Joined(device.member.kept.secret_key, invitation, Request())

    def shut_out(self, host, *devices):
        """Let these meet a host, and see that they learn only that the game has gone to that host's table."""
        self.only(host, *devices)
        self.run(60, following=devices)
        assert not host.member.notice.closed
        assert all(one.member.lacks_link and one.member.onward.name == host.member.invitation.name for one in devices)

    def play_again(self, host, *guests, times):
        """End the game at a host's table, and play so many rematches. The last is in play."""
        self.deal(host)
        for _ in range(times):
            host.member.want(resigns=True)
            for person in host.member.notice.sheet.playing:
                if person.away:
                    host.member.stand_in(person.key)
            self.run(1)
            for device in (host, *guests):
                device.member.ask_for_rematch()
            self.run(1)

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


def unvouched_company(monkeypatch, **how):
    """A company whose first host, like one of format version 1, has vouched for nobody."""
    with monkeypatch.context() as patch:
        patch.setattr(Signpost, "pedigree_for", lambda *_: ())
        (company := Company(**how)).only()
    return company
