"""Versioned JSON documents in the browser's storage."""

import json
import zlib
from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from hanafuda import HanafudaError, NewerFormat
from hanafuda.reading import parse_json
from hanafuda.record import require_version
from ui.ports import Storage, StorageRefused

VERSION = 1

T = TypeVar("T")


class Trouble(StrEnum):
    NOT_SAVED = "not-saved"
    DAMAGED = "damaged"
    NEWER = "newer"


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._must_keep: set[str] = set()
        self.troubles: list[Trouble] = []

    def load(self, key: str, reader: Callable[[dict[str, object]], T]) -> T | None:
        """A stored document. One that cannot be read is copied aside, so that nothing later overwrites it."""
        try:
            text = self._storage.get(key)
        except StorageRefused:
            return None
        if text is None:
            return None
        try:
            return reader(require_version(parse_json(text), VERSION))
        except HanafudaError as error:
            self._set_aside(key, text, Trouble.NEWER if isinstance(error, NewerFormat) else Trouble.DAMAGED)
            return None

    def store(self, key: str, document: dict[str, object]) -> None:
        try:
            if key in self._must_keep:
                raise StorageRefused
            self._storage.set(key, json.dumps({"version": VERSION, **document}, separators=(",", ":")))
        except StorageRefused:
            self._report(Trouble.NOT_SAVED)

    def _set_aside(self, key: str, text: str, trouble: Trouble) -> None:
        self._report(trouble)
        try:
            self._storage.set(f"aside:{key}:{zlib.crc32(text.encode(errors='replace')):08x}", text)
        except StorageRefused:
            self._must_keep.add(key)

    def _report(self, trouble: Trouble) -> None:
        if trouble not in self.troubles:
            self.troubles.append(trouble)
