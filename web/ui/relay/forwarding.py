"""How the new link of a table or a class reaches those who have a seat, and nobody else.

The host answers at the old addresses, where anybody who had a link can interfere. So it also leaves the link in each
guest's mailbox, which is an address that only those two can work out.
"""

import contextlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from hanafuda.errors import NewerFormat
from ui.relay.endpoint import Endpoint, Owner
from ui.relay.envelopes import Envelopes
from ui.relay.invitation import Invitation
from ui.relay.messages import Request
from ui.relay.outpost import Outpost
from ui.relay.topics import HOST, Topics

_LATEST_KEPT = 3
"""How many old addresses a host answers at, beside the first. Each takes a line."""


@dataclass(frozen=True)
class NewLink:
    """A message from the host to someone who has a seat."""

    invitation: Invitation
    number: int
    """The number of the host's latest bulletin or placement."""


@dataclass(frozen=True)
class Withdrawn:
    """What a host stores of its earlier links."""

    links: tuple[Invitation, ...] = ()
    behind: tuple[str, ...] = ()
    """The keys of those who had a seat when the present link was made, and have not been heard at its address."""


class Mover(Protocol):
    """The host or the teacher."""

    invitation: Invitation
    number: int

    @property
    def owner(self) -> Owner: ...

    def has_seated(self, key: str) -> bool: ...

    def refusal_at_old_link(self, key: str, request: Request) -> object: ...


class Forwarding:
    """The host's side."""

    def __init__(self, host: Mover, envelopes: Envelopes, topics: Topics, withdrawn: Withdrawn) -> None:
        self.withdrawn = withdrawn
        self._host, self._envelopes, self._topics = host, envelopes, topics
        self._outposts: dict[str, Outpost] = {}

    def withdraw(self, seated: Iterable[str]) -> None:
        """Take the present link for an old one. The first is always kept, since a table's offers lead to it."""
        first, *later = *self.withdrawn.links, self._host.invitation
        self.withdrawn = Withdrawn((first, *later[-_LATEST_KEPT:]), (*seated,))

    def note_arrival(self, key: str) -> None:
        self.withdrawn = replace(self.withdrawn, behind=tuple(one for one in self.withdrawn.behind if one != key))

    def tend(self) -> None:
        """Keep a line to each old address, and to the mailbox of each guest who is behind."""
        host, withdrawn = self._host, self.withdrawn
        mailboxes = {self._envelopes.mailbox(key): key for key in withdrawn.behind if host.has_seated(key)}
        addresses = *(link.address(host.owner.transport) for link in withdrawn.links), *mailboxes
        self.close(but=addresses)
        for address in addresses:
            if not (outpost := self._outposts.get(address)):
                topics, hear = self._topics.at(address), partial(self._answer, address)
                self._outposts[address] = Outpost(host.owner, host.invitation, topics, topics.between(HOST), hear)
            elif outpost.is_due():
                if address in mailboxes:
                    self._write(outpost, mailboxes[address], self._new_link)
                else:  # or the old link would show a table whose host seems to be away
                    outpost.line.publish(outpost.topics.bulletin, b"", retain=True)

    def close(self, but: Collection[str] = ()) -> None:
        for address in [address for address in self._outposts if address not in but]:
            self._outposts.pop(address).close()

    @property
    def _new_link(self) -> NewLink:
        return NewLink(self._host.invitation, self._host.number)

    def _answer(self, address: str, topic: str, payload: bytes) -> None:
        host, outpost = self._host, self._outposts[address]
        match outpost.topics.parts(topic):
            case ["host", key] if host.has_seated(key):  # even if it is of a later release, which is told so there
                if self._envelopes.from_one(topic, key, payload):
                    self._write(outpost, key, self._new_link)
            case ["host", key]:
                with contextlib.suppress(NewerFormat):
                    if request := self._envelopes.request_in(topic, key, payload):
                        self._write(outpost, key, host.refusal_at_old_link(key, request))

    def _write(self, outpost: Outpost, key: str, message: object) -> None:
        topic = outpost.topics.between(key, HOST)
        outpost.line.publish(topic, self._envelopes.for_one(topic, key, message), retain=True)


class Following:
    """A guest's or a pupil's side. `hear` is given what lies in the mailbox."""

    def __init__(
        self, guest: Endpoint, envelopes: Envelopes, topics: Topics, hear: Callable[[str, bytes], None], number: int
    ) -> None:
        self.number = number
        """That of the last new link which was followed."""
        self._guest, self._envelopes, self._topics, self._hear = guest, envelopes, topics, hear
        self._mailbox: Outpost | None = None

    def watch_mailbox(self, is_wanted: bool) -> None:
        guest = self._guest
        if is_wanted and not self._mailbox:
            topics = self._topics.at(self._envelopes.mailbox(guest.invitation.host))
            self._mailbox = Outpost(guest.owner, guest.invitation, topics, topics.between(guest.key, HOST), self._hear)
        elif self._mailbox and not is_wanted:
            self._mailbox.close()
            self._mailbox = None

    def follow(self, link: NewLink, seen: int) -> bool:
        """Go to a link's address, unless something later has been seen. Return whether the guest has moved."""
        guest, invitation = self._guest, link.invitation
        is_new = invitation.host == guest.invitation.host and invitation != guest.invitation
        if not is_new or link.number < max(seen, self.number):
            return False
        self.number = link.number
        guest.move_to(invitation)
        return True
