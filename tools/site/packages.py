"""The Python that the browser gets: the core's wheel, the page's package, and the later archives."""

import re
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import glicko2
from hatchling.builders.wheel import WheelBuilder

from tools.site import archives, wording
from tools.site.archives import Archive
from tools.site.paths import ROOT, WEB
from ui.base.downloads import Feature, When
from ui.base.languages import LANGUAGES
from ui.games.catalogue import OFFERED


class LaterArchive(NamedTuple):
    """An archive that is downloaded only when the game, the feature or the language that owns it is needed."""

    when: When
    owner: str


LATER_ARCHIVES = {
    f"{owner}.zip": LaterArchive(when, owner)
    for when, owners in ((When.GAME, OFFERED), (When.FEATURE, [*Feature]), (When.LANGUAGE, [*LANGUAGES]))
    for owner in owners
}
"""By the file's name."""

_FURTHER_SCREENS = (
    "attract",
    "challenge",
    "daily",
    "data",
    "options",
    "puzzles",
    "record",
    "review",
    "scorekeeper",
    "seen",
)
FEATURE_FILES = {
    Feature.SCREENS: (
        *(f"ui/screens/{screen}/*" for screen in _FURTHER_SCREENS),
        *("ui/table/letter.py", "ui/table/view_link.py", "ui/widgets/qr.py", "ui/games/*/puzzles.json"),
        *("hanafuda/formats/wire.py", "hanafuda/engine/view_check.py", "hanafuda/games/*/check.py"),
    ),
    Feature.FRIENDS: ("ui/relay/*", "ui/screens/friends/*", "ui/screens/classroom/*", "ui/browser/transport.py"),
}
"""The files of each feature's archive."""
_FOR_BOTS = re.compile(r"hanafuda/(bots/|engine/picture/|games/(bot_support|observer)\.py|games/\w+/bots\.py)")


def core_wheel() -> tuple[str, Archive]:
    with tempfile.TemporaryDirectory() as folder:
        (wheel,) = map(Path, WheelBuilder(str(ROOT / "core")).build(directory=folder, versions=["standard"]))
        files = archives.unzipped(wheel.read_bytes())
    return wheel.name, {name: content for name, content in files.items() if not _FOR_BOTS.match(name)}


def ui_package() -> Archive:
    paths = sorted([*WEB.glob("ui/**/*.py"), *WEB.glob("ui/games/**/*.json")])
    sources = {file.relative_to(WEB).as_posix(): file.read_bytes() for file in paths}
    sources |= {f"glicko2/{file.name}": file.read_bytes() for file in Path(glicko2.__path__[0]).glob("*.py")}
    return sources | {f"locales/{name}": mo for name, mo in wording.compiled().items()}


def part_of(owner: str | None, files: Archive) -> Archive:
    """The files that belong to a game, a feature or a language, or with None those that every start needs."""
    return {name: content for name, content in files.items() if owner_of(name) == owner}


def owner_of(name: str) -> str | None:
    """The game, feature or language whose archive holds this file, if any does."""
    if name.startswith("locales/"):
        return None if name.endswith(wording.IN_EVERY_LANGUAGE) else name.split("/")[1]
    for feature, patterns in FEATURE_FILES.items():
        if any(fnmatchcase(name, pattern) for pattern in patterns):
            return feature
    return next((game for game in OFFERED if f"/games/{game}/" in name), None)
