"""A host whose messages are well formed and signed, but cannot be true."""

import copy
from dataclasses import replace

import pytest

from hanafuda import KoiKoi, KoiKoiRules
from hanafuda.formats.wire import to_json
from tests.core.helpers import after_random_play
from tests.relay.party import Party
from ui.relay.envelopes import packed
from ui.relay.guest import Obstacle
from ui.relay.messages import Bulletin, Letter, Stage
from ui.relay.topics import HOST


def tell(party, view=None, earlier=(), **sheet):
    """The guest is sent the next update, with these changes."""
    host, guest = party.host, party.guest
    notice = replace(host.notice, sheet=replace(host.notice.sheet, **sheet), earlier=earlier)
    view = view or guest.update.view
    bulletin = Bulletin(host.number + 1, notice, guest.update.number + 1, to_json(view, view.game))
    topic, letter = host._topics.between(guest.key, HOST), Letter(0, host.invitation.secret, {})
    guest.received(topic, host._envelopes.for_one(topic, guest.key, letter, packed(bulletin)), is_live=True)


def people(party, **changes):
    first, second = party.host.notice.sheet.people
    return first, replace(second, **changes)


FALSE = {
    "no game gives the view": lambda party: {"view": replace(party.guest.update.view, order=())},
    "another seat's view": lambda party: {"view": party.game.view(0)},
    "other rules": lambda party: {"view": KoiKoi.new(players=4, seed=1).view(1)},
    "over too soon": lambda _: {"stage": Stage.OVER},
    "two in a seat": lambda party: {"people": people(party, seat=0), "view": party.game.view(0)},
    "a long name": lambda party: {"people": people(party, name="x" * 21)},
    "an earlier game's seat": lambda party: {
        "earlier": (replace(party.host.notice.sheet, people=people(party, seat=9)),)
    },
    "too many earlier games": lambda party: {"earlier": (party.host.notice.sheet,) * 3},
}


@pytest.mark.parametrize("name", FALSE)
def test_the_guest_keeps_what_it_had(name):
    party = Party().begin()
    before = copy.copy(party.guest)
    tell(party, **FALSE[name](party))
    assert (party.guest.update, party.guest.notice) == (before.update, before.notice)
    assert party.guest.obstacle is Obstacle.HOST_IS_NEWER


def test_a_view_that_does_not_go_on_from_the_last_is_shown_without_events():
    party = Party().begin()
    other = after_random_play(KoiKoi.new(seed=1), most=4).view(1)
    tell(party, other)
    assert (party.guest.update.view, party.guest.update.events, party.guest.obstacle) == (other, (), None)


def with_a_hand_cut_short():
    party = Party(KoiKoiRules(mon=99)).begin()
    party.play_until(lambda: len(party.guest.hands) == 2)
    first, second = party.guest.hands
    party.guest.hands = first, replace(second, moves=second.moves[:-1])
    return party


def test_a_game_is_carried_on_from_the_last_hand_that_replays():
    assert with_a_hand_cut_short().guest.carried_on().notice.sheet.hands == 1


def test_hands_that_are_no_whole_game_are_not_counted(monkeypatch):
    party, counted = with_a_hand_cut_short(), []
    monkeypatch.setattr(party.guest._owner, "finished", lambda *told: counted.append(told))
    tell(party, party.game.resign(0).view(1), stage=Stage.OVER)
    assert party.guest.notice.sheet.stage is Stage.OVER and not counted
