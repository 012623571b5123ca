"""Seeded games over a relay that drops, repeats, delays, reorders and forgets, on devices that sleep and restart.

On some evenings people close the table, leave it, or carry its game on elsewhere, with no connection and all at once.
Some do so again while rival tables have yet to hear of each other. On others the rival tables pass to newcomers.
On some a host makes new links, and whatever is left at the old addresses is spoilt.

Usage: python -m tools.friends.simulation GAMES [FIRST_SEED]
"""

import random
import sys
from collections import Counter
from enum import StrEnum
from itertools import permutations

from hanafuda import HachiHachiRules, HanaAwaseRules, KoiKoiRules, SuharaRules
from hanafuda.engine.moves import NEXT
from hanafuda.engine.rules import Rules
from hanafuda.engine.shuffler import Shuffler
from hanafuda.formats.record import replay, to_record
from hanafuda.players import Level
from tools.friends.mock_relay import Faults, MockRelay
from tools.friends.traveller import Traveller
from ui.relay.guest import Guest, Joined, Obstacle
from ui.relay.hosting import Hosted, Hosting
from ui.relay.invitation import Invitation
from ui.relay.messages import Stage

SHORT_GAMES: dict[Rules, int] = {
    KoiKoiRules(hands=1, bouts=1): 8,
    KoiKoiRules(hands=2, bouts=1): 4,
    KoiKoiRules(hands=1, bouts=1, players=4, show_cards=True): 6,
    SuharaRules(months=1): 4,
    SuharaRules(months=1, players=5): 2,
    HanaAwaseRules(months=3): 2,
    HachiHachiRules(months=3, players=4): 1,
}
"""With how often each is played."""
_LONGEST = 20_000
"""Seconds of the relay's clock, after which an evening is taken to be stuck."""


class Ending(StrEnum):
    CLOSE = "closings"
    LEAVE = "leavings"
    CARRY_ON = "carryings-on"


class Evening:
    def __init__(self, seed: int) -> None:
        self._chance = chance = random.Random(seed)
        has_rivals = chance.random() < 0.18  # it takes a large table, so it is not left to luck
        self._drifts_apart = has_rivals and chance.random() < 0.3
        games = {rules: share for rules, share in SHORT_GAMES.items() if rules.players > 3 or not has_rivals}
        (self._rules,) = chance.choices([*games], [*games.values()])
        faults = Faults(chance.choice([0, 0.1, 0.3]), chance.choice([0, 0.2]), chance.choice([0.1, 2, 10]))
        self._relay = MockRelay(chance, faults)
        people = chance.randint(4 if has_rivals else 2, self._rules.players)
        self._devices = [Traveller(self._relay, chance) for _ in range(people)]
        shares = {Ending.CLOSE: 0.15, Ending.LEAVE: 0.25, Ending.CARRY_ON: 1 if has_rivals else 0.3}
        self._endings = [ending for ending, share in shares.items() if chance.random() < share]
        """What is yet to happen, all in one moment."""
        self._meanwhile = chance.choices([Ending.CARRY_ON, Ending.LEAVE], [2, 1], k=chance.randint(1, 3))
        """What guests are yet to do, one after another, while their game is at several tables."""
        self._wanted = 2 if chance.random() < 0.2 and not self._endings else 1
        self._asleep_until = dict.fromkeys(self._devices, 0.0)
        self._offline_until = self._asleep_until.copy()
        self._has_carried_on = False
        self._left_behind: set[str] = set()
        """The keys of the hosts without whom the next game was begun."""
        self._has_drifted_apart = False
        self._makes_new_links = chance.random() < 0.3
        self._withdrawn: set[str] = set()
        """The addresses of the links that were replaced."""
        self._links_to_pass_on: dict[tuple[Traveller, str], Invitation] = {}
        """The new link of a table, for each person who has no seat there and so has to be sent it."""
        self.tally = Counter[str]()

    def play(self) -> Counter[str]:
        """Raises `AssertionError` if the devices do not come to agree on where the game is, and how it went."""
        first, *others = self._devices
        first.show(first.new(Hosted.new(self._relay, self._chance, self._rules, Level.BEGINNER, "")))
        for device in others:
            device.show(device.new(Joined.new(self._chance, first.member.invitation, "")))
        for _ in range(_LONGEST):
            if self._is_over and self._goodbyes_are_heard and not (self._has_a_leaver_a_seat or self._is_anyone_behind):
                break
            self._relay.run(1)
            self._make_trouble()
            self._relay.spoil(self._withdrawn)
            for device in self._staying:
                if self._relay.now >= self._asleep_until[device]:
                    self._use(device)
            self._cut_lines()
        else:
            assert self._is_over, "a game did not end at one table"
            assert not self._has_a_leaver_a_seat, "someone who left still has a seat"
            assert not self._is_anyone_behind, "someone who has a seat still has an old link"
            raise AssertionError("a goodbye was not heard")
        self._check_tables()
        for game_id in {game_id for device in self._devices for game_id in device.games}:
            self._check(game_id)
        self.tally.update({"games": self._wanted, self._rules.game: self._wanted})
        return self.tally

    @property
    def _staying(self) -> list[Traveller]:
        return [device for device in self._devices if not device.has_left]

    @property
    def _is_at_one_game(self) -> bool:
        members = [device.member for device in self._devices]
        is_seated = all(one.me and one.update and not (one.onward or one.request.leaves) for one in members)
        return is_seated and len({one.table_id for one in members}) == 1

    @property
    def _is_over(self) -> bool:
        """Whether all who stay are at one table, and know that it is closed or have its games in their records."""

        def has_finished(device: Traveller) -> bool:
            member, notice = device.member, device.member.notice
            if member.onward or not notice:
                return not member.onward and isinstance(member, Guest) and member.obstacle is not None
            if isinstance(member, Guest) and member.is_removed:
                return True
            is_last = notice.sheet.stage is Stage.OVER and len(notice.sheets) >= self._wanted
            return notice.closed or (is_last and (notice.sheet.id in device.games or not member.me))

        ends = {(one.member.table_id, one.member.notice and one.member.notice.closed) for one in self._staying}
        return len(ends) <= 1 and all(map(has_finished, self._staying)) and not self._is_offer_unheard

    @property
    def _is_offer_unheard(self) -> bool:
        """Whether a table that somebody made, and then closed, has yet to be heard of by one who stays."""
        for host in (member for device in self._devices for member in device.whereabouts.owing.values()):
            if isinstance(host, Hosting) and not host.onward:
                elsewhere = {one.member.signpost.key for one in self._staying if one.member.table_id != host.table_id}
                if elsewhere & {*host.rivalry.untold}:
                    return True
        return False

    @property
    def _goodbyes_are_heard(self) -> bool:
        """Whether no goodbye is owed to a device that is still at that table, and so could answer."""
        there = {(device.member.table_id, device.member.key) for device in self._staying}
        for device in self._devices:
            for table, member in device.whereabouts.owing.items():
                readers = (
                    [one.key for one in member.untold] if isinstance(member, Hosting) else [member.invitation.host]
                )
                if any((table, key) in there for key in readers):
                    return False
        return True

    @property
    def _open_tables(self) -> dict[str, Traveller]:
        """The host of each table that is not closed."""
        hosts = (device for device in self._staying if isinstance(device.member, Hosting))
        return {host.member.table_id: host for host in hosts if host.member.notice and not host.member.notice.closed}

    @property
    def _has_a_leaver_a_seat(self) -> bool:
        gone = {key for device in self._devices if device.has_left for key in device.keys}
        notices = (host.member.notice for host in self._open_tables.values())
        return any(notice and notice.sheet.person(key) for notice in notices for key in gone)

    @property
    def _is_anyone_behind(self) -> bool:
        links = {table: host.member.invitation for table, host in self._open_tables.items()}
        seated = (device.member for device in self._staying if device.member.me)
        return any(links.get(one.table_id, one.invitation) != one.invitation for one in seated)

    def _make_trouble(self) -> None:
        roll, device = self._chance.random(), self._chance.choice(self._devices)
        if roll < 0.01:
            self.tally["relay restarts"] += 1
            self._relay.restart()
        elif roll < 0.04:
            self.tally["device restarts"] += 1
            device.restart()
        elif roll < 0.06:
            self.tally["sleeps"] += 1
            self._asleep_until[device] = self._relay.now + self._chance.uniform(1, 60)
        elif roll < 0.16 and self._drifts_apart and self._is_at_one_game:
            self._drift_apart()
        elif roll < 0.16 and self._endings and self._is_at_one_game:
            self._end()
        elif 0.16 <= roll < 0.2 and self._makes_new_links and self.tally["new links"] < 6:
            self._make_new_link(device)
        elif roll > 0.5 and self._meanwhile and len(self._open_tables) > 1:
            self._end_among_rivals()

    def _make_new_link(self, device: Traveller) -> None:
        if device in self._open_tables.values() and isinstance(host := device.member, Hosting):
            self._withdrawn.add(host.invitation.address(self._relay))
            host.renew_link()
            assert host.invitation.address(self._relay) not in self._withdrawn, "an old link leads to the table"
            self.tally["new links"] += 1
            for other in self._devices:
                if not any(map(host.has_seated, other.keys)):
                    self._links_to_pass_on[other, host.table_id] = host.invitation
                elif other is not device and self._chance.random() < 0.4:
                    self.tally["guests who slept through a new link"] += 1
                    self._asleep_until[other] = self._relay.now + self._chance.uniform(5, 200)

    def _end(self) -> None:
        chance, now = self._chance, self._relay.now
        host, *guests = sorted(self._devices, key=lambda device: isinstance(device.member, Guest))
        ending = {host: Ending.CLOSE} if Ending.CLOSE in self._endings else {}
        for way in self._endings:
            if way is not Ending.CLOSE:
                ending |= dict.fromkeys(chance.sample(guests, chance.randint(1, len(guests))), way)
        if Ending.CARRY_ON in self._endings and chance.random() < 0.8:  # or else it is the guest who was cut off
            self._asleep_until[host] = now + chance.uniform(5, 200)
        # The new table may end in its turn.
        self._endings = [chance.choice([*Ending])] if chance.random() < 0.5 else []
        self.tally["endings at a new table"] += self._has_carried_on
        for device, way in ending.items():
            self.tally[way.value] += 1
            self.tally[f"{way} at once"] += len(ending) > 1
            if chance.random() < 0.5:
                self.tally[f"{way} with no connection"] += 1
                self._offline_until[device] = now + chance.uniform(5, 120)
                for line in device.lines:
                    line.cut()
            self._end_for(device, way)

    def _drift_apart(self) -> None:
        """Let guests carry on unheard, and pass their tables on to newcomers, until those may share nobody."""
        chance, faults = self._chance, self._relay.faults
        guests = [device for device in self._devices if isinstance(device.member, Guest)]
        founders = chance.sample(guests, chance.randint(2, 3))
        self._drifts_apart, self._endings, self._has_carried_on = False, [], True
        self._let_only_talk()
        self._relay.run(faults.delay)
        self._relay.faults, staying = Faults(), []
        for host in founders:
            self._let_only_talk(host)
            self._end_for(host, Ending.CARRY_ON)
            for _ in range(chance.choice([0, 1, 1, 1, 2, 4])):
                heir = self._bring_newcomer(host)
                self._let_only_talk(heir)
                self._end_for(host := heir, Ending.CARRY_ON)
            staying += [host, *(self._bring_newcomer(host) for _ in range(chance.randint(0, 2)))]
        self._let_only_talk(*staying)
        self._devices, self._relay.faults, self._has_drifted_apart = staying, faults, True
        self.tally["rivals that share nobody"] += not any(
            one.member.signpost.key in other.member.known_keys and one.member.table_id != other.member.table_id
            for one, other in permutations(staying, 2)
        )

    def _bring_newcomer(self, device: Traveller) -> Traveller:
        """Return a new device at a host's table, in the seat of a computer or of someone who is away."""
        host = device.member
        assert isinstance(host, Hosting)
        self._devices.append(newcomer := Traveller(self._relay, self._chance))
        newcomer.show(newcomer.new(Joined.new(self._chance, host.invitation, "")))
        self._asleep_until[newcomer] = self._offline_until[newcomer] = 0
        self._relay.run(2)
        if not newcomer.member.me:
            seats = [person.seat for person in host.notice.sheet.people if person.away]
            host.hand_seat(self._chance.choice(seats), newcomer.member.key)
            self._relay.run(2)
        if not host.notice.sheet.carried_on:  # nobody can carry on from the lobby of a new game
            with host.changing() as room:
                room.begin()
            self._relay.run(2)
        return newcomer

    def _let_only_talk(self, *devices: Traveller) -> None:
        """From now on nobody else is heard, not even by what they left at the relay."""
        for device in self._devices:
            for line in device.lines:
                line.is_asleep = device not in devices
        self._relay.restart()

    def _end_among_rivals(self) -> None:
        """Let a guest of a table that carries a game on leave it, or carry it on in its turn."""
        hosts = self._open_tables
        for device in self._staying:
            guest, host = device.member, hosts.get(device.member.table_id)
            can_carry_on = isinstance(guest, Guest) and guest.can_carry_on
            if host and can_carry_on and guest.notice and guest.notice.sheet.carried_on:
                way = self._meanwhile.pop()
                self.tally[f"{way} among rivals"] += 1
                if way is Ending.CARRY_ON and self._chance.random() < 0.8:
                    self._asleep_until[host] = self._relay.now + self._chance.uniform(5, 400)
                self._end_for(device, way)
                return

    def _end_for(self, device: Traveller, way: Ending) -> None:
        if way is not Ending.CARRY_ON:
            device.leave()
        else:
            assert isinstance(device.member, Guest) and device.member.can_carry_on
            self._has_carried_on = True
            old_host = device.member.invitation.host
            device.show(host := device.whereabouts.carry_on(device.member))
            if host.highest and host.highest.is_new_game:
                self._left_behind.add(old_host)

    def _cut_lines(self) -> None:
        for device in self._devices:
            is_cut = self._relay.now < max(self._asleep_until[device], self._offline_until[device])
            for line in device.lines:
                line.is_asleep = is_cut

    def _use(self, device: Traveller) -> None:
        member, roll = device.member, self._chance.random()
        link = self._links_to_pass_on.get((device, member.table_id))
        if link and link != member.invitation and not member.me:
            member.move_to(link)
        if member.onward:
            if member.is_redirected or (roll < 0.2 and not member.lacks_link):
                self.tally["moves to another table"] += 1
                device.show(device.whereabouts.follow(member))
            return
        if not (member.notice and member.me) or member.notice.closed:
            return
        sheet = member.notice.sheet
        if isinstance(member, Hosting):
            if sheet.stage is Stage.LOBBY:
                if roll < 0.1 if self._has_carried_on else len(sheet.people) == len(self._devices):
                    with member.changing() as room:
                        room.begin()
            elif roll < 0.02 and (away := [person for person in sheet.playing if person.away]):
                self.tally["stand-ins"] += 1
                member.stand_in(away[0].key)
        if member.me.stood_in not in (0, member.request.reclaims):
            member.want(reclaims=member.me.stood_in)
        elif sheet.stage is Stage.OVER and len(member.notice.sheets) < self._wanted and not member.request.rematch:
            member.ask_for_rematch()
        elif sheet.stage is Stage.PLAYING and roll > 0.999:
            member.want(resigns=True)
        else:
            device.play()

    def _check_tables(self) -> None:
        here = {device.member.table_id for device in self._staying}
        for device in self._devices:
            for table in device.documents.keys() - here:
                member = device.stored(table)
                assert member and (member.followed or member.request.leaves), "a dead table is still listed"
                assert not isinstance(member, Hosting) or member.notice.closed, "a game goes on at two tables"
                assert not (isinstance(member, Guest) and member.can_carry_on), "a game can be carried on again"
        for device in self._staying if self._open_tables else ():
            member = device.member
            assert member.me or device.keys & self._left_behind or self._has_drifted_apart, "someone lost their seat"
            assert not isinstance(member, Guest) or member.obstacle in (None, Obstacle.REMOVED), "someone is shut out"

    def _check(self, game_id: str) -> None:
        players = [device for device in self._devices if game_id in device.games]
        *_, game = players[0].games[game_id]
        positions = [*replay(game.rules, Shuffler(0, tuple(game.shuffler.used)), game.made)]
        resigned = [] if positions[-1].over else [game]
        for device in players:
            sheet, seat, own = device.games[game_id]
            assert to_record(own) | {"seed": 0} == to_record(game) | {"seed": 0}, "the records differ"
            updates = [update for seen_in, update in device.seen if seen_in == game_id]
            assert [one.number for one in updates] == sorted(one.number for one in updates), "a game went backwards"
            for update in updates:
                position = (positions + resigned)[update.number]
                assert update.view == position.view(seat), "a device saw what was not so"
                assert update.events in ((), position.events), "a device was told what did not happen"
            chosen = {
                (number, move) for made_in, number, move in device.chosen if made_in == game_id or sheet.carried_on
            }
            missed = person.missed if (person := sheet.at(seat)) else ()
            for number, move in enumerate(game.made):
                if positions[number].turn == seat and move != NEXT and positions[number].number not in missed:
                    assert (number, move) in chosen, "a move was made that nobody chose there"
        self.tally["moves"] += len(game.made)


def simulate(games: int, first_seed: int = 0) -> Counter[str]:
    tally, seed = Counter[str](), first_seed
    while tally["games"] < games:
        try:
            tally += Evening(seed).play()
        except AssertionError as error:
            raise AssertionError(f"seed {seed}: {error}") from error
        seed += 1
    return tally


if __name__ == "__main__":
    print(", ".join(f"{count} {what}" for what, count in simulate(*map(int, sys.argv[1:])).items()))
