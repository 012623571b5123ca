"""A seeded class over a relay that drops, repeats, delays and forgets, with latecomers and a teacher who reloads.

The teacher also makes new codes, and whatever is left at the old addresses is spoilt.

Usage: python -m tools.friends.classroom GAME PUPILS [CLASSES]
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Callable

from hanafuda.engine.parsing import read
from hanafuda.engine.rules import Rules
from hanafuda.formats.record import to_record
from hanafuda.players import Level
from tools.friends.device import BareDevice, ClockedRelay
from tools.friends.mock_relay import Faults, MockRelay
from ui.games.catalogue import first_setup, shortened
from ui.relay.classroom.hall import Place
from ui.relay.classroom.pupil import Attending, Pupil
from ui.relay.classroom.teacher import Taught, Teacher
from ui.relay.hosting import Hosted
from ui.relay.invitation import Invitation
from ui.relay.messages import Stage

_LONGEST = 20_000
"""Seconds of the relay's clock, after which a class is taken to be stuck."""


class TeachersDevice(BareDevice):
    def __init__(self, relay: MockRelay, chance: random.Random, rules: Rules) -> None:
        super().__init__(relay, chance)
        self._tables: dict[int, str] = {}
        self.teacher = Teacher(self, Taught.new(relay, chance, rules, Level.BEGINNER))
        self.teacher.open()

    def restart(self) -> None:
        self.teacher.close()
        self.teacher = Teacher(self, read(Taught, json.loads(self.stored)))
        for number, text in self._tables.items():
            self.teacher.hall.restore(number, read(Hosted, json.loads(text)))
        self.teacher.open()

    def keep_table(self, number: int, kept: object | None) -> bool:
        self._tables[number] = json.dumps(kept, default=vars)
        if kept is None:
            del self._tables[number]
        return True

    def changed(self) -> None: ...

    def table_changed(self, number: int) -> None: ...


class PupilsDevice(BareDevice):
    def __init__(self, relay: ClockedRelay, chance: random.Random, invitation: Invitation, name: str) -> None:
        super().__init__(relay, chance)
        self.pupil = Pupil(self, Attending.new(chance, invitation, name))
        self.pupil.open()

    def restart(self) -> None:
        self.pupil.close()
        self.pupil = Pupil(self, read(Attending, json.loads(self.stored)))
        self.pupil.open()

    def changed(self) -> None:
        if self.pupil.guest:
            self.member = self.pupil.guest
            super().changed()

    def play(self) -> None:
        if self.pupil.guest:
            self.member = self.pupil.guest
            super().play()


class Lesson:
    def __init__(self, rules: Rules, pupils: int, seed: int) -> None:
        self._chance = chance = random.Random(seed)
        self._relay = MockRelay(chance, Faults(chance.choice([0, 0.1]), 0.1, chance.choice([0.1, 2])))
        self._front, self._size = TeachersDevice(self._relay, chance, rules), pupils
        self._pupils: list[PupilsDevice] = []
        self._withdrawn: set[str] = set()
        self.tally = Counter[str]()

    def play(self) -> Counter[str]:
        """Raises `AssertionError` if a game does not end, or a device disagrees with the teacher's."""
        while len(self._pupils) < self._size - 1:
            self._arrive()
        self._run_until(lambda: len(self._front.teacher.roster) == len(self._pupils), is_playing=False)
        for device in self._chance.sample(self._pupils, 3):
            self._move(device)
        self._front.teacher.begin()
        latecomer = self._arrive()
        self._run_until(lambda: latecomer.pupil.key in self._front.teacher.roster, is_playing=False)
        self._move(latecomer)
        self._front.teacher.begin()
        self._run_until(lambda: any(len(device.chosen) > 3 or device.games for device in self._pupils))
        self._renew_code()
        self._restart_relay()
        self._reload_teacher()
        self._run_until(lambda: all(device.games for device in self._pupils))
        self._check()
        self._front.teacher.close_class()
        self._run_until(lambda: not self._front.teacher.owes_goodbye)
        assert all(device.pupil.is_out for device in self._pupils), "a pupil has not heard of the end"
        return self.tally

    def _arrive(self) -> PupilsDevice:
        invitation, name = self._front.teacher.invitation, f"pupil {len(self._pupils)}"
        self._pupils.append(device := PupilsDevice(self._relay, self._chance, invitation, name))
        return device

    def _move(self, device: PupilsDevice) -> None:
        teacher = self._front.teacher
        seats = (Place(table, seat) for table in teacher.hall.tables for seat in range(teacher.hall.rules.players))
        teacher.move(
            device.pupil.key, self._chance.choice([one for one in seats if teacher.may_move(device.pupil.key, one)])
        )
        self.tally["moves to another seat"] += 1

    def _run_until(self, condition: Callable[[], bool], is_playing: bool = True) -> None:
        for _ in range(_LONGEST):
            if condition():
                return
            self._relay.run(1)
            self._make_trouble()
            for device in self._pupils if is_playing else ():
                device.play()
        raise AssertionError("the class is stuck")

    def _make_trouble(self) -> None:
        roll = self._chance.random()
        if roll < 0.01:
            self._restart_relay()
        elif roll < 0.03:
            self._reload_teacher()
        elif roll < 0.15:
            self.tally["reloads by pupils"] += 1
            self._chance.choice(self._pupils).restart()
        elif roll < 0.2:
            self.tally["lines that slept"] += 1
            (line := self._chance.choice(self._relay.lines)).is_asleep = True
            self._relay.later(self._chance.uniform(1, 30), lambda: setattr(line, "is_asleep", False))
        elif roll < 0.21 and len(self._front.teacher.roster) == self._size and not self._front.teacher.closed:
            self._renew_code()
        self._relay.spoil(self._withdrawn)

    def _renew_code(self) -> None:
        self.tally["new codes"] += 1
        self._withdrawn.add(self._front.teacher.invitation.address(self._relay))
        self._front.teacher.renew_code()

    def _restart_relay(self) -> None:
        self.tally["relay restarts"] += 1
        self._relay.restart()

    def _reload_teacher(self) -> None:
        self.tally["reloads by the teacher"] += 1
        self._front.restart()

    def _check(self) -> None:
        teacher = self._front.teacher
        assert len(teacher.roster) == self._size and not teacher.hall.at_stage(Stage.PLAYING)
        for device in self._pupils:
            place, entry = teacher.hall.places[device.pupil.key], teacher.roster[device.pupil.key]
            room = teacher.hall.tables[place.table].room
            assert room.host and room.host.game.outcome
            winners = room.host.game.outcome.winners
            game, (seat, own) = room.host.game, device.games[room.sheet.id]
            assert seat == place.seat, "a pupil sat elsewhere"
            assert to_record(own) | {"seed": 0} == to_record(game) | {"seed": 0}, "the records differ"
            for game_id, update in device.seen:
                assert update.view.seat in (None, dict(entry.seats).get(game_id)), "a pupil saw another's hand"
            person = room.sheet.at(seat)
            assert person
            if not person.missed and len(entry.seats) == 1:
                expected = sum(hand.gains[seat] for hand in game.booked), seat in winners
                assert (entry.points, entry.wins) == expected, "the standings are wrong"
                self.tally["standings checked"] += 1
        self.tally.update(classes=1, tables=len(teacher.hall.tables))


def main(game: str, pupils: str, classes: str = "1") -> None:
    rules, tally = shortened(first_setup(game)).rules, Counter[str]()
    for seed in range(int(classes)):
        tally += Lesson(rules, int(pupils), seed).play()
    print(", ".join(f"{count} {what}" for what, count in tally.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
