"""How a table with friends ends: by closing, by leaving, and by carrying on somewhere else."""

from types import SimpleNamespace

import pytest

from hanafuda import KoiKoiRules, SuharaRules
from tests.page.friends import act_like, hand_of, link_of
from tests.page.test_friends import begun, game_at, recorded
from tests.page.test_stand_ins import let_a_computer_play

FOUR = KoiKoiRules(hands=2, bouts=1, players=4)


def tiles(device):
    return [command for command in device.values("data-act") if command.startswith("friends")]


def stored(device):
    return device.app.data.documents.keys("table-")


def table_of(device):
    return device.app.screen.route.table


def leave(device):
    return device.act("settings").act("show people").act("leave-table")


def in_the_second_hand_with_no_host(circle, guests=2):
    host, *others = begun(circle, FOUR, guests)
    circle.play_until(lambda: game_at(host).number == 2)
    circle.shut(host)
    circle.wait(4)
    return host, *(guest.act("show host-away") for guest in others)


def test_a_host_who_returns_is_told_and_has_their_seat_at_the_new_table(circle):
    host, guest = in_the_second_hand_with_no_host(circle, guests=1)
    guest.act("carry-on").press("next")
    circle.wait()
    circle.relay.restart()
    circle.reload(guest)
    host.open()
    circle.wait(4)
    assert "goes on at another table" in host.text and hand_of(host) == []
    assert "goes on at a new table" in host.back().text
    act_like(host, "friends").act("follow-offer")
    circle.play_to_the_end(host, guest)
    assert [save.setup.people for device in (host, guest) for save in recorded(device)] == [(0,), (1,)]
    assert tiles(host.back()) == tiles(guest.back()) and len(tiles(host)) == 1 and circle.relay.lines == []


def test_the_old_table_is_gone_from_the_start_screen_and_its_link_leads_to_the_new_one(circle):
    host, first, second = in_the_second_hand_with_no_host(circle)
    first.act("carry-on")
    circle.wait()
    assert "carry-on" not in second.values("data-act")
    assert "Hand 2" not in second.back(2).text and "goes on at a new table" in second.text
    act_like(second, "friends")
    circle.wait()
    new = table_of(second.act("show offer").act("follow-offer"))
    for device in (first, second):
        assert tiles(device.back()) == [f"friends {new}"]
        assert table_of(device.follow_fragment(host.link.partition("#")[2])) == new


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_guests_who_carry_on_together_end_at_one_table(circle, is_cut_off):
    _, *guests = in_the_second_hand_with_no_host(circle, guests=3)
    if is_cut_off:
        circle.relay.is_up = False
        circle.relay.restart()
    for guest in guests:
        guest.act("carry-on")
    circle.wait(3)
    circle.relay.is_up = True
    circle.wait(6)
    assert len({link_of(guest) for guest in guests}) == 1
    (dealer,) = (guest for guest in guests if guest.moves)
    dealer.press("next")
    circle.play_to_the_end(*guests)
    assert [recorded(guest)[0].setup.people for guest in guests] == [(1,), (2,), (3,)]
    assert all(len(tiles(guest.back())) == 1 for guest in guests)


def test_a_guest_who_carried_on_while_cut_off_is_brought_back_to_the_others(circle):
    host, lost, other = begun(circle, FOUR, guests=2)
    circle.line_of(lost).topics = set()  # its line is dead, and does not know it
    circle.wait(20)
    lost.act("show host-away").act("carry-on")
    circle.wait(4)
    assert table_of(lost) == table_of(other) == table_of(host) and "new table" not in other.text
    circle.play_to_the_end(host, lost, other)
    assert not recorded(lost)[0].carried_on and len(tiles(lost.back())) == 1


def test_a_table_that_is_closed_with_no_connection_says_so_and_tells_the_guests_later(circle):
    host, guest = begun(circle)
    circle.relay.is_up = False
    circle.relay.restart()
    circle.wait(3)
    assert "cannot be told just now" in leave(host).text
    assert "no answer yet from Guest 1" in host.act("yes").text
    circle.reload(host)
    assert "Not everybody has heard yet" in act_like(host, "friends").text
    host.back()
    circle.relay.is_up = True
    circle.wait(3)
    assert "is closed" in guest.text and "is closed" in circle.join(host.link).text
    assert tiles(host) == stored(host) == circle.lines_of(host) == []


def test_a_seat_that_is_given_up_with_no_connection_is_freed_later_from_any_screen(circle):
    host, guest = begun(circle)
    circle.relay.is_up = False
    circle.relay.restart()
    circle.wait(3)
    assert "no answer yet from the host" in leave(guest).act("yes").text
    guest.act("record")
    circle.reload(guest)
    circle.relay.is_up = True
    circle.wait(3)
    assert "No longer at the table: Guest 1" in host.text and "No longer at the table" not in host.act("noted").text
    assert stored(guest) == circle.lines_of(guest) == []
    circle.reload(host)
    assert 'class="absent">gone<' in host.html and "Guest 1" in host.text


def test_someone_who_left_unheard_also_leaves_the_table_at_which_the_game_goes_on(circle):
    _, leaver, other = in_the_second_hand_with_no_host(circle)
    leave(leaver.act("close")).act("yes")
    other.act("carry-on")
    circle.wait(3)
    assert "No longer at the table: Guest 1" in other.text and tiles(leaver) == []


def test_the_tile_of_an_unknown_table_can_be_removed_and_takes_no_seat_afterwards(circle):
    host = circle.host()
    link = link_of(host)
    circle.shut(host)
    circle.relay.restart()
    guest = circle.join(link, "Hana").back()
    assert tiles(act_like(guest, "remove-table").act("yes")) == []
    circle.wait()
    host.open()
    circle.wait(5)
    assert "Hana" not in host.text and stored(guest) == []


@pytest.mark.parametrize(("who", "said"), [(0, "is closed"), (1, "No longer at the table: Guest 1")])
def test_the_tile_of_a_finished_table_can_be_removed_and_the_other_is_told(circle, who, said):
    devices = begun(circle)
    circle.play_to_the_end(*devices)
    assert tiles(act_like(devices[who].back(), "remove-table").act("yes")) == []
    circle.wait(3)
    assert said in devices[1 - who].text and stored(devices[who]) == [] and recorded(devices[who])


def test_whoever_removed_a_table_can_come_back_by_its_link(circle):
    host = circle.host()
    guest = circle.join(link := link_of(host), "Hana")
    circle.shut(host)
    act_like(guest.back(), "remove-table").act("yes").follow_fragment(link.partition("#")[2])
    host.open()
    circle.wait(6)
    assert link_of(guest) == link and "Hana" in host.text and "No longer at the table" not in host.text


@pytest.mark.parametrize("who", [0, 1])
def test_the_review_keeps_its_reader_at_the_table_and_their_wish_for_a_rematch(circle, who):
    devices = begun(circle)
    reader, other = devices[who], devices[1 - who]
    circle.play_to_the_end(*devices)
    act_like(reader.act("rematch"), "review").act("step 1")
    circle.wait(40)
    assert "Ready for another game" in other.text and "Waiting" not in other.text and "Away" not in other.text
    assert "You have asked" in reader.text and reader.back().state == "over"
    act_like(reader, "review")
    other.act("rematch")
    circle.wait()
    assert 'id="review"' in reader.html and "The next game has begun" in reader.text
    assert len(hand_of(act_like(reader, "friends"))) == 8


def test_nobody_is_dealt_into_a_game_without_a_leaver_unasked(circle):
    host, guest, leaver = begun(circle, SuharaRules(months=1), guests=2)
    circle.play_to_the_end(host, guest, leaver)
    host.act("rematch"), guest.act("rematch")
    circle.wait()
    act_like(leaver.back(), "remove-table").act("yes")
    circle.wait(20)
    for device in (host, guest):
        assert "No longer at the table: Guest 2" in device.text and "Play again without them" in device.text
        device.act("rematch")
    circle.wait()
    assert hand_of(guest)


def test_the_host_can_play_again_without_someone_who_has_just_gone(circle):
    host, guest = begun(circle)
    circle.play_to_the_end(host, guest)
    guest.back()
    circle.wait(4)
    assert "Away: Guest 1" in host.text
    host.act("rematch").act("rematch-without-absent")
    circle.wait()
    assert len(hand_of(host)) == 8


@pytest.mark.parametrize("closes", [False, True])
def test_the_guests_can_play_again_without_a_host_who_has_gone(circle, closes):
    host, first, second = begun(circle, SuharaRules(months=1), guests=2)
    circle.play_to_the_end(host, first, second)
    host.back()
    if closes:
        act_like(host, "remove-table").act("yes")
    circle.wait(4)
    (first if closes else first.act("show host-away")).act("carry-on")
    circle.wait()
    (second if closes else second.act("show offer")).act("follow-offer")
    circle.wait()
    assert link_of(first) == link_of(second) and "Kiku" not in second.text
    first.press("next")
    circle.play_to_the_end(first, second)
    assert [save.carried_on for save in recorded(second)] == [False, False]


def test_another_tab_does_not_take_over_a_new_table_for_the_sake_of_its_offer(circle):
    _, guest = in_the_second_hand_with_no_host(circle, guests=1)
    guest.act("carry-on")
    tab = circle.device()
    tab.storage = guest.storage
    tab.open("")
    guest.app.storage_changed()
    circle.wait()
    assert guest.moves == ["next"]


def test_a_guest_whom_the_host_has_replaced_cannot_end_the_table_from_afar(circle):
    host, guest = begun(circle)
    circle.line_of(guest).topics = set()
    circle.wait(20)
    let_a_computer_play(host)
    guest.act("show host-away").act("carry-on")
    circle.wait(4)
    assert table_of(guest) == table_of(host) and hand_of(host)


def test_a_host_whose_relay_is_down_is_told_what_that_means(circle):
    circle.relay.is_up = False
    host = circle.host()
    circle.wait(3)
    assert "The relay cannot be reached" in host.text and "Opening the table" not in host.text
    assert "tell this site’s publisher" in host.act("show cut-off").text


def test_a_goodbye_that_nobody_answers_is_given_up_after_two_weeks(circle, monkeypatch):
    host, guest = begun(circle)
    circle.shut(host)
    assert tiles(leave(guest).act("yes"))
    monkeypatch.setattr("ui.storage.tables.time.time", lambda: circle.relay.now + 15 * 24 * 3600)
    circle.reload(guest)
    assert tiles(guest) == circle.relay.lines == []


def test_an_offer_with_only_its_first_fields_is_shown(circle):
    _, writer, reader = in_the_second_hand_with_no_host(circle)
    old, key = writer.app.screen._keeper.member, reader.app.screen._keeper.member.key
    topic = old._topics.between(key, old.key)
    offer = type("Offer", (SimpleNamespace,), {})(game=old.notice.sheet.id, secret="11" * 16, host="22" * 32)
    circle.relay.publish(topic, old._envelopes.for_one(topic, key, offer))
    circle.wait()
    assert "Guest 1 has opened a new table" in reader.text


def test_the_old_link_alone_says_that_the_game_has_moved_and_does_not_lead_there(circle):
    host, guest = in_the_second_hand_with_no_host(circle, guests=1)
    guest.act("carry-on")
    host.open()
    circle.wait(4)
    stranger = circle.join(host.link)
    assert "You need the new table’s link" in stranger.text and "follow-offer" not in stranger.values("data-act")
    assert tiles(stranger.back()) == stored(stranger) == []


def test_someone_who_was_removed_and_carries_on_is_not_led_to_the_game_and_can_remove_their_table(circle):
    host, unwanted, other = begun(circle, FOUR, guests=2)
    circle.line_of(unwanted).topics = set()
    circle.wait(20)
    hosting = host.app.screen._keeper.member
    hosting.remove(hosting.notice.sheet.at(1).key)
    unwanted.act("show host-away").act("carry-on")
    circle.wait(4)
    assert "You need the new table’s link" in unwanted.text and hand_of(host) and "new table" not in other.text
    assert tiles(act_like(unwanted.back(), "remove-table").act("yes")) == []
