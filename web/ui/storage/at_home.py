"""The saved games of which no other device can have a copy."""

from dataclasses import dataclass

from ui.storage.documents import Document, Documents
from ui.storage.limits import require_at_most
from ui.storage.saves import PLACES, Save


@dataclass(frozen=True)
class AtHome(Document):
    """The games that were begun here and have not been exported since. Any other may be finished elsewhere too."""

    KEY = "at-home"

    games: tuple[tuple[str, str], ...] = ()
    """The key and the id of each."""

    def __post_init__(self) -> None:
        require_at_most("games", self.games, len(PLACES))

    @classmethod
    def note_export(cls, documents: Documents) -> None:
        documents.remove(cls.KEY)

    def holds(self, save: Save) -> bool:
        return (save.key, save.id) in self.games

    def adding(self, save: Save) -> "AtHome":
        return AtHome(tuple(sorted((dict(self.games) | {save.key: save.id}).items())))
