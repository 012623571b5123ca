"""What the buttons for exporting and importing do."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from hanafuda import HanafudaError, NewerFormat
from ui.markup import Html
from ui.ports import Page, StorageRefused
from ui.screens import data
from ui.screens.data import Fault
from ui.stored import backup
from ui.stored.shelf import Shelf


class Host(Protocol):
    def ask(self, question: Callable[[], Html], on_yes: Callable[[], None] = ...) -> None: ...
    def start_afresh(self) -> None: ...


class Transfer:
    def __init__(self, page: Page, shelf: Shelf, host: Host) -> None:
        self._page, self._shelf, self._host = page, shelf, host

    def act(self, verb: str, key: str = "") -> None:
        if verb == "data":
            self._host.ask(lambda: data.saved_data(self._shelf.aside()))
        elif verb == "export":
            self._page.download(time.strftime("hanafuda-%Y-%m-%d.json"), backup.exported(self._shelf))
        elif item := next((item for item in self._shelf.aside() if item.key == key), None):
            self._page.download(data.file_name(item), item.text)

    async def open_file(self, size: int, content: Callable[[], Awaitable[bytes]]) -> None:
        if size > backup.LARGEST:
            return self._fail(Fault.TOO_LARGE)
        try:
            found = backup.read_backup(await content())
        except (HanafudaError, OSError) as error:
            return self._fail(Fault.NEWER if isinstance(error, NewerFormat) else Fault.DAMAGED, str(error))
        question = partial(data.confirm_import, found, backup.on_shelf(self._shelf))
        return self._host.ask(question, partial(self._import, found))

    def _import(self, found: backup.Backup) -> None:
        try:
            self._shelf.replace(found.texts)
        except StorageRefused:
            return self._fail(Fault.NO_ROOM)
        self._host.start_afresh()
        return self._host.ask(data.import_done)

    def _fail(self, fault: Fault, cause: str | None = None) -> None:
        self._host.ask(partial(data.import_failed, fault, cause))
