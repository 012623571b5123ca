"""A device's way from table to table. One that is off the screen stays on the line while it owes a goodbye."""

from typing import Protocol

from ui.relay.guest import Guest, Joined
from ui.relay.hosting import Hosted, Hosting
from ui.relay.member import Member
from ui.relay.messages import Offer
from ui.relay.signpost import invitation_of


class Shelf(Protocol):
    """Where a device stores its tables. The members that it gives are not open yet."""

    def stored(self, table_id: str) -> Member | None: ...

    def new(self, kept: Hosted | Joined) -> Member: ...

    def put_back(self, member: Member) -> None:
        """Take a member that has been closed, and forget its table if nothing more is to come of it."""


class Whereabouts:
    def __init__(self, shelf: Shelf) -> None:
        self.owing: dict[str, Member] = {}
        """The members that are open only for their goodbyes, by table."""
        self._shelf, self._shown = shelf, ""

    def show(self, member: Member) -> None:
        """Open a member for its person."""
        self._shown = member.table_id
        member.open()

    def resume(self, table_id: str) -> None:
        """Take up the goodbyes of a stored table, unless it is open already."""
        if table_id not in (self._shown, *self.owing) and (member := self.take(table_id)):
            self.put_away(member)

    def take(self, table_id: str) -> Member | None:
        """Return a stored table's member, to be opened."""
        if member := self.owing.pop(table_id, None):
            member.close()
        return self._shelf.stored(table_id)

    def latest(self, member: Member) -> Member:
        """Return the member for the table to which this device has followed the game, which may be this one."""
        while member.followed and (offer := member.onward) and not member.request.leaves:
            self.put_away(member)
            member = self._at(member, offer)
        return member

    def put_away(self, member: Member) -> None:
        """Take a member off the screen, or off the shelf, and see to its goodbyes."""
        member.close()
        self._shown = "" if self._shown == member.table_id else self._shown
        if not member.is_superseded:
            self.owing[member.table_id] = member
            member.open_for_goodbyes()
            self.changed(member)

    def changed(self, member: Member) -> None:
        """Hear of a change at a table. Whoever has left it also leaves the table at which its game goes on."""
        if self.owing.get(member.table_id) is not member:
            return
        if member.request.leaves and (offer := member.onward) and member.followed != offer.host:
            member.note_followed()
            self._leave_too(member, offer)
        if member.is_superseded or not member.owes_goodbye:
            self.owing.pop(member.table_id, None)
            member.close()
            self._shelf.put_back(member)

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
            there = self._shelf.new(Joined.following(member.baggage, offer, member.request.name))
        there.arrive(offer, member.baggage)
        return there
