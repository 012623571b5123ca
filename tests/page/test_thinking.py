import asyncio
from itertools import count

import pytest

from hanafuda import KoiKoi
from hanafuda.players import Level
from ui.table import thinking


@pytest.fixture
def steps(monkeypatch):
    """A player that would think for ever. Each of its steps takes `steps.seconds` on a clock of our own."""

    def think(view, *_, **__):
        for think.taken in count(1):
            yield view.moves[0]

    think.taken = 0
    monkeypatch.setattr(thinking, "think", think)
    monkeypatch.setattr(thinking, "monotonic", lambda: think.taken * think.seconds)
    return think


def decide(wanted):
    game = KoiKoi.new(seed=1)
    assert asyncio.run(thinking.decide(game.view(game.turn), Level.MASTER, 400, wanted)) in game.moves


@pytest.mark.parametrize("seconds", [0.001, 0.02])
def test_a_slow_device_thinks_less_and_not_longer(steps, seconds):
    steps.seconds = seconds
    decide(wanted=lambda: True)
    assert steps.taken * seconds == pytest.approx(thinking.LONGEST, abs=1.5 * seconds)


def test_thinking_stops_when_the_move_is_no_longer_wanted(steps):
    steps.seconds = 0.001
    decide(wanted=lambda: steps.taken < 5)
    assert steps.taken == 5
