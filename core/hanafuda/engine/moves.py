"""Moves, what a seat may be asked, and why a move is refused. A game adds decisions and reasons of its own."""

import functools
from enum import StrEnum
from typing import NamedTuple

from hanafuda.engine.cards import Card
from hanafuda.errors import HanafudaError, InvalidInput


class Verb(StrEnum):
    """The first word of a move, in any game."""

    PLAY = "play"
    TAKE = "take"
    NEXT = "next"
    SHOW = "show"
    KOIKOI = "koikoi"
    STOP = "stop"
    JOIN = "join"
    DROP = "drop"
    CHASE = "chase"
    PASS = "pass"
    YIELD = "yield"
    REFUSE = "refuse"
    MIZUTEN = "mizuten"
    LOOK = "look"
    SAGE = "sage"
    SHOBU = "shobu"
    CANCEL = "cancel"


WITH_A_CARD = (Verb.PLAY, Verb.TAKE, Verb.SHOW)
_VERBS = {verb.value: verb for verb in Verb}


class Ask(StrEnum):
    """What the seat on turn has to decide. One that is answered with a card is spelt as the answer's verb."""

    PLAY = "play"
    TAKE = "take"
    NEXT = "next"


class Move(NamedTuple):
    verb: str
    card: Card | None = None

    @classmethod
    @functools.lru_cache(maxsize=256)
    def parse(cls, text: str) -> "Move":
        """Read a move of any game, such as `play pine-crane` or `next`."""
        word, *cards = text.split() or [""]
        verb, names_a_card = _VERBS.get(word), word in WITH_A_CARD
        if names_a_card and not cards:
            raise InvalidInput(f"the move {word!r} needs a card")
        if not verb or len(cards) != names_a_card:
            raise InvalidInput(f"unknown move {text!r}")
        return cls(verb, Card(cards[0]) if cards else None)

    def __str__(self) -> str:
        return f"{self.verb} {self.card}" if self.card else str(self.verb)

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


NEXT = Move(Verb.NEXT)
LAYING = {card: Move(Verb.PLAY, card) for card in Card}
TAKING = {card: Move(Verb.TAKE, card) for card in Card}


def as_move(given: Move | str) -> Move:
    """Read a move. A `Move` too is read, since one built of plain strings equals a legal move, but holds no `Card`."""
    if type(given) is Move and type(given.card) is Card and given == LAYING[given.card]:  # as most are
        return LAYING[given.card]
    return Move.parse(str(given))


class Reason(StrEnum):
    OVER = "over"
    NOT_NOW = "not-now"
    NOT_IN_HAND = "not-in-hand"
    NO_MATCH = "no-match"


class IllegalMove(HanafudaError):
    """A well-formed move that the rules do not allow now. `reason` is a `Reason`, or one of the game's own."""

    def __init__(self, move: Move, reason: str, detail: str) -> None:
        super().__init__(f"'{move}' is not allowed: {detail}")
        self.move = move
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        # The usual way would call `__init__` with the message alone.
        return type(self), (self.move, self.reason, ""), {**vars(self), "args": self.args}
