"""A device without a page that goes from table to table, as the page does."""

import json
import random

from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import Move
from hanafuda.engine.parsing import read
from hanafuda.formats.messages import Update
from tools.friends.device import BareDevice
from tools.friends.mock_relay import MockLine, MockRelay
from ui.relay.guest import Guest, Joined
from ui.relay.hosting import Hosted, Hosting
from ui.relay.member import Member
from ui.relay.messages import Sheet
from ui.relay.outpost import Outpost
from ui.relay.signpost import Signpost
from ui.relay.whereabouts import Whereabouts


class Traveller:
    member: Member
    """The member that is on the screen, or was last."""

    def __init__(self, relay: MockRelay, chance: random.Random) -> None:
        self.relay, self.chance = relay, chance
        self.documents: dict[str, tuple[type[Hosted | Joined], str]] = {}
        """What is stored for each table."""
        self.games: dict[str, tuple[Sheet, int, AnyGame]] = {}
        self.seen: list[tuple[str, Update]] = []
        self.chosen: set[tuple[str, int, Move]] = set()
        self.whereabouts = Whereabouts(self)
        self.has_left = False
        self.keys: set[str] = set()
        """Every key under which this device has been at a table."""

    @property
    def lines(self) -> list[MockLine]:
        users = ((line, line.user) for line in self.relay.lines)
        owners = ((line, user.owner) for line, user in users if isinstance(user, Member | Signpost | Outpost))
        return [line for line, owner in owners if isinstance(owner, _Part) and owner.traveller is self]

    def show(self, member: Member) -> None:
        self.member = member
        self.whereabouts.show(member)

    def play(self) -> None:
        assert isinstance(self.member.owner, _Part)
        self.member.owner.play()

    def leave(self) -> None:
        self.has_left = True
        self.member.leave()
        self.whereabouts.put_away(self.member)

    def restart(self) -> None:
        """Start again with nothing but what is stored."""
        for line in self.lines:
            line.cut()
        for member in (self.member, *self.whereabouts.owing.values()):
            member.close()
        self.whereabouts = Whereabouts(self)
        if not self.has_left and (stored := self.whereabouts.take(self.member.table_id)):
            self.show(self.whereabouts.latest(stored))
        for table_id in [*self.documents]:
            self.whereabouts.resume(table_id)

    def stored(self, table_id: str) -> Member | None:
        if table_id not in self.documents:
            return None
        kind, text = self.documents[table_id]
        return self.new(read(kind, json.loads(text)))

    def new(self, kept: Hosted | Joined) -> Member:
        part = _Part(self)
        part.member = Hosting(part, kept) if isinstance(kept, Hosted) else Guest(part, kept)
        self.keys.add(part.member.key)
        return part.member

    def tabs(self) -> dict[str, object]:
        return {table_id: table_id for table_id in self.documents}

    def carried_games(self) -> list[AnyGame]:
        return [game for sheet, _, game in self.games.values() if sheet.carried_on]

    def put_back(self, part: Member) -> None:
        if part.request.leaves:
            self.documents.pop(part.table_id, None)


class _Part(BareDevice):
    """The owner of a traveller's member at one table."""

    def __init__(self, traveller: Traveller) -> None:
        super().__init__(traveller.relay, traveller.chance)
        self.traveller, self.seen, self.chosen = traveller, traveller.seen, traveller.chosen

    def keep(self, kept: object) -> bool:
        assert isinstance(kept, Hosted | Joined)
        super().keep(kept)
        self.traveller.documents[self.member.table_id] = type(kept), self.stored
        return True

    def changed(self) -> None:
        super().changed()
        self.traveller.whereabouts.changed(self.member)

    def finished(self, sheet: Sheet, seat: int, game: AnyGame) -> None:
        self.traveller.games[sheet.id] = sheet, seat, game
