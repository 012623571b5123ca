"""The options that come from other programs: the multiplier, the privilege, the draw as dealt, and yaku left out."""

import json
from dataclasses import fields, replace

import pytest

from hanafuda import InvalidInput, KoiKoiRules, sample_game
from hanafuda.cli.duel import rules_for
from hanafuda.cli.judge import answer
from hanafuda.engine.rules import ConflictingRules
from hanafuda.formats.record import from_record, to_record
from hanafuda.formats.wire import from_json, to_json
from hanafuda.games.koikoi.rules import Values
from hanafuda.games.koikoi.yaku import made_yaku, score, table
from tests.core.helpers import cards, koikoi_at, koikoi_dealt, koikoi_deck, play, values

FOUR_PAIRS = "iris-1 iris-2 peony-1 peony-2 clover-1 clover-2 maple-1 maple-2"
YAKU = [field.name for field in fields(Values)]
SANKO = cards("crane curtain moon")
BOTH_SETS = "pine-ribbon plum-ribbon cherry-ribbon peony-ribbon chrysanthemum-ribbon maple-ribbon"


def without(*yaku, **options):
    return KoiKoiRules(values=dict.fromkeys(yaku, 0), **options)


@pytest.mark.parametrize(("own", "other", "mon"), [(0, 2, 6), (1, 0, 12), (2, 1, 18), (5, 0, 36)])
def test_the_winners_own_calls_multiply(own, other, mon):
    scored = score(SANKO, KoiKoiRules(call_multiplier=True), own, other)
    assert scored.mon == mon and [bonus.kind for bonus in scored.bonuses] == ["call-multiplier"] * bool(own)


def test_the_doublings_come_on_top_of_the_multiplier_and_look_at_the_yaku_alone():
    rules = KoiKoiRules(call_multiplier=True, double_against_call=True)
    assert [score(SANKO, replace(rules, double_from=least), 2, 1).mon for least in (6, 7)] == [72, 36]


def test_the_privilege_is_worth_what_the_rules_say():
    position = {"hands": ("iris-1", "maple-1"), "stock": "pine", "privilege": 4}
    result = play(koikoi_at("hayate", **position), "play iris-1", "play maple-1").result
    assert (result.ending, result.winner, result.score.mon) == ("privilege", 0, 4)


@pytest.mark.parametrize(("in_turn", "next_dealer"), [(False, 1), (True, 0)])
def test_two_winning_hands_are_a_draw_that_counts_as_a_hand(in_turn, next_dealer):
    options = {"both_dealt_draw": True, "deal_in_turn": in_turn}
    game = koikoi_dealt(koikoi_deck("pine", FOUR_PAIRS), preset="twelve-months", dealer=1, **options)
    assert (game.result.ending, game.result.winner, game.scores) == ("both-dealt", None, (0, 0))
    assert [(dealt.seat, dealt.yaku.id) for dealt in game.result.tied] == [(1, "kuttsuki"), (0, "teshi")]
    after = play(game, "next").view(None)
    assert (after.dealer, after.standing.hands_in_bout) == (next_dealer, 1)


@pytest.mark.parametrize(
    ("hands", "ending", "shown"),
    [
        (("", "pine"), "teshi", [0, 4]),
        (("pine", FOUR_PAIRS), "both-dealt", [4, 8]),
        (("pine", "", "plum", ""), "double-teshi", [4, 0, 4, 0]),
        (("pine", "", "", "plum"), "both-dealt", [4, 0, 0, 4]),
        (("pine", "iris", "plum", ""), "both-dealt", [4, 4, 4, 0]),
    ],
)
def test_the_winning_hands_and_no_others_are_shown_sent_recorded_and_sampled(hands, ending, shown):
    game = koikoi_dealt(koikoi_deck(*hands, players=len(hands)), players=len(hands), mon=30, both_dealt_draw=True)
    assert game.result.ending == ending and from_record(to_record(game)).result == game.result
    for view in map(game.view, (None, 0, 1)):
        assert [len(view.shown_by(seat)) for seat in range(game.seats)] == shown
        assert from_json(json.loads(json.dumps(to_json(view, "koikoi")))) == view
        sample = sample_game(view, 1)
        assert all({*view.shown_by(seat)} <= {*held} for seat, held in enumerate(sample.current.hands))


def test_a_view_is_refused_if_its_rules_have_no_such_draw():
    view = koikoi_dealt(koikoi_deck("pine", "plum"), both_dealt_draw=True).view(None)
    with pytest.raises(InvalidInput, match="that the rules give"):
        from_json(to_json(replace(view, rules=KoiKoiRules()), "koikoi"))


@pytest.mark.parametrize("name", YAKU)
def test_a_yaku_that_is_worth_nothing_has_no_row_even_after_a_call(name):
    every, left = ({row.id for row in table(without(*off, sake_after_call=3), True)} for off in ((), (name,)))
    assert every - left == {name.replace("_", "-")}


@pytest.mark.parametrize(
    ("pile", "rules", "yaku"),
    [
        ("crane curtain moon poet phoenix", without("goko"), {"shiko": 10}),
        ("crane curtain moon poet phoenix", without("goko", "shiko"), {"ame-shiko": 8}),
        ("crane curtain moon phoenix", without("shiko"), {"sanko": 6}),
        ("crane curtain moon poet", without("ame_shiko"), {"sanko": 6}),
        ("crane curtain moon cup", without("sanko"), {}),
        ("moon curtain cup", without("tsukimi", sake="alone"), {"hanami": 3}),
        ("boar deer butterflies cup geese", without("inoshikacho", sets_absorb=True), {"tane": 1}),
        ("boar deer butterflies cup geese", without("tane", sets_absorb=True), {"inoshikacho": 8}),
        ("boar deer butterflies cup geese", without("tane"), {"inoshikacho": 6}),
        (BOTH_SETS, without("aotan", both_ribbon_sets=10), {"akatan": 6, "tan": 2}),
        (BOTH_SETS, without("aotan", sets_absorb=True), {"akatan": 9}),
    ],
)
def test_the_other_yaku_count_as_if_it_did_not_exist(pile, rules, yaku):
    assert values(made_yaku(cards(pile), rules)) == yaku


def test_a_call_raises_only_the_sake_yaku_that_is_played():
    rules = without("hanami", sake="alone", sake_after_call=5)
    assert values(made_yaku(cards("moon curtain cup"), rules, called=True)) == {"tsukimi": 5}


ONLY_SAKE = {"values": {name: 0 for name in YAKU if name not in ("tsukimi", "hanami")}}


@pytest.mark.parametrize(
    ("options", "conflict"),
    [
        ({"call_multiplier": True, "call_bonus": True}, "calls-twice"),
        ({"call_multiplier": True, "call_limit": 0}, "no-calls"),
        ({"values": dict.fromkeys(YAKU, 0), "sake": "alone"}, "no-yaku"),
        (ONLY_SAKE, "no-yaku"),
        (ONLY_SAKE | {"sake": "alone", "moon_viewing": False, "blossom_viewing": False}, "no-yaku"),
    ],
)
def test_options_that_cannot_stand_together(options, conflict):
    with pytest.raises(ConflictingRules) as refusal:
        KoiKoiRules(**options)
    assert refusal.value.conflict == conflict


@pytest.mark.parametrize(("options", "rows"), [({"sake": "alone"}, 2), ({"tsukifuda": 4}, 3)])
def test_one_yaku_to_stop_with_is_enough(options, rows):
    assert len(table(KoiKoiRules(**ONLY_SAKE, **options))) == rows


@pytest.mark.parametrize("options", [{"privilege": 0}, {"values": {"kasu": -1}}])
def test_a_value_out_of_range_is_named(options):
    with pytest.raises(InvalidInput, match=r"(privilege|kasu) must be from"):
        KoiKoiRules(**options)


def test_the_command_line_sets_them():
    given = ["call-multiplier=true", "privilege=6", "both_dealt_draw=true", 'values={"kasu": 0}']
    wanted = without("kasu", call_multiplier=True, privilege=6, both_dealt_draw=True)
    assert rules_for(None, "basic", None, given) == wanted


def test_the_judge_plays_a_hand_under_options():
    deck = [*koikoi_deck("pine", FOUR_PAIRS)]
    question = {"ask": "koikoi-hand", "preset": "basic", "hands": [deck[:8], deck[8:16]], "moves": []}
    question |= {"field": deck[16:24], "stock": deck[24:]}
    drawn = answer(question | {"options": {"both_dealt_draw": True}})
    assert (drawn["ending"], drawn["winner"], drawn["mon"]) == ("both-dealt", None, 0)
    assert answer(question)["ending"] == "teshi"
    for options, cause in (({"players": 4}, "4 players for 2 hands"), ({"tsukifuda": 4}, "month is missing")):
        with pytest.raises(InvalidInput, match=cause):
            answer(question | {"options": options})
