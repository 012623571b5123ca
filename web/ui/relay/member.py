"""One device's part in a table: what a host and a guest have in common."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from hanafuda.engine.view import View
from hanafuda.errors import HanafudaError
from hanafuda.formats.messages import Update
from ui.relay.endpoint import Endpoint, Owner
from ui.relay.hands import first_hands, replayed
from ui.relay.invitation import Invitation
from ui.relay.messages import HandRecord, Notice, Offer, Person, Request, Stage
from ui.relay.signpost import Baggage, Signpost
from ui.relay.topics import Topics
from ui.relay.views import events_between


class Member(Endpoint):
    def __init__(
        self, owner: Owner, invitation: Invitation, secret_key: str, request: Request, baggage: Baggage | None
    ) -> None:
        super().__init__(owner, invitation, secret_key)
        self.signpost = Signpost(self, baggage or Baggage(secret_key, invitation.original))
        self._topics = Topics(self._topics.address, lambda: self.signpost.baggage.first.host)
        self.request = request
        self.notice: Notice | None = None
        self.update: Update | None = None
        self.hands: tuple[HandRecord, ...] = ()
        self.counted: tuple[str, ...] = ()
        self.followed = ""
        """The name of the table to which this device has gone on from here, if it has."""

    @property
    def me(self) -> Person | None:
        return self.notice.sheet.person(self.key) if self.notice else None

    @property
    def seat(self) -> int | None:
        return me.seat if (me := self.me) else None

    @property
    def is_host_away(self) -> bool:
        return False

    @property
    def has_answered(self) -> bool:
        """Whether this device has answered the latest update, with a move that has not taken effect yet."""
        return self.update is not None and self.request.answers == self.update.number

    @property
    def onward(self) -> Offer | None:
        """The other table at which this one's game goes on."""
        return self.notice.moved_to if self.notice else None

    @property
    def lacks_link(self) -> bool:
        """Whether the game goes on at another table, and this device has not been told which."""
        return bool((offer := self.onward) and not offer.has_link)

    @property
    def is_redirected(self) -> bool:
        """Whether the game has gone elsewhere, and the person has nothing to lose here, so that they are not asked."""
        offer, notice = self.onward, self.notice
        if not (offer and offer.has_link) or self.request.leaves:
            return False
        if not notice or self._has_come_without_a_seat:
            return True
        return offer.origin != self.invitation.name and notice.closed and notice.sheet.stage is Stage.LOBBY

    @property
    def is_at_first_table(self) -> bool:
        return self.signpost.baggage.first.host == self.invitation.host

    @property
    def takes_part(self) -> bool:
        return not self.request.leaves

    @property
    def hosts_first_key(self) -> str:
        """The key that this table's host has at the game's other tables, or "" if that is not known."""
        if self.notice and self.notice.offer:
            return self.notice.offer.by
        return self.invitation.host if self.is_at_first_table else ""

    @property
    def known_keys(self) -> list[str]:
        """The other people of this game, here and at the tables that this device was at before, by their first keys."""
        notice, baggage = self.notice, self.signpost.baggage
        here = (one.key for one in notice.sheet.people if one.key != self.invitation.host) if notice else ()
        gone = {self.signpost.key, *(farewell.key for farewell in baggage.farewells)}
        gone |= {*notice.sent_away, *(person.key for person in notice.sheet.left)} if notice else set()
        keys = dict.fromkeys((*([self.hosts_first_key] if notice else []), *here, *baggage.keys))
        return [key for key in keys if key and key not in gone]

    @property
    def baggage(self) -> Baggage:
        """What this device takes along to another table."""
        baggage = self.signpost.baggage
        first = self.invitation.original if self.is_at_first_table else baggage.first
        return replace(baggage, first=first, keys=(), founders=self.signpost.founders).knowing(self.known_keys)

    @property
    @abstractmethod
    def highest(self) -> Offer | None: ...

    def meets_with(self, other: "Member") -> bool:
        """Whether the two take the same table for their game's first, and so hear of each other there."""
        return self.signpost.baggage.first.host == other.signpost.baggage.first.host

    def open(self) -> None:
        super().open()
        self._open_signpost()

    def close(self) -> None:
        super().close()
        self.signpost.close()

    def connected(self) -> None:
        if self._line and self._shares_line:
            self.signpost.share(self._line)
        super().connected()

    def disconnected(self) -> None:
        if self._shares_line:
            self.signpost.disconnected()
        super().disconnected()

    def move_to(self, link: Invitation) -> None:
        super().move_to(link)
        if self._line:  # the signpost may have shared the line that was closed
            self.signpost.close()
            self._open_signpost()

    @abstractmethod
    def leave(self) -> None:
        """Leave the table for good, which for its host is to close it. The member need not be open."""

    def arrive(self, offer: Offer, baggage: Baggage) -> None:
        """Come from another table, by this offer."""
        signpost = self.signpost
        keys = dict.fromkeys((offer.by, *baggage.keys))
        if baggage.first.host == signpost.baggage.first.host:
            signpost.take_papers(baggage.pedigree, baggage.first.secret, baggage.founders)
        else:  # in another table's topics, that key would give its own table away
            keys.pop(baggage.first.host, None)
        signpost.baggage = signpost.baggage.knowing(filter(None, keys))
        signpost.note(baggage.farewells)

    @abstractmethod
    def hear_from(self, writer: str, offer: Offer, refuses: bool) -> None: ...

    def refuses(self, key: str) -> bool:
        """Whether this device hosts a table that does not give way to that person's."""
        return False

    def has_seated(self, key: str) -> bool:
        """Whether this device hosts a table at which that person has a seat."""
        return False

    @abstractmethod
    def call_the_absent(self) -> None: ...

    def note_followed(self) -> None:
        self.followed = self.onward.name if self.onward else ""
        self._keep()

    def want(self, **changes: Any) -> None:  # noqa: ANN401 - the fields of a request
        if self._line:
            self.request = replace(self.request, **changes)
            self._wished()

    def ask_for_rematch(self) -> None:
        self.want(rematch=True, without=len(self.notice.sheet.left) if self.notice else 0)

    def say(self, phrase: str) -> None:
        self.want(phrase=phrase, said=self._after(self.request.said))

    @abstractmethod
    def _wished(self) -> None: ...

    @property
    def _has_come_without_a_seat(self) -> bool:
        """Whether this device has followed its game to a table at which it can only watch."""
        return False

    @property
    def _kept_baggage(self) -> Baggage | None:
        baggage = self.signpost.baggage
        is_wanted = baggage.keys or baggage.farewells or baggage.pedigree or not self.is_at_first_table
        return baggage if is_wanted else None

    @property
    def _shares_line(self) -> bool:
        """Whether the table is at the address where its game's tables meet, so that the signpost needs no line."""
        return self.is_at_first_table and not self.invitation.is_renewed

    @property
    def _signposts_topics(self) -> list[str]:
        """What the signpost wants of this member's line."""
        return self.signpost.topics if self._shares_line else []

    def _open_signpost(self) -> None:
        if self._is_open and not self._shares_line:
            self.signpost.open()

    def _present_status(self) -> tuple[object, ...]:
        return self.is_cut_off, self.is_host_away, self.owes_goodbye

    def _take(self, notice: Notice, number: int, view: View | None) -> None:
        """Take a notice and a view as the latest. An update that does not follow from the one before has no events."""
        last = self.update if self.notice and self.notice.sheet.id == notice.sheet.id else None
        self.notice = notice
        if self.request.game != notice.sheet.id:
            self.request = replace(
                self.request, game=notice.sheet.id, answers=-1, move="", resigns=False, rematch=False
            )
        if view is None:
            self.update = None
        elif not last or (last.number, last.view.seat) != (number, view.seat):
            events = events_between(last.view, view) if last and last.number + 1 == number else ()
            is_beginning = number == 0 and not (last and last.number)
            self.update = Update(number, view, view.log if is_beginning else events)

    def _count_finished_games(self) -> None:
        sheets = self.notice.sheets if self.notice and not self.request.leaves else ()
        for sheet in sheets:
            if sheet.stage is not Stage.OVER or sheet.id in self.counted or not (me := sheet.person(self.key)):
                continue
            if len(hands := first_hands(sheet, self.hands)) == sheet.hands > 0:
                self.counted = (*(game for game in self.counted if any(game == kept.id for kept in sheets)), sheet.id)
                try:
                    game = replayed(sheet, hands, self._owner.chance)
                except HanafudaError:  # a host of another release may play by rules that this one refuses
                    continue
                if game.over:
                    self._owner.finished(sheet, me.seat, game)
