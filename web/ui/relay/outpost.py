"""A further line to a table's relays, since a relay may confine each line to one address."""

from collections.abc import Callable

from ui.relay.endpoint import Owner, Repeats
from ui.relay.invitation import Invitation
from ui.relay.lines import open_line
from ui.relay.topics import HOST, Topics


class Outpost:
    """It is at the address of `topics`, and hears the topic `wanted` there."""

    def __init__(
        self, owner: Owner, link: Invitation, topics: Topics, wanted: str, hear: Callable[[str, bytes], None]
    ) -> None:
        self.owner, self.topics, self._is_connected = owner, topics, False
        self._wanted, self._hear, self._repeats = wanted, hear, Repeats()
        self.line = open_line(owner.transport, link, self, topics.away(HOST))

    def is_due(self) -> bool:
        """Return whether it is time to say again what is to lie at this address, and if so wait for the next."""
        return self._is_connected and self._repeats.is_due(self.owner.now())

    def close(self) -> None:
        self._is_connected = False
        self.line.close()

    def connected(self) -> None:
        self._is_connected, self._repeats = True, Repeats()
        self.line.listen([self._wanted])

    def disconnected(self) -> None:
        self._is_connected = False

    def received(self, topic: str, payload: bytes, is_live: bool) -> None:
        if self._is_connected:
            self._hear(topic, payload)

    def tick(self) -> None:
        """Do nothing: whoever opened it has a line of their own, which ticks."""
