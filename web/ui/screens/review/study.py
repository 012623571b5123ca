"""What `master` makes of a game. It takes seconds to work out, and so it is kept in a cache."""

import contextlib
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from hanafuda.analysis.luck import TENTHS, Split
from hanafuda.analysis.positions import Positions
from hanafuda.analysis.review import MOST_SLIPS, Slip
from hanafuda.engine.parsing import read, require, require_between
from hanafuda.errors import HanafudaError
from hanafuda.formats.record import to_record
from ui.base.packing import as_text
from ui.storage.documents import Documents
from ui.storage.limits import require_at_most
from ui.storage.saves import Save

METHOD = 4
"""The version of `master` and of the analysis. Raise it when either changes, so that no old figure is shown."""
ROOM = 50_000
"""The characters that the kept studies may take. It is enough for about 50 games of twelve hands."""
_NAME = "reviews"


class Study(NamedTuple):
    """As much of a review as has been worked out."""

    slips: tuple[Slip, ...] | None = None
    """The costliest moves, or None until all of them are known."""
    splits: tuple[Split, ...] = ()
    """The splits of the first hands."""


class KeptStudy:
    """The place of one game's study in the cache."""

    def __init__(self, documents: Documents, save: Save, positions: Positions) -> None:
        self._documents, self._save, self._positions = documents, save, positions
        # Not the game's id, which two ends of one game share.
        subject = as_text((METHOD, save.setup.people, to_record(save.game))).encode()
        self._key = f"{zlib.crc32(subject):08x}{zlib.adler32(subject):08x}"

    def load(self) -> Study:
        """Return what is kept. A study that does not fit the game is as good as none."""
        with contextlib.suppress(HanafudaError):
            study = read(Study, self._all().get(self._key))
            self._check_slips(study.slips or ())
            self._check_splits(study.splits)
            return study
        return Study()

    def store(self, study: Study) -> None:
        """Keep the study, in place of the oldest ones if need be."""
        slips = study.slips and [slip._asdict() | {"better": str(slip.better)} for slip in study.slips]
        entry = {"slips": slips, "splits": [split._asdict() for split in study.splits]}
        if _size(self._key, entry) <= ROOM:
            others = {key: other for key, other in self._all().items() if key != self._key}
            latest = [*_latest(others | {self._key: entry})]
            self._documents.write_cache(_NAME, {"studies": dict(reversed(latest))})

    def _all(self) -> dict[str, object]:
        return self._documents.read_cache(_NAME, lambda data: read(dict, data.get("studies"))) or {}

    def _check_slips(self, slips: tuple[Slip, ...]) -> None:
        require_at_most("slips", slips, MOST_SLIPS)
        for slip in slips:
            require_between("position", slip.position, 0, len(self._positions.moves) - 1)
            game, made = self._positions[slip.position], self._positions.moves[slip.position]
            require(game.turn in self._save.setup.people and slip.cost > 0, "it is no slip of a person's")
            require(slip.better in game.moves and slip.better != made, "the better move is not another legal one")
            require(slip.taking in (None, *game.current.field), "the card to take is not on the field")

    def _check_splits(self, splits: tuple[Split, ...]) -> None:
        game, seat = self._save.game, self._save.setup.people[0]
        require_at_most("splits", splits, len(game.booked))
        for split, hand in zip(splits, game.booked, strict=False):
            require(len(split.choices) == len(game.current.piles), "choices must have an entry for each side")
            require(split.result == TENTHS * hand.gains[seat], "a split does not add up to its hand's result")


def _latest(studies: dict[str, object]) -> Iterator[tuple[str, object]]:
    """Yield as many studies as there is room for, the latest first."""
    room = ROOM
    for key, entry in reversed(studies.items()):
        if (room := room - _size(key, entry)) < 0:
            return
        yield key, entry


def _size(key: str, entry: object) -> int:
    return len(as_text({key: entry}))
