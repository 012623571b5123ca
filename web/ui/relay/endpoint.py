"""One device's end of a line to the relay: what the members of a table and of a class have in common."""

import random
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import Protocol

from hanafuda.engine.game import AnyGame
from ui.base.transport import Line, Transport
from ui.relay.envelopes import Envelopes
from ui.relay.invitation import Invitation
from ui.relay.lines import open_line
from ui.relay.messages import Sheet
from ui.relay.topics import Topics

PATIENCE = 2.0
"""Seconds without an answer, after which the other end is shown as away."""
IDLE_CALL = 15.0
"""Seconds between a guest's signs of life."""


class Repeats:
    """When to say something again: at once, after 1, 2, 4 and 8 seconds, and then every 15."""

    def __init__(self) -> None:
        self._due_at, self._pause = 0.0, 1.0

    def is_due(self, now: float) -> bool:
        """Return whether the time has come, and if so wait for the next."""
        if now < self._due_at:
            return False
        self._due_at, self._pause = now + self._pause, min(IDLE_CALL, 2 * self._pause)
        return True


class Owner(Protocol):
    """Whoever shows the table on this device."""

    @property
    def transport(self) -> Transport: ...

    @property
    def chance(self) -> random.Random:
        """The system's source of randomness, from which keys and shuffles come."""

    def now(self) -> float:
        """Return the time, in seconds since 1970."""

    def keep(self, kept: object) -> bool:
        """Store a member's state. Return False if another tab has taken the table over."""

    def changed(self) -> None: ...

    def finished(self, sheet: Sheet, seat: int, game: AnyGame) -> None:
        """Hear of a whole game that this device's person played. The same game may be told twice."""

    def spawn(self, work: Coroutine[None, None, None]) -> None: ...


class Asking:
    """When to send a request again: after 1, 2, 4 and 8 seconds while it is unanswered, and otherwise every 15."""

    def __init__(self, owner: Owner) -> None:
        self.tries = 0
        self._owner, self._sent_at = owner, 0.0
        self._waiting_since: float | None = None

    @property
    def is_waiting(self) -> bool:
        return self._waiting_since is not None

    @property
    def is_unanswered(self) -> bool:
        """Whether the wait has lasted so long that the other end is shown as away."""
        return self._waiting_since is not None and self._owner.now() - self._waiting_since >= PATIENCE

    def is_due(self, wants_more: bool = False) -> bool:
        pause = min(IDLE_CALL, 2 ** (self.tries - 1)) if self.is_waiting or wants_more else IDLE_CALL
        return self._owner.now() - self._sent_at >= pause

    def sent(self) -> None:
        self._sent_at, self.tries = self._owner.now(), self.tries + 1
        self._waiting_since = self._waiting_since or self._sent_at

    def answered(self, is_latest: bool) -> None:
        """Note an answer. Even one to an earlier request shows that the other end is there."""
        self._waiting_since = None if is_latest else self._owner.now()

    def hurry(self) -> None:
        self.tries = 0

    def begin_again(self) -> None:
        self.tries, self._waiting_since = 0, None


class Endpoint(ABC):
    def __init__(self, owner: Owner, invitation: Invitation, secret_key: str) -> None:
        self.invitation, self.table_id = invitation, invitation.table_id(owner.transport)
        self.is_connected = self.is_superseded = self._is_open = False
        self.is_put_away = False
        """Whether it is open only for its goodbyes."""
        self.is_dismissed = False
        """Whether the person wants to hear no more of the table or class."""
        self._owner, self._secret_key = owner, secret_key
        self._envelopes = Envelopes(owner.transport, secret_key)
        self._topics = Topics(invitation.address(owner.transport))
        self._line: Line | None = None
        self._line_changed_at = owner.now()
        self._status: object = None

    @property
    def key(self) -> str:
        return self._envelopes.key

    @property
    def owner(self) -> Owner:
        return self._owner

    @property
    def is_cut_off(self) -> bool:
        return not self.is_connected and self._owner.now() - self._line_changed_at >= PATIENCE

    @property
    @abstractmethod
    def kept(self) -> object:
        """A dataclass from which this endpoint can be made again."""

    @property
    @abstractmethod
    def owes_goodbye(self) -> bool:
        """Whether somebody has yet to hear that this device has left, has ended things, or has carried a game on."""

    def open(self) -> None:
        self._is_open, self.is_put_away = True, False
        self._dial()
        self._keep()

    def open_for_goodbyes(self) -> None:
        """Open it without its person. It goes on the line only to say what it owes."""
        self._is_open = self.is_put_away = True
        if self._keep() and self.owes_goodbye:
            self._dial_for_goodbyes()

    def close(self) -> None:
        """Close the line to the relay for now. The table stays as it is."""
        self._hang_up()
        self._is_open = False

    def move_to(self, link: Invitation) -> None:
        """Take another link of this table or class, and go to its address."""
        was_on_the_line = self._line is not None
        self._hang_up()
        self.invitation, self._topics.address = link, link.address(self._owner.transport)
        if was_on_the_line:
            self._dial()

    def supersede(self) -> None:
        """Close this endpoint, because another tab acts for this device from now on."""
        self.is_superseded = True
        self.close()
        self._owner.changed()

    def connected(self) -> None:
        self.is_connected, self._line_changed_at = True, self._owner.now()
        self._greet()
        self._owner.changed()

    def disconnected(self) -> None:
        if self.is_connected:
            self.is_connected, self._line_changed_at = False, self._owner.now()

    def received(self, topic: str, payload: bytes, is_live: bool) -> None:
        if self._line:
            self._receive(self._topics.parts(topic), topic, payload, is_live)

    def tick(self) -> None:
        if self.is_connected:
            self._look_around()
        if self._line and self._status != (status := self._present_status()):
            self._status = status
            self._owner.changed()

    @property
    @abstractmethod
    def _will(self) -> str: ...

    @abstractmethod
    def _greet(self) -> None:
        """Subscribe and publish afresh on connecting, since the relay may have lost everything."""

    @abstractmethod
    def _receive(self, parts: list[str], topic: str, payload: bytes, is_live: bool) -> None: ...

    @abstractmethod
    def _look_around(self) -> None: ...

    @abstractmethod
    def _present_status(self) -> tuple[object, ...]:
        """Return the part of the state that changes with time alone."""

    def _after(self, number: int) -> int:
        """Return a higher number. It follows the clock, so that numbers keep rising even where storage has failed."""
        return max(number + 1, int(self._owner.now() * 1000))

    def _dial(self) -> None:
        if self._is_open and not self._line:
            self._line_changed_at = self._owner.now()
            self._line = open_line(self._owner.transport, self.invitation, self, self._will)

    def _hang_up(self) -> None:
        if self._line:
            self._publish(self._will, b"away", retain=False)
            self._line.close()
        self._line, self.is_connected = None, False

    def _dial_for_goodbyes(self) -> None:
        self._dial()

    def _keep(self) -> bool:
        if self._is_open and not self._owner.keep(self.kept):
            self.supersede()
        return self._is_open

    def _publish(self, topic: str, payload: bytes, retain: bool = True) -> None:
        if self._line and self.is_connected:
            self._line.publish(topic, payload, retain)
