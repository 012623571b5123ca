"""How a person did on deals that went to or came from a friend, so that either's link can be compared at once."""

from dataclasses import dataclass

from ui.base.packing import as_text
from ui.storage.documents import Document
from ui.storage.limits import require_at_most, require_id, require_time
from ui.storage.saves import Scorecard, standing

MOST_PLAYED = 200


@dataclass(frozen=True)
class Played:
    deals: str
    """The id of the deals, as `deals_id` makes it."""
    showing: Scorecard
    """The scorecard, under the key that the format gives it."""
    noted: int

    def __post_init__(self) -> None:
        require_id(self.deals)
        require_time("noted", self.noted)


@dataclass(frozen=True)
class Challenges(Document):
    KEY = "challenges"

    played: tuple[Played, ...] = ()
    """The latest sets of deals that were played, oldest first."""

    def __post_init__(self) -> None:
        require_at_most("played", self.played, MOST_PLAYED)

    def scorecard_on(self, deals: str) -> Scorecard | None:
        return next((one.showing for one in self.played if one.deals == deals), None)

    def adding(self, new: Played) -> "Challenges":
        """Return the list with a try added. Only the first try at a set of deals counts."""
        return self if self.scorecard_on(new.deals) else Challenges((*self.played, new)[-MOST_PLAYED:])

    def joined(self, other: "Challenges") -> list[Played]:
        """Two devices' lists as one, oldest first. Of deals that were played on both, the worse result stands."""

        def rank(one: Played) -> tuple[object, ...]:
            return standing(one.showing.verdict, one.showing.scores), as_text(one)

        worst = {one.deals: one for one in sorted((*self.played, *other.played), key=rank, reverse=True)}
        return sorted(worst.values(), key=lambda one: (one.noted, one.deals))
