"""All that one picture of the table is drawn from. It holds a view, never the game."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from hanafuda import Card, IllegalMove, Move, View
from hanafuda.cards import Cards
from ui.cast import Cast
from ui.markup import Html
from ui.ports import Entrance, State
from ui.table.scene import Scene


class Mode(StrEnum):
    BUSY = "busy"
    WATCHING = "watching"
    """Only computers play this hand, so it may be skipped."""
    CHOICE = "choice"
    READING = "reading"
    """A lesson has something to say."""
    HANDOVER = "handover"
    RESULT = "result"
    FINAL = "final"

    @property
    def state(self) -> State:
        if self in (Mode.BUSY, Mode.WATCHING):
            return State.BUSY
        return State.OVER if self is Mode.FINAL else State.CHOICE


class Beat(NamedTuple):
    """One step of showing a move. Times are milliseconds at normal speed."""

    scene: Scene
    flight: int = 0
    hold: int = 0
    caption: str | None = None
    entrances: tuple[Entrance, ...] = ()
    moving: Cards = ()
    onto: Card | None = None
    """The field card that the lifted card is slapped on."""
    speech: tuple[int, str] | None = None
    moment: Html | None = None
    """Shown large, in the middle of the field."""
    cutting: bool = False
    received: tuple[int, int] | None = None
    """A seat, and the amount that is flying to it."""
    sound: str | None = None


class Coach(NamedTuple):
    """What a lesson says at this point."""

    note: str
    """The lesson's id and the note's, as in the catalogues."""
    number: int
    of: int
    show: Cards
    light: Cards
    correction: str | None = None
    """What the wrong move that was just tried would have done."""


class Hint(NamedTuple):
    move: Move
    text: Callable[[], str]


class Aids(NamedTuple):
    """A real game offers a hint and undo."""

    undo: bool


class Frame(NamedTuple):
    view: View
    cast: Cast
    near_seat: int
    """The seat at the bottom of the screen."""
    mode: Mode
    beat: Beat
    pointed: Card | None = None
    selected: Move | None = None
    """The move that a finger has tapped once."""
    refusal: IllegalMove | None = None
    hint: Hint | None = None
    coach: Coach | None = None
    aids: Aids | None = None
    labels: bool = False
    """Cards bear their month and kind."""

    @property
    def scene(self) -> Scene:
        return self.beat.scene

    @property
    def in_question(self) -> Card | None:
        return self.pointed or (self.refusal.move.card if self.refusal else None)

    @property
    def lit(self) -> Cards:
        """The cards that a hint or a lesson points out."""
        if self.hint and self.hint.move.card:
            return (self.hint.move.card,)
        return self.coach.light if self.coach else ()
