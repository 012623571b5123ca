import asyncio
from itertools import count, islice

import pytest

from hanafuda import IllegalMove, KoiKoi, Move, Suharabana
from hanafuda.engine.events import HandEnded, Resigned
from hanafuda.engine.game import Game
from hanafuda.engine.moves import NEXT
from hanafuda.formats.messages import Action, Refusal
from hanafuda.host.host import Host, computer_player
from hanafuda.host.local import LocalConnection
from hanafuda.players import slices
from tests.core.helpers import after_random_play, play, random_play, sanko_made, through_json

STOP = Move.parse("stop")


def hosting(game, people=(0, 1), **more):
    return Host(game, people, computer_player("regular", people), **more)


def test_the_turn_is_checked_before_the_move():
    host = hosting(game := KoiKoi.new(seed=1))
    for move in (STOP, game.moves[0], NEXT):
        assert host.act(1 - game.turn, Action(0, move)) == Refusal(Action(0, move), "out-of-turn")
    assert host.act(game.turn, Action(0, STOP)).reason == "not-now" and host.game is game


def test_not_even_the_rules_list_a_hand_when_they_refuse():
    game = KoiKoi.new(seed=1)
    with pytest.raises(IllegalMove) as refused:
        game.apply("stop")
    assert not [card for card in game.current.hands[game.turn] if card in str(refused.value)]


@pytest.mark.parametrize("author", [None, 1, 7])
def test_only_a_persons_seat_can_act(author):
    host = hosting(game := sanko_made(by=1), people=[0])
    assert {host.act(author, Action(0, move)).reason for move in (STOP, None)} == {"no-seat"} and host.game is game


def test_an_action_that_is_sent_twice_is_made_once():
    host = hosting(KoiKoi.new(players=4, show_cards=True, seed=1), people=range(4))
    seat, (first, second, *_) = host.game.turn, host.game.moves
    assert host.act(seat, Action(0, first)) is None
    assert host.act(seat, Action(0, second)).reason == "stale" and host.game.history == (first,)


def test_a_game_is_kept_before_anyone_hears_of_it_and_each_hears_from_its_own_seat():
    heard = []
    host = hosting(KoiKoi.new(seed=1), keep=lambda game: heard.append("kept"))
    host.listen(0, lambda update: heard.append((update.number, update.view.seat)))
    stop_listening = host.listen(None, lambda update: heard.append((update.number, update.view.seat)))
    host.act(host.game.turn, Action(0, host.game.moves[0]))
    stop_listening()
    host.act(0, Action(1, None))
    assert heard == ["kept", (1, 0), (1, None), "kept", (2, 0)]


def test_resigning_is_an_event_and_may_come_at_any_time_but_after_the_end():
    host = hosting(game := KoiKoi.new(seed=1))
    seat = 1 - game.turn
    assert host.act(seat, Action(-1, None)) is None
    update = host.update(None)
    assert update.events == update.view.log[-1:] == (Resigned(seat),) and update.view.asked is None
    assert host.act(game.turn, Action(1, None)).reason == "over"


@pytest.mark.parametrize("start", [KoiKoi.new(players=4, show_cards=True, seed=2), Suharabana.new(months=3, seed=3)])
def test_the_view_says_what_is_asked_why_a_card_is_barred_and_when_the_hand_has_ended(start):
    answers = {"call": {"koikoi", "stop"}, "join": {"join", "drop"}, "chase": {"chase", "pass"}}
    answers["yield"] = {"yield", "refuse"}
    for game in random_play(start, most=150):
        view = game.view(game.turn)
        assert {move.verb for move in view.moves} == answers.get(view.asked, {view.asked} - {None})
        assert [event for event in game.events if isinstance(event, HandEnded)] == [game.result] * bool(game.result)
        for card in view.hand:
            move = Move("show" if view.asked == "show" else "play", card)
            assert (view.why_barred(card) is None) == (move in view.moves)
            if move not in view.moves:
                with pytest.raises(IllegalMove) as refused:
                    game.apply(move)
                assert refused.value.reason == view.why_barred(card)


def test_any_person_may_have_the_next_hand_dealt_and_no_computer_does():
    host = hosting(play(sanko_made(by=1), "stop"), people=[0])
    assert host.game.turn == 1 and not host.is_computers_turn
    assert host.act(0, Action(0, NEXT)) is None and host.game.number == 2


def test_undo_replays_one_hand_however_long_the_game(monkeypatch):
    game = after_random_play(KoiKoi.new("twelve-months", seed=1), most=100)
    before = next(later for later in random_play(game) if later.turn == 0 and later.asked == "play")
    host = hosting(through_json(before.apply(before.moves[0])), people=[0])
    applied, honest = [], Game.apply
    monkeypatch.setattr(Game, "apply", lambda *given: applied.append(1) or honest(*given))
    assert host.can_undo and before.number > 4
    host.undo()
    assert host.game.current == before.current and host.game.history == before.history
    assert len(applied) == len(before.made) - len((before.as_dealt or before).made)
    assert (host.update(0).number, host.update(0).events) == (1, ())


def test_a_local_computer_moves_only_when_the_table_has_caught_up_and_not_after_it_has_left():
    game = KoiKoi.new(seed=1)
    host, heard, work = hosting(game, people=[1 - game.turn]), [], []
    connection = LocalConnection(host, 1 - game.turn, work.append)
    assert connection.open(heard.append).view.turn == game.turn and not work
    connection.caught_up()
    connection.caught_up()
    for thinking in work:
        asyncio.run(thinking)
    assert [update.number for update in heard] == [1]

    host.game = game
    connection.caught_up()
    connection.close()
    asyncio.run(work[-1])
    assert host.game is game


def endless_thoughts(monkeypatch, seconds):
    """Each step takes `seconds` on a clock of our own."""
    steps = []
    monkeypatch.setattr(slices, "monotonic", lambda: len(steps) * seconds)
    return (steps.append(step) or NEXT for step in count()), steps


@pytest.mark.parametrize("seconds", [0.001, 0.02])
def test_a_slow_device_thinks_to_the_end(monkeypatch, seconds):
    thoughts, steps = endless_thoughts(monkeypatch, seconds)
    assert asyncio.run(slices.decide(islice(thoughts, 300), lambda: True)) == NEXT
    assert len(steps) == 300


def test_thinking_stops_when_the_move_is_no_longer_wanted(monkeypatch):
    thoughts, steps = endless_thoughts(monkeypatch, 0.001)
    asyncio.run(slices.decide(thoughts, lambda: len(steps) < 5))
    assert len(steps) == 5
