import pytest

from tests.page.device import Device
from tools.site.wording import catalogues
from ui import words
from ui.table.pace import Pace


@pytest.fixture(autouse=True, scope="session")
def compiled_catalogues(tmp_path_factory):
    words.LOCALES = tmp_path_factory.mktemp("locales")
    for language, catalogue in catalogues().items():
        catalogue.save_as_mofile(words.LOCALES / f"{language}.mo")


@pytest.fixture
def device(monkeypatch):
    """A device with empty storage, on which pauses take no time."""
    wait = Pace.wait
    monkeypatch.setattr(Pace, "wait", lambda pace, _: wait(pace, 0))
    device = Device()
    yield device
    device.close()
