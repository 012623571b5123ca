import asyncio
import functools
import random
from types import SimpleNamespace

import pytest

from hanafuda.analysis import luck
from hanafuda.analysis.review import review
from tests.page.device import Device
from tests.page.friends import Circle
from tools.site.wording import compiled_for_the_page
from ui.screens.friends.keeping import Keeper
from ui.table.pace import Pace


@pytest.fixture(autouse=True, scope="session")
def compiled_catalogues():
    with compiled_for_the_page():
        yield


@pytest.fixture
def device(monkeypatch):
    """A device with empty storage, on which pauses take no time and chance is seeded."""
    chance = random.Random(0)
    monkeypatch.setattr(random, "SystemRandom", lambda: chance)
    wait = Pace.wait
    monkeypatch.setattr(Pace, "wait", lambda pace, _: wait(pace, 0))
    monkeypatch.setattr(Pace, "wait_out", lambda pace, _: asyncio.sleep(0))
    # A review needs only some figures here, and tests/core has the real ones.
    monkeypatch.setattr(luck, "STOCKS", 2)
    monkeypatch.setattr(luck, "WORLDS", 1)
    monkeypatch.setattr("ui.screens.review.screen.review", functools.partial(review, playouts=16))
    device = Device()
    yield device
    device.close()


@pytest.fixture
def circle(device, monkeypatch):
    circle = Circle()
    monkeypatch.setattr(Keeper, "now", lambda _: circle.relay.now)
    monkeypatch.setattr("ui.storage.tables.time", SimpleNamespace(time=lambda: circle.relay.now))
    yield circle
    for one in circle.devices:
        one.close()


@pytest.fixture
def other_tab(device):
    tab = Device()
    tab.storage = device.storage
    yield tab
    tab.close()
