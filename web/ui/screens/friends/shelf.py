"""What the page's tables and its classes have in common: their goodbyes outlast their screen."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, Self

from ui.base.shell import Shell
from ui.base.transport import Transport
from ui.relay.endpoint import IDLE_CALL, Endpoint
from ui.relay.goodbyes import Goodbyes, Part
from ui.screens.friends.connecting import is_allowed
from ui.screens.friends.keeping import Keeper
from ui.storage.documents import Documents
from ui.storage.saved_data import SavedData


class PageShelf(ABC, Generic[Part]):
    """A `Shelf` on the page. There is one of each kind for a visit, whatever screens come and go."""

    _all: ClassVar[dict[tuple[type, Documents], Any]] = {}
    goodbyes: Goodbyes[Part]

    def __init__(self, shell: Shell, data: SavedData, transport: Transport) -> None:
        self.transport = transport
        self._shell, self._data = shell, data
        self._on_change: Callable[[], None] = lambda: None
        self._tiles: object = {}

    @classmethod
    def of(cls, shell: Shell, data: SavedData, transport: Transport) -> Self:
        shelf: Self = cls._all.setdefault((cls, data.documents), cls(shell, data, transport))
        shelf._data = data  # an import makes it anew
        return shelf

    @classmethod
    async def say_goodbyes(cls, shell: Shell, data: SavedData) -> None:
        """Go on the line for each part that owes a goodbye, as soon as the library for that can be had."""
        while cls._that_owe(data.documents):
            try:
                transport = await shell.page.fetch_transport()
            except OSError:
                await asyncio.sleep(IDLE_CALL)
            else:
                if transport and is_allowed(transport, data):
                    cls.of(shell, data, transport)._resume_goodbyes()
                return

    def show(self, part: Part, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._forget_the_idle(but=part.table_id)
        self.goodbyes.show(part)
        self._shell.page.ask_to_keep_storage()

    def put_away(self, part: Part) -> None:
        self.goodbyes.put_away(part)
        self._show_tiles()

    def put_back(self, part: Part) -> None:
        keeper_of(part).forget_if_ended()

    @staticmethod
    @abstractmethod
    def _that_owe(documents: Documents) -> list[str]: ...

    @abstractmethod
    def _forget_the_idle(self, but: str) -> None: ...

    @abstractmethod
    def _endings(self) -> object:
        """Return what the start screen says of the parts that are ending, by id."""

    def _resume_goodbyes(self) -> None:
        for part in [*self.goodbyes.owing.values()]:
            keeper_of(part).storage_changed()
        for table_id in self._that_owe(self._data.documents):
            self.goodbyes.resume(table_id)
        self._show_tiles()

    def _changed(self, part: Part) -> None:
        self.goodbyes.changed(part)
        if part.is_put_away:
            self._show_tiles()
        else:
            self._on_change()

    def _show_tiles(self) -> None:
        """Draw the page again if the start screen has something else to say."""

        async def draw() -> None:
            self._shell.draw()

        if (tiles := self._endings()) != self._tiles:
            self._shell.page.spawn(draw())
        self._tiles = tiles


def keeper_of(part: Endpoint) -> Keeper:
    assert isinstance(part.owner, Keeper)
    return part.owner
