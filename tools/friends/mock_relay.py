"""A relay in memory, with a clock of its own and whatever faults it is told to have."""

import heapq
import itertools
import random
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from paho.mqtt.client import topic_matches_sub

from tools.friends.sodium import Sodium
from ui.base.transport import LineUser
from ui.relay.topics import table_in

_TICK = 0.5


class Faults(NamedTuple):
    drops: float = 0
    """The share of messages, on each leg."""
    repeats: float = 0
    delay: float = 0
    """Seconds at most. Each message has its own, so they overtake each other."""


class Sent(NamedTuple):
    topic: str
    payload: bytes


class MockRelay(Sodium):
    relays: Sequence[str] = ("/relay",)

    def __init__(self, chance: random.Random, faults: Faults | None = None) -> None:
        self.faults, self.now, self.is_up = faults or Faults(), 1.8e9, True
        self.retained: dict[str, bytes] = {}
        self.traffic: list[Sent] = []
        self.lines: list[MockLine] = []
        self._chance, self._order = chance, itertools.count()
        self._due: list[tuple[float, int, Callable[[], object]]] = []

    def connect(self, user: LineUser, will: str, relay: str = "") -> "MockLine":
        self.lines.append(line := MockLine(self, user, will))
        self.later(0, line.tick)
        return line

    def later(self, seconds: float, work: Callable[[], object]) -> None:
        heapq.heappush(self._due, (self.now + seconds, next(self._order), work))

    def run(self, seconds: float) -> None:
        until = self.now + seconds
        while self._due and self._due[0][0] <= until:
            self.now, _, work = heapq.heappop(self._due)
            work()
        self.now = until

    def restart(self) -> None:
        """It forgets everything, and publishes no wills."""
        self.retained.clear()
        for line in self.lines:
            line.cut(leaves_will=False)

    def spoil(self, addresses: Collection[str]) -> None:
        """Overwrite whatever lies at these addresses."""
        self.retained |= {topic: b"spoilt" for topic in self.retained if table_in(topic) in addresses}

    def publish(self, topic: str, payload: bytes, retain: bool = False) -> None:
        self.traffic.append(Sent(topic, payload))
        if retain and payload:
            self.retained[topic] = payload
        elif retain:
            self.retained.pop(topic, None)
        for line in self.lines:
            if any(_matches(wanted, topic) for wanted in line.topics):
                self.carry(partial(line.deliver, topic, payload, True))

    def carry(self, arrive: Callable[[], object]) -> None:
        drops, repeats, delay = self.faults
        for _ in range((self._chance.random() >= drops) + (self._chance.random() < repeats)):
            self.later(delay * self._chance.random() ** 4, arrive)


class MockRelays(MockRelay):
    """A site's several relays, on one clock. `relays` may be changed, as a publisher changes the list."""

    def __init__(self, chance: random.Random, relays: Sequence[str], faults: Faults | None = None) -> None:
        super().__init__(chance, faults)
        self.relays = relays
        self.each: defaultdict[str, MockRelay] = defaultdict(partial(_OneOfSeveral, self))

    def connect(self, user: LineUser, will: str, relay: str = "") -> "MockLine":
        return self.each[relay].connect(user, will)


class _OneOfSeveral(MockRelay):
    def __init__(self, site: MockRelays) -> None:
        super().__init__(site._chance, site.faults)
        self._site = site

    def later(self, seconds: float, work: Callable[[], object]) -> None:
        self._site.later(seconds, work)


def _matches(wanted: str, topic: str) -> bool:
    return topic.startswith(wanted.partition("+")[0]) and topic_matches_sub(wanted, topic)


class MockLine:
    def __init__(self, relay: MockRelay, user: LineUser, will: str) -> None:
        self.user, self.topics = user, set[str]()
        self.is_asleep = False
        self._relay, self._will, self._is_up = relay, will, False

    def listen(self, topics: Collection[str]) -> None:
        new, self.topics = {*topics} - self.topics, {*topics}
        for topic, payload in self._relay.retained.items():
            if any(_matches(wanted, topic) for wanted in new):
                self._relay.carry(partial(self.deliver, topic, payload, False))

    def publish(self, topic: str, payload: bytes, retain: bool) -> None:
        if self._is_up:
            self._relay.carry(partial(self._relay.publish, topic, payload, retain))

    def close(self) -> None:
        self._is_up = False
        self._relay.lines.remove(self)

    def cut(self, leaves_will: bool = True) -> None:
        if self._is_up:
            self._is_up, self.topics = False, set()
            self.user.disconnected()
            if leaves_will:
                self._relay.publish(self._will, b"away")

    def deliver(self, topic: str, payload: bytes, is_live: bool) -> None:
        if self._is_up:
            self.user.received(topic, payload, is_live)

    def tick(self) -> None:
        if self in self._relay.lines:
            self._relay.later(_TICK, self.tick)
            if self.is_asleep:
                self.cut()
                return
            if not self._is_up and self._relay.is_up:
                self._is_up = True
                self.user.connected()
            self.user.tick()
