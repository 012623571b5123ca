"""What fills the page. The app hands the present screen whatever the person does."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from hanafuda import Card, Move
from ui.markup import Content, Html
from ui.ports import State

if TYPE_CHECKING:
    from ui.app import App


class Screen(ABC):
    places_notices = False

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self) -> Html: ...

    @property
    def state(self) -> State:
        return State.MENU

    @property
    def parameters(self) -> dict[str, str]:
        """The link parameters by which a reload comes back here."""
        return {}

    @property
    def is_mid_hand(self) -> bool:
        return False

    def game_menu(self) -> tuple[str, Content] | None:
        """The title of the settings, and what stands above them, if they are a game's menu too."""
        return None

    def act(self, *action: str) -> bool:
        """Do what a `data-act` button says. True if the page is then to be drawn."""
        return False

    def change(self, name: str, value: str) -> None:
        """A control of this screen has a new value."""
        return

    def press(self, move: Move, by_finger: bool, repeated: bool) -> None:
        """A `data-move` button was pressed. `repeated` is the second click of a double click."""
        return

    def point(self, card: Card | None) -> None:
        return None

    def pause(self, paused: bool) -> None:
        return None

    def storage_changed(self) -> None:
        """Another tab has written something."""
        return

    def leave(self) -> None:
        return None
