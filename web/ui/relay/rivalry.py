"""What a host does about the other tables of its game: it calls their people, and gives way or holds its ground."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Protocol

from ui.relay.endpoint import Repeats
from ui.relay.messages import Notice, Offer, Stage
from ui.relay.room import Room
from ui.relay.signpost import Signpost

_LASTS = 14 * 24 * 3600
"""The seconds after which someone who has not answered is no longer called. They can still see the beacon."""
_MOST_ROUNDS = 1000
"""Above this the round of someone who is not trusted is no real one."""


@dataclass(frozen=True)
class Calling:
    """What a host stores of its call to the table."""

    since: int = 0
    told: tuple[str, ...] = ()
    """The keys of those who have answered that the game is here, or have come."""


class Contender(Protocol):
    """The host whose table has rivals."""

    room: Room
    signpost: Signpost
    is_put_away: bool

    @property
    def known_keys(self) -> Collection[str]: ...

    @property
    def present(self) -> Collection[str]:
        """The keys of the guests who are at the table just now."""

    @property
    def is_counting(self) -> bool:
        """Whether it is too early to say who is present."""

    def has_removed(self, key: str) -> bool: ...

    def end(self, moved_to: Offer | None) -> None: ...


class Rivalry:
    def __init__(self, host: Contender, calling: Calling) -> None:
        self.calling = calling
        self._host, self._repeats = host, Repeats()
        self._refusers: set[str] = set()
        """The people who have said that their tables do not give way to this one."""
        self._put_off: dict[str, Offer] = {}

    @property
    def own(self) -> Offer:
        return self._notice.offer or self._host.signpost.baggage.first_offer(self._notice.sheet.id)

    @property
    def highest(self) -> Offer:
        return self._notice.moved_to or self.own

    @property
    def untold(self) -> list[str]:
        """Those who have yet to hear that a game was carried on at this table."""
        return [key for key in self._called if key not in self.calling.told and self.own.origin]

    def rise(self) -> None:
        """Let the rank follow the table. It stands still once the table is closed."""
        room, offer = self._host.room, self._notice.offer
        if offer and not self._notice.closed:
            if self._company() > offer.came:
                self._repeats = Repeats()
            played = room.host.number + 1 if room.host else 0
            self._stand(came=max(self._company(), offer.came), played=max(played, offer.played))
            self._note_told(*self._host.present)

    def call_the_absent(self) -> None:
        host = self._host
        if self._notice.offer and not self._notice.closed:
            host.signpost.light_beacon()
        if not host.signpost.is_connected:
            self._repeats = Repeats()
        elif self._notice.offer and self._repeats.is_due(self._now):
            for key in self.untold if host.is_put_away else self._called:
                if key not in host.present:
                    host.signpost.write_to(key, self.own)

    def refuses(self, key: str) -> bool:
        return self._host.has_removed(key) or not self._host.signpost.trusts(key)

    def hear(self, writer: str, offer: Offer, refuses: bool = False) -> None:
        host, is_trusted = self._host, self._host.signpost.trusts(writer)
        if refuses and writer == offer.by:
            self._refusers.add(writer)
        if offer.name == self.own.name:
            self._note_told(writer)
        elif known := self._notice.moved_to:
            higher = known.or_higher(offer)
            if is_trusted and (higher.name, higher.has_link) != (known.name, known.has_link):
                self._give_way(higher)
        elif offer.rank <= self.own.rank or not (is_trusted or writer == offer.by):
            return
        elif host.is_counting:
            self._put_off[writer] = offer
        elif not is_trusted and (offer.round > _MOST_ROUNDS or self._is_another_game(writer)):
            return
        elif self._is_unwelcome(writer, offer) or self._has_gone_on_without(offer):
            self._hold(offer.round + 1)
        elif self._has_more_people_than(offer):
            self._hold(offer.round)
        else:
            self._give_way(offer)

    def catch_up(self) -> bool:
        """Hear the offers that came while the host was counting its guests. Return whether there were any."""
        if self._host.is_counting or not self._put_off:
            return False
        put_off, self._put_off = self._put_off, {}
        for writer, offer in put_off.items():
            self.hear(writer, offer)
        return True

    @property
    def _notice(self) -> Notice:
        return self._host.room.notice

    @property
    def _now(self) -> float:
        return self._host.signpost.owner.now()

    @property
    def _called(self) -> Collection[str]:
        return () if self._notice.moved_to or self._now - self.calling.since >= _LASTS else self._host.known_keys

    def _company(self, but: str = "") -> int:
        return 1 + sum(key != but for key in self._host.present)

    def _is_another_game(self, writer: str) -> bool:
        """Whether a host refuses this table, and nothing shows that they ever had a seat."""
        return writer in self._refusers and self._host.signpost.distance(writer) == math.inf

    def _is_unwelcome(self, writer: str, offer: Offer) -> bool:
        """Whether a table is refused because of its host. Of two that refuse each other, one gives in."""
        host, signpost, by = self._host, self._host.signpost, offer.by
        is_trusted, was_sent_away = signpost.trusts(writer), by in self._notice.sent_away
        if is_trusted and not (was_sent_away or host.has_removed(by)):
            return False
        # The table from which this one was made is believed, even if its host has been removed here.
        if is_trusted and offer.name == self.own.origin:
            return False
        # No two tables can have these grounds against each other. Whoever has come here has made their table since.
        is_nearer = signpost.distance(signpost.key) < signpost.distance(by)
        is_final = host.has_removed(by) if was_sent_away else not is_trusted and is_nearer
        return is_final or not self.own.origin or by not in self._refusers

    def _has_gone_on_without(self, offer: Offer) -> bool:
        """Whether it was a guest of this table who was cut off, and no more people are at theirs than at this one."""
        sheet, company = self._notice.sheet, self._company(but=offer.by)
        person = sheet.person(offer.by)
        has_ended_since = sheet.id != offer.game or (sheet.stage is Stage.OVER and not offer.is_new_game)
        has_gone_on = company > 1 or has_ended_since or bool(person and person.stood_in >= offer.seen)
        is_guests = offer.origin == self.own.name and not self._notice.closed
        return is_guests and has_gone_on and company >= offer.came

    def _has_more_people_than(self, offer: Offer) -> bool:
        """Whether a later round is all that the other table has over this one, and it has not refused this one."""
        is_refusal = offer.name == self.own.origin or not offer.origin or offer.by in self._refusers
        return not (is_refusal or self._notice.closed) and self._company(but=offer.by) > offer.came

    def _hold(self, new_round: int) -> None:
        self._stand(round=new_round, came=self._company())
        self.calling, self._repeats = Calling(int(self._now)), Repeats()

    def _stand(self, **rank: int) -> None:
        offer = replace(self.own, barred=self._notice.barred, **rank)  # type: ignore[arg-type]
        self._host.room.notice = replace(self._notice, offer=offer)

    def _give_way(self, offer: Offer) -> None:
        host, had_called = self._host, self._notice.offer is not None
        host.end(offer)
        for key in host.known_keys if had_called else ():  # in place of the offers that lie at the relay
            host.signpost.write_to(key, offer, is_answer=True)

    def _note_told(self, *keys: str) -> None:
        told = {*self.calling.told, *keys}
        self.calling = replace(self.calling, told=tuple(key for key in self._host.known_keys if key in told))
