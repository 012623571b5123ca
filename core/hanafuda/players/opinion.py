"""What a computer player makes of a position."""

from collections.abc import Mapping
from typing import NamedTuple

from hanafuda.engine.cards import Card
from hanafuda.engine.moves import Move


class Opinion(NamedTuple):
    move: Move
    behind: Mapping[Move, float]
    """How much worse other moves are, in what the game pays."""
    taking: Card | None = None
    """The field card for which the search chose the move, where the card laid can take either of two."""
