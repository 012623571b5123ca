"""Where the tables of one game hear of each other: under the topics of the first, from which all were made."""

import contextlib
import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from hanafuda.errors import HanafudaError
from ui.base.transport import Line
from ui.relay.endpoint import Owner, Repeats
from ui.relay.envelopes import Envelopes, message_in, unpacked
from ui.relay.invitation import NO_SECRET, Invitation
from ui.relay.lines import open_line
from ui.relay.messages import MOST_FAREWELLS, Beacon, Farewells, Notice, Offer, Pedigree, Signed, require_hex
from ui.relay.pedigrees import LONGEST_PEDIGREE, Pedigrees
from ui.relay.topics import BEACON, Topics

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
    """The first table of the game. Its secret is the last that this device was told, which may be none."""
    keys: tuple[str, ...] = ()
    """The people at the tables that this device has been at before."""
    farewells: Farewells = ()
    """The newest first."""
    pedigree: Pedigree = ()
    """This device's own. The first host needs none, and a host of format version 1 gave none."""
    founders: tuple[str, ...] = ()
    """The guests of the first table. A pedigree may begin with one of them, since their host may have given none."""

    def __post_init__(self) -> None:
        require_hex("secret_key", self.secret_key, 32)
        for key in (*self.keys, *self.founders):
            require_hex("a person's key", key, 32)

    def knowing(self, keys: Iterable[str]) -> "Baggage":
        return replace(self, keys=tuple(dict.fromkeys((*keys, *self.keys)))[:_KEPT_KEYS])

    def first_offer(self, game: str) -> Offer:
        """Return the first table's offer. It holds no secret, since its link may have been renewed."""
        host, version = self.first.host, self.first.version
        return Offer(game, NO_SECRET, host, version, first=host, first_version=version, by=host)

    def with_secret(self, offer: Offer) -> Offer:
        """Return an offer that this device can follow, which for the first table is by the link that it knows."""
        return replace(offer, secret=self.first.secret) if offer.host == self.first.host else offer


class Reader(Protocol):
    """The member of a table for whom a signpost stands."""

    @property
    def owner(self) -> Owner: ...

    @property
    def notice(self) -> Notice | None: ...

    @property
    def known_keys(self) -> Collection[str]:
        """The other people of the game whom the member has met."""

    @property
    def is_at_first_table(self) -> bool: ...

    @property
    def takes_part(self) -> bool:
        """Whether the member is one of the game's people, and not a leaver or a mere watcher."""

    @property
    def highest(self) -> Offer | None:
        """The highest table that the member knows, which may be its own."""

    def hear_from(self, writer: str, offer: Offer, refuses: bool) -> None: ...

    def refuses(self, key: str) -> bool: ...

    def has_seated(self, key: str) -> bool: ...

    def call_the_absent(self) -> None: ...


class Signpost:
    """One device's place there. Anywhere else it has a line of its own, since a relay may confine one to an address."""

    def __init__(self, reader: Reader, baggage: Baggage) -> None:
        self.baggage = baggage
        self._reader, self._owner = reader, reader.owner
        self._envelopes = Envelopes(self._owner.transport, baggage.secret_key)
        self._topics = Topics(baggage.first.table_id(self._owner.transport), lambda: baggage.first.host)
        self._pedigrees = Pedigrees(self._owner.transport, baggage.first.host, baggage.secret_key)
        self._beacons = Repeats()
        self._line: Line | None = None
        self._is_own_line = self.is_connected = False

    @property
    def owner(self) -> Owner:
        return self._owner

    @property
    def key(self) -> str:
        return self._envelopes.key

    @property
    def topics(self) -> list[str]:
        return [self._topics.between(self.key), self._topics.between(BEACON)]

    @property
    def founders(self) -> tuple[str, ...]:
        notice, baggage = self._reader.notice, self.baggage
        here = notice.sheet.people if notice and self._reader.is_at_first_table else ()
        keys = dict.fromkeys((*(person.key for person in here), *baggage.founders))
        return tuple(key for key in keys if key != baggage.first.host)[:_KEPT_KEYS]

    def open(self) -> None:
        if not self._line:
            will, self._is_own_line = self._topics.away(BEACON), True  # an old link reaches it, so it names nobody
            self._line = open_line(self._owner.transport, self.baggage.first, self, will)

    def share(self, line: Line) -> None:
        """Write over the line of a member of the first table, who passes on what comes."""
        self._line, self.is_connected, self._beacons = line, True, Repeats()

    def close(self) -> None:
        if self._line and self._is_own_line:
            self._line.close()
        self._line, self._is_own_line, self.is_connected = None, False, False

    def connected(self) -> None:
        if self._line:
            self.is_connected, self._beacons = True, Repeats()
            self._line.listen(self.topics)

    def disconnected(self) -> None:
        self.is_connected = False

    def tick(self) -> None:
        if self._line:
            self._reader.call_the_absent()

    def received(self, topic: str, payload: bytes, is_live: bool) -> None:
        if self._line and len(parts := self._topics.parts(topic)) == 2:
            with contextlib.suppress(HanafudaError):  # the first table's letters come here too
                require_hex("a person's key", writer := parts[1], 32)
                if parts[0] == BEACON:
                    if writer != self.key and (data := self._envelopes.from_game(topic, self.baggage.first, payload)):
                        self._see(writer, message_in(unpacked(data), Beacon))
                elif opened := self._envelopes.from_one(topic, writer, payload):
                    self.hear(writer, message_in(opened[0], Offer))

    def hear(self, writer: str, offer: Offer) -> None:
        """Pass an offer on to the reader, and answer it. Whoever never had a link of this game is not answered."""
        if writer == self.key or not (writer in self._reader.known_keys or offer.first == self.baggage.first.host):
            return
        with contextlib.suppress(HanafudaError):
            if offer.has_link:
                invitation_of(offer)
            self.note(offer.farewells)
            self._pedigrees.note(writer, offer.pedigree, self.founders)
            bare = replace(offer, is_answer=False, refuses=False, farewells=(), pedigree=())
            self._reader.hear_from(writer, bare, offer.refuses)
            if highest := self._reader.highest:
                lacks_link = not offer.has_link and offer.name == highest.name
                if not offer.is_answer or (lacks_link and self._may_have(writer, highest)):
                    self.write_to(writer, highest, is_answer=True)

    def write_to(self, key: str, offer: Offer, is_answer: bool = False) -> None:
        if not (self._line and self.is_connected):
            return
        # A message has room for only a few farewells, but it is sent again and again.
        kept = self.baggage.farewells
        offer = replace(
            offer if self._may_have(key, offer) else offer.veiled(self.baggage.first.host),
            is_answer=is_answer,
            refuses=self._reader.refuses(key),
            farewells=kept if len(kept) <= MOST_FAREWELLS else tuple(self._owner.chance.sample(kept, MOST_FAREWELLS)),
            pedigree=self.baggage.pedigree,
        )
        topic = self._topics.between(key, self.key)
        with contextlib.suppress(HanafudaError):  # a key with which none can be agreed
            self._line.publish(topic, self._envelopes.for_one(topic, key, offer), retain=True)

    def light_beacon(self) -> None:
        """Ask everybody at the game's other tables where it goes on, if that is due. They may all be strangers."""
        if self._line and self.is_connected and self._reader.notice and self._beacons.is_due(self._owner.now()):
            topic = self._topics.between(BEACON, self.key)
            beacon = Beacon(self._reader.notice.sheet.id, self.baggage.pedigree)
            self._line.publish(topic, self._envelopes.for_game(topic, self.baggage.first, beacon), retain=True)

    def trusts(self, key: str) -> bool:
        """Whether someone's word on where the game is counts."""
        baggage, notice = self.baggage, self._reader.notice
        sent_away = notice.sent_away if notice else ()
        if key == self.key:
            return True
        if key in sent_away or any(farewell.key == key for farewell in baggage.farewells):
            return False
        return key in (*baggage.keys, *self._reader.known_keys) or self._is_vouched_for(key, without=sent_away)

    def distance(self, key: str) -> float:
        """Return how many people lead from the first host to someone: without end, if that has not been shown."""
        return math.inf if (chain := self._chain_of(key)) is None else len(chain)

    def pedigree_for(self, key: str) -> Pedigree:
        """Return the pedigree of someone to whom this device has given a seat."""
        can_vouch = self.distance(self.key) < LONGEST_PEDIGREE
        return (*self.baggage.pedigree, self._pedigrees.voucher_for(key)) if can_vouch else ()

    def take_papers(self, pedigree: Pedigree, first_secret: str, founders: tuple[str, ...]) -> None:
        """Keep this device's pedigree, and the first table's secret and guests, where it has none yet."""
        if founders and not self.baggage.founders:
            self.baggage = replace(self.baggage, founders=founders[:_KEPT_KEYS])
        if not self.baggage.pedigree:
            self._pedigrees.note(self.key, pedigree, self.founders)
            self.baggage = replace(self.baggage, pedigree=pedigree if self._pedigrees.chain_of(self.key) else ())
        if first_secret and self.baggage.first.secret == NO_SECRET:
            self.baggage = replace(self.baggage, first=replace(self.baggage.first, secret=first_secret))

    def say_farewell(self) -> None:
        signature = self._owner.transport.sign(bytes.fromhex(self.baggage.secret_key), self._last_words)
        self.note([Signed(self.key, signature.hex())])

    def note(self, farewells: Iterable[Signed]) -> bool:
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

    def _may_have(self, key: str, offer: Offer) -> bool:
        """Whether someone is given an offer's link. The offer says who was removed, in case this device was asleep."""
        barred = *offer.barred, *(notice.barred if (notice := self._reader.notice) else ())
        if not offer.has_link or key in barred or not self.trusts(key):
            return False
        # To have met someone is not enough then: it may have been at the table of a person who was removed.
        return not barred or self._reader.has_seated(key) or self._is_vouched_for(key, without=barred)

    def _is_vouched_for(self, key: str, without: Collection[str]) -> bool:
        return (chain := self._chain_of(key)) is not None and not any(one in without for one in chain)

    def _chain_of(self, key: str) -> tuple[str, ...] | None:
        founders = self.founders
        if key == self.key:
            self._pedigrees.note(key, self.baggage.pedigree, founders)
        chain = self._pedigrees.chain_of(key)
        return (key,) if chain is None and key in founders else chain

    def _see(self, writer: str, beacon: Beacon) -> None:
        reader = self._reader
        game = reader.notice.sheet.id if reader.notice else ""
        if reader.takes_part and beacon.game != game:
            self._pedigrees.note(writer, beacon.pedigree, self.founders)
            self.write_to(writer, reader.highest or self.baggage.first_offer(game))
