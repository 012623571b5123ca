"""What a seat may know. The table and the computer players get nothing else."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from hanafuda.engine.cards import DECK, MONTHS, Card, Cards, without
from hanafuda.engine.events import Captured, Event, HandEnded, Turned
from hanafuda.engine.hand import Captures, Pending, put
from hanafuda.engine.moves import Move
from hanafuda.engine.parsing import require
from hanafuda.engine.rules import Rules
from hanafuda.errors import InvalidInput


class Outcome(NamedTuple):
    """How a game ended. `winners` are seats, none after a tie that nobody wins; `scores` are by seat."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    resigned: int | None = None


class Barred(NamedTuple):
    card: Card
    reason: str


@dataclass(frozen=True, kw_only=True)
class View:
    """All that one seat may know. With no seat, what an onlooker may."""

    rules: Rules
    seat: int | None
    turn: int | None
    asked: str | None
    """What the seat on turn has to decide: an `Ask`, or one of the game's own. None once the game is over."""
    dealer: int
    order: tuple[int, ...]
    """The seats that play this hand, in the order of play. Empty until that is settled."""
    number: int
    moves: tuple[Move, ...]
    barred: tuple[Barred, ...]
    """On this seat's turn, the cards of `hand` that are no answer, and why."""
    hand: Cards
    captures: tuple[Captures, ...]
    """What each card of `hand` would take now."""
    hand_sizes: tuple[int, ...]
    field: Cards
    stock_size: int
    piles: tuple[Cards, ...]
    pile_of: tuple[int, ...]
    """Which of `piles` each seat captures into."""
    pending: Pending | None
    log: tuple[Event, ...]
    """Everything that has happened in this hand."""
    scores: tuple[int, ...]
    score_history: tuple[tuple[int, ...], ...]
    """The scores by seat at the start, and after each hand."""
    result: HandEnded | None
    outcome: Outcome | None

    @property
    def game(self) -> str:
        return self.rules.game

    @property
    def own_seat(self) -> int:
        """The seat, for code that has no use for an onlooker's view. That raises `InvalidInput`."""
        if self.seat is None:
            raise InvalidInput("this needs a seat's view, not an onlooker's")
        return self.seat

    @property
    def month(self) -> int:
        """The month that this hand stands for."""
        return month_of_hand(self.number)

    @property
    def captured(self) -> Cards:
        return tuple(card for pile in self.piles for card in pile)

    @property
    def unseen(self) -> Cards:
        """The cards in the stock and in the others' hands, in the deck's order."""
        seen = {*self.hand, *self.field, *self.captured, self.pending and self.pending.card}
        return tuple(card for card in DECK if card not in seen)

    @property
    def piles_as_turn_began(self) -> tuple[Cards, ...]:
        """The piles without what this turn's first card has taken, if its second has yet to land."""
        if self.pending and self.pending.from_stock:
            for event in takewhile(lambda event: not isinstance(event, Turned), reversed(self.log[:-1])):
                if isinstance(event, Captured) and event.seat == self.turn:
                    own = self.pile_of[event.seat]
                    return put(self.piles, own, without(self.piles[own], event.card, *event.taken))
        return self.piles

    def _repr_svg_(self) -> str:
        """Draw the view for a notebook."""
        from hanafuda.engine.picture import as_svg, rows_of

        hands = [self.hand if seat == self.seat and self.hand else size for seat, size in enumerate(self.hand_sizes)]
        return as_svg(rows_of(self, hands))

    def seats_of(self, pile: int) -> tuple[int, ...]:
        return tuple(seat for seat, own in enumerate(self.pile_of) if own == pile)

    def why_barred(self, card: Card) -> str | None:
        return next((reason for barred, reason in self.barred if barred == card), None)


def month_of_hand(number: int) -> int:
    return (number - 1) % len(MONTHS) + 1


def require_view(view: object) -> None:
    require(isinstance(view, View), f"expected a view, such as game.view(0), not {type(view).__name__}")
