"""The tables or classes that are off the screen, and stay on the line while they owe a goodbye."""

from typing import Generic, Protocol, TypeVar

from ui.relay.endpoint import Endpoint

Part = TypeVar("Part", bound=Endpoint)


class Shelf(Protocol[Part]):
    """Where a device stores its parts in tables, or in classes. Those that it gives are not open yet."""

    def stored(self, table_id: str) -> Part | None: ...

    def put_back(self, part: Part) -> None:
        """Take a part that has been closed, and forget it if nothing more is to come of it."""


class Goodbyes(Generic[Part]):
    def __init__(self, shelf: Shelf[Part]) -> None:
        self.owing: dict[str, Part] = {}
        """The parts that are open only for their goodbyes, by id."""
        self._shelf, self._shown = shelf, ""

    def show(self, part: Part) -> None:
        """Open a part for its person."""
        self._shown = part.table_id
        part.open()

    def resume(self, table_id: str) -> None:
        """Take up the goodbyes of a stored part, unless it is open already."""
        if table_id not in (self._shown, *self.owing) and (part := self.take(table_id)):
            self.put_away(part)

    def take(self, table_id: str) -> Part | None:
        """Return a stored part, to be opened."""
        if part := self.owing.pop(table_id, None):
            part.close()
        return self._shelf.stored(table_id)

    def put_away(self, part: Part) -> None:
        """Take a part off the screen, or off the shelf, and see to its goodbyes."""
        part.close()
        self._shown = "" if self._shown == part.table_id else self._shown
        if not part.is_superseded:
            self.owing[part.table_id] = part
            part.open_for_goodbyes()
            self.changed(part)

    def changed(self, part: Part) -> None:
        if self.owing.get(part.table_id) is part and (part.is_superseded or not part.owes_goodbye):
            del self.owing[part.table_id]
            part.close()
            self._shelf.put_back(part)
