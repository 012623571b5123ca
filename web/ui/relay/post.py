"""What a host publishes: the bulletin, each guest's letter, short replies, and the finished hands."""

import contextlib
from collections.abc import Collection
from dataclasses import replace
from typing import Protocol

from hanafuda.engine.view import View
from hanafuda.errors import HanafudaError
from ui.relay.envelopes import Envelopes, message_in, packed, unpacked
from ui.relay.invitation import Invitation
from ui.relay.messages import Answer, Bulletin, HandRecord, Letter, Reply
from ui.relay.room import Room
from ui.relay.topics import HOST, Topics
from ui.relay.views import ViewCodec, own_part


class Publish(Protocol):
    def __call__(self, topic: str, payload: bytes, retain: bool = True) -> None: ...


class Post:
    def __init__(self, envelopes: Envelopes, topics: Topics, publish: Publish) -> None:
        self.onlookers: View | None = None
        """The view that the bulletin holds."""
        self._envelopes, self._topics, self._publish = envelopes, topics, publish
        self._codec, self._bulletin = ViewCodec(), b""

    def compose(self, number: int, room: Room, first: str) -> None:
        """Write the bulletin that is sent from now on. Whoever has the link reads it, so it leads to no other table."""
        notice = replace(room.notice, moved_to=room.notice.moved_to and room.notice.moved_to.veiled(first))
        host = room.host
        self.onlookers = host.game.view(None) if host else None
        view = self._codec.write(self.onlookers) if self.onlookers else None
        bulletin = Bulletin(number, notice, host.number if host else 0, view)
        self._bulletin = packed(bulletin, hidden="" if first == self._envelopes.key else first)

    def send_bulletin(self, invitation: Invitation) -> None:
        topic = self._topics.bulletin
        self._publish(topic, self._envelopes.for_all(topic, invitation, self._bulletin))

    def is_bulletin(self, payload: bytes, invitation: Invitation, since: int) -> bool:
        """Whether the relay has sent back a bulletin of this table, of this number or a later one."""
        data = self._envelopes.from_host(self._topics.bulletin, invitation, payload)
        with contextlib.suppress(HanafudaError):
            return data is not None and message_in(unpacked(data), Bulletin).number >= since
        return False

    def send_letter(self, key: str, letter: Letter, view: View | None) -> None:
        """Send a letter with the bulletin, and with what the guest's view adds to that."""
        if view and self.onlookers:
            letter = replace(letter, view=own_part(view, self.onlookers))
        topic = self._topics.between(key, HOST)
        self._publish(topic, self._envelopes.for_one(topic, key, letter, self._bulletin))

    def send_reply(self, key: str, reply: Reply) -> None:
        topic = self._topics.between(key, HOST)
        self._publish(topic, self._envelopes.for_one(topic, key, reply), retain=reply.answer is Answer.REMOVED)

    def send_hand(self, hand: HandRecord, invitation: Invitation) -> None:
        topic = self._topics.hand(hand.game, hand.index)
        self._publish(topic, self._envelopes.for_all(topic, invitation, packed(hand)))

    def exchange_hands(self, old: Collection[HandRecord], new: Collection[HandRecord], invitation: Invitation) -> None:
        for hand in sorted({*old} ^ {*new}, key=lambda hand: (hand.game, hand.index)):
            if hand in new:
                self.send_hand(hand, invitation)
            else:
                self._publish(self._topics.hand(hand.game, hand.index), b"")

    def erase_request(self, key: str) -> None:
        self._publish(self._topics.between(HOST, key), b"")
