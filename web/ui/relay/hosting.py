"""The host's end of the relay. Every change is stored first, and then published."""

import contextlib
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hanafuda.engine.parsing import require, require_between
from hanafuda.engine.rules import Rules
from hanafuda.engine.view import View
from hanafuda.errors import NewerFormat
from hanafuda.players import Level
from hanafuda.players.slices import decide
from ui.base.transport import Transport
from ui.relay.endpoint import PATIENCE, Owner, Repeats
from ui.relay.forwarding import Forwarding, Withdrawn
from ui.relay.hands import first_hands
from ui.relay.invitation import Invitation
from ui.relay.member import Member
from ui.relay.messages import (
    Answer,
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
from ui.relay.post import Post
from ui.relay.reception import Reception, Visitor
from ui.relay.rivalry import Calling, Rivalry
from ui.relay.room import Room, new_game_id
from ui.relay.signpost import Baggage, Signpost
from ui.relay.topics import HOST, table_in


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
    offers: tuple[tuple[str, str, str], ...] = ()
    """All that format version 1 kept of the table from which it made this one: a key, a topic and a sealed offer
    for each guest who had not come."""
    was_first: bool = False
    """Whether the table took itself for its game's first, until it was joined to the one from which it was made."""
    withdrawn: Withdrawn | None = None
    invited: tuple[str, ...] = ()
    """The keys to which `give_seat` has given a seat, and so the present link."""

    def __post_init__(self) -> None:
        require_hex("secret_key", self.secret_key, 32)

    @classmethod
    def new(cls, transport: Transport, chance: random.Random, rules: Rules, level: Level, name: str) -> "Hosted":
        secret_key = chance.randbytes(32)
        invitation = Invitation.new(transport, chance, secret_key)
        sheet = Sheet(new_game_id(chance), rules.game, rules.options(), level, (Person(invitation.host, 0, name),))
        return cls(secret_key.hex(), invitation, Notice(sheet), Request(name=name))


class Hosting(Member):
    notice: Notice

    def __init__(self, owner: Owner, kept: Hosted) -> None:
        """Make a host from what was kept. Raises `InvalidInput` if that is no table."""
        super().__init__(owner, kept.invitation, kept.secret_key, kept.wish, kept.baggage)
        kept.notice.check()
        self.room = Room(kept.notice, kept.hands, kept.in_play, owner.chance)
        self.hands, self.counted, self.followed, self.invited = kept.hands, kept.counted, kept.followed, kept.invited
        self.number, self.closed_at, self.is_announced = kept.number, kept.closed_at, kept.is_announced
        self.post = Post(self._envelopes, self._topics, self._publish)
        self._reception = Reception(self, kept.heard, kept.removed, kept.told)
        self._forwarding = Forwarding(self, self._envelopes, self._topics, kept.withdrawn or Withdrawn())
        self.rivalry, self._roll_calls = Rivalry(self, kept.calling or Calling()), Repeats()
        self._offers, self._old_signpost = kept.offers, self._own_signpost() if kept.was_first else None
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
            number=self.number,
            is_announced=self.is_announced,
            hands=room.hands,
            in_play=room.in_play,
            counted=self.counted,
            heard=tuple((key, number) for key, number in self._reception.heard.items() if sheet.person(key)),
            removed=self._reception.removed,
            baggage=self._kept_baggage,
            calling=self.rivalry.calling,
            closed_at=self.closed_at,
            told=self._reception.told,
            followed=self.followed,
            offers=self._offers,
            was_first=self._old_signpost is not None,
            withdrawn=self._forwarding.withdrawn,
            invited=self.invited,
        )

    @property
    def visitors(self) -> dict[str, Visitor]:
        return self._reception.visitors

    @property
    def untold(self) -> list[Person]:
        """The guests of a closed table who have not answered that they know."""
        told = self.onward and self.onward.by, *self._reception.told
        return [guest for guest in self._guests if self.notice.closed and guest.key not in told]

    @property
    def is_closing(self) -> bool:
        """Whether the table is closed, and a guest or the relay has yet to hear of it."""
        return self.notice.closed and (bool(self.untold) or not self.is_announced)

    @property
    def owes_goodbye(self) -> bool:
        return self.is_closing or bool(self.rivalry.untold)

    @property
    def known_keys(self) -> list[str]:
        return [key for key in super().known_keys if key not in self._reception.removed]

    @property
    def present(self) -> list[str]:
        return [guest.key for guest in self._guests if self._reception.presence.is_there(guest.key)]

    @property
    def is_counting(self) -> bool:
        now = self._owner.now()
        is_awaited = any(self._reception.presence.is_awaited(guest.key, now) for guest in self._guests)
        return (
            bool(self._line) and not self.notice.closed and (is_awaited if self.is_connected else not self.is_cut_off)
        )

    @property
    def highest(self) -> Offer:
        return self.rivalry.highest

    @property
    def made_from(self) -> str:
        """The id of the table from which format version 1 made this one, until `descend_from` has joined the two."""
        return table_in(self._offers[0][1]) if self._offers else ""

    def descend_from(self, offer: Offer, baggage: Baggage, old_host: Person | None) -> None:
        """Become what a table is that is carried on today. It must not be open."""
        room = self.room
        offer = replace(offer, came=1 + sum(guest.key in self._reception.heard for guest in self._guests))
        self._offers, self._old_signpost, self.signpost = (), self._own_signpost(), Signpost(self, baggage)
        self.rivalry.calling, room.notice = Calling(int(self._owner.now())), replace(room.notice, offer=offer)
        room.bar(*offer.barred)
        if old_host and room.sheet.carried_on and old_host.seat in room.free_seats:
            room.seat(old_host.key, old_host.seat, old_host.name)
            room.sheet = room.sheet.changing(old_host.key, away=True, stood_in=1)
        self._advance()

    def open(self) -> None:
        super().open()
        self.commit()

    def leave(self) -> None:
        self.request = replace(self.request, leaves=True)
        self.close_table()

    def hear_from(self, writer: str, offer: Offer, refuses: bool) -> None:
        calling = self.rivalry.calling
        self.rivalry.hear(writer, offer, refuses)
        if self.room.notice != self.notice or self._leavers:
            self.commit()
        elif self._keep() and calling != self.rivalry.calling:
            self._owner.changed()

    def call_the_absent(self) -> None:
        if self.rivalry.catch_up():
            self.commit()
        self.rivalry.call_the_absent()

    def refuses(self, key: str) -> bool:
        return self.rivalry.refuses(key)

    def has_removed(self, key: str) -> bool:
        return key in self._reception.removed

    def has_seated(self, key: str) -> bool:
        return self.room.sheet.person(key) is not None

    @contextlib.contextmanager
    def changing(self) -> Iterator[Room]:
        """Give the room to be changed, and then store and publish the changes."""
        yield self.room
        self.commit()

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
            self._reception.take_back(key)
            self.invited = tuple(dict.fromkeys((*self.invited, key)))
            room.unseat(key)
            room.seat(key, seat, name)
            room.sheet = room.sheet.changing(key, away=key != self.key)

    def unseat(self, key: str) -> None:
        """Free a guest's seat, and tell them. Unless the table is locked, they may ask for a seat again."""
        if self.room.sheet.person(key):
            with self.changing() as room:
                room.unseat(key)
            self.write_to(key)

    def remove(self, key: str) -> None:
        with self.changing() as room:
            self._reception.send_away(key)
            room.bar(key)  # even someone who has never come here

    def visitors_for(self, seat: int) -> dict[str, Visitor]:
        """Return the visitors who can be given a seat, by key."""
        if (holder := self.room.sheet.at(seat)) and holder.key == self.key:
            return {}
        return {key: one for key, one in self.visitors.items() if self.room.may_take(seat, one.name)}

    def hand_seat(self, seat: int, key: str) -> None:
        """Give a seat to a visitor. Whoever had it is removed."""
        holder = self.room.sheet.at(seat)
        if visitor := self.visitors_for(seat).get(key):
            with self.changing() as room:
                if holder:
                    self._reception.send_away(holder.key)
                self._reception.take_back(key)
                room.seat(key, seat, visitor.name or (holder.name if holder else ""))
                if holder:  # the same person, on another device
                    room.sheet = room.sheet.changing(key, missed=holder.missed)

    def stand_in(self, key: str) -> None:
        with self.changing() as room:
            room.sheet = room.sheet.changing(key, stood_in=self.number)

    def lock(self, locked: bool) -> None:
        with self.changing() as room:
            room.notice = replace(room.notice, locked=locked)

    def renew_link(self) -> None:
        """Move the table, and send the new link to those who have a seat."""
        self._forwarding.withdraw(guest.key for guest in self._guests)
        self.move_away()

    def move_away(self) -> None:
        """Make a new link, and move the table to where no earlier one leads."""
        with self.changing():
            self.move_to(self.invitation.renewed(self._owner.chance))
            self.is_announced, self.invited = False, tuple(filter(self.has_seated, self.invited))
            self._reception.forget_visitors()

    def close_table(self) -> None:
        if not self.notice.closed:
            self.end(None)

    def end(self, moved_to: Offer | None) -> None:
        """Close the table, and say where its game goes on, if it does."""
        with self.changing() as room:
            room.notice = replace(room.notice, closed=True, moved_to=moved_to)
            self.closed_at, self._roll_calls, self.is_announced = self.number + 1, Repeats(), False
            self._reception.forget_who_was_told()
            self._dial()
            self._listen()

    def commit(self) -> None:
        """Store what has changed in the room, and then publish it."""
        guests, hands = self.notice.sheet.people, self.hands
        for key in self._leavers:
            self._reception.see_off(key)
        self.room.show_farewells(self.signpost.baggage.farewells)
        self.rivalry.rise()
        self._advance()
        self.hands = self.room.hands
        self._count_finished_games()
        if not self._keep():
            return
        if hands is not self.hands:
            self.post.exchange_hands(hands, self.hands, self.invitation)
        self._publish_state()
        for guest in guests:
            if guest.key in self._reception.removed:
                self._reception.reply(guest.key, Answer.REMOVED)
        self._owner.changed()
        if self.room.go_on():
            self.commit()
        elif self.room.host and self.room.host.is_computers_turn and not self._is_thinking:
            self._is_thinking = True
            self._owner.spawn(self._let_computers_move())

    def store(self) -> None:
        """Store a change that the guests need not hear of."""
        if self._keep():
            self._owner.changed()

    def write_to(self, key: str) -> None:
        baggage, moved_to = self.signpost.baggage, self.room.notice.moved_to
        letter = Letter(self._reception.heard.get(key, 0), self.invitation.secret, {}, self.signpost.pedigree_for(key))
        if not self.is_at_first_table:
            first = baggage.first
            letter = replace(letter, first=first.host, first_secret=first.secret, founders=baggage.founders)
        if moved_to and key not in moved_to.barred:
            letter = replace(letter, moved_to=moved_to)
        self.post.send_letter(key, letter, self._view_of(key))

    def refusal_at_old_link(self, key: str, request: Request) -> Reply:
        return Reply(Answer.REMOVED if self.has_removed(key) else Answer.LINK_RENEWED, request.number)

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

    def _own_signpost(self) -> Signpost:
        """Return the signpost for tables that were made from this one while it took itself for the first."""
        return Signpost(self, Baggage(self._secret_key, self.invitation.original))

    def _hang_up(self) -> None:
        super()._hang_up()
        self._forwarding.close()
        if self._old_signpost:
            self._old_signpost.close()

    def _dial_for_goodbyes(self) -> None:
        self._open_signpost()
        if self.is_closing:  # an open table waits for its person
            self._dial()

    def _greet(self) -> None:
        if self._old_signpost and self.invitation.is_renewed:
            self._old_signpost.open()
        elif self._old_signpost and self._line:
            self._old_signpost.share(self._line)
        self._listen()
        self._reception.forget_who_is_there()
        self._publish_state()
        if not self.is_announced:  # a new link's address has none of them
            self.post.exchange_hands((), self.hands, self.invitation)
        elif self.room.sheet.stage is Stage.LOBBY:  # with these, its guests can carry on if this device goes too
            self.post.exchange_hands((), first_hands(self.room.sheet, self.hands), self.invitation)
        for guest in self._guests:
            self._reception.call(guest.key)
        self._forwarding.tend()

    def _listen(self) -> None:
        if self._line and self.is_connected:
            echo = [] if self.is_announced else [self._topics.bulletin]
            old = None if self.invitation.is_renewed else self._old_signpost
            offers = old.topics if old else self._signposts_topics
            self._line.listen([self._topics.between(HOST), self._topics.away(), *echo, *offers])

    def _wished(self) -> None:
        if self.me:
            self.room.grant(self.key, self.request)
        self.commit()

    def _receive(self, parts: list[str], topic: str, payload: bytes, is_live: bool) -> None:
        match parts:
            case ["all"] if not self.is_announced and self.post.is_bulletin(payload, self.invitation, self.closed_at):
                self.is_announced = True
                self._listen()
                self.store()
            case ["away", key] if key != self.key and self.room.sheet.person(key):
                self._reception.call(key)
            case ["host", key]:
                self._hear(topic, key, payload, is_live)
            case _:
                (self._old_signpost or self.signpost).received(topic, payload, is_live)

    def _hear(self, topic: str, key: str, payload: bytes, is_live: bool) -> None:
        try:
            request = self._envelopes.request_in(topic, key, payload)
        except NewerFormat:
            self._reception.reply(key, Answer.HOST_IS_OLDER)
            return
        if request:
            self._forwarding.note_arrival(key)
            self._reception.hear(key, request, is_live)

    def _look_around(self) -> None:
        now = self._owner.now()
        if self._shares_line:
            self.call_the_absent()
        if self.notice.closed and self._roll_calls.is_due(now):
            for guest in self.untold:
                self._reception.call(guest.key)
        for guest in [] if self.notice.closed else self._guests:
            if self._reception.presence.is_silent(guest.key, now):
                self._reception.call(guest.key)
            elif self._reception.presence.is_away(guest.key, now) and not guest.away:
                with self.changing() as room:
                    room.sheet = room.sheet.changing(guest.key, away=True)
        self._reception.forget_silent_visitors()
        self._forwarding.tend()
        if not self.is_announced and now - self._announced_at > PATIENCE:
            self._announce()

    def _present_status(self) -> tuple[object, ...]:
        return *super()._present_status(), len(self.visitors)

    def _advance(self) -> None:
        host = self.room.host
        self.number = self._after(self.number)
        self.post.compose(self.number, self.room, self.signpost.baggage.first.host)
        self._take(self.room.notice, host.number if host else 0, self._view_of(self.key))

    def _view_of(self, key: str) -> View | None:
        person, host = self.room.sheet.person(key), self.room.host
        return host.game.view(person.seat) if host and person else self.post.onlookers

    async def _let_computers_move(self) -> None:
        def is_wanted() -> bool:
            return bool(self._line and self.room.host and self.room.host.is_computers_turn and not self.notice.closed)

        while is_wanted() and (host := self.room.host):
            number = host.number
            move = await decide(host.computers_thoughts(), is_wanted)
            if is_wanted() and host is self.room.host and host.number == number:
                self.room.move_for_computer(move)
                self.commit()
        self._is_thinking = False

    def _publish_state(self) -> None:
        for guest in self._guests:
            self.write_to(guest.key)
        self._announce()

    def _announce(self) -> None:
        self._announced_at = self._owner.now()
        self.post.send_bulletin(self.invitation)
