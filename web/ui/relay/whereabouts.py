"""A device's way from table to table."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple, Protocol

from hanafuda.engine.game import AnyGame
from ui.relay.goodbyes import Goodbyes, Shelf
from ui.relay.guest import Guest, Joined
from ui.relay.hosting import Hosted, Hosting
from ui.relay.lineage import offer_for, seeks_origin, was_made_from
from ui.relay.member import Member
from ui.relay.messages import Offer
from ui.relay.signpost import invitation_of


class TableShelf(Shelf[Member], Protocol):
    def new(self, kept: Hosted | Joined) -> Member: ...

    def tabs(self) -> Mapping[str, object]:
        """Return, by the id of each stored table, the mark of the tab that wrote it last."""

    def carried_games(self) -> Iterable[AnyGame]:
        """Return the finished games that were carried on, from the person's record."""


class _Traced(NamedTuple):
    """The member on the screen, and this device's parts in the tables from which that one was carried on."""

    member: Member
    origins: list[Member]


class Whereabouts(Goodbyes[Member]):
    _shelf: TableShelf

    def __init__(self, shelf: TableShelf) -> None:
        super().__init__(shelf)
        self._traced: _Traced | None = None

    def take(self, table_id: str) -> Member | None:
        member = super().take(table_id)
        if self._traced and table_id in (old.table_id for old in self._traced.origins):
            self._traced = None
        if isinstance(member, Hosting) and member.is_at_first_table and seeks_origin(member):
            for old in self._origins_of(member):
                if member.is_at_first_table and isinstance(old, Guest):
                    self._join_up(old, member)
                self.put_away(old)
        return member

    def latest(self, member: Member) -> Member:
        """Return the member for the table to which this device has followed the game, which may be this one."""
        while member.followed and (offer := member.onward) and offer.has_link and not member.request.leaves:
            self.put_away(member)
            member = self._at(member, offer)
        return member

    def changed(self, part: Member) -> None:
        """Hear of a change at a table. Whoever has left it also leaves the table at which its game goes on."""
        if part.table_id == self._shown:
            self._trace(part)
        if self._traced and self._traced.member.table_id == self._shown:
            for old in self._traced.origins:
                self._bridge(old, self._traced.member)
        offer, is_owing = part.onward, self.owing.get(part.table_id) is part
        if is_owing and part.request.leaves and offer and offer.has_link and part.followed != offer.name:
            part.note_followed()
            self._leave_too(part, offer)
        super().changed(part)

    def carry_on(self, guest: Guest) -> Member:
        """Put a guest away, and return the host of a new table for its people."""
        hosted = guest.carried_on()
        assert hosted.notice.offer
        guest.hear_of(hosted.notice.offer)
        guest.note_followed()
        self.put_away(guest)
        return self._shelf.new(hosted)

    def follow(self, member: Member) -> Member:
        """Put a member away, and return the one for the table at which its game goes on."""
        member.note_followed()
        return self.latest(member)

    def _trace(self, member: Member) -> None:
        """Look once for the origins of the table on the screen. For the host of a first table, `take` has done so."""
        is_traced = self._traced and self._traced.member is member
        if not (is_traced or (isinstance(member, Hosting) and member.is_at_first_table)) and seeks_origin(member):
            self._traced = _Traced(member, self._origins_of(member))
            for old in self._traced.origins:
                self.put_away(old)

    def _origins_of(self, member: Member) -> list[Member]:
        """Take the stored tables from which this one was carried on, the latest first."""
        shelf, tabs = self._shelf, self._shelf.tabs()
        others = (shelf.stored(table_id) for table_id in tabs if table_id not in (member.table_id, self._shown))
        origins = [
            old
            for old in filter(None, others)
            if not (old.meets_with(member) and (old.followed or isinstance(old, Hosting)))
            and was_made_from(member, old, tabs[old.table_id] == tabs.get(member.table_id), shelf.carried_games)
        ]
        origins.sort(key=lambda old: old.request.seen, reverse=True)
        return [*filter(None, [Goodbyes.take(self, old.table_id) for old in origins])]

    def _bridge(self, old: Member, new: Member) -> None:
        """Let an old table lead to the new. If they meet in different places, tell each side what the other knows."""
        if not new.notice or new.request.leaves or new.lacks_link or (new.notice.closed and not new.onward):
            return
        offer, is_apart = offer_for(old, new), not old.meets_with(new)
        if not ((known := old.highest) and known.first and known.name == offer.name):
            old.hear_from(old.signpost.key, offer, refuses=False)
        if (onward := old.onward) and old.followed != onward.name and onward.has_link:
            old.note_followed()
            if is_apart and isinstance(old, Guest):
                old.tell({old.hosts_first_key, *(person.key for person in new.notice.sheet.people if person.away)})
            self.put_away(old)
        if is_apart and (known := old.highest) and known.has_link and known.name != offer_for(old, new).name:
            new.hear_from(new.signpost.key, old.baggage.with_secret(known), refuses=False)
            if isinstance(new, Guest) and new.onward:
                new.tell([new.hosts_first_key])

    def _join_up(self, guest: Guest, host: Hosting) -> None:
        """Join a table that format version 1 carried on to this device's seat at the old one, whose key it needs."""
        assert guest.notice
        offer, old_host = guest.offer_of(host.invitation), guest.notice.sheet.person(guest.invitation.host)
        old_host = old_host and replace(old_host, key=guest.hosts_first_key)
        if guest.followed not in ("", offer.name) and (onward := guest.onward):  # the person has gone on elsewhere
            host.descend_from(replace(offer, round=0), guest.baggage, old_host)
            host.end(onward)
        else:
            host.descend_from(offer, guest.baggage, old_host)
            guest.hear_of(offer)
            guest.note_followed()

    def _leave_too(self, member: Member, offer: Offer) -> None:
        if invitation_of(offer).table_id(member.owner.transport) != self._shown:
            there = self._at(member, offer)
            if there.key == member.signpost.key:
                there.leave()
                there.is_dismissed = member.is_dismissed
            self.put_away(there)

    def _at(self, member: Member, offer: Offer) -> Member:
        there = self.take(invitation_of(offer).table_id(member.owner.transport))
        # Someone who has only watched there has a seat waiting under their old key.
        if not (there and (there.me or isinstance(there, Hosting) or there.key == member.signpost.key)):
            there = self._shelf.new(Joined.following(member, offer))
        there.arrive(offer, member.baggage)
        return there
