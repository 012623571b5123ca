"""A table's id, which opens it at a relay that keeps tables apart, reaches only those with its link or a seat."""

import contextlib
import json
import re
import zlib
from dataclasses import replace

import pytest

from hanafuda.errors import HanafudaError
from tests.relay.company import Company, unvouched_company
from ui.relay.envelopes import Envelopes
from ui.relay.invitation import NO_SECRET, Invitation
from ui.relay.messages import Person
from ui.relay.topics import table_in


def tables_open_to(device):
    """Return the tables whose ids can be had from what a device stores, and from all that ever passed at those."""
    relay, texts = device.relay, {text for _, text in device.documents.values()}
    stored = (json.loads(text) for text in texts)
    own = [Envelopes(relay, key) for key in {one["secret_key"] for one in stored}]
    tables, tried = set(), set()
    while words := {word for text in texts for word in re.findall("[0-9a-f]{32,}", text)} - tried:
        tried |= words
        tables |= words | {Invitation(NO_SECRET, word).table_id(relay) for word in words if len(word) == 64}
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
    return tables & {table_in(topic) for topic, _ in relay.traffic}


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
