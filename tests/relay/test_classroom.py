import random

import pytest

from hanafuda import KoiKoiRules, SuharaRules
from hanafuda.games.catalogue import GAMES
from hanafuda.players import Level
from tools.friends.classroom import Lesson, PupilsDevice, TeachersDevice
from tools.friends.mock_relay import MockRelay
from ui.games.catalogue import first_setup, shortened
from ui.relay.classroom.hall import Place
from ui.relay.classroom.messages import Admission
from ui.relay.classroom.roster import Entry, ranked
from ui.relay.messages import Stage


class School:
    def __init__(self, pupils, rules=None):
        self.chance = random.Random(0)
        self.relay, self.devices = MockRelay(self.chance), []
        self.front = TeachersDevice(self.relay, self.chance, rules or KoiKoiRules(hands=1))
        self.join(pupils)

    teacher = property(lambda self: self.front.teacher)

    def join(self, count=1, name=None):
        for _ in range(count):
            called = name or f"pupil {len(self.devices)}"
            self.devices.append(PupilsDevice(self.relay, self.chance, self.teacher.invitation, called))
        self.relay.run(2)
        return self.devices[-1].pupil

    def key(self, index):
        return self.devices[index].pupil.key

    def places(self):
        """Where each pupil's own device says that they sit."""
        self.relay.run(2)
        pupils = (device.pupil for device in self.devices)
        return [(pupil.placement.table, pupil.guest.seat) if pupil.guest else None for pupil in pupils]

    def play_out(self):
        limit = self.relay.now + 600
        while self.teacher.hall.at_stage(Stage.PLAYING):
            assert self.relay.now < limit, "a table is stuck"
            self.relay.run(0.5)
            for device in self.devices:
                device.play()
        self.relay.run(1)


def test_a_class_of_32_plays_a_whole_game_whatever_the_relay_does():
    tally = Lesson(shortened(first_setup("koikoi")).rules, 32, seed=1).play()
    assert min(tally[trouble] for trouble in ("relay restarts", "reloads by the teacher", "reloads by pupils")) > 0
    assert tally["new codes"] > 0
    assert tally["standings checked"] > 28


@pytest.mark.parametrize("game", [game for game in GAMES if game != "koikoi"])
def test_a_smaller_class_plays_each_other_game(game):
    rules = first_setup(game).rules
    assert Lesson(rules.changed({"months": min(rules.lengths)}), 5, seed=2).play()["tables"] > 1


def test_forty_are_seated_and_the_next_waits_for_a_place():
    school = School(41, SuharaRules(months=1))
    assert school.places() == [*((table, seat) for table in range(1, 11) for seat in range(4)), None]
    assert school.devices[40].pupil.admission is Admission.FULL
    school.teacher.remove(school.key(5))
    school.relay.run(16)
    assert school.places()[40] == (2, 1) and school.devices[5].pupil.admission is Admission.REMOVED


def test_a_pupil_is_sent_nothing_of_other_tables():
    school, got = School(6), []
    pupil = school.devices[0].pupil
    for line in school.relay.lines:
        if any(pupil.key in topic for topic in line.topics):
            deliver = line.deliver
            line.deliver = lambda topic, *rest, deliver=deliver: (got.append(topic), deliver(topic, *rest))
    school.teacher.begin()
    school.play_out()
    own_table, own_post = f"hanafuda/{pupil.guest.table_id}/", f"hanafuda/{pupil.table_id}/{pupil.key}/host"
    assert len(got) > 10 and [topic for topic in got if not topic.startswith((own_table, own_post))] == []


def test_people_change_places_and_an_empty_table_goes():
    school = School(3)
    school.teacher.move(school.key(0), Place(2, 0))
    assert school.places() == [(2, 0), (1, 1), (1, 0)]
    school.teacher.move(school.key(0), None)
    assert school.places() == [(3, 0), (1, 1), (1, 0)] and [*school.teacher.hall.tables] == [1, 3]
    school.teacher.choose(KoiKoiRules(players=4), Level.GENTLE)
    assert school.places() == [(1, 2), (1, 1), (1, 0)] and [*school.teacher.hall.tables] == [1]


def test_a_latecomer_takes_a_computers_seat_and_nobody_sees_two_hands_of_one_game():
    school = School(3)
    school.teacher.begin()
    late = school.join()
    assert school.places()[3] == (3, 0) and not late.guest.update
    school.teacher.move(late.key, Place(2, 1))
    assert school.places()[3] == (2, 1) and late.guest.update.view.hand
    assert not school.teacher.may_move(late.key, Place(2, 0))
    school.teacher.move(school.key(2), None)
    school.front.restart()
    assert not school.teacher.may_move(late.key, Place(2, 0)) and school.teacher.may_move(school.key(2), Place(2, 0))


def test_the_standings_add_up_over_games_and_count_each_hand_once():
    school, totals = School(2), [0, 0]
    for _ in range(3):
        school.teacher.begin()
        school.play_out()
        (hand,) = school.teacher.hall.tables[1].room.host.game.booked
        totals = [total + gain for total, gain in zip(totals, hand.gains, strict=True)]
        school.front.restart()
    assert [entry.points for entry in school.teacher.roster.values()] == totals != [0, 0]


def test_what_a_computer_played_is_left_out_of_the_standings():
    school = School(2)
    school.teacher.begin()
    school.devices.pop(0).pupil.close()
    school.relay.run(5)
    absent, present = school.teacher.roster
    school.teacher.stand_in(absent)
    school.play_out()
    assert school.teacher.roster[absent].points == 0 != school.teacher.roster[present].points
    assert school.teacher.roster[absent].has_missed and not school.teacher.roster[present].has_missed


def test_equal_points_share_a_rank():
    entries = [Entry(str(number), number, points=points) for number, points in enumerate((3, 9, 3, -1))]
    assert [(rank, entry.number) for rank, entry in ranked(entries)] == [(1, 1), (2, 0), (2, 2), (4, 3)]


def test_a_second_device_gets_its_persons_seat_and_points():
    school = School(2)
    school.teacher.begin()
    school.play_out()
    points = school.teacher.roster[school.key(0)].points
    school.teacher.begin()
    new = school.join(name="Pupil 0")
    assert school.teacher.earlier_device_of(new.key) is None
    school.devices[0].pupil.close()
    school.relay.run(5)
    school.teacher.take_over(new.key)
    assert school.places()[2] == (1, 0) and school.teacher.roster[new.key].points == points != 0
    assert school.key(0) not in school.teacher.roster


def test_moving_onto_ones_own_earlier_device_leaves_no_double_and_no_computer_moves():
    school = School(2)
    school.teacher.begin()
    school.devices[0].pupil.close()
    new = school.join(name="pupil 0")
    school.relay.run(5)
    assert not school.teacher.may_move(new.key, Place(1, 1))
    seen = len(school.devices[1].seen), school.teacher.hall.tables[1].room.host.number
    school.teacher.move(new.key, Place(1, 0))
    assert school.places()[2] == (1, 0) and len(school.teacher.roster) == 2 and [*school.teacher.hall.tables] == [1]
    assert seen == (len(school.devices[1].seen), school.teacher.hall.tables[1].room.host.number)


def test_taking_over_from_an_earlier_device_never_takes_someone_out_of_their_game():
    school = School(2)
    school.teacher.begin()
    ghost = school.join(name="pupil 0")
    ghost.close()
    school.relay.run(5)
    school.teacher.take_over(school.key(0))
    assert school.places()[0] == (1, 0) and ghost.key not in school.teacher.roster


def test_someone_who_left_and_came_again_gets_only_their_own_seat_in_that_game():
    school = School(2, SuharaRules(months=1))
    school.teacher.begin()
    school.devices[1].pupil.leave()
    again = school.join(name="pupil 1")
    assert [school.teacher.may_move(again.key, Place(1, seat)) for seat in (1, 2, 3)] == [True, False, False]


def test_stopping_all_games_keeps_everybody_at_their_table():
    school = School(5)
    school.teacher.move(school.key(0), None)
    school.teacher.move(school.key(1), Place(4, 1))
    before = school.places()
    school.teacher.begin()
    school.teacher.call_back()
    assert school.places() == before and not school.teacher.has_begun


def test_goodbyes_with_no_connection_are_heard_later():
    school = School(3)
    school.relay.is_up = False
    school.relay.restart()
    school.devices[0].pupil.leave()
    school.devices[0].restart()
    school.relay.run(5)
    assert not school.devices[0].pupil.is_out and len(school.teacher.roster) == 3
    school.relay.is_up = True
    school.relay.run(5)
    assert school.devices[0].pupil.is_out and len(school.teacher.roster) == 2

    school.relay.is_up = False
    school.relay.restart()
    school.teacher.close_class()
    school.front.restart()
    assert not any(entry.knows_of_the_end for entry in school.teacher.roster.values())
    school.relay.is_up = True
    school.relay.run(5)
    assert all(entry.knows_of_the_end for entry in school.teacher.roster.values())
    assert school.join().admission is school.devices[1].pupil.admission is Admission.CLOSED


def test_a_locked_class_lets_nobody_in_until_it_is_opened():
    school = School(1)
    school.teacher.lock(True)
    assert school.join().admission is Admission.LOCKED
    school.teacher.lock(False)
    school.relay.run(16)
    assert school.places() == [(1, 0), (1, 1)]
