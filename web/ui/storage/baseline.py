"""What a record of format version 1 held of one kind of game. It never changes.

Version 1 named only its last ten games, and kept bare figures of the rest. The rules by which those meet the ledger
are in docs/programming/formats.md.
"""

from dataclasses import dataclass

from hanafuda.engine.parsing import require
from hanafuda.games.catalogue import require_game
from ui.storage.ledger import Ledger
from ui.storage.limits import require_at_most
from ui.storage.rating import Rating
from ui.storage.saves import PLACES
from ui.storage.sums import Sums
from ui.storage.title import MATCHES_COUNTED

MOST_NAMED = 10
MOST_COUNTED = 400 + MOST_NAMED + len(PLACES)
"""Version 1 knew of 400 days, of the games that it named, and of the saved games."""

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
    begun: tuple[tuple[str, int], ...] = ()
    """The id of each game that it named or had not finished, and a time before which that was not begun."""

    def __post_init__(self) -> None:
        require_game(self.game)
        require_at_most("named", self.named, MOST_NAMED)
        require_at_most("matches", self.matches, MATCHES_COUNTED)
        require_at_most("counted", self.counted.split(), MOST_COUNTED)
        require_at_most("begun", self.begun, MOST_NAMED + len(PLACES))

    def check(self) -> None:
        """Check what is packed, as a file's must be."""
        require(all(end.game == self.game for end in self.named.ends), "named holds a game of another kind")
        require(sum(end.opponent > 0 for end in self.named.ends) <= self.rating.games, "too many games are rated")

    def has_counted(self, game_id: str) -> bool:
        return f" {game_id} " in f" {self.counted} "
