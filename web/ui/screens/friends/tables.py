"""The page's tables with friends: where they are stored, and those whose goodbyes outlast their screen."""

import contextlib
import random
from collections.abc import Iterator

from hanafuda.engine.game import AnyGame
from hanafuda.engine.parsing import read
from hanafuda.errors import HanafudaError
from ui.base.shell import Shell
from ui.base.transport import Transport
from ui.relay.guest import Guest, Joined
from ui.relay.hosting import Hosted, Hosting
from ui.relay.invitation import Invitation
from ui.relay.member import Member
from ui.relay.whereabouts import Whereabouts
from ui.screens.friends.keeping import TableKeeper, has_seat
from ui.screens.friends.shelf import PageShelf
from ui.storage.finished import Finished
from ui.storage.saved_data import SavedData
from ui.storage.tables import TABLE, Listing, forget_idle_tables, listed_tables, listing_in, tables_that_owe


class Tables(PageShelf[Member]):
    _that_owe = staticmethod(tables_that_owe)

    def __init__(self, shell: Shell, data: SavedData, transport: Transport) -> None:
        super().__init__(shell, data, transport)
        self.goodbyes = self.whereabouts = Whereabouts(self)

    def stored(self, table_id: str) -> Member | None:
        def member(data: dict[str, object]) -> Member:
            if "hosted" in data:
                return self.new(read(Hosted, data["hosted"], "hosted"), listing_in(data))
            return self.new(read(Joined, data.get("joined"), "joined"), listing_in(data))

        return self._data.documents.read(TABLE + table_id, member)

    def new(self, kept: Hosted | Joined, listing: Listing | None = None) -> Member:
        return TableKeeper(self._shell.page, self._data, self.transport, self._changed, kept, listing).member

    def tabs(self) -> dict[str, object]:
        documents = self._data.documents
        return {
            key.removeprefix(TABLE): documents.read(key, lambda data: data.get("tab")) for key in documents.keys(TABLE)
        }

    def carried_games(self) -> Iterator[AnyGame]:
        finished = Finished.load(self._data.documents)
        for game in finished.games:
            if game.get("carried_on"):
                with contextlib.suppress(HanafudaError):
                    yield finished.replayed(game.get("id")).game

    def invited(self, invitation: Invitation) -> Member:
        """Return the member for a link. A device that has a part in the table keeps it, even if the link is old."""
        known = self.whereabouts.take(invitation.table_id(self.transport))
        if isinstance(known, Hosting):
            return known
        if isinstance(known, Guest) and known.request.leaves and not known.me:
            known = None
        if known and (known.invitation == invitation or has_seat(known) or known.followed or known.request.leaves):
            if not known.me:
                known.move_to(invitation)
            return known
        return self.newcomer(invitation)

    def newcomer(self, invitation: Invitation) -> Member:
        return self.new(Joined.new(random.SystemRandom(), invitation, self._data.preferences.name))

    def _forget_the_idle(self, but: str) -> None:
        forget_idle_tables(self._data.documents, but)

    def _endings(self) -> object:
        return {table: one for table, one in listed_tables(self._data.documents).items() if one.ending}
