"""Where a table's messages lie at the relay. A guest goes by its public key."""

from collections.abc import Callable

HOST = "host"
BEACON = "beacon"
_FIRST = "first"
"""It stands for the key of a game's first host, which only those may know who have had a link."""


def table_in(topic: str) -> str:
    """Return the address under which a topic lies."""
    return topic.partition("/")[2].partition("/")[0]


class Topics:
    def __init__(self, address: str, first_host: Callable[[], str] = lambda: _FIRST) -> None:
        self.address, self._first_host = address, first_host

    @property
    def bulletin(self) -> str:
        return self._root + "all"

    def at(self, address: str) -> "Topics":
        return Topics(address, self._first_host)

    def between(self, reader: str, writer: str = "+") -> str:
        return f"{self._root}{self._name(reader)}/{self._name(writer)}"

    def hand(self, game: str = "+", index: int | str = "+") -> str:
        return f"{self._root}hand/{game}/{index}"

    def away(self, who: str = "+") -> str:
        return f"{self._root}away/{self._name(who)}"

    def parts(self, topic: str) -> list[str]:
        """Return the parts of a topic under this table's root, or none for a topic that is not this table's."""
        names = topic.removeprefix(self._root).split("/") if topic.startswith(self._root) else []
        return [self._first_host() if name == _FIRST else name for name in names]

    @property
    def _root(self) -> str:
        return f"hanafuda/{self.address}/"

    def _name(self, key: str) -> str:
        return _FIRST if key == self._first_host() else key
