"""How a table's new link reaches those who have a seat, and nobody else."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Protocol

from ui.relay.endpoint import Owner, Repeats
from ui.relay.envelopes import Envelopes
from ui.relay.invitation import Invitation
from ui.relay.lines import open_line
from ui.relay.messages import Answer, Offer, Reply, Request
from ui.relay.room import Room
from ui.relay.topics import HOST, Topics

_MOST_WITHDRAWN = 4


class Outpost:
    """A line to another address at a table's relays, on which it hears the topic `wanted`."""

    def __init__(
        self, owner: Owner, link: Invitation, topics: Topics, wanted: str, hear: Callable[[str, bytes], None]
    ) -> None:
        self.owner, self.topics, self.is_connected = owner, topics, False
        self._wanted, self._hear, self._repeats = wanted, hear, Repeats()
        self.line = open_line(owner.transport, link, self, topics.away(HOST))

    @property
    def is_due(self) -> bool:
        """Whether it is time to say again what is to lie at this address."""
        return self.is_connected and self._repeats.is_due(self.owner.now())

    def close(self) -> None:
        self.is_connected = False
        self.line.close()

    def connected(self) -> None:
        self.is_connected, self._repeats = True, Repeats()
        self.line.listen([self._wanted])

    def disconnected(self) -> None:
        self.is_connected = False

    def received(self, topic: str, payload: bytes, is_live: bool) -> None:
        if self.is_connected:
            self._hear(topic, payload)

    def tick(self) -> None:
        """Do nothing: its member has a line of its own, which ticks."""


class Mover(Protocol):
    """The host whose table has a new link."""

    room: Room
    invitation: Invitation
    number: int

    @property
    def owner(self) -> Owner: ...

    def has_seated(self, key: str) -> bool: ...

    def has_removed(self, key: str) -> bool: ...

    def request_in(self, topic: str, key: str, payload: bytes) -> Request | None: ...


class Forwarding:
    """The host's side. It answers at the old addresses, where anybody who had a link can interfere.

    So it also leaves the link in the mailbox of each guest who is absent, which nobody else can find.
    """

    def __init__(self, host: Mover, envelopes: Envelopes, topics: Topics, withdrawn: tuple[Invitation, ...]) -> None:
        self.withdrawn = withdrawn
        self._host, self._envelopes, self._topics = host, envelopes, topics
        self._outposts: dict[str, Outpost] = {}

    def withdraw(self, link: Invitation) -> None:
        first, *later = *self.withdrawn, link
        self.withdrawn = first, *later[1 - _MOST_WITHDRAWN :]  # the offers of a table go on leading to its first link

    def tend(self, absent: Collection[str]) -> None:
        host = self._host
        if not self.withdrawn:
            return
        mailboxes = {self._envelopes.mailbox(key): key for key in absent}
        addresses = *(link.address(host.owner.transport) for link in self.withdrawn), *mailboxes
        self.close(but=addresses)
        for address in addresses:
            if not (outpost := self._outposts.get(address)):
                topics, hear = self._topics.at(address), partial(self._answer, address)
                self._outposts[address] = Outpost(host.owner, host.invitation, topics, topics.between(HOST), hear)
            elif outpost.is_due:
                if address in mailboxes:
                    self._write(outpost, mailboxes[address], self._offer)
                else:
                    outpost.line.publish(outpost.topics.bulletin, b"", retain=True)

    def close(self, but: Collection[str] = ()) -> None:
        for address in [address for address in self._outposts if address not in but]:
            self._outposts.pop(address).close()

    @property
    def _offer(self) -> Offer:
        host, link = self._host, self._host.invitation
        return Offer(host.room.sheet.id, link.secret, link.host, link.version, seen=host.number)

    def _answer(self, address: str, topic: str, payload: bytes) -> None:
        host, outpost = self._host, self._outposts[address]
        match outpost.topics.parts(topic):
            case ["host", key] if request := host.request_in(topic, key, payload):
                refusal = Reply(Answer.REMOVED if host.has_removed(key) else Answer.LINK_RENEWED, request.number)
                self._write(outpost, key, self._offer if host.has_seated(key) else refusal)

    def _write(self, outpost: Outpost, key: str, message: Offer | Reply) -> None:
        topic = outpost.topics.between(key, HOST)
        retain = isinstance(message, Offer) or message.answer is Answer.REMOVED
        outpost.line.publish(topic, self._envelopes.for_one(topic, key, message), retain)
