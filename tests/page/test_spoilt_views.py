"""A view from outside is refused as it is read, or else everything that the table does with a view works."""

import random
from contextlib import suppress
from pathlib import Path

import pytest

from hanafuda import DECK, InvalidInput
from hanafuda.cli.judge import answer
from hanafuda.engine.moves import Reason
from hanafuda.formats.wire import view_from_json
from hanafuda.games.catalogue import GAMES
from tests.core.real_views import as_data, one_of_each_phase, spoil
from ui.base.packing import packed
from ui.table.view_link import FORMAT, read_view_link

SAMPLES = Path(__file__).parents[1] / "samples"
SPOILINGS = 300
"""For each game. Few get past the check, and only those take time."""


def link(data, **changes):
    return packed({"format": FORMAT, "version": 1, "view": data, "you": data.get("seat"), "cast": [], **changes})


def try_everything(device, data):
    """Every card is pointed at and tapped, and every button that looks something up is pressed, also in dialogs."""
    device.open("", fragment=f"view={link(data)}")
    screen, pressed = device.app.screen, set()
    view = screen.table.frame.view

    def press_all(again=()):
        kinds = ("drawer", "explain", "differ", "settings")
        offered = [command for command in device.values("data-act") if command.startswith(kinds)]
        for command in offered:
            if command in again or command not in pressed:
                pressed.add(command)
                device.app.act(command)
                device.settle()
                press_all()
                if device.dialog:
                    device.act("close")

    press_all()
    for card in (*view.hand, *view.field[:1], DECK[0]):
        screen.table.handling.point(card)
        screen.table.handling.tap(card)
        device.settle()
        if view.why_barred(card) not in (None, Reason.NOT_NOW):
            press_all(again=["drawer why-refused", "differ why-refused"])
    return pressed


@pytest.mark.parametrize("name", GAMES)
def test_a_spoilt_view_is_refused_or_can_be_shown_and_advised_on(device, name):
    chance, views, pressed = random.Random(0), one_of_each_phase(name), set()
    for real in views:
        if any(barred.reason != Reason.NOT_NOW for barred in real.barred):  # few get past the check when spoilt
            pressed |= try_everything(device, as_data(real))
    pressed |= try_everything(device, as_data(next(real for real in views if real.result and real.outcome)))
    for attempt in range(SPOILINGS):
        real = views[attempt % len(views)]
        data = spoil(as_data(real), chance)
        try:
            view = view_from_json(data)
        except InvalidInput:
            continue
        if view != real:
            pressed |= try_everything(device, data)
            with suppress(InvalidInput):
                assert answer({"ask": "advise", "view": data, "playouts": 2})["move"] in data["moves"]
    assert pressed >= {"drawer yaku", "drawer log", "drawer unseen", "drawer result", "differ"}
    assert name != "suharabana" or pressed >= {"differ why-refused", "differ why-paid"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("view-empty-order", "order does not agree"),
        ("view-unknown-cause", "is not the 'hand-result'|result does not agree"),
    ],
)
def test_a_link_that_once_crashed_the_page_is_refused(device, name, cause):
    fragment = (SAMPLES / f"{name}.txt").read_text().strip().removeprefix("#")
    with pytest.raises(InvalidInput, match=cause):
        read_view_link(fragment.removeprefix("view="))
    assert "could not be opened" in device.open("", fragment=fragment).text


@pytest.mark.parametrize(
    ("change", "cause"), [({"cast": [None]}, "cast must have an entry for each seat"), ({"you": None}, "you must be")]
)
def test_who_sits_there_must_fit_the_view(change, cause):
    view = next(view for view in one_of_each_phase("koikoi") if view.seat is not None)
    with pytest.raises(InvalidInput, match=cause):
        read_view_link(link(as_data(view), **change))


def test_a_real_view_on_anothers_turn_stands_still(device):
    view = next(view for view in one_of_each_phase("suharabana") if view.seat == 1 and view.hand and view.turn == 0)
    assert "as the sender saw it" in device.open("", fragment=f"view={link(as_data(view))}").text and not device.moves
