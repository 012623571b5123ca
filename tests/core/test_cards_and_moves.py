import pickle
from dataclasses import replace

import pytest

from hanafuda import (
    DECK,
    Card,
    HachiHachiRules,
    HanaAwaseRules,
    IllegalMove,
    InvalidInput,
    KoiKoi,
    KoiKoiRules,
    Move,
    Suharabana,
    SuharaRules,
)
from hanafuda.engine.events import Captured, Laid, Left, Turned
from tests.core.helpers import card, cards, koikoi_at, moves, play, sanko_made

MONTHS = {
    "pine": "crane ribbon 1 2",
    "plum": "warbler ribbon 1 2",
    "cherry": "curtain ribbon 1 2",
    "wisteria": "cuckoo ribbon 1 2",
    "iris": "bridge ribbon 1 2",
    "peony": "butterflies ribbon 1 2",
    "clover": "boar ribbon 1 2",
    "grass": "moon geese 1 2",
    "chrysanthemum": "cup ribbon 1 2",
    "maple": "deer ribbon 1 2",
    "willow": "poet swallow ribbon lightning",
    "paulownia": "phoenix 1 2 3",
}


def test_the_deck_has_four_cards_of_each_month():
    assert [(card, card.month) for card in DECK] == [
        (f"{plant}-{face}", month) for month, (plant, faces) in enumerate(MONTHS.items(), 1) for face in faces.split()
    ]


@pytest.mark.parametrize(
    ("kind", "faces"),
    [
        ("bright", "crane curtain moon poet phoenix"),
        ("animal", "warbler cuckoo bridge butterflies boar geese cup deer swallow"),
        ("ribbon", "ribbon"),
        ("chaff", "1 2 3 lightning"),
    ],
)
def test_the_face_decides_the_kind(kind, faces):
    assert {card.split("-")[1] for card in DECK if card.kind == kind} == set(faces.split())


def test_an_unknown_card_is_named():
    with pytest.raises(InvalidInput, match="unknown card 'pine-3'"):
        Card("pine-3")


@pytest.mark.parametrize("text", ["play pine-crane", "take grass-1", "show iris-2", "koikoi", "yield", "next"])
def test_a_move_prints_as_it_is_read(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize("move", ["", "play", "play pine-3", "stop pine-1", "play pine-1 pine-2", "fold", None, 3])
def test_what_is_no_move_is_invalid_input(move):
    with pytest.raises(InvalidInput):
        KoiKoi.new(seed=1).apply(move)


def test_a_move_built_of_plain_strings_means_what_it_says():
    assert sanko_made().apply(Move("stop")).result.ending == "stop"


def table(field, stock="clover-1 clover-2"):
    return koikoi_at(hands=("pine-1 iris-1", "maple-1 maple-2"), field=field, stock=stock)


def test_a_card_with_no_match_stays_on_the_field():
    game = play(table("plum-1"), "play pine-1")
    assert game.view(0).field == cards("plum-1 pine-1 clover-1")
    assert (game.view(0).piles, game.turn) == (((), ()), 1)


def test_a_turn_is_a_hand_card_and_then_a_stock_card():
    assert play(table("crane"), "play pine-1").events == (
        Laid(0, card("pine-1")),
        Captured(0, card("pine-1"), cards("crane")),
        Turned(0, card("clover-1")),
        Left(0, card("clover-1")),
    )


def test_a_player_may_choose_a_card_that_takes_nothing():
    assert moves(table("crane")) == ["play pine-1", "play iris-1"]


def test_with_two_on_the_field_the_player_picks_one():
    game = play(table("crane pine-ribbon"), "play pine-1")
    assert moves(game) == ["take pine-crane", "take pine-ribbon"]
    view = play(game, "take crane").view(0)
    assert (view.piles[0], view.field) == (cards("crane pine-1"), cards("pine-ribbon clover-1"))


def test_the_stock_card_has_the_same_choice():
    game = play(table("boar clover-ribbon"), "play iris-1", "take boar")
    assert (game.view(0).piles[0], game.turn) == (cards("boar clover-1"), 1)


def test_the_stock_card_can_take_the_card_just_laid():
    assert play(table("", stock="crane"), "play pine-1").view(0).piles[0] == cards("crane pine-1")


@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (["play maple-1"], "not-in-hand"),
        (["stop"], "not-now"),
        (["next"], "not-now"),
        (["take crane"], "not-now"),
        (["play pine-1", "play iris-1"], "not-now"),
        (["play pine-1", "take plum-1"], "no-match"),
    ],
)
def test_an_illegal_move_carries_its_reason(made, reason):
    game = play(table("crane pine-ribbon plum-1"), *made[:-1])
    with pytest.raises(IllegalMove) as refused:
        play(game, made[-1])
    assert refused.value.reason == reason


def test_only_next_follows_a_finished_hand():
    game = play(sanko_made(), "stop")
    assert moves(game) == ["next"]
    with pytest.raises(IllegalMove):
        play(game, "play iris-1")


def test_a_move_leaves_the_earlier_game_as_it_was():
    game = KoiKoi.new(seed=1)
    assert game.apply(game.moves[0]) != game
    assert game == KoiKoi.new(seed=1)


@pytest.mark.parametrize("seat", [-1, 4, "0", 1.5])
def test_a_seat_that_is_not_at_the_table_has_no_view_and_cannot_resign(seat):
    game = Suharabana.new(seed=1)
    for method in (game.view, game.resign):
        with pytest.raises(InvalidInput, match="the seat"):
            method(seat)


@pytest.mark.parametrize(
    "rules", [KoiKoiRules(), SuharaRules(), HanaAwaseRules(), HachiHachiRules()], ids=lambda r: r.game
)
def test_rules_keep_their_hash_to_themselves(rules):
    """Another process hashes text in another way, and `vars` of the rules are their options."""
    unhashed = pickle.dumps(rules)
    assert hash(rules) == hash(replace(rules)) != hash(replace(rules, players=max(rules.seatings)))
    assert pickle.dumps(rules) == unhashed and vars(rules).keys() == rules.options().keys()
    assert {rules: "found"}[pickle.loads(unhashed)] == "found"
