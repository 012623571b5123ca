"""What a record of format version 1 held of one kind of game. It never changes.

Version 1 named only some of its games, and kept bare figures of the rest. The rules by which those meet the ledger
are in docs/programming/formats.md.
"""

from dataclasses import dataclass

from hanafuda.engine.parsing import require
from hanafuda.games.catalogue import require_game
from ui.storage.ledger import End, Ledger
from ui.storage.limits import require_at_most
from ui.storage.rating import Rating
from ui.storage.saves import PLACES, is_daily_id
from ui.storage.sums import Sums
from ui.storage.title import MATCHES_COUNTED

RESULTS_LISTED, DAYS_LISTED = 10, 400
"""The lengths of version 1's lists."""
_MOST_KNOWN = RESULTS_LISTED + DAYS_LISTED + len(PLACES)

_NO_SUMS, _UNRATED, _NONE = Sums(), Rating(), Ledger()


@dataclass(frozen=True, order=True)
class Match:
    """A match that counts for the title."""

    order: int
    id: str
    """The game's id, or "" if it is not known."""
    is_won: bool


@dataclass(frozen=True)
class Baseline:
    game: str
    named: Ledger = _NONE
    """The games that it named. Their hands are in `bare`."""
    bare: Sums = _NO_SUMS
    """Its totals, without the tallies of the named games."""
    rating: Rating = _UNRATED
    matches: tuple[Match, ...] = ()
    raised_by: str = ""
    counted: str = ""
    """The other ids under which it is known to have counted a game, with a space between."""

    def __post_init__(self) -> None:
        require_game(self.game)
        require_at_most("named", self.named, _MOST_KNOWN)
        require_at_most("matches", self.matches, MATCHES_COUNTED)
        require_at_most("counted", self.counted.split(), _MOST_KNOWN)

    def check(self) -> None:
        """Check what is packed, as a file's must be."""
        require(all(end.game == self.game for end in self.named.ends), "named holds a game of another kind")
        require(sum(end.opponent > 0 for end in self.named.ends) <= self.rating.games, "too many games are rated")

    def has_counted(self, game_id: str) -> bool:
        return f" {game_id} " in f" {self.counted} "

    def keeps_its_own_end_of(self, end: End) -> bool:
        """Whether it counted this game, by an end that it did not keep and that may be as bad as this one."""
        tallies = (tally for tally in self.bare.tallies if tally.against == end.against)
        return self.has_counted(end.id) and any(end.won or tally.won < tally.games for tally in tallies)

    def may_have_forgotten(self, end: End) -> bool:
        """Whether a game that it does not know may be in its bare figures."""
        if is_daily_id(end.id) and len(self.named) + len(self.counted.split()) < DAYS_LISTED:
            return False
        return all(end.ended <= first.ended for first in self.named.ends[:1])
