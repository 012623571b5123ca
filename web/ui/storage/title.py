"""The matches of Koi-Koi that make a person's title."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ui.storage.limits import require_at_most
from ui.storage.rating import Scored, in_order

MATCHES_COUNTED = 10
_KEPT = 2 * MATCHES_COUNTED
"""How many matches are kept. The earlier ones move up if a merge finds that a match was counted long ago."""


@dataclass(frozen=True)
class TitleMatches:
    latest: tuple[Scored, ...] = ()
    earlier: tuple[bool, ...] = ()
    """Whether each match of format version 1 was won. Those matches had no ids."""
    earlier_games: int = 0
    """How many games of Koi-Koi had been played by the last of the `earlier` matches."""
    earlier_promotion: str = ""
    """The id of the last of the `earlier` matches, if it raised the title."""

    def __post_init__(self) -> None:
        require_at_most("latest", self.latest, _KEPT)
        require_at_most("earlier", self.earlier, MATCHES_COUNTED)

    @property
    def wins(self) -> tuple[bool, ...]:
        """Whether each match that counts now was won, oldest first."""
        return self._all[-MATCHES_COUNTED:]

    def was_raised_by(self, game_id: str) -> bool:
        """Whether this is the last match that counted, and it raised the title."""
        if not self.latest:
            return game_id == self.earlier_promotion
        return game_id == self.latest[-1].id and sum(self.wins) > sum(self._all[:-1][-MATCHES_COUNTED:])

    def adding(self, *matches: Scored) -> "TitleMatches":
        return replace(self, latest=in_order((*self.latest, *matches))[-_KEPT:])

    def keeping(self, stands: Callable[[Scored], bool]) -> "TitleMatches":
        return replace(self, latest=tuple(filter(stands, self.latest)))

    def merged(self, other: "TitleMatches") -> "TitleMatches":
        def reach(title: TitleMatches) -> tuple[object, ...]:
            # Two lists without ids may be of the same matches, so the one that comes after more games stands.
            return title.earlier_games, len(title.earlier), -sum(title.earlier), title.earlier, title.earlier_promotion

        return max(self, other, key=reach).adding(*self.latest, *other.latest)

    @property
    def _all(self) -> tuple[bool, ...]:
        return (*self.earlier, *(match.credit == 1 for match in self.latest))
