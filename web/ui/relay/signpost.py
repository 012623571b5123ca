"""Where the tables of one game hear of each other: under the topics of the first, from which all were made."""

import contextlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from hanafuda.errors import HanafudaError
from ui.base.transport import Line
from ui.relay.endpoint import Owner
from ui.relay.envelopes import Envelopes, message_in
from ui.relay.invitation import NO_SECRET, Invitation
from ui.relay.lines import open_line
from ui.relay.messages import MOST_FAREWELLS, Farewell, Offer, require_hex
from ui.relay.topics import HOST, Topics

_KEPT_KEYS = 16
_KEPT_FAREWELLS = 8


def invitation_of(offer: Offer) -> Invitation:
    return Invitation(offer.secret, offer.host, offer.link_version)


@dataclass(frozen=True)
class Baggage:
    """What a device takes along from table to table."""

    secret_key: str
    """The key of its first table. It has its seat under this one at every table that it does not host."""
    first: Invitation
    """The first table of the game. Whoever was never there lacks its secret."""
    keys: tuple[str, ...] = ()
    """The people at the tables that this device has been at before."""
    farewells: tuple[Farewell, ...] = ()
    """The newest first."""

    def __post_init__(self) -> None:
        require_hex("secret_key", self.secret_key, 32)
        for key in self.keys:
            require_hex("a person's key", key, 32)

    def knowing(self, keys: Iterable[str]) -> "Baggage":
        return replace(self, keys=tuple(dict.fromkeys((*keys, *self.keys)))[:_KEPT_KEYS])


class Reader(Protocol):
    """The member of a table for whom a signpost stands."""

    @property
    def owner(self) -> Owner: ...

    @property
    def known_keys(self) -> Collection[str]:
        """The people whose word on where the game is counts."""

    @property
    def highest(self) -> Offer | None:
        """The highest table that the member knows, which may be its own."""

    def hear_from(self, writer: str, offer: Offer, is_answer: bool) -> None: ...

    def call_the_absent(self) -> None: ...


class Signpost:
    """One device's place there. At a later table it is a line of its own, since a relay may confine one to a table."""

    def __init__(self, reader: Reader, baggage: Baggage) -> None:
        self.baggage = baggage
        self._reader, self._owner = reader, reader.owner
        self._envelopes = Envelopes(self._owner.transport, baggage.secret_key)
        self._topics = Topics(baggage.first.table_id(self._owner.transport))
        self._line: Line | None = None
        self._is_own_line = self.is_connected = False

    @property
    def owner(self) -> Owner:
        return self._owner

    @property
    def key(self) -> str:
        return self._envelopes.key

    def open(self) -> None:
        if not self._line:
            will, self._is_own_line = self._topics.away(self.key), True
            self._line = open_line(self._owner.transport, self.baggage.first, self, will)

    def share(self, line: Line) -> None:
        """Write over the line of a member of the first table, who passes on what comes."""
        self._line, self.is_connected = line, True

    def close(self) -> None:
        if self._line and self._is_own_line:
            self._line.close()
        self._line, self._is_own_line, self.is_connected = None, False, False

    def connected(self) -> None:
        if self._line:
            self.is_connected = True
            self._line.listen([self._topics.between(self._name_of(self.key))])

    def disconnected(self) -> None:
        self.is_connected = False

    def tick(self) -> None:
        if self._line:
            self._reader.call_the_absent()

    def received(self, topic: str, payload: bytes, is_live: bool) -> None:
        if self._line and len(parts := self._topics.parts(topic)) == 2:
            with contextlib.suppress(HanafudaError):  # the first table's letters and requests come here too
                require_hex("a person's key", writer := self.baggage.first.host if parts[1] == HOST else parts[1], 32)
                if opened := self._envelopes.from_one(topic, writer, payload):
                    self.hear(writer, message_in(opened[0], Offer))

    def hear(self, writer: str, offer: Offer) -> None:
        """Pass an offer on to the reader, and answer it. Whoever never had a link of this game is not answered."""
        if writer == self.key or not (writer in self._reader.known_keys or offer.first == self.baggage.first.host):
            return
        with contextlib.suppress(HanafudaError):
            invitation_of(offer)
            self.note(offer.farewells)
            self._reader.hear_from(writer, replace(offer, is_answer=False, farewells=()), offer.is_answer)
            if not offer.is_answer and (highest := self._reader.highest):
                self.write_to(writer, highest, is_answer=True)

    def write_to(self, key: str, offer: Offer, is_answer: bool = False) -> None:
        if not (self._line and self.is_connected):
            return
        # A message has room for only a few farewells, but it is sent again and again.
        kept = self.baggage.farewells
        farewells = kept if len(kept) <= MOST_FAREWELLS else tuple(self._owner.chance.sample(kept, MOST_FAREWELLS))
        secret = offer.secret if key in self._reader.known_keys else NO_SECRET
        offer = replace(offer, secret=secret, is_answer=is_answer, farewells=farewells)
        reader, writer = self._name_of(key), self._name_of(self.key)
        # It must not take the place of a letter or a request that lies at the relay.
        retain = writer != HOST and (reader != HOST or not is_answer)
        topic = self._topics.between(reader, writer)
        with contextlib.suppress(HanafudaError):  # a key with which none can be agreed
            self._line.publish(topic, self._envelopes.for_one(topic, key, offer), retain)

    def say_farewell(self) -> None:
        signature = self._owner.transport.sign(bytes.fromhex(self.baggage.secret_key), self._last_words)
        self.note([Farewell(self.key, signature.hex())])

    def note(self, farewells: Iterable[Farewell]) -> bool:
        """Keep the farewells that are new, and signed by the leavers themselves. Return whether there were any."""
        before, verify = self.baggage, self._owner.transport.verify
        for one in farewells:
            kept = self.baggage.farewells
            if one not in kept and verify(bytes.fromhex(one.key), self._last_words, bytes.fromhex(one.signature)):
                self.baggage = replace(self.baggage, farewells=(one, *kept)[:_KEPT_FAREWELLS])
        return self.baggage is not before

    @property
    def _last_words(self) -> bytes:
        return f"farewell {self.baggage.first.host}".encode()

    def _name_of(self, key: str) -> str:
        return HOST if key == self.baggage.first.host else key
