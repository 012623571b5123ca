"""Where a table's messages lie at the relay. A guest goes by its public key."""

HOST = "host"
FIRST = "first"
"""The name of the first table's host among the game's other tables. Under `HOST` lie its letters and requests."""
BEACON = "beacon"


class Topics:
    def __init__(self, table_id: str) -> None:
        self._root = f"hanafuda/{table_id}/"
        self.bulletin = self._root + "all"

    def between(self, reader: str, writer: str = "+") -> str:
        return f"{self._root}{reader}/{writer}"

    def hand(self, game: str = "+", index: int | str = "+") -> str:
        return f"{self._root}hand/{game}/{index}"

    def away(self, who: str = "+") -> str:
        return f"{self._root}away/{who}"

    def parts(self, topic: str) -> list[str]:
        """Return the parts of a topic under this table's root, or none for a topic that is not this table's."""
        return topic.removeprefix(self._root).split("/") if topic.startswith(self._root) else []
