"""Faults that other hanafuda programs shipped."""

import pytest

from tests.core.helpers import (
    NINE_CHAFF,
    PRESETS,
    cards,
    koikoi_at,
    moves,
    play,
    sanko_made,
    suhara_at,
    values,
)


@pytest.mark.parametrize("preset", PRESETS)
def test_koikoi_is_not_offered_with_no_cards_left(preset):
    game = koikoi_at(preset, hands=("crane", "iris-1"), field="pine-1", stock="willow", piles=("moon phoenix", ""))
    game = play(game, "play crane")
    assert (game.result.ending, game.result.winner) == ("stop", 0)
    assert "koikoi" not in moves(game)


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("basic", ("draw", None, 0)),
        ("hayate", ("privilege", 0, 1)),
        ("kuroto", ("draw", None, 0)),
        ("twelve-months", ("draw", None, 0)),
        ("eight-rounds", ("privilege", 0, 1)),
    ],
)
def test_a_caller_whose_hand_runs_out_wins_nothing(preset, expected):
    hands, stock = ("maple-1", "crane iris-1"), "clover-1 plum-1 poet cuckoo"
    game = koikoi_at(preset, hands=hands, field="pine-1", stock=stock, piles=("", "moon phoenix"), turn=1)
    result = play(game, "play crane", "koikoi", "play maple-1", "play iris-1").result
    assert (result.ending, result.winner, result.score.mon) == expected


@pytest.mark.parametrize(("preset", "mon"), list(zip(PRESETS, (6, 6, 6, 5, 5), strict=True)))
def test_nothing_is_doubled_where_nobody_called(preset, mon):
    assert play(sanko_made(preset), "stop").result.score.mon == mon


@pytest.mark.parametrize("preset", PRESETS)
def test_extra_animals_ribbons_and_chaff_are_counted(preset):
    animals = "warbler cuckoo bridge butterflies boar geese swallow"
    ribbons = "pine-ribbon plum-ribbon wisteria-ribbon iris-ribbon peony-ribbon clover-ribbon"
    pile = f"{animals} {ribbons} {NINE_CHAFF} iris-1 iris-2"
    game = koikoi_at(preset, hands=("maple-1", "crane"), field="maple-2", stock="willow", piles=(pile, ""))
    assert values(play(game, "play maple-1").result.score.yaku) == {"tane": 3, "tan": 2, "kasu": 4}


@pytest.mark.parametrize(("position", "others"), [(koikoi_at, ["maple-1"]), (suhara_at, ["maple-1", "maple-2"])])
@pytest.mark.parametrize(("laid", "turned"), [("pine-1", "iris-1"), ("iris-1", "pine-1")])
def test_sweeping_three_from_the_field_duplicates_no_card(position, others, laid, turned):
    game = position(hands=(laid, *others), field="crane pine-ribbon pine-2", stock=f"{turned} poet")
    view = play(game, f"play {laid}").view(0)
    assert (view.piles[0], view.field, view.hand) == (cards("pine"), cards("iris-1"), ())
