"""A guest's end of the relay. It holds one request, and sends it until the host has heard."""

import contextlib
import random
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from itertools import islice

from hanafuda.engine.moves import NEXT
from hanafuda.errors import HanafudaError
from ui.relay.endpoint import Asking, Owner, Repeats
from ui.relay.envelopes import message_in, unpacked
from ui.relay.forwarding import Following, NewLink
from ui.relay.hands import hands_to_go_on_from
from ui.relay.hosting import Hosted
from ui.relay.invitation import NO_SECRET, Invitation
from ui.relay.member import Member
from ui.relay.messages import (
    MOST_FAREWELLS,
    MOST_LACKS,
    Answer,
    Bulletin,
    HandRecord,
    Letter,
    Notice,
    Offer,
    Reply,
    Request,
    Stage,
    require_hex,
)
from ui.relay.rivalry import Calling
from ui.relay.signpost import Baggage, Signpost, invitation_of
from ui.relay.topics import HOST
from ui.relay.views import ViewCodec

_TRIES_AT_A_CLOSED_TABLE = 5
"""Its host may have forgotten it. If not, the farewell is wanted, since the game may yet go on elsewhere."""


class Obstacle(StrEnum):
    REMOVED = Answer.REMOVED.value
    LINK_RENEWED = Answer.LINK_RENEWED.value
    NO_LINK = "no-link"
    HOST_IS_OLDER = Answer.HOST_IS_OLDER.value
    HOST_IS_NEWER = "host-is-newer"


@dataclass(frozen=True)
class Joined:
    """What a guest's device stores."""

    secret_key: str
    invitation: Invitation
    wish: Request
    """This device's latest request, under the key that the format gives it."""
    bulletin: Bulletin | None = None
    """The latest bulletin, with this seat's view in it."""
    hands: tuple[HandRecord, ...] = ()
    counted: tuple[str, ...] = ()
    offer: Offer | None = None
    """The highest offer that has been heard of."""
    followed: str = ""
    baggage: Baggage | None = None
    to_tell: tuple[str, ...] = ()
    """The keys of those who have yet to hear the offer from this guest, since its host cannot reach them."""
    link_number: int = 0

    def __post_init__(self) -> None:
        require_hex("secret_key", self.secret_key, 32)

    @classmethod
    def new(cls, chance: random.Random, invitation: Invitation, name: str) -> "Joined":
        return cls(chance.randbytes(32).hex(), invitation, Request(name=name))

    @classmethod
    def following(cls, member: Member, offer: Offer) -> "Joined":
        """Return what to store at an offered table. The key stays, so the new host knows whose seat this is."""
        baggage, name = member.baggage, member.request.name
        invitation = invitation_of(baggage.with_secret(offer))
        if offer.first not in ("", baggage.first.host):  # it comes from a table that took itself for the first
            # That has no seat for the real first host, and its topics would show their key.
            is_first_host = member.signpost.key == baggage.first.host
            secret_key = member.owner.chance.randbytes(32).hex() if is_first_host else baggage.secret_key
            baggage = Baggage(secret_key, Invitation(NO_SECRET, offer.first, offer.first_version))
        return cls(baggage.secret_key, invitation, Request(name=name), baggage=baggage)


class Guest(Member):
    def __init__(self, owner: Owner, kept: Joined, has_mailbox: bool = True) -> None:
        """Make a guest from what was kept. Raises `InvalidInput` if that is no table.

        It needs no mailbox if its owner is told of new links in another way.
        """
        super().__init__(owner, kept.invitation, kept.secret_key, kept.wish, kept.baggage)
        self.hands, self.counted = kept.hands, kept.counted
        self.obstacle: Obstacle | None = None
        self.was_turned_away = False
        self._offer, self.followed = kept.offer, kept.followed
        self._to_tell, self._tellings = kept.to_tell, Repeats()
        self._bulletin: Bulletin | None = None
        self._codec = ViewCodec()
        # So that old answers, which anybody can repeat, do not pass for a host who is there.
        self._heard, self._asking = max(0, kept.wish.number - 1), Asking(owner)
        hear = partial(self._receive, [self.key, HOST], is_live=False)
        self._following = Following(self, self._envelopes, self._topics, hear, kept.link_number)
        self._has_mailbox = has_mailbox
        if kept.bulletin:
            self._show(kept.bulletin)

    @property
    def kept(self) -> Joined:
        return Joined(
            self._secret_key,
            self.invitation,
            self.request,
            self._bulletin,
            self.hands,
            self.counted,
            self._offer,
            self.followed,
            self._kept_baggage,
            self._to_tell,
            self._following.number,
        )

    @property
    def is_host_away(self) -> bool:
        return self.is_connected and self._asking.is_unanswered

    @property
    def is_removed(self) -> bool:
        return self.obstacle is Obstacle.REMOVED

    @property
    def takes_part(self) -> bool:
        return super().takes_part and not self.is_removed and (bool(self.me) or self._has_come_without_a_seat)

    @property
    def owes_goodbye(self) -> bool:
        is_heard = self.obstacle in (Obstacle.REMOVED, Obstacle.LINK_RENEWED, Obstacle.NO_LINK)
        can_leave_there = self.onward and not self.lacks_link
        has_tried = self._asking.tries > _TRIES_AT_A_CLOSED_TABLE
        is_vain = self.notice and self.notice.closed and (can_leave_there or has_tried)
        return bool(self._to_tell) or (self.request.leaves and not (is_heard or is_vain))

    @property
    def can_carry_on(self) -> bool:
        if not (self.notice and self.me) or self.onward or self.request.leaves or self.is_removed:
            return False
        return self.notice.closed or self.notice.sheet.stage is not Stage.LOBBY or self.notice.sheet.carried_on

    @property
    def highest(self) -> Offer | None:
        own = self.notice.offer if self.notice else None
        return self._offer.or_higher(own) if self._offer else own

    @property
    def onward(self) -> Offer | None:
        return offer if (offer := self.highest) and offer.name != self.invitation.name else None

    def leave(self) -> None:
        self.request = replace(self.request, leaves=True)
        self.signpost.say_farewell()
        if self._line:
            self._wished()

    def arrive(self, offer: Offer, baggage: Baggage) -> None:
        super().arrive(offer, baggage)
        self.hear_of(offer)

    def hear_of(self, offer: Offer) -> None:
        self._offer = self._offer.or_higher(offer) if self._offer else offer
        if not self.onward:
            self.followed, self._to_tell = "", ()

    def tell(self, keys: Collection[str]) -> None:
        """Send the highest offer to those of these people who are known here, until each has answered."""
        self._to_tell, self._tellings = tuple(key for key in self.known_keys if key in keys), Repeats()
        self._keep()

    def hear_from(self, writer: str, offer: Offer, refuses: bool) -> None:
        before = self.onward, self._to_tell
        if self.signpost.trusts(writer):
            self.hear_of(offer)
        if self.highest and offer.name == self.highest.name:
            self._to_tell = tuple(key for key in self._to_tell if key != writer)
        if self._keep() and before != (self.onward, self._to_tell):
            self._owner.changed()

    def call_the_absent(self) -> None:
        """Look for the game's other tables in place of a later one's host who is away, or ask them for a link."""
        self._tell_if_due()
        is_stranded = self.is_host_away and not (self.onward or (self.notice and self.notice.closed))
        if self.takes_part and ((is_stranded and not self.is_at_first_table) or self.lacks_link):
            self.signpost.light_beacon()

    def carried_on(self) -> Hosted:
        """Return a new table for these people, with this device as its host.

        A game in play goes on there from its last finished hand, and a computer keeps the old host's seat for them.
        """
        assert self.notice
        notice, owner, old, baggage = self.notice, self._owner, self.notice.sheet, self.baggage
        old_host = self.hosts_first_key
        new = Hosted.new(owner.transport, owner.chance, old.rules, old.level, self.request.name)
        game_id, invitation = new.notice.sheet.id, new.invitation
        sheet = old.changing(None, away=True, stood_in=0, has_read=False, phrase="")
        sheet = sheet.changing(self.key, key=invitation.host, away=False).changing(self.invitation.host, key=old_host)
        hands: tuple[HandRecord, ...] = ()
        if is_new_game := notice.closed or old.stage is Stage.OVER:
            people = tuple(one for one in sheet.people if one.key != old_host)
            sheet = replace(sheet, people=people).afresh(game_id)
        else:
            hands = tuple(replace(hand, game=game_id) for hand in hands_to_go_on_from(old, self.hands, owner.chance))
            people = sheet.changing(old_host, stood_in=1).people
            people = tuple(replace(one, missed=tuple(n for n in one.missed if n <= len(hands))) for one in people)
            sheet = replace(sheet, id=game_id, people=people, stage=Stage.LOBBY, hands=len(hands), carried_on=True)
        offer = self.offer_of(invitation, is_new_game)
        if notice.closed:  # its host has no more part in it
            baggage = replace(baggage, keys=tuple(key for key in baggage.keys if key != old_host))
        calling = Calling(int(owner.now()))
        notice = Notice(sheet, offer=offer, sent_away=notice.sent_away, barred=notice.barred)
        return replace(new, notice=notice, hands=hands, baggage=baggage, calling=calling)

    def offer_of(self, invitation: Invitation, is_new_game: bool = False) -> Offer:
        """Return the offer of a table that this device has made from this one."""
        assert self.notice
        first, invitation = self.signpost.baggage.first, invitation.original
        return Offer(
            self.notice.sheet.id,
            invitation.secret,
            invitation.host,
            invitation.version,
            first=first.host,
            first_version=first.version,
            origin=self.invitation.name,
            by=self.key,
            seen=self._seen,
            is_new_game=is_new_game,
            round=self._round + 1,
            came=1,
            barred=self.notice.barred,
        )

    @property
    def _has_come_without_a_seat(self) -> bool:
        return not self.me and bool(self.signpost.baggage.keys)

    @property
    def _round(self) -> int:
        return offer.round if (offer := self.highest) else 0

    @property
    def _will(self) -> str:
        return self._topics.away(self.key)

    @property
    def _seen(self) -> int:
        return self._bulletin.number if self._bulletin else 0

    def _hang_up(self) -> None:
        super()._hang_up()
        self._following.watch_mailbox(False)

    def _dial_for_goodbyes(self) -> None:
        # At the table itself, the host would count this guest as one who has stayed.
        if self._to_tell and not self.request.leaves:
            self.signpost.open()
        else:
            self._open_signpost()
            self._dial()

    def _greet(self) -> None:
        self._listen()
        self._asking.begin_again()
        self._send()

    def _listen(self) -> None:
        if self._line and self.is_connected:
            topics = self._topics
            own = topics.between(self.key), topics.away(HOST), topics.hand() if self.me else topics.bulletin
            self._line.listen({*own, *self._signposts_topics})

    def _wished(self) -> None:
        self._asking.hurry()
        self._send()
        self._owner.changed()

    def _send(self) -> None:
        sheets = self.notice.sheets if self.notice else ()
        had = {(hand.game, hand.index) for hand in self.hands}
        mine = (sheet for sheet in sheets if sheet.person(self.key) and sheet.id not in self.counted)
        lacks = ((sheet.id, index) for sheet in mine for index in range(sheet.hands) if (sheet.id, index) not in had)
        seated = (one for one in self.signpost.baggage.farewells if not sheets or sheets[-1].person(one.key))
        self.request = replace(
            self.request,
            number=self._after(max(self.request.number, self._heard)),
            secret=self.invitation.secret,
            seen=self._seen,
            lacks=tuple(islice(lacks, MOST_LACKS)),
            farewells=tuple(sorted(seated, key=lambda one: one.key != self.key)[:MOST_FAREWELLS]),
        )
        self._asking.sent()
        if self._keep():
            topic = self._topics.between(HOST, self.key)
            sealed = self._envelopes.for_one(topic, self.invitation.host, self.request)
            self._publish(topic, sealed, retain=bool(self.me) or not self.was_turned_away)

    def _tell_if_due(self) -> None:
        if self._offer and self._to_tell and self.signpost.is_connected and self._tellings.is_due(self._owner.now()):
            for key in self._to_tell:
                self.signpost.write_to(key, self._offer)

    def _look_around(self) -> None:
        self._tell_if_due()
        is_closed = self.notice and self.notice.closed
        self._following.watch_mailbox(self._has_mailbox and self.is_host_away and not is_closed)
        if self.is_removed or (is_closed and not self.owes_goodbye):
            return
        if self._asking.is_due(wants_more=self.owes_goodbye or bool(self.request.lacks and self.me)):
            self._send()

    def _receive(self, parts: list[str], topic: str, payload: bytes, is_live: bool) -> None:
        try:
            match parts:
                case ["away", "host"] if not self._asking.is_waiting:
                    self._send()
                case ["all"] if not self.me:
                    if data := self._envelopes.from_host(topic, self.invitation, payload):
                        first = "" if self.is_at_first_table else self.signpost.baggage.first.host
                        self._read_bulletin(message_in(unpacked(data, first), Bulletin))
                case ["hand", _, _]:
                    if data := self._envelopes.from_host(topic, self.invitation, payload):
                        self._file(message_in(unpacked(data), HandRecord))
                case [self.key, "host"]:
                    if opened := self._envelopes.from_one(topic, self.invitation.host, payload):
                        self._read_post(*opened)
                case [self.key, writer]:
                    self._read_offer(topic, writer, payload)
                case _:
                    self.signpost.received(topic, payload, is_live)
        except HanafudaError:
            # It is the host's own, so the fault is this release's: it does not know the format, the game or a rule.
            self.obstacle = Obstacle.HOST_IS_NEWER
            if self._keep():
                self._owner.changed()

    def _read_post(self, text: bytes, enclosed: bytes) -> None:
        post: Letter | Reply | NewLink = message_in(text, Letter, Reply, NewLink)  # type: ignore[assignment]
        if isinstance(post, NewLink):
            self._follow_link(post)
            return
        before = self.is_host_away, self.obstacle, self.was_turned_away, self.has_answered, self._seen
        refusals = self.obstacle, self.was_turned_away
        is_fresh = post.heard > self._heard
        if is_fresh:
            self._heard, self.obstacle = post.heard, self.obstacle if self.is_removed else None
            self._asking.answered(is_latest=post.heard >= self.request.number)
        if isinstance(post, Letter):
            self._read_letter(post, message_in(unpacked(enclosed, post.first), Bulletin))
        elif post.answer is Answer.ROLL_CALL:
            self._asking.hurry()
            self._send()
        elif post.answer is Answer.NO_SEAT:
            self.was_turned_away = True
        elif post.answer is Answer.LINK_RENEWED and is_fresh and self.invitation.secret == NO_SECRET:
            self.obstacle = Obstacle.NO_LINK
        elif post.answer is not Answer.HEARD and (is_fresh or post.answer is not Answer.LINK_RENEWED):
            self.obstacle = Obstacle(post.answer)
        self._drop_refused_move(post)
        if refusals != (self.obstacle, self.was_turned_away):
            self._keep()  # the page may be closed now, and must not go on listing a seat
        if before != (self.is_host_away, self.obstacle, self.was_turned_away, self.has_answered, self._seen):
            self._owner.changed()

    def _follow_link(self, link: NewLink) -> None:
        if self._following.follow(link, self._seen):
            self.obstacle = None
            if self._keep():
                self._owner.changed()

    def _drop_refused_move(self, post: Letter | Reply) -> None:
        """Drop a move that the host has heard but not made, because a computer had the seat just then."""
        is_answer = isinstance(post, Letter) or post.answer is Answer.HEARD
        is_refusable = self.has_answered and self.request.move != str(NEXT)
        if is_answer and is_refusable and post.heard >= self.request.number:
            self.request = replace(self.request, answers=-1, move="")

    def _read_letter(self, letter: Letter, bulletin: Bulletin) -> None:
        if bulletin.number > self._seen:
            was_seated = self.me is not None
            self._show(replace(bulletin, view=bulletin.view and bulletin.view | letter.view))
            self.invitation = replace(self.invitation, secret=letter.secret)
            self.signpost.take_papers(letter.pedigree, letter.first_secret, letter.founders)
            if letter.moved_to:
                self.hear_of(letter.moved_to)
            self._count_finished_games()
            if self.me and not was_seated:
                self.request = replace(
                    self.request, name=self.request.name or self.me.name
                )  # it comes with a seat handed on
            if was_seated != (self.me is not None):
                self._listen()
            if self.me and self.me.away:
                self.obstacle = None  # someone who was removed may have been given a seat again
                self._send()
            elif bulletin.notice.closed:  # its host waits to hear that it was heard
                self._send()
            else:
                self._keep()

    def _read_bulletin(self, bulletin: Bulletin) -> None:
        if bulletin.number > self._seen and not bulletin.notice.sheet.person(self.key):
            had_begun = self.notice and self.notice.sheet.stage is not Stage.LOBBY
            self._show(bulletin)
            sheet = bulletin.notice.sheet
            has_room = sheet.stage is Stage.LOBBY and len(sheet.people) < sheet.rules.players
            if has_room and not bulletin.notice.locked and (self.was_turned_away or had_begun):
                self._send()
            if self._keep():
                self._owner.changed()

    def _show(self, bulletin: Bulletin) -> None:
        notice = bulletin.notice
        if not self.notice or self.notice.sheets != notice.sheets:
            notice.check()
        view = self._codec.read(bulletin.view) if bulletin.view else None
        notice.sheet.check_agrees(view, self.key)
        first = (
            Invitation(NO_SECRET, own.first, own.first_version) if (own := notice.offer) else self.invitation.original
        )
        self._bulletin = bulletin
        self._take(notice, bulletin.update, view)
        if self.me and first.host != self.signpost.baggage.first.host:
            self._meet_at(first)
        self.signpost.note(notice.farewells)
        if notice.moved_to:
            self.hear_of(notice.moved_to)
        self.hands = tuple(hand for hand in self.hands if any(hand.game == sheet.id for sheet in notice.sheets))

    def _meet_at(self, first: Invitation) -> None:
        """Take another table for the game's first, as someone does who came to a later one by its link."""
        self.signpost.close()
        self.signpost = Signpost(self, Baggage(self._secret_key, first))
        self._open_signpost()
        if self._line and self.is_connected and self._shares_line:
            self.signpost.share(self._line)
            self._listen()

    def _file(self, hand: HandRecord) -> None:
        if hand not in self.hands:
            self.hands = (*self.hands, hand)
            counted = self.counted
            self._count_finished_games()
            # The hands of a game that was carried on may show from which table.
            if self._keep() and (counted != self.counted or (self.notice and self.notice.sheet.carried_on)):
                self._owner.changed()

    def _read_offer(self, topic: str, writer: str, payload: bytes) -> None:
        with contextlib.suppress(HanafudaError):
            require_hex("a person's key", writer, 32)
            if opened := self._envelopes.from_one(topic, writer, payload):
                offer = message_in(opened[0], Offer)
                if offer.origin or offer.first:
                    self.signpost.hear(writer, offer)
                elif self.notice and offer.game == self.notice.sheet.id:  # it has only its first three fields
                    own = self.notice.offer
                    offer = replace(offer, origin=self.invitation.name, by=writer, round=own.round + 1 if own else 1)
                    self.signpost.hear(writer, offer)
