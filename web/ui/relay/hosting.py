"""The host's end of the relay. Every change is stored first, and then published."""

import contextlib
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from hanafuda.engine.parsing import require, require_between
from hanafuda.engine.rules import Rules
from hanafuda.engine.view import View
from hanafuda.errors import HanafudaError, NewerFormat
from hanafuda.players import Level
from hanafuda.players.slices import decide
from ui.base.transport import Transport
from ui.relay.endpoint import IDLE_CALL, PATIENCE, Owner, Repeats
from ui.relay.envelopes import LARGEST_REQUEST, message_in, packed, unpacked
from ui.relay.hands import first_hands
from ui.relay.invitation import SECRET_SIZE, Invitation
from ui.relay.member import Member
from ui.relay.messages import (
    Answer,
    Bulletin,
    HandRecord,
    Letter,
    Notice,
    Offer,
    Person,
    Reply,
    Request,
    Sheet,
    Stage,
    require_hex,
)
from ui.relay.presence import Presence
from ui.relay.rivalry import Calling, Rivalry
from ui.relay.room import Room, new_game_id
from ui.relay.signpost import Baggage
from ui.relay.topics import HOST
from ui.relay.views import ViewCodec, own_part

_MOST_VISITORS = 12
_MOST_REMOVED = 100


@dataclass(frozen=True)
class Hosted:
    """What the host's device stores."""

    secret_key: str
    invitation: Invitation
    notice: Notice
    wish: Request
    """This device's latest request, under the key that the format gives it."""
    number: int = 0
    is_announced: bool = False
    hands: tuple[HandRecord, ...] = ()
    in_play: HandRecord | None = None
    counted: tuple[str, ...] = ()
    heard: tuple[tuple[str, int], ...] = ()
    removed: tuple[str, ...] = ()
    baggage: Baggage | None = None
    calling: Calling | None = None
    closed_at: int = 0
    """The number of the first bulletin that says how the table has ended."""
    told: tuple[str, ...] = ()
    """The keys of the guests who have seen that."""
    followed: str = ""

    def __post_init__(self) -> None:
        require_hex("secret_key", self.secret_key, 32)

    @classmethod
    def new(cls, transport: Transport, chance: random.Random, rules: Rules, level: Level, name: str) -> "Hosted":
        secret_key = chance.randbytes(32)
        invitation = Invitation.new(transport, chance, secret_key)
        sheet = Sheet(new_game_id(chance), rules.game, rules.options(), level, (Person(invitation.host, 0, name),))
        return cls(secret_key.hex(), invitation, Notice(sheet), Request(name=name))


@dataclass(frozen=True)
class Visitor:
    """Someone who has the link and no seat."""

    name: str
    heard_at: float = field(compare=False)


class Hosting(Member):
    notice: Notice

    def __init__(self, owner: Owner, kept: Hosted) -> None:
        """Make a host from what was kept. Raises `InvalidInput` if that is no table."""
        super().__init__(owner, kept.invitation, kept.secret_key, kept.wish, kept.baggage)
        kept.notice.check()
        self.room = Room(kept.notice, kept.hands, kept.in_play, owner.chance)
        self.is_announced, self.visitors = kept.is_announced, dict[str, Visitor]()
        self.hands, self.counted = kept.hands, kept.counted
        self._number, self._heard, self._removed = kept.number, dict(kept.heard), kept.removed
        self._closed_at, self._told, self.followed = kept.closed_at, kept.told, kept.followed
        self.rivalry, self._roll_calls = Rivalry(self, kept.calling or Calling()), Repeats()
        self._presence, self._codec = Presence(), ViewCodec()
        self._announced_at, self._is_thinking = 0.0, False
        self._advance()

    @property
    def kept(self) -> Hosted:
        sheet, room = self.room.sheet, self.room
        return Hosted(
            secret_key=self._secret_key,
            invitation=self.invitation,
            notice=room.notice,
            wish=self.request,
            number=self._number,
            is_announced=self.is_announced,
            hands=room.hands,
            in_play=room.in_play,
            counted=self.counted,
            heard=tuple((key, number) for key, number in self._heard.items() if sheet.person(key)),
            removed=self._removed,
            baggage=self._kept_baggage,
            calling=self.rivalry.calling,
            closed_at=self._closed_at,
            told=self._told,
            followed=self.followed,
        )

    @property
    def untold(self) -> list[Person]:
        """The guests of a closed table who have not answered that they know."""
        opener = self.onward and self.onward.by
        return [guest for guest in self._guests if self.notice.closed and guest.key not in (opener, *self._told)]

    @property
    def is_closing(self) -> bool:
        """Whether the table is closed, and a guest or the relay has yet to hear of it."""
        return self.notice.closed and (bool(self.untold) or not self.is_announced)

    @property
    def owes_goodbye(self) -> bool:
        return self.is_closing or bool(self.rivalry.untold)

    @property
    def known_keys(self) -> list[str]:
        return [key for key in super().known_keys if key not in self._removed]

    @property
    def present(self) -> list[str]:
        return [guest.key for guest in self._guests if self._presence.is_there(guest.key)]

    @property
    def is_counting(self) -> bool:
        now = self._owner.now()
        is_awaited = any(self._presence.is_awaited(guest.key, now) for guest in self._guests)
        return (
            bool(self._line) and not self.notice.closed and (is_awaited if self.is_connected else not self.is_cut_off)
        )

    @property
    def highest(self) -> Offer:
        return self.rivalry.highest

    def open(self) -> None:
        super().open()
        self._commit()

    def leave(self) -> None:
        self.request = replace(self.request, leaves=True)
        self.close_table()

    def hear_from(self, writer: str, offer: Offer, is_answer: bool) -> None:
        calling = self.rivalry.calling
        self.rivalry.hear(writer, offer, is_answer)
        if self.room.notice != self.notice or self._leavers:
            self._commit()
        elif self._keep() and calling != self.rivalry.calling:
            self._owner.changed()

    def call_the_absent(self) -> None:
        if self.rivalry.catch_up():
            self._commit()
        self.rivalry.call_the_absent()

    def has_removed(self, key: str) -> bool:
        return key in self._removed

    @contextlib.contextmanager
    def changing(self) -> Iterator[Room]:
        """Give the room to be changed, and then store and publish the changes."""
        yield self.room
        self._commit()

    def sit(self, sits: bool) -> None:
        """Take a free seat, or give up one's seat. A host with no seat is a table in the middle."""
        with self.changing() as room:
            if not sits:
                room.unseat(self.key)
            elif not self.me and room.free_seats:
                room.seat(self.key, room.free_seats[0], self.request.name)

    def give_seat(self, key: str, seat: int, name: str) -> None:
        """Give a key a seat that nobody else has, also in mid-game. Its person is away until they are heard."""
        holder = self.room.sheet.at(seat)
        require_hex("a person's key", key, 32)
        require_between("a seat", seat, 0, self.room.sheet.rules.players - 1)
        require(not holder or holder.key == key, "somebody else has that seat")
        if holder:
            return
        with self.changing() as room:
            self._removed = tuple(other for other in self._removed if other != key)
            self.visitors.pop(key, None)
            room.unseat(key)
            room.seat(key, seat, name)
            room.sheet = room.sheet.changing(key, away=key != self.key)

    def unseat(self, key: str) -> None:
        """Free a guest's seat, and tell them. Unless the table is locked, they may ask for a seat again."""
        if self.room.sheet.person(key):
            with self.changing() as room:
                room.unseat(key)
            self._write_to(key)

    def remove(self, key: str) -> None:
        with self.changing():
            self._remove(key)

    def visitors_for(self, seat: int) -> dict[str, Visitor]:
        """Return the visitors who can be given a seat, by key."""
        if (holder := self.room.sheet.at(seat)) and holder.key == self.key:
            return {}
        return {key: one for key, one in self.visitors.items() if self.room.may_take(seat, one.name)}

    def hand_seat(self, seat: int, key: str) -> None:
        """Give a seat to a visitor. Whoever had it is removed."""
        holder = self.room.sheet.at(seat)
        if key in self.visitors_for(seat):
            with self.changing() as room:
                if holder:
                    self._remove(holder.key)
                room.seat(key, seat, self.visitors.pop(key).name or (holder.name if holder else ""))
                if holder:  # the same person, on another device
                    room.sheet = room.sheet.changing(key, missed=holder.missed)

    def stand_in(self, key: str) -> None:
        with self.changing() as room:
            room.sheet = room.sheet.changing(key, stood_in=self._number)

    def lock(self, locked: bool) -> None:
        with self.changing() as room:
            room.notice = replace(room.notice, locked=locked)

    def renew_link(self) -> None:
        """Make a new link, so that the old one admits nobody. Those who have a seat keep it."""
        with self.changing():
            self.invitation = replace(self.invitation, secret=self._owner.chance.randbytes(SECRET_SIZE).hex())
            self.is_announced, self.visitors = False, {}
            self._listen()
        for hand in self.hands:
            self._publish_hand(hand)

    def close_table(self) -> None:
        if not self.notice.closed:
            self.end(None)

    def end(self, moved_to: Offer | None) -> None:
        """Close the table, and say where its game goes on, if it does."""
        with self.changing() as room:
            room.notice = replace(room.notice, closed=True, moved_to=moved_to)
            self._closed_at, self._told, self._roll_calls = self._number + 1, (), Repeats()
            self.is_announced = False
            self._dial()
            self._listen()

    @property
    def _will(self) -> str:
        return self._topics.away(HOST)

    @property
    def _guests(self) -> list[Person]:
        return [person for person in self.room.sheet.people if person.key != self.key]

    @property
    def _leavers(self) -> list[str]:
        """The keys of the guests who still have a seat, though they have said farewell here or at another table."""
        gone = {farewell.key for farewell in self.signpost.baggage.farewells}
        return [guest.key for guest in self._guests if guest.key in gone and not self.room.notice.closed]

    def _dial_for_goodbyes(self) -> None:
        self._open_signpost()
        if self.is_closing:  # an open table waits for its person
            self._dial()

    def _greet(self) -> None:
        self._listen()
        self._presence = Presence()
        self._publish_state()
        if self.room.sheet.stage is Stage.LOBBY:  # with these, its guests can carry on if this device goes too
            self._exchange_hands(set(), {*first_hands(self.room.sheet, self.hands)})
        for guest in self._guests:
            self._call(guest.key)

    def _listen(self) -> None:
        if self._line and self.is_connected:
            echo = [] if self.is_announced else [self._topics.bulletin]
            self._line.listen([self._topics.between(HOST), self._topics.away(), *echo])

    def _wished(self) -> None:
        if self.me:
            self.room.grant(self.key, self.request)
        self._commit()

    def _receive(self, parts: list[str], topic: str, payload: bytes, is_live: bool) -> None:
        match parts:
            case ["all"] if not self.is_announced and self._is_echo(topic, payload):
                self.is_announced = True
                self._listen()
                if self._keep():
                    self._owner.changed()
            case ["away", key] if key != self.key and self.room.sheet.person(key):
                self._call(key)
            case ["host", key] if re.fullmatch("[0-9a-f]{64}", key) and key != self.key:
                if len(payload) <= LARGEST_REQUEST and (opened := self._envelopes.from_one(topic, key, payload)):
                    try:
                        message: Request | Offer = message_in(opened[0], Request, Offer)  # type: ignore[assignment]
                    except NewerFormat:
                        self._reply(key, Answer.HOST_IS_OLDER)
                    except HanafudaError:
                        pass
                    else:
                        if isinstance(message, Request):
                            self._hear(key, message, is_live)
                        else:
                            self.signpost.hear(key, message)

    def _is_echo(self, topic: str, payload: bytes) -> bool:
        """Whether this shows that the relay has the table's bulletin, and not one from before it was closed."""
        data = self._envelopes.from_host(topic, self.invitation, payload)
        with contextlib.suppress(HanafudaError):
            return data is not None and message_in(unpacked(data), Bulletin).number >= self._closed_at
        return False

    def _hear(self, key: str, request: Request, is_live: bool) -> None:
        room = self.room
        if (key in self._removed or room.sheet.person(key)) and self.signpost.note(request.farewells):
            self._commit()
        if key in self._removed or not (room.sheet.person(key) or request.secret == self.invitation.secret):
            self._reply(key, Answer.REMOVED if key in self._removed else Answer.LINK_RENEWED, request.number)
            return
        if request.number <= self._heard.get(key, 0):
            return
        self._heard[key] = request.number
        if room.notice.closed:
            self._hear_when_closed(key, request)
            return
        before = room.notice, room.host and room.host.number
        if request.leaves:
            self.remove(key)
            return
        if not (room.sheet.person(key) or room.admit(key)):
            self._show_in(key, request)
            return
        if is_live:
            self._welcome(key)
        room.grant(key, request)
        # A guest who has seen more than this tab knows is a sign of another tab, which storing will show.
        if before != (room.notice, room.host and room.host.number) or request.seen > self._number:
            self._commit()
        elif request.seen < self._number:
            self._write_to(key)
        else:
            self._reply(key, Answer.HEARD)
        self._supply_hands(request)

    def _hear_when_closed(self, key: str, request: Request) -> None:
        self._supply_hands(request)
        if not self.room.sheet.person(key):
            self._publish_bulletin()
        elif request.seen < self._closed_at:
            self._write_to(key)
        else:
            if request.leaves:
                self._reply(key, Answer.REMOVED)
            if (request.leaves or not request.lacks) and key not in self._told:
                self._told = *self._told, key
                if self._keep():
                    self._owner.changed()

    def _supply_hands(self, request: Request) -> None:
        for hand in self.hands:
            if (hand.game, hand.index) in request.lacks:
                self._publish_hand(hand)

    def _show_in(self, key: str, request: Request) -> None:
        self._reply(key, Answer.NO_SEAT)
        # Left at the relay, the request would take a seat long after its writer had gone.
        self._publish(self._topics.between(HOST, key), b"")
        if request.seen < self._number:
            self._publish_bulletin()
        if key in self.visitors or len(self.visitors) < _MOST_VISITORS:
            known, self.visitors[key] = self.visitors.get(key), Visitor(request.name, self._owner.now())
            if known != self.visitors[key]:
                self._owner.changed()
        else:
            del self._heard[key]

    def _welcome(self, key: str) -> None:
        self._presence.heard(key, self._owner.now())
        self.visitors.pop(key, None)
        if (person := self.room.sheet.person(key)) and person.away:
            self.room.sheet = self.room.sheet.changing(key, away=False, stood_in=0)

    def _remove(self, key: str) -> None:
        self.room.see_off(key)
        self.visitors.pop(key, None)
        self._removed = (*self._removed, key)[-_MOST_REMOVED:]

    def _call(self, key: str) -> None:
        self._presence.called(key, self._owner.now())
        self._reply(key, Answer.ROLL_CALL)

    def _look_around(self) -> None:
        now = self._owner.now()
        if self._is_at_first_table:
            self.call_the_absent()
        if self.notice.closed and self._roll_calls.is_due(now):
            for guest in self.untold:
                self._call(guest.key)
        for guest in [] if self.notice.closed else self._guests:
            if self._presence.is_silent(guest.key, now):
                self._call(guest.key)
            elif self._presence.is_away(guest.key, now) and not guest.away:
                with self.changing() as room:
                    room.sheet = room.sheet.changing(guest.key, away=True)
        self.visitors = {key: one for key, one in self.visitors.items() if now - one.heard_at < 3 * IDLE_CALL}
        if not self.is_announced and now - self._announced_at > PATIENCE:
            self._publish_bulletin()

    def _present_status(self) -> tuple[object, ...]:
        return *super()._present_status(), len(self.visitors)

    def _advance(self) -> None:
        host = self.room.host
        self._number = self._after(self._number)
        self._onlookers = host.game.view(None) if host else None
        view = self._codec.write(self._onlookers) if self._onlookers else None
        self._bulletin = packed(Bulletin(self._number, self.room.notice, host.number if host else 0, view))
        self._take(self.room.notice, host.number if host else 0, self._view_of(self.key))

    def _view_of(self, key: str) -> View | None:
        person, host = self.room.sheet.person(key), self.room.host
        return host.game.view(person.seat) if host and person else self._onlookers

    def _commit(self) -> None:
        guests, hands = self.notice.sheet.people, self.hands
        for key in self._leavers:
            self._remove(key)
        self.room.show_farewells(self.signpost.baggage.farewells)
        self.rivalry.rise()
        self._advance()
        self.hands = self.room.hands
        self._count_finished_games()
        if not self._keep():
            return
        if hands is not self.hands:
            self._exchange_hands({*hands}, {*self.hands})
        self._publish_state()
        for guest in guests:
            if guest.key in self._removed:
                self._reply(guest.key, Answer.REMOVED)
        self._owner.changed()
        if self.room.go_on():
            self._commit()
        elif self.room.host and self.room.host.is_computers_turn and not self._is_thinking:
            self._is_thinking = True
            self._owner.spawn(self._let_computers_move())

    async def _let_computers_move(self) -> None:
        def is_wanted() -> bool:
            return bool(self._line and self.room.host and self.room.host.is_computers_turn and not self.notice.closed)

        while is_wanted() and (host := self.room.host):
            number = host.number
            move = await decide(host.computers_thoughts(), is_wanted)
            if is_wanted() and host is self.room.host and host.number == number:
                self.room.move_for_computer(move)
                self._commit()
        self._is_thinking = False

    def _exchange_hands(self, old: set[HandRecord], new: set[HandRecord]) -> None:
        for hand in sorted(old ^ new, key=lambda hand: (hand.game, hand.index)):
            if hand in new:
                self._publish_hand(hand)
            else:
                self._publish(self._topics.hand(hand.game, hand.index), b"")

    def _publish_hand(self, hand: HandRecord) -> None:
        topic = self._topics.hand(hand.game, hand.index)
        self._publish(topic, self._envelopes.for_all(topic, self.invitation, packed(hand)))

    def _publish_state(self) -> None:
        for guest in self._guests:
            self._write_to(guest.key)
        self._publish_bulletin()

    def _publish_bulletin(self) -> None:
        self._announced_at = self._owner.now()
        topic = self._topics.bulletin
        self._publish(topic, self._envelopes.for_all(topic, self.invitation, self._bulletin))

    def _write_to(self, key: str) -> None:
        view, topic = self._view_of(key), self._topics.between(key, HOST)
        own = own_part(view, self._onlookers) if view and self._onlookers else {}
        letter = Letter(self._heard.get(key, 0), self.invitation.secret, own)
        self._publish(topic, self._envelopes.for_one(topic, key, letter, self._bulletin))

    def _reply(self, key: str, answer: Answer, heard: int | None = None) -> None:
        reply, topic = Reply(answer, heard or self._heard.get(key, 0)), self._topics.between(key, HOST)
        self._publish(topic, self._envelopes.for_one(topic, key, reply), retain=answer is Answer.REMOVED)
