"""The settings, and which game was open."""

from dataclasses import asdict, dataclass
from enum import StrEnum

from hanafuda.reading import read
from hanafuda.record import GameName
from ui.stored.shelf import Shelf
from ui.words import Language


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Theme(StrEnum):
    AUTO = "auto"
    LIGHT = "light"
    DARK = "dark"


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


@dataclass(frozen=True)
class Preferences:
    lang: Language | None = None
    speed: Speed = Speed.NORMAL
    theme: Theme = Theme.AUTO
    sound: Switch = Switch.ON
    open_game: GameName | None = None

    @classmethod
    def load(cls, shelf: Shelf) -> "Preferences":
        return shelf.load("preferences", lambda data: read(cls, data)) or cls()

    def store(self, shelf: Shelf) -> None:
        shelf.store("preferences", asdict(self))

    def changed(self, setting: str, value: str | None) -> "Preferences":
        return read(Preferences, asdict(self) | {setting: value})
