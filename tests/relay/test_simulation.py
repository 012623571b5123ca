from dataclasses import replace

import pytest

from hanafuda.games.catalogue import GAMES
from tools.friends.simulation import Ending, simulate
from ui.relay.guest import Guest
from ui.relay.hosting import Hosting
from ui.relay.messages import Offer
from ui.relay.room import Room

TROUBLES = ["relay restarts", "device restarts", "sleeps", "stand-ins", "moves to another table"]
TROUBLES += ["new links", "guests who slept through a new link"]
ENDINGS = [f"{ending}{how}" for ending in Ending for how in ("", " at once", " with no connection")]
AMONG_RIVALS = [f"{ending} among rivals" for ending in (Ending.CARRY_ON, Ending.LEAVE)]
AMONG_RIVALS += ["rivals that share nobody"]


@pytest.mark.parametrize("first_seed", range(0, 300, 100))
def test_all_agree_on_where_each_game_is_and_how_it_ended_whatever_the_relay_does(first_seed):
    tally = simulate(70, first_seed)
    assert [what for what in (*TROUBLES, *ENDINGS, *AMONG_RIVALS, *GAMES) if not tally[what]] == []


@pytest.mark.parametrize(
    ("kind", "name", "careless", "complaint"),
    [
        (Offer, "rank", property(lambda offer: (offer.round, 0, 0, "")), "one table|two tables|dead table"),
        (Guest, "owes_goodbye", False, "still has a seat|one table"),
        (Hosting, "is_closing", False, "one table|still has a seat"),
        (Guest, "_follow_link", lambda guest, link: None, "one table|old link"),
        (Room, "move_for_computer", lambda room, move: room.host.move_for_computer(move), "nobody chose"),
    ],
)
def test_the_simulation_notices_an_ending_that_is_not_seen_through(monkeypatch, kind, name, careless, complaint):
    monkeypatch.setattr(kind, name, careless)
    monkeypatch.setattr("tools.friends.simulation._LONGEST", 1000)
    with pytest.raises(AssertionError, match=complaint):
        simulate(60)


def test_the_simulation_notices_a_host_that_moves_again_for_a_repeated_wish(monkeypatch):
    grant = Room.grant

    def careless(room, key, request):
        grant(room, key, request)
        if room.host and request.move and room.host.game.turn == room.sheet.person(key).seat and room.host.game.moves:
            grant(room, key, replace(request, answers=room.host.number, move=str(room.host.game.moves[0])))

    monkeypatch.setattr(Room, "grant", careless)
    with pytest.raises(AssertionError, match=r"nobody chose|did not happen"):
        simulate(20)
