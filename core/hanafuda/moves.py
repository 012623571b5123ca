"""Moves, and the reasons for refusing one."""

from enum import StrEnum
from typing import NamedTuple

from hanafuda.cards import Card, Cards
from hanafuda.errors import HanafudaError, InvalidInput
from hanafuda.yaku import Yaku


class Verb(StrEnum):
    PLAY = "play"
    TAKE = "take"
    SHOW = "show"
    KOIKOI = "koikoi"
    STOP = "stop"
    JOIN = "join"
    DROP = "drop"
    CHASE = "chase"
    PASS = "pass"
    YIELD = "yield"
    REFUSE = "refuse"
    NEXT = "next"


_NAME_A_CARD = (Verb.PLAY, Verb.TAKE, Verb.SHOW)


class Move(NamedTuple):
    verb: Verb
    card: Card | None = None

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move such as `play pine-crane` or `stop`."""
        match text.split():
            case [verb, card] if verb in _NAME_A_CARD:
                return cls(Verb(verb), Card(card))
            case [verb] if verb in _NAME_A_CARD:
                raise InvalidInput(f"the move {verb!r} needs a card")
            case [verb] if verb in tuple(Verb):
                return cls(Verb(verb))
        raise InvalidInput(f"unknown move {text!r}")

    def __str__(self) -> str:
        return f"{self.verb} {self.card}" if self.card else str(self.verb)

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


class Reason(StrEnum):
    OVER = "over"
    NOT_NOW = "not-now"
    NOT_IN_HAND = "not-in-hand"
    ALREADY_SHOWN = "already-shown"
    NO_MATCH = "no-match"
    BURDEN = "burden"
    HEAVIER_BURDEN = "heavier-burden"


class Threat(NamedTuple):
    """A yaku of another player's that a discard would feed."""

    seat: int
    yaku: Yaku
    held: Cards


class IllegalMove(HanafudaError):
    """A well-formed move that the rules do not allow now. `threats` are those of a burden."""

    def __init__(self, move: Move, reason: Reason, detail: str, threats: tuple[Threat, ...] = ()) -> None:
        super().__init__(f"'{move}' is not allowed: {detail}")
        self.move = move
        self.reason = reason
        self.threats = threats
