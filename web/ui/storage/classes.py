"""The classes that this device has a part in. Each is a document, and so is each of a teacher's tables."""

from dataclasses import dataclass, replace

from hanafuda.engine.parsing import read
from hanafuda.games.catalogue import GAMES
from ui.storage.documents import Documents
from ui.storage.tables import is_idle

CLASS = "class-"
"""The beginning of a class's key in the storage. The class's id follows it."""
_TABLE = "class.table-"


@dataclass(frozen=True)
class ClassListing:
    """What the start screen needs, which can be read without the code for friends."""

    game: str
    """The game, or "" for a device that has no part in the class."""
    pupils: int | None
    """How many have come, on the teacher's device."""
    touched: int
    """When the class was last on the screen, in seconds since 1970."""
    has_ended: bool = False
    untold: int = 0
    """How many have yet to answer this device's goodbye: pupils of an ended class, or a leaver's teacher."""
    is_dismissed: bool = False
    """Whether the person has said to forget the class. Its keys stay until its goodbye has been heard."""


def tables_of(class_id: str) -> str:
    """Return the beginning of the keys of a teacher's tables. A table's number follows it."""
    return f"{_TABLE}{class_id}-"


def listed_classes(documents: Documents) -> dict[str, ClassListing]:
    """Return the classes that the start screen lists, by id, the latest first."""
    classes = sorted(_listings(documents).items(), key=lambda item: -item[1].touched)
    return {class_id: listing for class_id, listing in classes if listing.game in GAMES}


def classes_that_owe(documents: Documents) -> list[str]:
    return [class_id for class_id, listing in _listings(documents).items() if listing.untold]


def forget_class(documents: Documents, class_id: str) -> None:
    for key in (*documents.keys(tables_of(class_id)), CLASS + class_id):
        documents.remove(key)


def forget_idle_classes(documents: Documents, but: str) -> None:
    """Remove the classes that this device has long had no part in. Any other is kept until its owner ends it."""
    for class_id, listing in _listings(documents).items():
        if not listing.game and is_idle(listing.touched) and class_id != but:
            forget_class(documents, class_id)


def class_listing_in(data: dict[str, object]) -> ClassListing:
    return read(ClassListing, data.get("listing"), "listing")


def _listings(documents: Documents) -> dict[str, ClassListing]:
    found = {key.removeprefix(CLASS): documents.read(key, class_listing_in) for key in documents.keys(CLASS)}
    return {class_id: _as_of_today(listing) for class_id, listing in found.items() if listing}


def _as_of_today(listing: ClassListing) -> ClassListing:
    """Give up a goodbye that has long gone unanswered. A pupil who has left then has no more part in the class."""
    if listing.untold and is_idle(listing.touched):
        return replace(listing, untold=0, game=listing.game if listing.has_ended else "")
    return listing
