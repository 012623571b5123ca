"""Whoever has a seat follows a table or a class to its new link, whatever is done at the old address."""

import json
from dataclasses import replace

import pytest

from hanafuda import KoiKoiRules
from hanafuda.engine.parsing import read
from tests.relay.company import Company
from tests.relay.party import Party
from tests.relay.test_classroom import School
from tools.friends.classroom import PupilsDevice
from ui.relay.classroom.messages import Admission
from ui.relay.guest import Joined, Obstacle
from ui.relay.topics import table_in


def shut_old_addresses(relay, *links):
    """Wipe what lies at these links' addresses, and let nothing more pass there."""
    addresses, publish = {link.address(relay) for link in links}, relay.publish
    relay.retained = {topic: data for topic, data in relay.retained.items() if table_in(topic) not in addresses}
    relay.publish = lambda topic, *rest: table_in(topic) in addresses or publish(topic, *rest)


def test_a_game_goes_on_in_mid_hand_with_a_move_that_was_on_its_way():
    party = Party(KoiKoiRules(hands=2, bouts=1)).begin()
    party.play_until(
        lambda: party.game.number == 2 and party.guest.update.view.turn == 1 and not party.guest.update.view.result
    )
    sheet, made = party.host.notice.sheet, len(party.game.made)
    party.host.renew_link()
    party.devices[1].play()
    party.relay.run(1)
    assert party.guest.notice.sheet == sheet and len(party.game.made) == made + 1
    party.play_until(lambda: all(device.games for device in party.devices))
    assert [[*device.games] for device in party.devices] == [[sheet.id]] * 2


@pytest.mark.parametrize("links", [1, 6])
def test_a_guest_who_returns_the_next_day_finds_the_game_with_no_host_and_no_old_address(links):
    party = Party(KoiKoiRules(hands=2, bouts=1)).begin()
    party.guest.close()
    party.host.stand_in(party.guest.key)
    party.play_until(lambda: party.devices[0].games, party.devices[:1])
    for _ in range(links):
        shut_old_addresses(party.relay, party.host.invitation)
        party.host.renew_link()
        party.relay.run(1)
    party.host.close()
    party.relay.run(24 * 3600)
    party.guest.open()
    party.relay.run(4)
    assert party.guest.invitation == party.host.invitation and party.guest.seat == 1
    assert party.devices[1].games.keys() == party.devices[0].games.keys()


def test_a_link_that_was_made_offline_reaches_the_guest_after_both_have_reloaded_and_the_relay_has_forgotten():
    party = Party().begin()
    shut_old_addresses(party.relay, party.host.invitation)
    party.relay.is_up = False
    party.relay.restart()
    party.host.renew_link()
    for device in party.devices:
        device.restart()
    party.relay.is_up = True
    party.relay.run(6)
    assert party.guest.invitation == party.host.invitation and party.host.present == [party.guest.key]
    assert not any(party.guest._envelopes.mailbox(party.host.key) in line._will for line in party.relay.lines)


def test_old_answers_that_are_repeated_do_not_keep_a_guest_at_the_old_address():
    party = Party().begin()
    party.relay.run(300)
    answers = [sent for sent in party.relay.traffic if sent.topic.endswith(f"{party.guest.key}/host")]
    shut_old_addresses(party.relay, party.host.invitation)
    party.host.renew_link()
    party.devices[1].restart()
    for topic, payload in answers[-12:-4]:
        party.relay.run(1)
        party.guest.received(topic, payload, True)
    assert party.guest.invitation == party.host.invitation


@pytest.mark.parametrize("has_had_a_letter", [True, False])
def test_word_of_an_earlier_link_does_not_lead_a_guest_back(has_had_a_letter):
    party = Party().begin()
    party.host.renew_link()
    earlier = party.host._forwarding._new_link
    party.host.renew_link()
    if has_had_a_letter:
        party.guest.move_to(party.host.invitation)
        party.relay.run(1)
    else:
        party.guest._follow_link(party.host._forwarding._new_link)
        party.devices[1].take_up(read(Joined, json.loads(party.devices[1].stored)))
    party.guest._follow_link(earlier)
    assert party.guest.invitation == party.host.invitation


def test_the_old_link_shows_nothing_and_each_who_has_it_is_told_why():
    party = Party(KoiKoiRules(players=4), guests=2)
    old, unwanted = party.host.invitation, party.devices[2].member
    unwanted.close()
    party.host.renew_link()
    party.host.remove(unwanted.key)
    party.relay.run(1)
    unwanted.open()
    late = party.join(old)
    assert (late.obstacle, late.notice) == (Obstacle.LINK_RENEWED, None)
    assert unwanted.is_removed and unwanted.invitation == old


def test_a_sleeper_hears_that_the_table_was_closed_and_a_leaver_is_heard():
    host, sleeper, leaver, *_ = (company := Company()).devices
    company.only(host)
    shut_old_addresses(company.relay, host.member.invitation)
    host.member.renew_link()
    leaver.leave()
    company.only(host, leaver)
    company.run(6)
    assert not (host.member.has_seated(leaver.member.key) or leaver.whereabouts.owing)
    host.leave()
    company.only(host, sleeper)
    company.run(6)
    assert sleeper.member.notice.closed


def test_guests_on_either_side_of_a_new_link_carry_the_game_on_together():
    host, a, sleeper, *_ = (company := Company()).devices
    company.only(host, a)
    host.member.renew_link()
    company.run(4)
    newcomer = company.replace(host, 4)
    company.carry_on(a, sleeper, newcomer)
    assert company.meet(host, a, sleeper, newcomer) is a


def test_nothing_of_a_game_or_its_newcomers_passes_at_the_old_address():
    party = Party(KoiKoiRules(hands=1, bouts=1), guests=0)
    old = party.host.invitation.address(party.relay)
    party.host.renew_link()
    party.relay.run(1)
    party.relay.traffic.clear()
    party.join()
    party.begin().play_until(lambda: all(device.games for device in party.devices))
    party.host.close()
    party.relay.run(20)
    for line in party.relay.lines:
        line.cut()
    passed = {sent for sent in party.relay.traffic if table_in(sent.topic) == old}
    assert {(topic.split("/", 2)[2], payload) for topic, payload in passed} <= {("all", b""), ("away/beacon", b"away")}


def test_a_guest_takes_the_new_link_of_a_host_of_format_version_1_which_stays_at_its_address():
    party = Party().begin()
    with party.host.changing():
        party.host.invitation = replace(party.host.invitation, secret="ab" * 16)
    party.relay.run(20)
    assert party.guest.invitation == party.host.invitation and not party.guest.is_host_away


def test_a_host_holds_no_more_lines_however_many_links_it_has_made():
    party = Party().begin()
    for _ in range(10):
        party.host.renew_link()
        party.relay.run(2)
    party.guest.close()
    party.relay.run(60)
    assert len(party.relay.lines) == 6  # the table, its signpost, and four old addresses
    party.host.close()
    assert not party.relay.lines


def test_a_class_plays_on_under_a_new_code_and_the_old_one_says_why_it_seats_nobody():
    school = School(4)
    school.teacher.begin()
    old, places = school.teacher.invitation, school.places()
    school.teacher.remove(school.key(3))
    school.teacher.renew_code()
    late = PupilsDevice(school.relay, school.chance, old, "late").pupil
    assert school.places() == [*places[:3], None] and late.admission is Admission.CODE_RENEWED
    assert [one.pupil.invitation for one in school.devices] == [*[school.teacher.invitation] * 3, old]
    assert school.join().admission is Admission.SEATED
    school.play_out()
    assert all(device.games for device in school.devices[:3])


@pytest.mark.parametrize("codes", [1, 6])
def test_a_pupil_who_slept_through_new_codes_and_a_neighbour_s_removal_finds_the_game_with_no_old_address(codes):
    school = School(2)
    school.teacher.begin()
    school.relay.run(2)
    sleeper, table = school.devices[0], school.teacher.hall.tables[1]
    sleeper.pupil.close()
    shut_old_addresses(school.relay, table.invitation)
    school.teacher.remove(school.key(1))
    for _ in range(codes):
        shut_old_addresses(school.relay, school.teacher.invitation)
        school.teacher.renew_code()
        school.relay.run(1)
    school.relay.restart()
    school.front.restart()
    sleeper.restart()
    school.relay.run(6)
    assert sleeper.pupil.invitation == school.teacher.invitation
    assert sleeper.pupil.guest.invitation == table.invitation
    school.play_out()
    assert sleeper.games


def test_a_pupil_who_slept_through_a_new_code_hears_that_the_class_has_ended():
    school = School(1)
    school.devices[0].pupil.close()
    shut_old_addresses(school.relay, school.teacher.invitation)
    school.teacher.renew_code()
    school.teacher.close_class()
    school.front.restart()
    school.devices[0].restart()
    school.relay.run(6)
    assert school.devices[0].pupil.is_out and not school.teacher.owes_goodbye
