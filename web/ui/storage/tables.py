"""The tables with friends that this device has a part in. Each is a document, and holds that seat's keys."""

import time
from dataclasses import dataclass, replace
from enum import StrEnum

from hanafuda.engine.parsing import read
from hanafuda.games.catalogue import GAMES
from ui.storage.documents import Documents

TABLE = "table-"
"""The beginning of a table's key in the storage. The table's id follows it."""
_IDLE_FOR = 14 * 24 * 3600


class Ending(StrEnum):
    MOVED = "moved"
    """The game goes on at another table, to which this device has not gone."""
    CLOSING = "closing"
    LEAVING = "leaving"


@dataclass(frozen=True)
class Listing:
    """What the start screen needs, which can be read without the code for friends."""

    game: str
    """The game, or "" until the host has been heard."""
    others: tuple[str, ...]
    """The names of the other people, or at a table that is closing of those who have not answered."""
    hand: int
    """The number of the hand in play, or 0."""
    has_seat: bool
    """Whether this device has a seat, or hosts, or is waiting for the host's first answer or for a goodbye's."""
    touched: int
    """When the table was last on the screen, in seconds since 1970."""
    ending: Ending | None = None
    owes_goodbye: bool = False
    """Whether the page is to go on the line for this table without showing it."""
    is_dismissed: bool = False
    """Whether the person has taken the table off the start screen, and so has left it."""


def listed_tables(documents: Documents) -> dict[str, Listing]:
    """Return the tables that the start screen lists, by id, the latest first."""
    tables = sorted(_listings(documents).items(), key=lambda table: -table[1].touched)
    tables = [(key, one) for key, one in tables if not (one.ending and is_idle(one.touched))]
    return {key.removeprefix(TABLE): one for key, one in tables if one.has_seat and one.game in ("", *GAMES)}


def tables_that_owe(documents: Documents) -> list[str]:
    listings = _listings(documents).items()
    return [key.removeprefix(TABLE) for key, one in listings if one.owes_goodbye and not is_idle(one.touched)]


def dismiss_table(documents: Documents, table: str) -> None:
    """Take a table off the start screen. Its keys stay until its goodbye has been heard."""
    if data := documents.read(TABLE + table, dict):
        listing = replace(listing_in(data), has_seat=False, owes_goodbye=True, is_dismissed=True)
        documents.write(TABLE + table, data | {"listing": replace(listing, touched=int(time.time()))})


def forget_idle_tables(documents: Documents, but: str) -> None:
    """Remove the tables that have long been idle. A game in play is kept for as long as it takes."""
    for key, listing in _listings(documents).items():
        if not (listing.has_seat and listing.hand) and is_idle(listing.touched) and key != TABLE + but:
            documents.remove(key)


def listing_in(data: dict[str, object]) -> Listing:
    return read(Listing, data.get("listing"), "listing")


def is_idle(touched: int) -> bool:
    return time.time() - touched > _IDLE_FOR


def _listings(documents: Documents) -> dict[str, Listing]:
    return {key: found for key in documents.keys(TABLE) if (found := documents.read(key, listing_in))}
