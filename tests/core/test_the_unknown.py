"""What the rules cannot make sense of raises, and is never taken for something else."""

import pytest

from hanafuda import HachiHachi, HanaAwase, InvalidInput, KoiKoi, Move, Suharabana
from hanafuda.engine.events import Event, Said
from hanafuda.engine.movements import movements
from hanafuda.games.hachihachi.outlook import outlook
from hanafuda.games.hanaawase.game import HanaAwaseHand
from hanafuda.games.suharabana.scoring import Entry, Take
from hanafuda.host.host import Host
from hanafuda.levels import computer_for
from tests.core.helpers import cards

UNMAKEABLE = {
    "three ways": lambda field: (field[:1], field[1:2], field[2:3]),
    "a choice between groups": lambda field: (field[:2], field[2:3]),
    "a capture of nothing": lambda field: ((),),
}


@pytest.mark.parametrize("is_turned", [False, True])
@pytest.mark.parametrize("ways", UNMAKEABLE)
def test_a_capture_that_the_turn_cannot_make_is_no_discard(monkeypatch, is_turned, ways):
    game, unmakeable = HanaAwase.new(seed=1), UNMAKEABLE[ways](cards("iris"))
    monkeypatch.setattr(
        HanaAwaseHand, "_captures", lambda hand, card, field, from_stock: unmakeable if from_stock == is_turned else ()
    )
    with pytest.raises(NotImplementedError, match="can only choose between two single cards"):
        game.apply(game.moves[0])


def test_a_move_that_a_game_offers_and_does_not_make_lays_no_card(monkeypatch):
    monkeypatch.setattr(HanaAwaseHand, "_choices", lambda hand: (Move("show", hand.hands[hand.turn][0]),))
    game = HanaAwase.new(seed=1)
    with pytest.raises(NotImplementedError, match="offers the move 'show"):
        game.apply(game.moves[0])


def test_a_word_that_is_no_answer_gives_up_no_place():
    seating = Suharabana.new(seed=1).current.seating
    with pytest.raises(InvalidInput, match="'yield' answers nothing"):
        seating.after(Said(0, "yield"))
    with pytest.raises(InvalidInput, match="'stop' answers nothing"):
        seating.after(Said(3, "chase")).after(Said(0, "stop"))


def test_an_entry_names_only_months_that_there_are():
    with pytest.raises(InvalidInput, match="a whole month must be from 1 to 12, not 13"):
        Entry(0, (Take(),) * 4, whole_months=(13,))


def test_a_host_does_not_move_for_a_person_or_undo_nothing():
    host = Host(game := KoiKoi.new(seed=1), people=(0, 1), player=None)
    with pytest.raises(InvalidInput, match="no computer is to move"):
        host.move_for_computer(game.moves[0])
    with pytest.raises(InvalidInput, match="no move to take back"):
        host.undo()
    assert host.game is game


def test_an_onlooker_has_no_outlook_and_no_motives():
    with pytest.raises(InvalidInput, match="onlooker"):
        computer_for(KoiKoi.new(seed=1).view(None)).motives()
    with pytest.raises(InvalidInput, match="onlooker"):
        outlook(HachiHachi.new(seed=1).view(None))


def test_an_event_of_an_unknown_kind_is_not_taken_to_move_no_cards():
    class Swapped(Event):
        pass

    with pytest.raises(LookupError, match="not known which cards"):
        movements(Swapped(), KoiKoi.new(seed=1).view(0))
