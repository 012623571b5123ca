import json
import re
from dataclasses import asdict, fields, replace
from urllib.parse import parse_qs

import pytest

from hanafuda import DECK, HachiHachiRules, HanaAwaseRules, KoiKoiRules, SuharaRules
from hanafuda.games.catalogue import GAMES
from hanafuda.games.koikoi.rules import PRESETS, Values
from tests.core.helpers import cards, koikoi_dealt, koikoi_deck
from tools.visit.positions import asked, find
from ui.base.markup import join
from ui.base.setup import Setup
from ui.base.words import t
from ui.games.catalogue import page_of
from ui.storage import sharing
from ui.storage.rule_sets import MOST_SETS, RuleSet
from ui.storage.saves import Save
from ui.storage.setup_links import query_for, with_house
from ui.table.verdict_panel import verdict_panel
from ui.widgets.seats import SeatNames


def editing(device, game="koikoi", language="en"):
    return device.open(f"speed=instant&lang={language}").act(f"options {game}").act(f"house-rules {game}")


def test_every_option_is_on_the_screen_with_every_presets_value():
    names = {field.name for kind in (KoiKoiRules, Values) for field in fields(kind)} - {"values"}
    sharing_a_row = {"call_bonus", "call_multiplier", "moon_viewing", "blossom_viewing"}
    assert page_of("koikoi").options.keys() == names - sharing_a_row | {"own_calls"}
    assert page_of("hachihachi").options.keys() == HachiHachiRules().options().keys()
    for kind in (SuharaRules, HanaAwaseRules):
        options = kind().options()
        assert page_of(kind.game).options.keys() == {*options.pop("values"), *options}
    for rules in PRESETS.values():
        assert all(option.value_in(asdict(rules)) in option.offered for option in page_of("koikoi").options.values())


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", GAMES)
def test_each_option_is_explained(device, game, language):
    editing(device, game, language)
    text = (device.choose("nobody_stops", "privilege") if game == "koikoi" else device).text
    for option in page_of(game).options.values():
        assert option.yaku_of or " ".join(t(f"rule-about.{option.about or option.name}").split()) in text


def test_the_rules_are_in_the_record_and_the_guide_and_one_tap_away(device):
    editing(device).choose("preset", "twelve-months").choose("goko", "21").choose("sake", "off").choose("hands", "2")
    rules = json.loads(device.act("use-rules").act("deal").storage["koikoi"])["record"]["rules"]
    assert (rules["values"]["goko"], rules["sake"], rules["call_limit"]) == (21, "off", 1)
    assert "Sake yaku Off" in device.act("drawer rules").text
    guide = device.act("close").act("drawer yaku").text
    assert "Five Brights 21 pts" in guide and "Moon Viewing" not in guide
    assert "House rules" in device.act("close").play_to_the_end().text


@pytest.mark.parametrize(
    ("changes", "conflict"),
    [
        ({"scoring": "tally"}, "endless"),
        ({"mon": "0"}, "no-mon"),
        ({"show_cards": "True"}, "no-partner"),
        ({"sake": "off", "sake_after_call": "3"}, "no-sake"),
        ({"call_limit": "0", "double_against_call": "True"}, "no-calls"),
        ({"call_limit": "0", "own_calls": "multiply"}, "no-calls"),
        ({field.name: "0" for field in fields(Values)}, "no-yaku"),
    ],
)
def test_rules_that_cannot_stand_are_refused_with_the_reason(device, changes, conflict):
    editing(device)
    for name, value in changes.items():
        device.choose(name, value)
    assert t(f"conflict.{conflict}") in device.text
    assert not {"use-rules", "keep-rules", "send-rules"} & {*device.values("data-act")}


def dealt_under(device):
    return device.act("use-rules").act("deal").app.screen.save.setup.rules


def test_one_row_chooses_what_the_winners_calls_do(device):
    editing(device).choose("preset", "eight-rounds").choose("own_calls", "multiply")
    assert dealt_under(device) == replace(PRESETS["eight-rounds"], call_bonus=False, call_multiplier=True)
    assert "own calls Multiply" in device.act("drawer rules").text


def test_an_option_that_has_no_effect_is_not_shown_and_makes_no_house_rules(device):
    assert "privilege" not in editing(device).values("name")
    device.choose("nobody_stops", "privilege").choose("privilege", "6").choose("both_dealt_draw", "True")
    device.choose("nobody_stops", "dealer-stays").choose("dealt_hands", "None")
    assert {"privilege", "both_dealt_draw"}.isdisjoint(device.values("name"))
    assert dealt_under(device.choose("dealt_hands", "1")).preset == "basic"


def test_a_viewing_that_its_switch_left_out_has_no_value_until_it_is_given_one(device):
    rule_set = RuleSet.of("", KoiKoiRules(moon_viewing=False, blossom_viewing=False))
    device.open("speed=instant", fragment=sharing.rules_fragment(rule_set)).choose("hanami", "4")
    assert dealt_under(device) == KoiKoiRules(moon_viewing=False, values=Values(hanami=4))
    assert "Moon Viewing None Blossom Viewing 4" in device.act("drawer rules").text


def test_the_guide_says_nothing_of_yaku_that_are_not_played(device):
    editing(device).choose("cup_is_chaff", "True").choose("both_ribbon_sets", "5").choose("rain_spoils", "True")
    for name in ("goko", "shiko", "ame_shiko", "tsukimi", "hanami", "aotan", "kasu"):
        device.choose(name, "0")
    dealt_under(device)
    guide = device.act("drawer yaku").dialog
    assert "Three Brights" in guide
    assert not re.search("Five Brights|[Vv]iewing|Blue Ribbons|Chaff|is chaff|Both ribbon|only the best", guide)


def test_the_options_of_other_programs_travel_in_a_link_that_names_only_them():
    changes = {"privilege": 6, "both_dealt_draw": True, "values": {"kasu": 0}, "call_multiplier": True}
    setup = Setup(KoiKoiRules().changed(changes))
    (house,) = parse_qs(query_for(setup, None))["house"]
    assert sharing.unpacked(house)["rules"] == changes and with_house(Setup(KoiKoiRules()), house) == setup


@pytest.mark.parametrize("hands", [("pine", "plum"), ("pine", "plum", "iris", "maple")])
def test_a_draw_as_dealt_shows_every_winning_hand_and_says_why(device, hands):
    game = koikoi_dealt(koikoi_deck(*hands, players=len(hands)), players=len(hands), both_dealt_draw=True)
    device.open("speed=instant", Save("drawn", Setup(game.rules), game))
    assert t("verdict.both-dealt") in device.text and t("verdict.nobody-stopped") not in device.text
    display = page_of("koikoi").display(game.view(0), SeatNames(("Ann", "Ben", "Cat", "Dan")))
    panel, account = verdict_panel(display.results.verdict(), display.names), join(display.results.full_account())
    for drawn in (panel, account):
        assert {card for card in DECK if card in drawn} == {*cards(" ".join(hands))}
        assert all(f"({display.names.of(seat)})" in drawn for seat in range(game.seats))
    assert t("result.next-dealer", name=display.names.of(0)) in account


def test_a_set_is_named_kept_replaced_and_deleted(device):
    assert "a name first" in editing(device).choose("mon", "7").act("keep-rules").text
    device.choose("name", "<i>Ours</i>").act("keep-rules")
    assert "<i>Ours</i>" in device.open("").act("options koikoi").text and "<i>Ours" not in device.html
    device.act("choose-set 0").act("house-rules koikoi").choose("mon", "8").act("keep-rules").act("close")
    assert json.loads(device.storage["rules"])["sets"][0]["rules"]["mon"] == 7
    assert json.loads(device.act("keep-rules").act("yes").storage["rules"])["sets"][0]["rules"]["mon"] == 8
    assert json.loads(device.act("forget-rules").act("yes").storage["rules"])["sets"] == []


def test_hands_are_numbered_within_their_bout(device):
    editing(device).choose("hands", "1").choose("bouts", "2").act("use-rules").act("deal")
    assert "Hand 1 of 1" in device.play_until(lambda: device.app.screen._host.game.number == 2).text


def test_no_more_sets_are_kept_than_the_limit(device):
    editing(device, "suharabana")
    for number in range(MOST_SETS + 1):
        device.choose("name", str(number)).act("keep-rules")
    assert f"At most {MOST_SETS}" in device.text and len(json.loads(device.storage["rules"])["sets"]) == MOST_SETS


def test_a_set_travels_as_a_link(device):
    editing(device, "suharabana").choose("best_yaku_only", "True").choose("name", "木曽").act("send-rules")
    fragment = device.values("value")[0].partition("#")[2]
    device.storage.clear()
    assert "木曽" in device.open("speed=instant", fragment=fragment).text
    assert device.act("use-rules").act("deal").app.screen._host.game.rules == SuharaRules(months=3, best_yaku_only=True)


def test_a_link_to_rules_that_cannot_stand_says_why(device):
    document = sharing.rules_document(RuleSet.of("", KoiKoiRules())) | {"rules": {"scoring": "tally"}}
    fragment = f"rules={sharing.packed(document)}"
    assert "a tally needs a number of hands" in device.open("", fragment=fragment).text


def test_a_burden_that_is_to_be_pointed_out_is_unmarked_and_handed_back(device):
    def has_a_burden(game):
        return asked(game, "play") and not all(play.allowed for play in game.view(0).plays)

    save = find(Setup(SuharaRules(point_out_burdens=True)), has_a_burden)
    burden = next(play.card for play in save.game.view(0).plays if not play.allowed)
    assert "urden" not in device.open("", save).html and "barred" not in device.html
    assert "urden" not in device.act(f"tap {burden}").html and "Tap it again" in device.text
    shown = []
    device.on_show = lambda: shown.append((f'id="hand-{burden}"' in device.html, "A burden!" in device.text))
    device.act(f"tap {burden}")
    assert (False, True) in shown and shown[-1] == (True, False)
    assert "A burden: it would feed" in device.text and device.app.screen._host.game.history == save.game.history


def test_a_name_that_is_too_long_is_refused_in_words(device):
    assert "31 characters" in editing(device).choose("name", "あ" * 31).text
    assert {"keep-rules", "use-rules"}.isdisjoint(device.values("data-act"))


def test_the_browser_asks_before_a_reload_drops_rules_that_are_stored_nowhere(device):
    device.open("speed=instant").act("options koikoi").act("house-rules koikoi")
    assert not device.app.would_lose_data
    assert device.choose("mon", "5").app.would_lose_data
    assert device.act("use-rules").app.would_lose_data
    assert not device.act("deal").back().act("options koikoi").app.would_lose_data


@pytest.mark.parametrize("by_the_browser", [True, False])
def test_leaving_the_options_asks_if_house_rules_were_applied(device, by_the_browser):
    device.open("speed=instant").act("options koikoi").act("house-rules koikoi").choose("hands", "2").act("use-rules")
    assert "Leave without your changes?" in (device.back() if by_the_browser else device.act("menu")).text
    assert device.act("close").act("deal").app.screen.save.setup.rules.hands == 2
