"""The matches of Koi-Koi that make a person's title."""

from dataclasses import dataclass

from ui.storage.limits import require_at_most

MATCHES_COUNTED = 10


@dataclass(frozen=True)
class Title:
    wins: tuple[bool, ...] = ()
    """Whether each match that counts now was won, oldest first."""
    raised_by: str = ""
    """The id of the last of those matches, if it raised the title."""

    def __post_init__(self) -> None:
        require_at_most("wins", self.wins, MATCHES_COUNTED)

    def after(self, game_id: str, is_won: bool) -> "Title":
        wins = (*self.wins, is_won)[-MATCHES_COUNTED:]
        return Title(wins, game_id if sum(wins) > sum(self.wins) else "")

    def was_raised_by(self, game_id: str) -> bool:
        return game_id == self.raised_by
