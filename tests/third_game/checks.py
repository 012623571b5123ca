"""Run by tests/project/test_games_stand_apart.py, in a copy of the project that has the third game."""

import json

import pytest

from hanafuda import choose_move, from_record, to_record
from hanafuda.cli.main import main
from hanafuda.formats.wire import from_json, to_json
from hanafuda.games.catalogue import new_game
from hanafuda.players import Level
from tests.page.conftest import compiled_catalogues, device  # noqa: F401
from ui.games.catalogue import first_setup


@pytest.mark.parametrize("level", Level)
def test_it_is_played_with_hints_and_undo_and_reviewed(device, level):  # noqa: F811
    device.open("speed=fast&seed=1").act("settings").choose("tips", "off").act("close").act("options toy").choose(
        "level", level
    ).act("house-rules toy").act("use-rules")
    first = device.act("deal").html
    assert "Hint Lay" in device.act("hint").text
    assert device.press(device.moves[0]).act("undo").html == first == device.open().html
    assert "Any two brights" in device.act("drawer yaku").text
    save = device.act("close").play_to_the_end().app.screen.save
    assert " cost " in device.act(f"review {save.id}").text
    assert "Pair" in device.open("screen=record").text and device.open("game=toy&lang=ja").state == "choice"


def test_master_beats_whoever_lays_the_first_card_and_it_all_goes_to_json_and_back():
    lead = 0
    for seed in range(20):
        game = new_game(first_setup("toy").rules, seed)
        while not game.over:
            view = game.view(game.turn)
            assert from_json(json.loads(json.dumps(to_json(view, "toy")))) == view
            game = game.apply(choose_move(view, "master") if game.turn else view.moves[0])
        assert from_record(to_record(game)).outcome == game.outcome
        lead += game.scores[1] - game.scores[0]
    assert lead > 40


def test_the_command_duels_in_it(capsys):
    assert not main(["duel", "regular", "beginner", "--game", "toy", "--deals", "4"])
    assert "regular" in capsys.readouterr().out
