"""A table's address, which opens it at a relay that keeps tables apart, reaches only those with its link or a seat."""

import contextlib
import json
import re
import zlib
from dataclasses import replace

import pytest

from hanafuda.errors import HanafudaError
from tests.relay.company import Company, unvouched_company
from tests.relay.test_classroom import School
from tools.friends.classroom import PupilsDevice
from tools.friends.device import BareDevice
from ui.relay.classroom.hall import Place
from ui.relay.envelopes import Envelopes
from ui.relay.invitation import NO_SECRET, Invitation
from ui.relay.messages import Person
from ui.relay.topics import table_in


def tables_open_to(device):
    return addresses_open_to(device.relay, [text for _, text in device.documents.values()])


def addresses_open_to(relay, documents):
    """Return the addresses in use that can be had from what a device stores, and from all that ever passed at those."""
    texts = {*documents}
    own = [Envelopes(relay, key) for key in {json.loads(text)["secret_key"] for text in texts}]
    tables, tried = set(), set()
    while words := {word for text in texts for word in re.findall("[0-9a-f]{32,}", text)} - tried:
        tried |= words
        keys, short = ([word for word in tried if len(word) == length] for length in (64, 32))
        tables |= words | {Invitation(NO_SECRET, key).address(relay) for key in keys}
        tables |= {Invitation(secret, key, version=3).address(relay) for key in keys for secret in short}
        tables |= {one.mailbox(key) for one in own for key in keys}
        secrets = {bytes.fromhex(word) for word in tried if len(word) <= 64}
        secrets |= {one._shared_with(word) for one in own for word in tried if len(word) == 64} - {None}
        fitting = {}
        for topic, payload in relay.traffic:
            if table_in(topic) in tables:
                texts.add(topic)
                for secret in [fitting[topic]] if topic in fitting else secrets:
                    if plain := own[0]._unseal(secret, topic, payload):
                        texts |= {*_texts_in(plain)}
                        fitting |= {} if topic.endswith("/all") else {topic: secret}
    # A will says nothing, and a device leaves one in its own mailbox.
    return tables & {table_in(topic) for topic, payload in relay.traffic if payload != b"away"}


def _texts_in(plain):
    for start in re.finditer(b"x\x9c", plain):  # as zlib's streams begin
        with contextlib.suppress(zlib.error):
            yield zlib.decompressobj().decompress(plain[start.start() :]).decode()


def ask_everybody(company, device):
    """Let a device ask, with a beacon and an offer to each person, where the game is."""
    member = device.member
    offer = replace(member.signpost.baggage.first_offer("00" * 8), by=member.signpost.key)
    member.notice = replace(member.notice, sheet=replace(member.notice.sheet, id="00" * 8))
    for _ in range(2):
        member.signpost.light_beacon()
        for key in member.known_keys:
            with contextlib.suppress(HanafudaError):
                topic = member.signpost._topics.between(key, member.signpost.key)
                asking = replace(offer, pedigree=member.signpost.baggage.pedigree)
                sealed = member.signpost._envelopes.for_one(topic, key, asking)
                company.relay.publish(topic, sealed)
        company.run(2)


@pytest.fixture(params=["vouching", "of format version 1"])
def company(request, monkeypatch):
    """It comes with a first host of each kind."""
    return Company() if request.param == "vouching" else unvouched_company(monkeypatch)


def test_someone_with_a_seat_can_open_every_table_of_the_game():
    first, a, b, *_ = (company := Company()).devices
    old = first.member.table_id
    company.carry_on(a)
    company.only(a, b)
    company.run(2)
    assert tables_open_to(b) == {old, a.member.table_id}


def test_the_first_link_opens_no_later_table(company):
    first, a, b, *_ = company.devices
    company.carry_on(a, b)
    company.only(first, a, b)
    watcher, old = company.join(first), first.member.table_id
    company.run(4, following=[first])
    assert watcher.member.lacks_link and not watcher.member.is_redirected
    company.carry_on(b)
    company.only(first, a, b, watcher)
    company.run(4)
    ask_everybody(company, watcher)
    assert tables_open_to(watcher) == {old}


def test_the_first_link_ends_no_later_table(company):
    first, a, b, *_ = company.devices
    watcher = company.join(first)
    company.carry_on(a, b)
    company.only(watcher)
    watcher.member.notice = replace(a.member.notice, offer=None)
    sheet = replace(watcher.member.notice.sheet, people=(Person(watcher.member.key, 0),))
    watcher.member.notice = replace(watcher.member.notice, sheet=sheet, sent_away=(a.member.signpost.key,))
    watcher.show(watcher.whereabouts.carry_on(watcher.member))
    watcher.member.room.notice = replace(watcher.member.notice, offer=replace(watcher.member.notice.offer, round=50))
    company.only(a, b, watcher)
    company.run(10)
    assert not (a.member.notice.closed or b.member.onward) and a.member.table_id not in tables_open_to(watcher)


def test_a_later_link_opens_neither_the_first_table_nor_one_before_or_after_it(company):
    first, a, b, c, d = company.devices
    company.carry_on(a, first, b, c)
    company.carry_on(first, b, c)
    watcher, own = company.join(first), first.member.table_id
    company.carry_on(b, c)
    company.only(first, a, b, c, d, watcher)
    company.run(4)
    assert watcher.member.lacks_link
    ask_everybody(company, watcher)
    assert tables_open_to(watcher) == {own}


def test_a_later_link_does_not_open_the_first_table_when_the_game_goes_back_there():
    first, a, b, *_ = (company := Company()).devices
    company.carry_on(a)
    watcher, own = company.join(a), a.member.table_id
    company.only(first, b)
    company.run(2)
    company.asleep -= {a, watcher}
    company.run(6)
    assert a.member.onward.host == first.member.key and watcher.member.lacks_link
    assert tables_open_to(watcher) == {own}


@pytest.mark.parametrize("at", ["the first table", "a later one", "a later one, to which they never came"])
def test_someone_who_was_removed_learns_no_later_table_even_from_those_who_slept_through_it(at):
    first, a, b, unwanted, sleeper = (company := Company()).devices
    host = first
    if at != "the first table":
        company.carry_on(host := a, b, *([unwanted] if at == "a later one" else []))
    company.only(host, b)
    host.member.remove(unwanted.member.key)
    company.run(2)
    company.carry_on(b)
    for device in (first, a, sleeper):
        company.only(b, device)
        company.run(4)
        assert device.member.onward.host == b.member.key
    company.only(*company.devices)
    company.run(4)
    ask_everybody(company, unwanted)
    assert unwanted.member.lacks_link and b.member.table_id not in tables_open_to(unwanted)


def test_someone_who_was_removed_learns_nothing_through_a_second_device_that_has_met_a_guest():
    first, a, unwanted, c, _ = (company := Company()).devices
    company.only(first, a)
    first.member.remove(unwanted.member.key)
    company.run(2)
    company.carry_on(unwanted, c)
    second = company.replace(unwanted, 4)
    company.carry_on(a)
    company.only(a, unwanted, second, c)
    company.run(4)
    for _ in ("at their table", "at the new one"):
        ask_everybody(company, second)
        company.run(2, following=[c])
    assert c.member.table_id == a.member.table_id
    assert a.member.table_id not in tables_open_to(second) | tables_open_to(unwanted)


def test_someone_who_was_removed_is_not_forgotten_when_others_are():
    first, a, unwanted, *_ = (company := Company()).devices
    company.only(first, a)
    for _ in range(12):
        company.replace(first, 2)
    company.carry_on(a)
    company.shut_out(a, unwanted)


def test_the_links_of_tables_that_version_1_carried_on_do_not_open_each_other(monkeypatch):
    first, a, b, *_ = (company := unvouched_company(monkeypatch)).devices
    company.only(first)
    at_old, old = company.join(first), first.member.table_id
    company.carry_on_as_version_1(a, b)
    at_new = company.join(a)
    del a.documents[old]
    b.restart()
    company.only(first, a, b, at_old, at_new)
    company.run(6)
    assert first.member.onward.host == a.member.key
    for watcher in (at_old, at_new):
        ask_everybody(company, watcher)
        assert tables_open_to(watcher) == {watcher.member.table_id}


def address_of(member):
    return table_in(member._will)


@pytest.mark.parametrize("at", ["the first table", "a later one"])
def test_a_new_link_takes_the_table_from_a_watcher_and_from_someone_who_was_removed(company, at):
    host, a, b, unwanted, sleeper = company.devices
    if at == "a later one":
        company.carry_on(host := a, b, unwanted, sleeper)
    company.only(host, b, unwanted)
    watcher = company.join(host)
    for device in (unwanted, b):  # each has had one link more than the last
        host.member.remove(device.member.key)
        host.member.renew_link()
        company.run(4)
    company.only(*company.devices)
    company.run(6)
    assert sleeper.member.invitation == host.member.invitation and not sleeper.member.is_host_away
    assert address_of(host.member) in tables_open_to(sleeper)
    for device in (watcher, unwanted, b):
        ask_everybody(company, device)
        assert address_of(host.member) not in tables_open_to(device)


def test_a_new_link_is_not_passed_on_by_the_guests_when_they_carry_on():
    first, a, b, *_ = (company := Company()).devices
    first.member.renew_link()
    company.run(4)
    company.carry_on(a, b)
    newcomer = company.replace(a, 3)
    company.only(first, a, b, newcomer)
    company.run(4)
    ask_everybody(company, newcomer)
    assert first.member.onward.host == a.member.key and address_of(first.member) not in tables_open_to(newcomer)


def test_a_rematch_opens_no_table_to_someone_who_has_neither_its_link_nor_a_seat():
    first, a, b, unwanted, _ = (company := Company()).devices
    watcher = company.join(first)
    first.member.remove(unwanted.member.key)
    first.member.renew_link()
    company.only(first, a, b, unwanted, watcher)
    company.run(4)
    company.play_again(first, a, b, times=1)
    company.carry_on(a, b)
    company.only(first, a, b, unwanted, watcher)
    company.run(4)
    company.play_again(a, b, times=1)
    assert first.member.notice.earlier and a.member.notice.earlier
    for device in (watcher, unwanted):
        ask_everybody(company, device)
        assert tables_open_to(device) == {first.member.table_id} != {address_of(first.member)}


def open_in_class(school, device):
    """Return the numbers of the tables that a pupil can open, with all that their device has ever stored."""
    addresses = addresses_open_to(school.relay, device.history)
    return [number for number, table in school.teacher.hall.tables.items() if address_of(table) in addresses]


@pytest.fixture
def school(monkeypatch):
    keep = PupilsDevice.keep

    def keep_for_ever(device, kept):
        keep(device, kept)
        device.history = [*getattr(device, "history", ()), device.stored]
        return True

    monkeypatch.setattr(PupilsDevice, "keep", keep_for_ever)
    return School(6)


def test_a_class_s_code_opens_no_table_but_one_s_own_in_either_of_two_games(school):
    school.teacher.lock(True)
    school.join()
    for _ in range(2):
        school.teacher.begin()
        school.play_out()
    assert [open_in_class(school, school.devices[index]) for index in (0, 5, 6)] == [[1], [3], []]


def test_a_pupil_who_is_removed_can_open_no_table_at_which_they_sat_and_the_others_play_on(school):
    school.teacher.move(school.key(0), Place(2, 0))
    school.teacher.begin()
    places, unwanted, neighbour = school.places(), school.devices[0], school.devices[3].pupil.guest
    assert open_in_class(school, unwanted) == [1, 2]
    school.teacher.remove(school.key(0))
    assert school.places() == [None, *places[1:]] and school.devices[3].pupil.guest is neighbour
    for _ in range(2):
        school.play_out()
        school.teacher.begin()
    assert open_in_class(school, unwanted) == [] and all(len(device.games) == 2 for device in school.devices[1:])


def test_a_pupil_who_is_removed_cannot_end_a_table_at_which_they_once_sat(school):
    school.teacher.begin()
    school.relay.run(2)
    table, unwanted = school.teacher.hall.tables[1], school.devices[0].pupil.guest
    hosted = unwanted.carried_on()
    school.teacher.move(school.key(0), None)
    school.teacher.remove(school.key(0))
    school.devices[1].pupil.close()  # a table at which somebody plays would hold its ground anyway
    school.relay.run(3)
    BareDevice(school.relay, school.chance).take_up(hosted)
    school.relay.run(30)
    assert not table.notice.closed


def test_a_new_code_takes_the_class_from_those_who_were_removed_or_left_or_never_had_a_seat(school):
    school.teacher.lock(True)
    school.join()
    school.teacher.begin()
    school.teacher.remove(school.key(0))
    school.devices[2].pupil.leave()
    school.relay.run(2)
    school.teacher.renew_code()
    school.relay.run(20)
    school.play_out()
    for index, device in enumerate(school.devices):
        is_in = index not in (0, 2, 6)
        assert (address_of(school.teacher) in addresses_open_to(school.relay, device.history)) == is_in
        assert open_in_class(school, device) == ([1 + index // 2] if is_in else [])
