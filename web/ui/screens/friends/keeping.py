"""A member's owner on the page: it stores the table, and enters finished games in the record."""

import contextlib
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine

from hanafuda.engine.game import AnyGame
from hanafuda.errors import HanafudaError
from ui.base.ports import Page
from ui.base.transport import Transport
from ui.relay.endpoint import Endpoint
from ui.relay.guest import Guest, Joined
from ui.relay.hosting import Hosted, Hosting
from ui.relay.member import Member
from ui.relay.messages import Sheet, Stage
from ui.screens.friends.people import save_of
from ui.storage.documents import Claim
from ui.storage.saved_data import SavedData
from ui.storage.saves import Save
from ui.storage.tables import TABLE, Ending, Listing


class Keeper(ABC):
    """What every owner on the page does. Each kind stores in its own way, through a claim."""

    part: Endpoint
    _claim: Claim

    def __init__(self, page: Page, data: SavedData, transport: Transport, on_change: Callable[[], None]) -> None:
        self.transport, self.chance = transport, random.SystemRandom()
        self.saves: dict[str, Save] = {}
        self._page, self._data, self._on_change = page, data, on_change
        # It makes this tab's first write differ from what is stored, which tells any other tab to stop.
        self._tab = self.chance.getrandbits(32)
        self._touched = int(self.now())

    def now(self) -> float:
        return time.time()

    def changed(self) -> None:
        self._on_change()

    def finished(self, sheet: Sheet, seat: int, game: AnyGame) -> None:
        self.saves[sheet.id] = save = save_of(sheet, seat, game)
        self._data.count(save)
        self._page.tell_embedder("over", save.report())

    def recorded(self, game_id: str) -> Save | None:
        """Return a game as it went into the record, if it has."""
        if game_id not in self.saves:
            with contextlib.suppress(HanafudaError):
                self.saves[game_id] = self._data.finished(game_id)
        return self.saves.get(game_id)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        self._page.spawn(work)

    @abstractmethod
    def forget_if_ended(self) -> None: ...

    def storage_changed(self) -> None:
        if self._claim.is_stale and not self.part.is_superseded:
            self.part.supersede()

    def _touch(self) -> int:
        """Return when the part was last on the screen."""
        if not self.part.is_put_away:
            self._touched = int(self.now())
        return self._touched


class TableKeeper(Keeper):
    def __init__(
        self,
        page: Page,
        data: SavedData,
        transport: Transport,
        on_change: Callable[[Member], None],
        kept: Hosted | Joined,
        listing: Listing | None = None,
    ) -> None:
        """Make the member of what was kept, and of its `listing` if it was stored. Raises `InvalidInput`."""
        super().__init__(page, data, transport, lambda: on_change(self.member))
        self.member: Member = Hosting(self, kept) if isinstance(kept, Hosted) else Guest(self, kept)
        self.part, self._claim = self.member, Claim(data.documents, TABLE + self.member.table_id)
        self._touched = listing.touched if listing else self._touched
        self._followed = kept.followed
        if listing and listing.is_dismissed:
            self.member.is_dismissed = True
            self.member.leave()

    def forget_if_ended(self) -> None:
        """Forget the table, unless this device has a seat at it or has followed its game to another."""
        member = self.member
        is_wanted = has_seat(member) or (member.followed and not member.request.leaves)
        if not (is_wanted or member.is_superseded or self._claim.is_stale):
            self._data.documents.remove(TABLE + member.table_id)

    def keep(self, kept: object) -> bool:
        if self.member.followed != self._followed:  # however long it has lain idle, it now has to show the way
            self._followed, self._touched = self.member.followed, int(self.now())
        role = "hosted" if isinstance(kept, Hosted) else "joined"
        return self._claim.write({"listing": self._listing(), "tab": self._tab, role: kept})

    def _listing(self) -> Listing:
        member, ending = self.member, ending_of(self.member)
        sheet = member.notice.sheet if member.notice else None
        people = member.untold if isinstance(member, Hosting) and ending is Ending.CLOSING else None
        people = [*sheet.people] if sheet and people is None else people or []
        is_listed = has_seat(member)
        is_playing = sheet and sheet.stage is Stage.PLAYING and is_listed and not ending
        # Opening another tab must not take over a table that is being played at.
        is_free = member.is_put_away or member.request.leaves or bool(member.notice and member.notice.closed)
        return Listing(
            sheet.game if sheet else "",
            tuple(person.name for person in people if person.key != member.key),
            member.update.view.number if member.update and is_playing else 0,
            is_listed,
            self._touch(),
            ending,
            member.owes_goodbye and is_free,
            member.is_dismissed,
        )


def ending_of(member: Member) -> Ending | None:
    """Return how a table is ending, for as long as the person may want to know."""
    if not member.request.leaves:
        return Ending.MOVED if member.onward else None
    if isinstance(member, Hosting):
        return Ending.CLOSING if member.is_closing else None
    return Ending.LEAVING if member.owes_goodbye and not (member.notice and member.notice.closed) else None


def has_seat(member: Member) -> bool:
    """Whether the member has a seat, or hosts, or may yet be given a seat, or waits for its goodbye to be heard."""
    if member.followed or member.is_dismissed:
        return False
    if member.request.leaves:
        return ending_of(member) is not None
    if member.notice and member.notice.closed and not member.onward:
        return False
    if not isinstance(member, Guest):
        return True
    is_waiting = not (member.was_turned_away or member.obstacle or (member.notice and member.onward))
    return not member.is_removed and (member.me is not None or is_waiting)
