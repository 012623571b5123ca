"""A pupil's end of the relay. It asks the teacher for a place, and is an ordinary `Guest` at that table."""

import random
from dataclasses import dataclass, replace

from hanafuda.errors import HanafudaError
from ui.relay.classroom.messages import Admission, Placement
from ui.relay.classroom.parts import PartOwner
from ui.relay.endpoint import Asking, Endpoint, Owner
from ui.relay.envelopes import message_in
from ui.relay.forwarding import Following, NewLink
from ui.relay.guest import Guest, Joined
from ui.relay.invitation import Invitation
from ui.relay.messages import Request, require_hex
from ui.relay.topics import HOST

_TURNED_AWAY = Admission.FULL, Admission.LOCKED, Admission.CODE_RENEWED


@dataclass(frozen=True)
class Attending:
    """What a pupil's device stores."""

    secret_key: str
    invitation: Invitation
    request: Request
    placement: Placement | None = None
    joined: Joined | None = None
    link_number: int = 0

    def __post_init__(self) -> None:
        require_hex("secret_key", self.secret_key, 32)

    @classmethod
    def new(cls, chance: random.Random, invitation: Invitation, name: str) -> "Attending":
        return cls(chance.randbytes(32).hex(), invitation, Request(name=name))


class Pupil(Endpoint):
    def __init__(self, owner: Owner, kept: Attending) -> None:
        """Make a pupil from what was kept. Raises `InvalidInput` if that is no class."""
        super().__init__(owner, kept.invitation, kept.secret_key)
        self.request, self.placement = kept.request, kept.placement
        self.is_too_old = False
        """Whether the teacher has sent something that only a later release can read."""
        self._table_owner = PartOwner(owner, lambda _: self._keep(), owner.changed)
        self.guest = self._guest_of(kept.joined) if kept.joined else None
        self._asking = Asking(owner)
        self._following = Following(self, self._envelopes, self._topics, self._open_post, kept.link_number)

    @property
    def kept(self) -> Attending:
        joined = self.guest.kept if self.guest else None
        return Attending(
            self._secret_key, self.invitation, self.request, self.placement, joined, self._following.number
        )

    @property
    def admission(self) -> Admission | None:
        return self.placement.admission if self.placement else None

    @property
    def is_out(self) -> bool:
        """Whether the teacher has said that this device has no part in the class any more."""
        return self.admission in (Admission.REMOVED, Admission.CLOSED)

    @property
    def is_teacher_away(self) -> bool:
        return self.is_connected and self._asking.is_unanswered

    @property
    def owes_goodbye(self) -> bool:
        return self.request.leaves and not self.is_out

    def open(self) -> None:
        super().open()
        if self.guest:
            self.guest.open()

    def close(self) -> None:
        super().close()
        if self.guest:
            self.guest.close()

    def move_to(self, link: Invitation) -> None:
        super().move_to(link)
        if self.admission is Admission.CODE_RENEWED:
            self.placement = None

    def rename(self, name: str) -> None:
        self._want(replace(self.request, name=name))
        if self.guest:
            self.guest.want(name=name)

    def leave(self) -> None:
        """Leave the class for good. The request is sent until the teacher has answered it."""
        self._go_to(None)
        self._want(replace(self.request, leaves=True))

    @property
    def _will(self) -> str:
        return self._topics.away(self.key)

    def _guest_of(self, joined: Joined) -> Guest:
        return Guest(self._table_owner, joined, has_mailbox=False)  # a placement tells of the table's new link

    def _hang_up(self) -> None:
        super()._hang_up()
        self._following.watch_mailbox(False)

    def _want(self, request: Request) -> None:
        self.request = request
        self._asking.hurry()
        self._send()
        self._owner.changed()

    def _greet(self) -> None:
        assert self._line
        self._line.listen([self._topics.between(self.key, HOST)])
        self._asking.begin_again()
        self._send()

    def _send(self) -> None:
        number = self._after(max(self.request.number, self.placement.heard if self.placement else 0))
        self.request = replace(self.request, number=number, secret=self.invitation.secret)
        self._asking.sent()
        if self._keep():
            topic = self._topics.between(HOST, self.key)
            sealed = self._envelopes.for_one(topic, self.invitation.host, self.request)
            self._publish(topic, sealed, retain=self.admission not in _TURNED_AWAY)

    def _look_around(self) -> None:
        self._following.watch_mailbox(self.is_teacher_away and not self.is_out)
        if (self._asking.is_waiting or not self.is_out) and self._asking.is_due():
            self._send()

    def _present_status(self) -> tuple[object, ...]:
        return self.is_cut_off, self.is_teacher_away

    def _receive(self, parts: list[str], topic: str, payload: bytes, is_live: bool) -> None:
        if parts == [self.key, HOST]:
            self._open_post(topic, payload)

    def _open_post(self, topic: str, payload: bytes) -> None:
        if not (opened := self._envelopes.from_one(topic, self.invitation.host, payload)):
            return
        try:
            post: Placement | NewLink = message_in(opened[0], Placement, NewLink)  # type: ignore[assignment]
        except HanafudaError:
            self.is_too_old = True
            self._owner.changed()
            return
        if isinstance(post, Placement):
            self._read(post)
        elif self._following.follow(post, self.placement.number if self.placement else 0) and self._keep():
            self._owner.changed()

    def _read(self, placement: Placement) -> None:
        last = self.placement
        if last and (placement.number, placement.heard) <= (last.number, last.heard):
            return
        self.placement = placement
        if placement.heard >= self.request.number:
            self._asking.answered(is_latest=True)
        if placement.admission is Admission.CLOSED:
            # The table stays open, since the end of its game may still lie at the relay.
            if not self.request.leaves:  # which tells the teacher that it has been heard
                self._want(replace(self.request, leaves=True))
        elif not self.request.leaves:
            self._go_to(placement.invitation)
        is_news = not last or (last.admission, last.invitation) != (placement.admission, placement.invitation)
        if is_news and self._keep():
            self._owner.changed()

    def _go_to(self, table: Invitation | None) -> None:
        if table == (self.guest and self.guest.invitation):
            return
        if table and self.guest and table.host == self.guest.invitation.host:
            self.guest.move_to(table)
            return
        if self.guest:
            self.guest.close()
        request = Request(name=self.request.name)
        self.guest = self._guest_of(Joined(self._secret_key, table, request)) if table else None
        if self.guest:
            self.guest.open()
