"""One hand, as far as both games agree: lay a card, turn one over, capture by month."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, TypeVar

from hanafuda.cards import Card, Cards, in_deck_order, of_month, without
from hanafuda.events import Captured, Dealt, Declaration, Event, Laid, Left, Turned
from hanafuda.moves import IllegalMove, Move, Reason, Verb

T = TypeVar("T")

Captures = tuple[Cards, ...]
"""The captures allowed to a laid card: none for a discard, two for a choice."""


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    field: Cards
    stock: Cards

    @classmethod
    def from_deck(cls, deck: Cards, seats: int, each: int, field: int) -> "Deal":
        """Deal by seat, not from the dealer, so that a seed gives a seat the same cards whoever deals."""
        held = seats * each
        hands = tuple(deck[start : start + each] for start in range(0, held, each))
        return cls(hands, deck[held : held + field], deck[held + field :])

    def announced(self, dealer: int) -> Dealt:
        return Dealt(dealer, len(self.hands[0]), self.field, len(self.stock))


class Pending(NamedTuple):
    """A laid card whose player has yet to pick one of two field cards."""

    card: Card
    options: Cards
    from_stock: bool


def captures(card: Card, field: Cards) -> Captures:
    matches = of_month(card.month, field)
    if len(matches) == 2:
        return (matches[:1], matches[1:])
    return (matches,) if matches else ()


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def seats_from(first: int, seats: int) -> tuple[int, ...]:
    """Every seat, anticlockwise."""
    return tuple((first + step) % seats for step in range(seats))


@dataclass(frozen=True, kw_only=True)
class Hand(ABC):
    """The whole truth about a hand, hidden cards included. It involves no chance."""

    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    field: Cards
    stock: Cards
    piles: tuple[Cards, ...]
    pending: Pending | None = None
    log: tuple[Event, ...] = ()

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.over:
            return ()
        if self.pending:
            return tuple(Move(Verb.TAKE, card) for card in self.pending.options)
        return self._choices()

    def apply(self, move: Move) -> Self:
        if move not in self.moves:
            raise self.refusal(move)
        if self.pending and move.card:
            return self._land(self.pending.card, (move.card,), self.pending.from_stock)
        return self._choose(move)

    def refusal(self, move: Move) -> IllegalMove:
        """Why a move that is not among `moves` is not."""
        moves = self.moves
        if not moves:
            return IllegalMove(move, Reason.OVER, "the hand is over")
        allowed = ", ".join(map(str, moves))
        if move.card is None or move.verb is not moves[0].verb:
            return IllegalMove(move, Reason.NOT_NOW, f"seat {self.turn} must choose from: {allowed}")
        if self.pending:
            return IllegalMove(move, Reason.NO_MATCH, f"{self.pending.card} allows only: {allowed}")
        if move.card not in self.hands[self.turn]:
            return IllegalMove(move, Reason.NOT_IN_HAND, f"seat {self.turn} does not hold {move.card}")
        return self._refuse_held(move, move.card)

    @abstractmethod
    def pile_of(self, seat: int) -> int:
        """Which of `piles` a seat captures into."""

    @abstractmethod
    def captures(self, card: Card) -> Captures: ...

    @abstractmethod
    def _choices(self) -> tuple[Move, ...]:
        """The moves, when no capture is pending."""

    @abstractmethod
    def _choose(self, move: Move) -> Self:
        """Make one of `_choices`."""

    @abstractmethod
    def _refuse_held(self, move: Move, card: Card) -> IllegalMove:
        """Why a card of the player's own may not be used."""

    @abstractmethod
    def _end_turn(self) -> Self: ...

    def _after_capture(self, cards: Cards) -> Self:
        return self

    def _note(self, *events: Event) -> Self:
        return replace(self, log=self.log + events)

    def _lay(self, card: Card, declaration: Declaration | None = None) -> Self:
        hands = put(self.hands, self.turn, without(self.hands[self.turn], card))
        laid = replace(self, hands=hands, log=(*self.log, Laid(self.turn, card, declaration)))
        return laid._match(card, from_stock=False)

    def _turn_over(self) -> Self:
        card = self.stock[0]
        turned = replace(self, stock=self.stock[1:], log=(*self.log, Turned(self.turn, card)))
        return turned._match(card, from_stock=True)

    def _match(self, card: Card, from_stock: bool) -> Self:
        match self.captures(card):
            case [first, second]:
                return replace(self, pending=Pending(card, first + second, from_stock))
            case [only]:
                return self._land(card, only, from_stock)
        return self._land(card, (), from_stock)

    def _land(self, card: Card, taken: Cards, from_stock: bool) -> Self:
        if taken:
            pile = self.pile_of(self.turn)
            landed = replace(
                self,
                pending=None,
                field=without(self.field, *taken),
                piles=put(self.piles, pile, in_deck_order((*self.piles[pile], card, *taken))),
                log=(*self.log, Captured(self.turn, card, taken)),
            )._after_capture((card, *taken))
        else:
            landed = replace(self, field=(*self.field, card), log=(*self.log, Left(self.turn, card)))
        return landed._end_turn() if from_stock else landed._turn_over()
