"""Versioned JSON documents in the browser's storage, which may be denied, full, or written by another tab."""

import contextlib
import re
import zlib
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import ClassVar, NamedTuple, Self, TypeVar, cast

from hanafuda.engine.parsing import parse_json, read, require_version
from hanafuda.errors import HanafudaError, NewerFormat
from ui.base.packing import as_text
from ui.base.ports import Storage, StorageRefused
from ui.storage.migrations import Sibling, migrated

_VERSIONS = {"results": 2}
"""The newest format version of each document that has more than one."""
_ASIDE = "aside:"
_CACHE = "cache:"
_CACHE_OF_ANY_SHELF = f"(shelf-[^:]+:)?{_CACHE}[a-z]+"

T = TypeVar("T")
Reader = Callable[[dict[str, object]], T]


class Trouble(StrEnum):
    DAMAGED = "damaged"
    NEWER = "newer"
    OTHER_TAB = "other-tab"
    SEPARATE = "separate"
    """The page is an installed app with a storage of its own, and nothing is in it yet."""
    OVERTAKEN = "overtaken"
    """Another tab stored a document of which this one had an unsaved version."""


class Aside(NamedTuple):
    """A document that could not be read or had to make way, exactly as it was."""

    name: str
    text: str

    @property
    def key(self) -> str:
        return f"{_ASIDE}{self.name}:{zlib.crc32(self.text.encode(errors='replace')):08x}"


class _Unsaved(NamedTuple):
    text: str
    beneath: str | None
    """What was stored when the write was first refused."""
    changes: tuple[Callable[[], None], ...]
    """The changes that made the text, if they can be made again to another tab's version."""


def opened(key: str, data: object, reader: Reader[T], sibling: Sibling = lambda _: None) -> T:
    """A document of any version, read as today's."""
    return reader(migrated(key, require_version(data, _VERSIONS.get(key, 1)), sibling))


def text_of(key: str, document: Mapping[str, object]) -> str:
    return as_text({"version": _VERSIONS.get(key, 1), **document})


class Documents:
    """The documents in one storage, by key.

    Reading changes nothing that a writer relies on: whoever holds on to a document does so with a `Claim`.
    """

    def __init__(self, storage: Storage, shelf: str | None = None) -> None:
        """Open a storage's documents. `shelf` is the link parameter that names a separate set."""
        self._storage = storage
        self._prefix = f"shelf-{shelf}:" if shelf else ""
        self._unsaved: dict[str, _Unsaved] = {}
        self._exported: dict[str, _Unsaved] = {}
        self._must_keep: set[str] = set()
        self.troubles: list[Trouble] = []
        self.loaded: dict[str, tuple[str | None, object]] = {}
        """Each `Document` as it was last read, with its text. Reading is slow in a browser."""

    @property
    def unsaved(self) -> list[str]:
        """The keys of what storage has refused, and is only in memory."""
        return [*self._unsaved]

    @property
    def unexported(self) -> list[str]:
        """The keys in `unsaved` whose documents are in no exported file either."""
        return [key for key, unsaved in self._unsaved.items() if self._exported.get(key) is not unsaved]

    def note_export(self) -> None:
        self._exported = self._unsaved.copy()

    def full_key(self, key: str) -> str:
        return self._prefix + key

    def text(self, key: str) -> str | None:
        self._give_way()
        return self._unsaved[key].text if key in self._unsaved else self._stored(key)

    def read(self, key: str, reader: Reader[T]) -> T | None:
        """Read a document. One that cannot be read is put aside, so that nothing later overwrites it."""
        if (text := self.text(key)) is None:
            return None
        try:
            return opened(key, parse_json(text), reader, self.unchecked)
        except HanafudaError as error:
            self._set_aside(Aside(key, text), Trouble.NEWER if isinstance(error, NewerFormat) else Trouble.DAMAGED)
            return None

    def unchecked(self, key: str) -> object:
        """A document's bare JSON, or None if there is none that can be parsed."""
        with contextlib.suppress(HanafudaError):
            return parse_json(self.text(key) or "")
        return None

    def write(self, key: str, document: Mapping[str, object], again: Callable[[], None] | None = None) -> str:
        """Store a document and return its text. `again` makes the same change to whatever the document is by then."""
        self._put(key, text := text_of(key, document), again)
        return text

    def read_cache(self, name: str, reader: Reader[T]) -> T | None:
        """Read a cache: a document that can be worked out again. One that cannot be read is as good as none."""
        with contextlib.suppress(HanafudaError):
            return opened(_CACHE + name, parse_json(self._stored(_CACHE + name) or ""), reader)
        return None

    def write_cache(self, name: str, document: Mapping[str, object]) -> None:
        """Store a cache if there is room to spare. It is removed as soon as any other document needs the room."""
        if not self._unsaved:
            with contextlib.suppress(StorageRefused):
                self._storage.set(self.full_key(_CACHE + name), text_of(_CACHE + name, document))

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with contextlib.suppress(StorageRefused):
            self._write(key, None)
        self.try_again()

    def try_again(self) -> None:
        """Try again to store what was refused. One document that has shrunk may make room for another."""
        self._give_way()
        waiting = None
        while waiting != (waiting := [*self._unsaved]):
            for key in waiting:
                with contextlib.suppress(StorageRefused):
                    self._write(key, self._unsaved[key].text)
                    del self._unsaved[key]

    def replace(self, texts: Mapping[str, str | None]) -> None:
        """Write all of these, removing those that are None, or raise `StorageRefused` with none written."""
        before: dict[str, str | None] = {}
        try:
            for key, text in texts.items():
                old = self._stored(key)
                self._write(key, text)
                before[key] = old
        except StorageRefused:
            # Backwards, through states for which there was room.
            for key, old in reversed(before.items()):
                self._write(key, old)
            raise
        self._unsaved = {key: unsaved for key, unsaved in self._unsaved.items() if key not in texts}

    def put_aside(self, aside: Aside) -> None:
        self._put(aside.key, aside.text)

    def keys(self, beginning: str) -> list[str]:
        self._give_way()
        keys = {*self._unsaved}
        with contextlib.suppress(StorageRefused):
            keys |= {key.removeprefix(self._prefix) for key in self._storage.names() if key.startswith(self._prefix)}
        return sorted(key for key in keys if key.startswith(beginning))

    def aside(self) -> list[Aside]:
        return [Aside(key.split(":")[1], self.text(key) or "") for key in self.keys(_ASIDE)]

    def report(self, trouble: Trouble) -> None:
        if trouble not in self.troubles:
            self.troubles.append(trouble)

    def settle(self, trouble: Trouble) -> None:
        if trouble in self.troubles:
            self.troubles.remove(trouble)

    def _set_aside(self, aside: Aside, trouble: Trouble) -> None:
        self.report(trouble)
        self.put_aside(aside)
        if aside.key in self._unsaved:
            self._must_keep.add(aside.name)
        elif trouble is Trouble.DAMAGED:  # a later release's stays where that release will look for it
            self._write(aside.name, None)

    def _put(self, key: str, text: str, again: Callable[[], None] | None = None) -> None:
        """Store a text. What storage refuses is kept in memory, and is tried again with each later write."""
        self._give_way()
        _, beneath, changes = self._unsaved.get(key) or (None, self._stored(key), ())
        self._unsaved[key] = _Unsaved(text, beneath, (*changes, again) if again else ())
        self.try_again()

    def _give_way(self) -> None:
        """Give way to what another tab has stored in place of something that could not be saved here."""
        for key in [*self._unsaved]:
            unsaved, stored = self._unsaved.get(key), self._stored(key)
            if unsaved and stored not in (None, unsaved.beneath):
                del self._unsaved[key]
                if stored != unsaved.text and not _made_again(unsaved):
                    self.report(Trouble.OVERTAKEN)
                    self._put(Aside(key, unsaved.text).key, unsaved.text)

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(self._prefix + key)
        except StorageRefused:
            return None

    def _write(self, key: str, text: str | None) -> None:
        if key in self._must_keep:
            raise StorageRefused
        try:
            self._storage.set(self._prefix + key, text)
        except StorageRefused:
            if not (caches := [name for name in self._storage.names() if re.fullmatch(_CACHE_OF_ANY_SHELF, name)]):
                raise
            for name in caches:
                self._storage.set(name, None)
            self._storage.set(self._prefix + key, text)


def _made_again(unsaved: _Unsaved) -> bool:
    try:
        for change in unsaved.changes:
            change()
    except HanafudaError:
        return False
    return bool(unsaved.changes)


class Claim:
    """A hold on a document as it is now, through which it is written only for as long as nobody else has."""

    def __init__(self, documents: Documents, key: str) -> None:
        self._documents, self._key, self.text = documents, key, documents.text(key)

    @property
    def is_stale(self) -> bool:
        return self._documents.text(self._key) not in (None, self.text)

    def write(self, document: Mapping[str, object]) -> bool:
        """Write the document. Return False, with nothing written, if the claim is stale."""
        if self.is_stale:
            return False
        self.text = self._documents.write(self._key, document)
        return True


class Document:
    """A dataclass that is stored under one key, and is its defaults where there is nothing."""

    KEY: ClassVar[str]

    @classmethod
    def load(cls, documents: Documents) -> Self:
        text, document = documents.loaded.get(cls.KEY, (None, cls()))
        if text != documents.text(cls.KEY):
            document = documents.read(cls.KEY, lambda data: read(cls, data)) or cls()
            documents.loaded[cls.KEY] = documents.text(cls.KEY), document
        return cast(Self, document)

    @classmethod
    def change(cls, documents: Documents, changed: Callable[[Self], Self]) -> Self:
        """Change the stored document and return it. It is read afresh, so that what another tab put into it stays."""

        def again() -> None:
            cls.change(documents, changed)

        if (after := changed(before := cls.load(documents))) != before:
            documents.loaded[cls.KEY] = documents.write(cls.KEY, vars(after), again), after
        return after
