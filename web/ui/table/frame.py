"""All that one picture of the table is drawn from. It holds a view, never the game."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from hanafuda.engine.cards import Card, Cards
from hanafuda.engine.moves import Move
from hanafuda.engine.view import View
from ui.base.markup import Content
from ui.base.ports import State
from ui.base.settings import Speed
from ui.table.beat import Beat
from ui.table.display import Display
from ui.table.scene import Scene
from ui.widgets.seats import SeatNames


class Mode(StrEnum):
    BUSY = "busy"
    WATCHING = "watching"
    """Nobody at this device plays this hand, so it may be skipped."""
    CHOICE = "choice"
    NOTE = "note"
    """A lesson has something to say."""
    SEEN = "seen"
    """A position from a link, in which this seat has no choice."""
    HANDOVER = "handover"
    RESULT = "result"
    FINAL = "final"

    @property
    def state(self) -> State:
        if self in (Mode.BUSY, Mode.WATCHING):
            return State.BUSY
        return State.OVER if self is Mode.FINAL else State.CHOICE


class Coach(NamedTuple):
    """What a lesson says at this point."""

    note: str
    """The lesson's id and the note's, as in the catalogues."""
    number: int
    of: int
    show: Cards
    light: Cards
    priced: bool
    """Whether the cards shown are captioned with their card points."""
    correction: str | None = None
    """What the wrong move that was just tried would have done."""


class Advice(NamedTuple):
    move: Move
    text: Callable[[], str]


class Task(NamedTuple):
    """A task for the person, which stands in place of the last move's story."""

    text: Callable[[], str]
    buttons: Callable[[], Content] = tuple
    light: Cards = ()


class Aids(NamedTuple):
    """The hint and the undo that a real game offers."""

    undo: bool


class Company(NamedTuple):
    """What is added where the other people are on devices of their own."""

    beside: tuple[Content, ...]
    """What is drawn beside each seat, in the order of the seats."""
    tools: Content
    under_result: Content
    is_awaited: bool
    """Whether the table waits for this person after a result, which then has its button to go on."""
    held_up: str | None = None
    """A text that says why the move that was made has had no answer."""


class Topic(StrEnum):
    """Something that a newcomer's table hides until it has been explained."""

    POINTS = "points"
    YAKU = "yaku"
    BURDENS = "burdens"
    STONES = "stones"


class Guidance(NamedTuple):
    """What makes a table a newcomer's. It is bare, but for the cards and the topics that have been `met`."""

    title: str
    guide: int
    """The seat of the figure who sits out and speaks."""
    met: tuple[Topic, ...]


class Extras(NamedTuple):
    """What a screen adds to the picture."""

    labels: bool = False
    """Whether cards bear their month and kind."""
    chatter: bool = False
    """Whether the cast speaks."""
    aids: Aids | None = None
    company: Company | None = None
    guidance: Guidance | None = None
    next_label: str | None = None
    """The words on the button that leads on from a result, in place of the usual ones."""
    account: bool = False
    """Whether a result shows its full account. The table fills this in itself, and the speed too."""
    speed: Speed = Speed.INSTANT


class Frame(NamedTuple):
    display: Display
    near_seat: int
    """The seat at the bottom of the screen."""
    mode: Mode
    beat: Beat
    pointed: Card | None = None
    selected: Move | None = None
    """The move that a finger has tapped once."""
    refused: Card | None = None
    """The barred card that was tapped."""
    hint: Advice | None = None
    coach: Coach | None = None
    task: Task | None = None
    extras: Extras = Extras()
    picked: Card | None = None
    """The card of the hand that is being dragged, or that was picked up before the person's turn."""
    tip: str | None = None
    """The line that explains something to a newcomer."""

    @classmethod
    def at_rest(cls, display: Display, near_seat: int, mode: Mode) -> "Frame":
        return cls(display, near_seat, mode, Beat(Scene.at_rest(display.view, display.seats.purses())))

    @property
    def view(self) -> View:
        return self.display.view

    @property
    def names(self) -> SeatNames:
        return self.display.names

    @property
    def scene(self) -> Scene:
        return self.beat.scene

    @property
    def in_question(self) -> Card | None:
        return self.pointed or self.refused

    @property
    def lit(self) -> Cards:
        """The cards that a hint or a lesson points out."""
        if self.hint and self.hint.move.card:
            return (self.hint.move.card,)
        return self.coach.light if self.coach else self.task.light if self.task else ()

    @property
    def ringed(self) -> Move | None:
        """The move whose button has a ring: the one that is selected, or else the hint's."""
        return self.selected or (self.hint.move if self.hint else None)

    def untouched(self) -> "Frame":
        return self._replace(pointed=None, selected=None, refused=None)

    def busy(self) -> "Frame":
        """The same picture, in which nothing can be chosen."""
        return Frame(self.display, self.near_seat, Mode.BUSY, self.beat)
