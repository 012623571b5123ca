"""A device's way from table to table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol

from ui.relay.goodbyes import Goodbyes, Shelf
from ui.relay.guest import Guest, Joined
from ui.relay.hosting import Hosted, Hosting
from ui.relay.lineage import seeks_origin, was_made_from
from ui.relay.member import Member
from ui.relay.messages import Offer
from ui.relay.signpost import invitation_of


class TableShelf(Shelf[Member], Protocol):
    def new(self, kept: Hosted | Joined) -> Member: ...

    def tabs(self) -> Mapping[str, object]:
        """Return, by the id of each stored table, the mark of the tab that wrote it last."""


class Whereabouts(Goodbyes[Member]):
    _shelf: TableShelf

    def __init__(self, shelf: TableShelf) -> None:
        super().__init__(shelf)
        self._traced: set[str] = set()
        """The ids of the tables at which this device is a guest, and whose origins it has looked for."""

    def take(self, table_id: str) -> Member | None:
        member = super().take(table_id)
        if isinstance(member, Hosting) and seeks_origin(member):
            self._trace(member)
        return member

    def latest(self, member: Member) -> Member:
        """Return the member for the table to which this device has followed the game, which may be this one."""
        while member.followed and (offer := member.onward) and not member.request.leaves:
            self.put_away(member)
            member = self._at(member, offer)
        return member

    def changed(self, part: Member) -> None:
        """Hear of a change at a table. Whoever has left it also leaves the table at which its game goes on."""
        if isinstance(part, Guest) and part.table_id not in self._traced and seeks_origin(part):
            self._traced.add(part.table_id)
            self._trace(part)
        is_owing = self.owing.get(part.table_id) is part
        if is_owing and part.request.leaves and (offer := part.onward) and part.followed != offer.host:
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
        """Let the stored tables from which this one was carried on lead to it."""
        tabs = self._shelf.tabs()
        others = (self._shelf.stored(table_id) for table_id in tabs if table_id not in (member.table_id, self._shown))
        origins = [
            old
            for old in others
            if isinstance(old, Guest) and was_made_from(member, old, tabs[old.table_id] == tabs.get(member.table_id))
        ]
        for origin in sorted(origins, key=lambda old: old.request.seen, reverse=True):
            if isinstance(old := super().take(origin.table_id), Guest):
                if isinstance(member, Hosting) and member.is_at_first_table:
                    self._join_up(old, member)
                else:
                    old.lead_to(member)
                self.put_away(old)

    def _join_up(self, guest: Guest, host: Hosting) -> None:
        """Join a table that format version 1 carried on to this device's seat at the old one, whose key it needs."""
        assert guest.notice
        offer, old_host = guest.offer_of(host.invitation), guest.notice.sheet.person(guest.invitation.host)
        old_host = old_host and replace(old_host, key=guest.hosts_first_key)
        if guest.followed not in ("", offer.host) and (onward := guest.onward):  # the person has gone on elsewhere
            host.descend_from(replace(offer, round=0), guest.baggage, old_host)
            host.end(guest.baggage.with_secret(onward))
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
