import json

import pytest

from hanafuda import HachiHachiRules, HanaAwaseRules, KoiKoiRules, SuharaRules
from tests.page.friends import act_like, hand_of, link_of
from ui.base.setup import Setup
from ui.screens.data.backup import exported
from ui.storage.sharing import game_document

SHORT = KoiKoiRules(hands=2, bouts=1)


def seated(circle, rules=SHORT, guests=1, speed="instant"):
    host = circle.device().open(f"speed={speed}")
    host.app.shell.invite(Setup(rules))
    circle.wait(2)
    host.link = link_of(host.choose("name", "Kiku"))
    return host, *(circle.join(host.link, f"Guest {number}", f"speed={speed}") for number in range(1, guests + 1))


def begun(circle, *arguments, **named):
    host, *guests = seated(circle, *arguments, **named)
    host.press("next")
    circle.wait()
    return host, *guests


def game_at(host):
    return host.app.screen._keeper.member.room.host.game


def recorded(device):
    return [device.app.data.finished(result.id) for result in device.app.data.results.recent]


@pytest.mark.parametrize(
    ("rules", "guests", "speed"),
    [
        (SHORT, 1, "normal"),
        (KoiKoiRules(hands=1, bouts=1, players=4, show_cards=True), 2, "instant"),
        (SuharaRules(months=2), 1, "normal"),
        (HanaAwaseRules(players=2, months=3), 1, "instant"),
        (HachiHachiRules(players=6, months=3, mizuten=True), 5, "instant"),
        (HachiHachiRules(months=3), 1, "normal"),
    ],
)
def test_everybody_ends_with_the_same_game_in_their_record_and_a_watcher_with_none(circle, rules, guests, speed):
    devices = begun(circle, rules, guests, speed)
    watcher = circle.join(devices[0].link, query=f"speed={speed}&lang=ja")
    watcher.on_show = lambda: hand_of(watcher) and pytest.fail("a watcher saw a hand")
    assert "見物できます" in watcher.text and watcher.state == "busy"
    circle.play_to_the_end(*devices, watcher)
    saves = [save for device in devices for save in recorded(device)]
    assert [save.setup.people for save in saves] == [(seat,) for seat in range(guests + 1)]
    assert {save.game.history for save in saves} == {game_at(devices[0]).history} and recorded(watcher) == []
    assert len({save.game.shuffler.seed for save in saves}) == len(saves)
    assert "Kiku" in act_like(devices[1], "review").text
    assert "Kiku" not in json.dumps(game_document(saves[1]))


def test_a_match_counts_for_the_title_and_one_tap_each_brings_a_rematch(circle):
    host, guest = begun(circle, KoiKoiRules.usual("hayate"))
    circle.play_to_the_end(host, guest)
    assert {device.app.data.results.title.wins for device in (host, guest)} == {(True,), (False,)}
    guest.act("rematch")
    circle.wait()
    assert "Waiting for Kiku" in guest.text and "Ready for another game: Guest 1" in host.text
    host.act("rematch")
    circle.wait()
    assert len(hand_of(host)) == len(hand_of(guest)) == 8


def test_someone_who_slept_through_the_end_and_a_rematch_still_gets_the_game(circle):
    host, guest = begun(circle)
    circle.line_of(guest).is_asleep = True
    circle.wait(4)
    act_like(host.act("settings").act("show people").act("about-seat 1"), "stand-in")
    circle.play_to_the_end(host)
    host.act("rematch")
    circle.wait()
    circle.line_of(host).is_asleep, circle.line_of(guest).is_asleep = True, False
    circle.wait(2)
    assert [save.game.history for save in recorded(guest)] == [save.game.history for save in recorded(host)] != []


def test_the_turn_is_told_by_the_title_and_a_sound_and_there_is_no_hint_or_undo(circle):
    host, guest = begun(circle, speed="normal")
    mover, other = (host, guest) if host.state == "choice" else (guest, host)
    assert "Your turn" in mover.flag and mover.sounds.count("turn") == 1
    assert (other.flag, other.state, other.moves) == ("", "busy", []) and "turn" not in other.sounds
    assert not {"hint", "undo"} & {*mover.values("data-act")}
    circle.play_until(lambda: other.state == "choice", [mover])
    assert mover.flag == "" and "Your turn" in other.flag and other.sounds.count("turn") == 1
    assert other.back().flag == ""


def test_each_reads_a_result_at_their_own_pace(circle):
    host, guest = begun(circle)
    circle.play_until(lambda: game_at(host).result)
    guest.press("next")
    circle.wait(60)
    assert "Waiting for Kiku" in guest.text and 'id="result"' in guest.html and guest.state == "busy"
    circle.reload(guest)
    assert guest.moves == [] and host.moves == ["next"]
    host.press("next")
    circle.wait()
    assert game_at(host).number == 2 and len(hand_of(guest)) == 8


def test_phrases_are_read_in_ones_own_language_and_can_be_muted(circle):
    host, guest = begun(circle)
    guest.act("show phrases").act("say well-played")
    circle.wait()
    assert "Well played" in guest.text
    host.app.change("lang", "ja")
    circle.wait()
    assert "お見事" in host.text
    host.act("show phrases").choose("phrases", "off").act("close")
    guest.act("show phrases").act("say thanks")
    circle.wait()
    assert "ありがとう" not in host.text + "".join(host.spoken)


def test_a_move_made_while_the_host_is_away_waits_through_reloads_and_a_relay_that_forgets(circle):
    host, guest = begun(circle)
    circle.play_until(lambda: guest.state == "choice")
    made, move = len(game_at(host).made), guest.moves[0]
    circle.shut(host)
    guest.press(move)
    circle.wait(3)
    assert "Waiting for the host" in guest.text and "Your move is kept" in guest.text and guest.state == "busy"
    circle.relay.restart()
    circle.reload(guest)
    assert guest.moves == [] and len(hand_of(guest)) > 0
    circle.relay.restart()
    host.open()
    circle.wait(2)
    assert [*map(str, game_at(host).made.since(made))] == [move] and "Waiting for the host" not in guest.text


@pytest.mark.parametrize("who", [0, 1])
def test_the_newest_tab_plays_and_the_other_can_take_the_seat_back(circle, who):
    devices = [*begun(circle)]
    first, second = devices[who], circle.device()
    second.storage = first.storage
    second.open(first.query, fragment=devices[0].link.partition("#")[2])
    first.app.storage_changed()
    circle.wait()
    assert "another tab" in first.text and len(hand_of(second)) == 8
    devices[who] = second
    circle.play_until(lambda: len(hand_of(second)) < 7, devices)
    hand = hand_of(second)
    first.act("play-here")
    circle.wait(20)  # this time the other tab is not told, and finds out when it next writes
    assert hand_of(first) == hand
    if second.moves:
        second.press(second.moves[0])
    circle.wait(20)
    assert "another tab" in second.text and hand_of(first) == hand


def test_a_computer_stands_in_for_someone_who_is_away_until_they_return(circle):
    host, guest = begun(circle)
    circle.play_until(lambda: guest.state == "choice")
    circle.line_of(guest).is_asleep = True
    circle.wait(4)
    assert "Guest 1 is away" in host.text
    act_like(host.act("about-seat 1"), "stand-in")
    circle.wait()
    assert host.state == "choice"
    circle.line_of(guest).is_asleep = False
    circle.wait(2)
    assert "away" not in host.text
    circle.play_until(lambda: guest.state == "choice", [host])


def test_someone_who_was_only_idle_takes_the_seat_back_with_a_tap(circle):
    host, guest = begun(circle)
    act_like(host.act("settings").act("show people").act("about-seat 1"), "stand-in")
    circle.wait(40)
    assert guest.moves == []
    guest.act("take-seat-back")
    circle.play_until(lambda: guest.state == "choice", [host])


def test_the_host_hands_a_seat_to_a_new_device(circle):
    host, old = begun(circle)
    hand = hand_of(old)
    circle.line_of(old).is_asleep = True
    new = circle.join(host.link)
    circle.wait(3)
    act_like(host.act("settings").act("show people").act("about-seat 1"), "hand-seat")
    circle.line_of(old).is_asleep = False
    circle.wait(2)
    assert hand_of(new) == hand and "no longer have a seat" in old.text and "Guest 1" in host.text
    circle.play_to_the_end(host, new)
    assert len(recorded(new)) == 1


def test_the_guests_carry_on_from_the_last_finished_hand_and_the_old_table_stays(circle):
    host, first, second = begun(circle, KoiKoiRules(hands=2, bouts=1, players=4), guests=2)
    circle.play_until(lambda: game_at(host).number == 2 and len(game_at(host).current.log) > 5)
    old = game_at(host)
    circle.shut(host)
    circle.wait(4)
    second.act("show host-away").act("carry-on")
    circle.wait()
    first.act("show offer").act("follow-offer")
    circle.wait()
    assert "from hand 2" in first.text and link_of(first) == link_of(second) != host.link
    second.press("next")
    circle.play_to_the_end(first, second)
    for seat, device in enumerate((first, second), 1):
        (save,) = recorded(device)
        assert save.setup.people == (seat,) and device.app.data.results.title.wins == ()
        assert save.game.history[: len(old.last_hand.made)] == old.last_hand.history
        assert len(device.app.data.documents.keys("table-")) == 2
    host.open()
    assert game_at(host).history == old.history


def test_a_table_in_the_middle_shows_no_hand_and_waits_for_nobody_but_the_players(circle):
    middle = circle.host()
    middle.choose("device", "middle")
    assert middle.moves == []
    phones = [circle.join(link_of(middle)) for _ in range(2)]
    middle.press("next")
    middle.on_show = lambda: hand_of(middle) and pytest.fail("the middle showed a hand")
    circle.wait()
    assert middle.html.count('id="held-0"') == 1 and middle.awake
    circle.play_to_the_end(*phones)
    assert recorded(middle) == [] and all(map(recorded, phones))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_table_in_the_middle_marks_whoever_is_away_also_in_its_nearest_seat(circle, seat):
    middle = circle.host().choose("device", "middle")
    phones = [circle.join(link_of(middle), name) for name in ("Near", "Far")]
    middle.press("next")
    circle.wait()
    assert 'class="absent"' not in middle.html
    circle.shut(phones[seat])
    circle.wait(4)
    before, _ = middle.html.split('class="absent">away<')
    assert max(("Near", "Far"), key=before.rfind) == ("Near", "Far")[seat]
    phones[seat].open()
    circle.wait()
    assert 'class="absent"' not in middle.html


def test_resigning_ends_the_game_for_all_and_only_the_one_has_resigned(circle):
    host, guest = begun(circle)
    guest.act("settings").act("give-up").act("yes")
    circle.wait()
    assert [device.app.data.results.recent[0].verdict for device in (host, guest)] == ["won", "resigned"]
    assert host.state == guest.state == "over" and "Guest 1 resigned" in host.text and "You resigned" in guest.text
    host.act("back-to-lobby")
    circle.wait()
    assert link_of(guest) == host.link


def test_tables_are_listed_beside_local_saves_and_stay_out_of_an_export(circle):
    host, guest = begun(circle)
    guest.back().act("start koikoi basic").back()
    assert "With Kiku" in guest.text and "play koikoi" in guest.values("data-act")
    for device in (host, guest):
        documents = device.app.data.documents
        (key,) = documents.keys("table-")
        documents._put(f"aside:{key}:0", documents.text(key))
        assert "secret" not in exported(documents) and key not in exported(documents)
    act_like(guest, "friends")
    circle.wait()
    assert len(hand_of(guest)) == 8


def test_the_game_goes_on_when_storage_is_full_and_the_page_says_so(circle):
    host, guest = begun(circle)
    host.storage.is_full = guest.storage.is_full = True
    circle.play_until(lambda: game_at(host).result)
    assert "keep this page open" in host.text and host.app.would_lose_data


@pytest.mark.parametrize("is_host_away", [False, True])
def test_walking_out_of_a_match_is_a_loss_unless_it_was_held_up_and_the_others_are_told(circle, is_host_away):
    host, guest = begun(circle, KoiKoiRules.of_preset("hayate"))
    circle.line_of(host).is_asleep = is_host_away
    circle.wait(4)
    assert ("counts as a loss" in guest.act("settings").act("show people").act("leave-table").text) != is_host_away
    assert guest.act("yes").app.data.results.title.wins == (() if is_host_away else (False,))
    circle.line_of(host).is_asleep = False
    circle.wait(2)
    assert "Guest 1" in host.text and 'class="absent">gone<' in host.html
    assert "Guest 1 is no longer at the table" in "".join(host.spoken)
    circle.play_to_the_end(host)


def test_nobody_else_is_called_you_and_no_id_is_drawn_twice(circle):
    host, guest = begun(circle)
    watcher = circle.join(host.link)
    guest.act("settings").act("show people").choose("name", "you")
    circle.wait()
    assert "you" not in watcher.text.lower().replace("you are watching", "") and "Indigo" in host.text
    for device in (host, watcher):
        assert len({*device.values("id")}) == len(device.values("id"))


def test_a_screen_that_has_fallen_a_hand_behind_jumps_to_the_present(circle):
    host, guest = begun(circle, KoiKoiRules(hands=4, bouts=1))
    watcher = circle.join(host.link, query="speed=normal")
    circle.devices.remove(watcher)  # its pictures stand still
    circle.play_until(lambda: game_at(host).number == 3, [host, guest])
    circle.devices.append(watcher)
    hands = set()
    watcher.on_show = lambda: hands.add(watcher.app.screen.table.frame.view.number)
    circle.wait()
    assert hands == {1, 3}
