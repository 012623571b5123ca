"""Where a host hears requests: who is let in, who is there, who watches, and who has heard that the table is closed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Protocol

from ui.relay.endpoint import IDLE_CALL, Owner
from ui.relay.invitation import Invitation
from ui.relay.messages import MOST_REMOVED, Answer, Reply, Request
from ui.relay.post import Post
from ui.relay.presence import Presence
from ui.relay.room import Room
from ui.relay.signpost import Signpost

_MOST_VISITORS = 12


@dataclass(frozen=True)
class Visitor:
    """Someone who has the link and no seat."""

    name: str
    heard_at: float = field(compare=False)


class Table(Protocol):
    """The host whose requests these are."""

    room: Room
    invitation: Invitation
    signpost: Signpost
    post: Post
    number: int
    closed_at: int

    @property
    def owner(self) -> Owner: ...

    def commit(self) -> None: ...

    def store(self) -> None: ...

    def write_to(self, key: str) -> None: ...


class Reception:
    def __init__(
        self, host: Table, heard: Iterable[tuple[str, int]], removed: tuple[str, ...], told: tuple[str, ...]
    ) -> None:
        self.heard = dict(heard)
        """The number of each key's latest request."""
        self.removed, self.told = removed, told
        self.visitors, self.presence = dict[str, Visitor](), Presence()
        self._host = host

    def hear(self, key: str, request: Request, is_live: bool) -> None:
        host, room = self._host, self._host.room
        if (key in self.removed or room.sheet.person(key)) and host.signpost.note(request.farewells):
            host.commit()
        if key in self.removed or not (room.sheet.person(key) or request.secret == host.invitation.secret):
            self.reply(key, Answer.REMOVED if key in self.removed else Answer.LINK_RENEWED, request.number)
            return
        if request.number <= self.heard.get(key, 0):
            return
        self.heard[key] = request.number
        if room.notice.closed:
            self._hear_when_closed(key, request)
            return
        before = room.notice, room.host and room.host.number
        if request.leaves:
            self.see_off(key)
            host.commit()
            return
        if not (room.sheet.person(key) or room.admit(key)):
            self._show_in(key, request)
            return
        if is_live:
            self._welcome(key)
        room.grant(key, request)
        # A guest who has seen more than this tab knows is a sign of another tab, which storing will show.
        if before != (room.notice, room.host and room.host.number) or request.seen > host.number:
            host.commit()
        elif request.seen < host.number:
            host.write_to(key)
        else:
            self.reply(key, Answer.HEARD)
        self._supply_hands(request)

    def reply(self, key: str, answer: Answer, heard: int = 0) -> None:
        self._host.post.send_reply(key, Reply(answer, heard or self.heard.get(key, 0)))

    def call(self, key: str) -> None:
        self.presence.called(key, self._host.owner.now())
        self.reply(key, Answer.ROLL_CALL)

    def see_off(self, key: str) -> None:
        self._host.room.see_off(key)
        self.visitors.pop(key, None)
        self.removed = (*self.removed, key)[-MOST_REMOVED:]

    def send_away(self, key: str) -> None:
        """Remove someone by the host's own decision."""
        if key in self.heard:
            self._host.room.send_away(key)
        self.see_off(key)

    def take_back(self, key: str) -> None:
        self.removed = tuple(other for other in self.removed if other != key)
        self.visitors.pop(key, None)

    def forget_who_is_there(self) -> None:
        self.presence = Presence()

    def forget_who_was_told(self) -> None:
        self.told = ()

    def forget_visitors(self) -> None:
        self.visitors = {}

    def forget_silent_visitors(self) -> None:
        now = self._host.owner.now()
        self.visitors = {key: one for key, one in self.visitors.items() if now - one.heard_at < 3 * IDLE_CALL}

    def _hear_when_closed(self, key: str, request: Request) -> None:
        host = self._host
        self._supply_hands(request)
        if not host.room.sheet.person(key):
            host.post.send_bulletin(host.invitation)
        elif request.seen < host.closed_at:
            host.write_to(key)
        else:
            if request.leaves:
                self.reply(key, Answer.REMOVED)
            if (request.leaves or not request.lacks) and key not in self.told:
                self.told = *self.told, key
                host.store()

    def _supply_hands(self, request: Request) -> None:
        for hand in self._host.room.hands:
            if (hand.game, hand.index) in request.lacks:
                self._host.post.send_hand(hand, self._host.invitation)

    def _show_in(self, key: str, request: Request) -> None:
        host = self._host
        self.reply(key, Answer.NO_SEAT)
        # Left at the relay, the request would take a seat long after its writer had gone.
        host.post.erase_request(key)
        if request.seen < host.number:
            host.post.send_bulletin(host.invitation)
        if key in self.visitors or len(self.visitors) < _MOST_VISITORS:
            known, self.visitors[key] = self.visitors.get(key), Visitor(request.name, host.owner.now())
            if known != self.visitors[key]:
                host.owner.changed()
        else:
            del self.heard[key]

    def _welcome(self, key: str) -> None:
        room = self._host.room
        self.presence.heard(key, self._host.owner.now())
        self.visitors.pop(key, None)
        if (person := room.sheet.person(key)) and person.away:
            room.sheet = room.sheet.changing(key, away=False, stood_in=0)
