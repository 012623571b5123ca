"""The field in which a person types their name."""

from collections.abc import Callable

from ui.base.markup import Html, h
from ui.base.setup import LONGEST_NAME
from ui.base.words import t
from ui.storage.saved_data import SavedData
from ui.widgets.controls import text_field, too_long


class Naming:
    def __init__(self, data: SavedData, name: str, rename: Callable[[str], None]) -> None:
        self._data, self._typed, self._rename = data, name, rename

    def draw(self) -> Html:
        complaint = too_long(self._typed, LONGEST_NAME)
        entry = text_field(t("friends.name"), "name", self._typed, enterkeyhint="done")
        return h("div.naming", entry, h("p.fault", complaint, role="alert") if complaint else None, id="naming")

    def change(self, typed: str) -> None:
        """Take what has been typed. A name that is too long stays in the field, and is not used."""
        self._typed = typed
        if not too_long(typed, LONGEST_NAME):
            self._data.prefer("name", typed.strip())
            self._rename(typed.strip())
