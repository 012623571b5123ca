"""Several tables for one game."""

from dataclasses import replace

import pytest

from tests.relay.company import Company, seats, unvouched_company
from ui.relay.envelopes import LARGEST_REQUEST
from ui.relay.messages import MOST_FAREWELLS, MOST_LACKS, Letter, Person, Signed
from ui.relay.pedigrees import LONGEST_PEDIGREE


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


@pytest.mark.parametrize("generations", [1, 4])
def test_tables_that_share_nobody_become_one_and_whoever_has_no_seat_there_can_be_given_one(generations):
    _, a, b, *_ = (company := Company()).devices
    sides = []
    for host, seat in ((a, 2), (b, 1)):
        company.carry_on(host)
        for generation in range(generations):
            host, guest = company.pass_on(host, *((seat, 3), (4, 0))[generation % 2])
        sides.append((host, guest))
    winner = company.meet(*sides[0], *sides[1])
    (losers,) = (side for side in sides if winner not in side)
    assert {*winner.member.visitors} == {device.member.key for device in losers}
    away = next(person for person in winner.member.notice.sheet.people if person.away)
    winner.member.hand_seat(away.seat, losers[0].member.key)
    company.run(2)
    assert losers[0].member.seat == away.seat and losers[1].member.notice.sheet.at(away.seat)


def test_tables_become_one_though_each_host_has_given_the_other_s_seat_away():
    _, a, b, *_ = (company := Company()).devices
    company.carry_on(a)
    with_a = company.replace(a, 2)
    company.carry_on(b)
    with_b = company.replace(b, 1)
    winner = company.meet(a, b, with_a, with_b)
    loser, guest = (b, with_b) if winner is a else (a, with_a)
    assert loser.member.is_removed and guest.member.key in winner.member.visitors


@pytest.mark.parametrize("is_first", [False, True])
def test_strangers_tables_become_one_though_their_hosts_are_never_there_together(is_first):
    first, a, b, *_ = (company := Company()).devices
    company.carry_on(a)
    late, _ = company.pass_on(a, 0, 2)
    if is_first:
        company.only(other := first)
        first.member.remove(a.member.key)
    else:
        company.carry_on(b)
        other, _ = company.pass_on(b, 1, 3)
    company.only()
    for device in (late, other) * 3:
        company.asleep = {*company.devices} - {device}
        company.run(5)
    assert [bool(device.member.onward) for device in (late, other)].count(True) == 1


@pytest.mark.parametrize("other", ["the first", "a later one"])
def test_the_guest_of_a_table_whose_host_has_gone_meets_a_table_of_strangers(other):
    first, a, b, *_ = (company := Company()).devices
    company.carry_on(a)
    _, guest = company.pass_on(a, 0, 2)
    if other == "the first":
        company.only(host := first)
        hosts_guests = [company.replace(first, seat) for seat in (2, 3)]
    else:
        company.carry_on(b)
        host, *hosts_guests = company.pass_on(b, 1, 3, 4)
    assert company.meet(guest, host, *hosts_guests) is host and guest.member.key in host.member.visitors


@pytest.mark.parametrize("has_watched", [False, True])
def test_whoever_has_no_seat_at_the_table_that_won_goes_along_when_it_is_carried_on(has_watched):
    _, a, b, *_ = (company := Company()).devices
    company.carry_on(b)
    (stranger,) = company.pass_on(b, 1)
    company.carry_on(a)
    host, guest = company.pass_on(a, 2, 3)
    company.only(stranger, guest, *([host] if has_watched else []))
    company.run(following=[stranger])
    assert stranger.member.table_id == host.member.table_id and bool(stranger.member.notice) == has_watched
    company.carry_on(guest)
    company.only(guest, stranger)
    company.run()
    assert stranger.member.is_redirected
    assert company.meet(guest, stranger) is guest and stranger.member.key in guest.member.visitors


def test_whoever_went_to_the_first_table_and_was_never_answered_there_hears_that_the_game_has_moved_again():
    first, a, b, *_ = (company := Company()).devices
    company.carry_on(a)
    (stranger,) = company.pass_on(a, 2)
    company.only(first, b, stranger)
    company.run()
    company.only(stranger)
    company.run(following=[stranger])
    assert stranger.member.table_id == first.member.table_id and not stranger.member.notice
    company.carry_on(b)
    assert company.meet(b, stranger) is b


def test_a_host_who_returns_after_a_month_is_still_told():
    first, a, *_ = (company := Company()).devices
    company.carry_on(a)
    company.only()
    for device in company.devices:
        for member in (device.member, *device.whereabouts.owing.values()):
            member.close()
    company.relay.run(30 * 24 * 3600)
    first.restart(), a.restart()
    assert company.meet(first, a) is a and first.member.seat == 0


def test_someone_who_has_only_had_a_link_ends_no_table_and_is_given_no_other():
    first, a, b, *_ = (company := Company()).devices
    watcher = company.join(first)
    company.carry_on(a, b)
    company.only(watcher)
    sheet = replace(watcher.member.notice.sheet, people=(Person(watcher.member.key, 0),))
    watcher.member.notice = replace(watcher.member.notice, sheet=sheet, offer=None)
    # They claim a's own pedigree, one with their key in a's place, and one that they have signed themselves.
    (real,) = a.member.baggage.pedigree
    own = watcher.member.signpost._pedigrees.voucher_for(watcher.member.key)
    watcher.show(watcher.whereabouts.carry_on(watcher.member))
    host = watcher.member
    for pedigree in ((real,), (replace(real, key=host.signpost.key),), (real, own), ()):
        host.signpost.baggage = replace(host.signpost.baggage, pedigree=pedigree)
        host.room.notice = replace(host.notice, closed=False, moved_to=None, offer=replace(host.notice.offer, round=50))
        a.member.room.notice = replace(a.member.notice, offer=replace(a.member.notice.offer, round=1))
        company.only(a, b, watcher)
        company.run(5)
        assert a.member.notice.offer.round == 51 and not a.member.notice.closed and not b.member.onward
        assert host.lacks_link


@pytest.mark.parametrize("at", ["the first table", "a later one"])
def test_someone_who_was_sent_away_ends_no_table_through_a_newcomer_or_by_removing_its_host(at):
    host, a, unwanted, *_ = (company := Company()).devices
    if at == "a later one":
        company.carry_on(host := a, unwanted)
    company.only(host)
    host.member.remove(unwanted.member.key)
    host.member.renew_link()
    company.carry_on(unwanted)
    unwanted.member.remove(host.member.signpost.key)
    accomplices = company.pass_on(unwanted, host.member.seat, 4)
    company.shut_out(host, *accomplices)
    company.shut_out(host, unwanted)


def test_someone_who_was_sent_away_does_not_end_the_table_that_was_made_next_either():
    first, a, unwanted, c, _ = (company := Company()).devices
    company.only(first, a)
    first.member.remove(unwanted.member.key)
    company.run(2)
    company.carry_on(a)
    company.carry_on(unwanted, c)
    company.shut_out(a, unwanted)
    assert company.meet(a, c) is a and c.member.seat == 3


def test_tables_become_one_though_the_first_host_vouched_for_nobody_and_renewed_the_link(unvouched):
    _, a, b, *_ = (company := unvouched).devices
    b.member.invitation = replace(b.member.invitation, secret="11" * 16)
    company.carry_on(a)
    one = company.pass_on(a, 2, 3)
    company.carry_on(b)
    other = company.pass_on(b, 1, 3)
    assert len(company.meet(*one, *other).member.visitors) == 2


@pytest.fixture
def unvouched(monkeypatch):
    return unvouched_company(monkeypatch)


def test_the_relay_never_sees_the_first_host_s_key_by_which_a_stranger_shows_that_they_had_a_link():
    first, a, *_ = (company := Company()).devices
    key = first.member.key
    company.carry_on(a, first)
    company.carry_on(first)
    company.meet(first, a)
    company.only(a)
    assert not [topic for topic, payload in company.relay.traffic if key in topic or key.encode() in payload]


def test_a_table_that_version_1_carried_on_calls_those_who_have_not_come(unvouched):
    first, a, b, c, d = unvouched.devices
    unvouched.carry_on_as_version_1(a, b)
    unvouched.carry_on_as_version_1(c)
    a.restart(), c.restart()
    assert unvouched.meet(a, b, c, d) is a
    assert unvouched.meet(*unvouched.devices) is a and seats(first, a, b, c, d) == [0, 1, 2, 3, 4]
    assert a.stored(first.member.baggage.first.table_id(unvouched.relay)).followed


def test_a_table_that_version_1_carried_on_meets_one_that_was_made_from_it(unvouched):
    _, a, b, c, _ = unvouched.devices
    unvouched.carry_on_as_version_1(a, b, c)
    unvouched.deal(a)
    unvouched.carry_on(b, c)
    a.restart()
    assert unvouched.meet(a, b, c) is a


def test_a_table_that_version_1_carried_on_gives_way_if_its_host_has_since_gone_on_from_the_old_one(unvouched):
    _, a, b, *_ = unvouched.devices
    old = a.member.table_id
    unvouched.carry_on_as_version_1(a, b)
    a.whereabouts.put_away(earlier := a.member)
    a.show(a.whereabouts.take(old))
    unvouched.carry_on(a)
    a.whereabouts.put_away(later := a.member)
    a.show(a.whereabouts.take(earlier.table_id))
    assert unvouched.meet(a, b).member.table_id == later.table_id


@pytest.mark.parametrize("holder", ["its host", "a guest"])
def test_a_table_that_version_1_carried_on_is_found_three_rematches_later(unvouched, holder):
    first, a, b, *_ = unvouched.devices
    old = first.member.table_id
    seats_there = {device: device.documents[old] for device in (a, b)}
    unvouched.carry_on_as_version_1(a, b)
    del a.documents[old], b.documents[old]
    a.restart(), b.restart()
    a.member._offers = ()
    unvouched.play_again(a, b, times=3)
    assert not any(sheet.carried_on for sheet in a.member.notice.sheets)
    device = a if holder == "its host" else b
    device.documents[old] = seats_there[device]
    device.restart()
    assert unvouched.meet(first, a, b) is a and device.stored(old).followed


@pytest.mark.parametrize(("with_b", "with_c", "winner"), [(0, 0, "b"), (1, 0, "b"), (0, 1, "c")])
@pytest.mark.parametrize("is_known_first", [False, True])
def test_a_guest_joins_a_table_whose_host_lost_the_seat_to_a_rival(unvouched, with_b, with_c, winner, is_known_first):
    first, guest, b, c, d = unvouched.devices
    old = first.member.table_id
    if is_known_first:
        unvouched.carry_on(c, *[d] * with_c)
        unvouched.only(c, guest)
        unvouched.run(2)
        assert guest.member.onward
    unvouched.carry_on_as_version_1(b, guest, *[d] * with_b)
    del b.documents[old]
    if not is_known_first:
        unvouched.carry_on(c, *[d] * with_c)
    host = unvouched.meet(guest, b, c, *[d] * (with_b + with_c))
    assert host is {"b": b, "c": c}[winner] and guest.member.seat == 1
    assert unvouched.meet(*unvouched.devices) is host


def test_a_guest_joins_the_old_table_to_their_own_if_the_host_between_has_gone(unvouched):
    first, a, b, *_ = unvouched.devices
    old = first.member.table_id
    seat = b.documents[old]
    unvouched.carry_on_as_version_1(a, b)
    del b.documents[old]
    b.restart()
    unvouched.carry_on(b)
    del b.documents[a.member.table_id]
    b.documents[old] = seat
    b.restart()
    assert unvouched.meet(first, b) is b and b.stored(old).followed


def test_nobody_is_called_to_a_table_that_version_1_carried_on_and_that_has_been_closed(unvouched):
    first, a, *_ = unvouched.devices
    unvouched.carry_on_as_version_1(a)
    a.leave()
    a.restart()
    unvouched.only(first, a)
    unvouched.run()
    assert not first.member.notice.closed


def test_someone_who_was_removed_ends_no_table():
    first, a, b, *_ = (company := Company()).devices
    company.only(first)
    first.member.remove(a.member.key)
    company.carry_on(a, b)
    company.shut_out(first, a)
    assert company.meet(first, b) is first and b.member.seat == 2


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


@pytest.mark.parametrize("vouchers", [3, 7, LONGEST_PEDIGREE])
def test_a_pedigree_leaves_a_letter_the_room_that_hides_its_cards(vouchers):
    first, a, *_ = (company := Company()).devices
    host, chance = first.member, company.chance
    pedigree = tuple(Signed(chance.randbytes(32).hex(), chance.randbytes(64).hex()) for _ in range(vouchers))
    # Half of the room of a letter with no pedigree is what any view needs.
    views = {}, {"hand": chance.randbytes(400).hex()}
    letters = [Letter(2**50, host.invitation.secret, view, pedigree, chance.randbytes(16).hex()) for view in views]
    sealed = [host._envelopes.for_one("topic", a.member.key, letter) for letter in letters]
    assert len(sealed[0]) == len(sealed[1]) and a.member._envelopes.from_one("topic", host.key, sealed[1])


def test_a_message_with_all_the_farewells_that_it_may_hold_has_the_length_of_any_other():
    first, a, *_ = (company := Company()).devices
    company.carry_on(a)

    def random_hex(size):
        return company.chance.randbytes(size).hex()

    farewells = tuple(Signed(random_hex(32), random_hex(64)) for _ in range(MOST_FAREWELLS))
    lacks = tuple((random_hex(8), 100 + index) for index in range(MOST_LACKS))
    request = replace(company.devices[2].member.request, lacks=lacks, name="あいうえおかきくけこ")
    messages = [replace(one, farewells=some) for one in (request, a.member.highest) for some in ((), farewells)]
    (length,) = {len(a.member._envelopes.for_one("topic", first.member.key, message)) for message in messages}
    assert length <= LARGEST_REQUEST
