"""What the page needs of a browser."""

from collections.abc import Coroutine, Mapping
from enum import StrEnum
from typing import NamedTuple, Protocol

from ui.markup import Html


class State(StrEnum):
    """The values of `<html data-state>` once Python is ready."""

    MENU = "menu"
    CHOICE = "choice"
    BUSY = "busy"
    OVER = "over"
    ERROR = "error"


class Entrance(NamedTuple):
    """An element that flies in from where another element is."""

    element: str
    origin: str
    turns_over: bool = False
    delay: float = 0
    """As a share of the flight's duration."""


class Motion(NamedTuple):
    """How the next picture is reached: cards glide from where they were, and new things fly in."""

    milliseconds: float
    entrances: tuple[Entrance, ...] = ()


class Page(Protocol):
    query: str
    """The link's parameters."""
    fragment: str
    site: str
    """The address of the site's folder."""
    language: str
    """The browser's language, as far as we speak it."""

    def show(self, screen: Html, state: State, motion: Motion | None = None) -> None: ...
    def show_dialog(self, content: Html | None) -> None: ...
    def dress(self, language: str, theme: str, text: str, title: str) -> None: ...
    def replace_address(self, query: str, fragment: str) -> None: ...
    def copy_link(self, confirmation: str) -> None: ...
    def announce(self, text: str) -> None: ...
    def sound(self, name: str, delay: float) -> None: ...
    def finish_motion(self) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def print_page(self) -> None: ...
    def keep_awake(self, wanted: bool) -> None: ...
    def tell_host(self, event: str, detail: Mapping[str, object]) -> None: ...
    def ask_to_keep_storage(self) -> None: ...
    def spawn(self, work: Coroutine[None, None, None]) -> None: ...


class StorageRefused(Exception):
    """The browser denies storage, or it is full."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str | None) -> None: ...
    def names(self) -> list[str]: ...
