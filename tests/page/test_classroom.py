import json
from pathlib import Path

import pytest

from hanafuda.games.catalogue import GAMES
from hanafuda.games.koikoi.rules import PRESETS
from tests.page.friends import act_like, hand_of, link_of
from ui.games.catalogue import page_of
from ui.games.koikoi.length import in_full, shortened
from ui.relay.hands import replayed


def teach(circle, query="game=koikoi"):
    teacher = circle.device().open(f"{query}&class&speed=instant")
    circle.wait()
    return teacher


def a_class(circle, *names):
    teacher = teach(circle)
    return teacher, *(circle.join(link_of(teacher), name) for name in names)


def pick(teacher, pupil):
    return teacher.act(f"pick {pupil.app.screen._pupil.key}")


def test_a_class_from_its_code_to_its_standings(circle):
    teacher, *pupils = a_class(circle, "Yui", "<b>Ren</b>", "Sora")
    assert teacher.state == pupils[0].state == "menu" and teacher.moves == ["next"] and teacher.awake
    assert teacher.coded == link_of(teacher).replace("#", "?openExternalBrowser=1#")
    assert "Table 1 Yui <b>Ren</b> Table 2 Sora Computer" in teacher.text and "<b>Ren" not in teacher.html
    assert "Table 2" in pupils[2].text and link_of(pupils[2]) == link_of(teacher)
    teacher.press("next")
    circle.wait()
    assert all(len(hand_of(pupil)) == 8 for pupil in pupils)
    circle.play_to_the_end(*pupils)
    circle.wait()
    assert all(len(pupil.app.data.results.recent) == 1 for pupil in pupils) and not teacher.app.data.results.recent
    assert 'id="standings"' in teacher.html and "1 win" in teacher.text
    assert "rematch" not in pupils[0].values("data-act")
    teacher.press("next")
    circle.wait()
    assert all(pupil.state != "over" and hand_of(pupil) for pupil in pupils)


def test_the_teacher_watches_a_table_without_its_hands_and_comes_back(circle):
    teacher, yui, ren = a_class(circle, "Yui", "Ren")
    teacher.press("next")
    circle.wait()
    act_like(teacher, "classroom")
    assert 'id="table"' in teacher.html and "Table 1" in teacher.text and not teacher.moves
    assert not [card for card in (*hand_of(yui), *hand_of(ren)) if card in teacher.html]
    before = teacher.html
    circle.play_until(lambda: teacher.html != before, [yui, ren])
    teacher.app.screen._teacher.close()
    teacher.open()
    circle.wait()
    assert 'id="table"' in teacher.html
    assert 'id="classroom"' in teacher.back().html


def test_a_reload_of_the_teachers_device_loses_nothing(circle):
    teacher, yui, ren = a_class(circle, "Yui", "Ren")
    teacher.press("next")
    circle.play_until(lambda: len(hand_of(yui)) == 6, [yui, ren])
    link, hand = link_of(teacher), hand_of(yui)
    assert "wait until you come back" in teacher.act("menu").text
    teacher.act("yes")
    circle.wait(5)
    assert "Waiting for the teacher’s device" in yui.text
    assert "Your class" in teacher.open("speed=instant").text
    act_like(teacher, "classroom")
    circle.wait(3)
    assert (link_of(teacher), hand_of(yui)) == (link, hand) and "teacher’s device" not in yui.text
    act_like(ren.act("settings").act("menu"), "classroom")
    circle.play_to_the_end(yui, ren)


def test_the_teacher_moves_someone_with_two_taps_and_seats_a_latecomer(circle):
    teacher, yui, _, sora = a_class(circle, "Yui", "Ren", "Sora")
    pick(teacher, yui).act("move-to 2 1")
    circle.wait()
    assert "Table 2" in yui.text and "Yui" in sora.text
    teacher.press("next")
    late = circle.join(link_of(teacher), "Mei")
    assert "Waiting for the teacher" in late.text and "Start 1 more table" in teacher.text
    pick(teacher, late).act("move-to 1 0")
    circle.wait()
    assert hand_of(late) and not teacher.moves


def test_namesakes_are_told_apart(circle):
    teacher, first, _ = a_class(circle, "Yui", "Yui")
    assert "Yui (1)" in teacher.text and "Yui (2)" in teacher.text
    teacher.press("next")
    circle.wait()
    assert "Yui (Indigo)" in first.text


def test_a_change_of_device_is_not_announced_as_leaving(circle):
    teacher, yui, ren = a_class(circle, "Yui", "Ren")
    teacher.press("next")
    circle.wait()
    hand = hand_of(yui)
    yui.act("settings").act("menu")
    again = circle.join(link_of(teacher), "Yui")
    circle.wait(4)
    pick(teacher, again).act("take-over")
    circle.wait()
    assert hand_of(again) == hand and "no longer at the table" not in "".join(ren.spoken)


def test_the_rules_are_changed_for_all_tables(circle):
    teacher, *pupils = a_class(circle, "Yui", "Ren", "Sora")
    teacher.act("show-rules").choose("players", "4").act("close")
    circle.wait()
    assert "Table 2" not in teacher.text and all("Table 1" in one.text and "Basic, short" in one.text for one in pupils)


def test_the_end_of_a_class_is_said_truthfully_and_can_be_forgotten(circle):
    teacher, yui, ren = a_class(circle, "Yui", "Ren")
    ren.act("menu")
    teacher.act("settings").act("close-class").act("yes")
    circle.wait()
    assert "The class has ended" in yui.text and "Not told yet: Ren." in teacher.text
    act_like(ren, "classroom")
    circle.wait()
    assert "Everybody has been told" in teacher.text
    assert "Ended" in teacher.act("menu").text
    act_like(teacher, "classroom")
    teacher.act("forget-class").act("yes")
    circle.wait()
    assert not [key for key in teacher.storage if key.startswith("class")] and "The class has ended" in yui.text
    assert not any("in a class" in pupil.act("menu").text for pupil in (yui, ren))


def test_a_pupil_who_leaves_frees_the_seat_and_can_come_again(circle):
    teacher, yui = a_class(circle, "Yui")
    yui.act("settings").act("leave-class").act("yes")
    assert "Telling the teacher" in yui.text
    circle.wait()
    assert "You have left" in yui.text and "Yui" not in teacher.text
    yui.open()
    circle.wait()
    assert "You have left" in yui.text and "Yui" not in teacher.text
    yui.open("speed=instant", fragment=link_of(teacher).partition("#")[2])
    circle.wait()
    assert "Yui" in teacher.text


def test_only_the_newest_tab_teaches(circle):
    first, yui = a_class(circle, "Yui")
    second = circle.device()
    second.storage = first.storage
    act_like(second.open("speed=instant"), "classroom")
    first.app.storage_changed()
    circle.wait()
    assert "open in another tab" in first.text and "Yui" in second.text
    first.act("take-part-here")
    second.app.storage_changed()
    circle.wait()
    first.press("next")
    circle.wait()
    assert hand_of(yui) and "open in another tab" in second.text


def reopened(circle, stored):
    device = circle.device()
    device.storage.update(stored)
    return act_like(device.open("speed=instant"), "classroom")


SAMPLE = json.loads((Path(__file__).parent.parent / "samples/class-v1.json").read_text(encoding="utf-8"))


def test_a_real_class_of_format_version_1_is_played_to_its_end(circle):
    teacher, *pupils = (reopened(circle, stored) for stored in (SAMPLE["teacher"], *SAMPLE["pupils"]))
    assert hand_of(pupils[0]) == SAMPLE["first_hand"] and "れん" in teacher.text
    circle.play_to_the_end(*pupils)
    circle.wait()
    assert 'id="standings"' in teacher.html


@pytest.mark.parametrize(("old", "new"), [('"seat":1', '"seat":7'), ('"moves":["', '"moves":["x'), ("}", "")])
def test_a_damaged_table_is_put_aside_and_its_people_get_another(circle, old, new):
    stored = {key: text.replace(old, new) if "table" in key else text for key, text in SAMPLE["teacher"].items()}
    assert stored != SAMPLE["teacher"]
    teacher = reopened(circle, stored)
    circle.wait()
    assert "れん" in teacher.text and teacher.moves == ["next"]
    assert [key for key in teacher.storage if key.startswith("aside:class.table")]


def test_links_that_lead_to_no_class_say_why(circle, device):
    teacher = teach(circle)
    link = link_of(teacher)
    assert "cut short" in circle.join(link[:-9]).text
    assert "no play with friends" in device.open("", fragment=link.partition("#")[2]).text
    assert "not on this device" in circle.device().open("screen=classroom+0123").text
    teacher.act("menu")
    early = circle.join(link)
    circle.wait(3)
    assert "does not answer" in early.text and "in a class" not in early.act("menu").text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("command", ["open-class", "invite"])
def test_games_from_the_start_screen_are_short(circle, game, command):
    host = circle.device().open("speed=instant").act(command).act(f"{command} {game}")
    circle.wait()
    screen = host.app.screen
    rules = screen._teacher.hall.rules if command == "open-class" else screen._keeper.member.room.sheet.rules
    options = rules.options()
    assert options.get("months", options.get("hands")) <= 3 and options.get("bouts", 1) == 1
    assert not page_of(game).is_house(rules)


def test_a_link_may_name_a_longer_game(circle):
    assert teach(circle, "game=suharabana").app.screen._teacher.hall.rules.months == 3
    assert teach(circle, "game=suharabana&months=12").app.screen._teacher.hall.rules.months == 12


@pytest.mark.parametrize("preset", PRESETS)
def test_each_koi_koi_preset_has_a_short_form_that_leads_back_to_it(device, preset):
    assert in_full(shortened(PRESETS[preset])) == PRESETS[preset] != shortened(PRESETS[preset])
    device.open("speed=instant").act("options koikoi").choose("length", "short").choose("preset", preset)
    assert device.app.screen._setup.rules == shortened(PRESETS[preset])
    assert device.choose("length", "full").app.screen._setup.rules == PRESETS[preset]


def with_no_connection(circle):
    circle.relay.is_up = False
    circle.relay.restart()
    circle.wait(3)


def connected_again(circle):
    circle.relay.is_up = True
    circle.wait(4)


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("forgets", [False, True])
def test_a_pupil_who_leaves_with_no_connection_is_heard_later_from_any_screen(circle, forgets, reloads):
    teacher, yui, _ = a_class(circle, "Yui", "Ren")
    with_no_connection(circle)
    yui.act("settings").act("leave-class").act("yes").act("forget-class" if forgets else "menu")
    assert ("no answer yet from the teacher" in yui.text) == ("in a class" in yui.text) == (not forgets)
    if reloads:
        circle.reload(yui.act("record"))
    connected_again(circle)
    assert "Yui" not in teacher.text and "in a class" not in yui.text and circle.lines_of(yui) == []
    assert not (forgets and [key for key in yui.storage if key.startswith("class")])


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("forgets", [False, True])
def test_a_class_that_is_ended_with_no_connection_is_told_later_from_any_screen(circle, forgets, reloads):
    teacher, yui = a_class(circle, "Yui")
    with_no_connection(circle)
    teacher.act("settings").act("close-class").act("yes")
    teacher.act("forget-class").act("yes") if forgets else teacher.act("menu")
    assert ("no answer yet from 1 person" in teacher.text) == ("Your class" in teacher.text) == (not forgets)
    assert ("Yui" in "".join(teacher.storage.values())) == (not forgets)
    if reloads:
        circle.reload(teacher)
    connected_again(circle)
    assert "The class has ended" in yui.text and "no answer" not in teacher.text and circle.lines_of(teacher) == []
    assert bool([key for key in teacher.storage if key.startswith("class")]) == (not forgets)


def test_a_class_that_goes_on_is_not_run_from_another_screen(circle):
    teacher, yui = a_class(circle, "Yui")
    for device in (teacher, yui):
        circle.reload(device.act("menu"))
        assert circle.lines_of(device) == []


def test_a_pupil_who_left_unheard_comes_back_with_one_scan(circle):
    teacher, yui = a_class(circle, "Yui")
    with_no_connection(circle)
    yui.act("settings").act("leave-class").act("yes").act("forget-class")
    yui.follow_fragment(link_of(teacher).partition("#")[2])
    connected_again(circle)
    assert "Table 1" in yui.text and len(teacher.app.screen._teacher.roster) == 1


def test_the_goodbyes_of_a_class_are_given_up_after_two_weeks(circle, monkeypatch):
    teacher, yui = a_class(circle, "Yui")
    with_no_connection(circle)
    yui.act("settings").act("leave-class").act("yes").act("menu")
    teacher.act("settings").act("close-class").act("yes").act("menu")
    monkeypatch.setattr("ui.storage.tables.time.time", lambda: circle.relay.now + 15 * 24 * 3600)
    for device in (teacher, yui):
        circle.reload(device)
    assert circle.relay.lines == [] and "in a class" not in yui.text
    assert "Ended" in teacher.text and "no answer" not in teacher.text


def test_each_stored_table_is_replayed_once(circle, monkeypatch):
    replays = []
    monkeypatch.setattr("ui.relay.room.replayed", lambda *given: replays.append(given) or replayed(*given))
    teacher = reopened(circle, SAMPLE["teacher"])
    assert len(replays) == len(teacher.app.screen._teacher.hall.tables) > 0


def test_a_new_code_shuts_out_the_old_one_and_keeps_the_seated(circle):
    teacher, yui = a_class(circle, "Yui")
    old, coded = link_of(teacher), teacher.coded
    assert "this new code" not in teacher.text
    teacher.act("settings").act("renew-code").act("yes")
    circle.wait(2)
    assert "this new code" in teacher.text
    late = circle.join(old)
    assert "This code has been replaced" in late.text
    assert link_of(yui) == link_of(teacher) != old and teacher.coded != coded
    assert link_of(yui).endswith(yui.app.screen.fragment)
    late.follow_fragment(link_of(teacher).partition("#")[2])
    assert "replaced" not in late.text
    circle.wait(2)
    assert "Table 1" in late.text and len(teacher.app.screen._teacher.roster) == 2
