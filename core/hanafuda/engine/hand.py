"""One hand, as far as all games agree: lay a card, turn one over, capture by month."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Self, TypeVar

from hanafuda.engine.cards import CARDS_BY_MONTH, Card, Cards, in_deck_order, without
from hanafuda.engine.copying import derived, replace
from hanafuda.engine.events import Captured, Dealt, Event, Extended, HandEnded, Laid, Left, Turned
from hanafuda.engine.moves import LAYING, TAKING, Ask, IllegalMove, Move, Reason

T = TypeVar("T")

Captures = tuple[Cards, ...]
"""The captures allowed to a laid card: none for a discard, two for a choice."""
_Log = tuple[Event, ...]

# There are few such events, and finding one is quicker than making it.
_laid, _turned, _captured, _left = cache(Laid), cache(Turned), cache(Captured), cache(Left)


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

    def hand_fields(self, dealer: int, before: Iterable[Event] = ()) -> dict[str, Any]:
        """Return the fields of a `Hand` that the deal decides. `before` are the events that led up to it."""
        return {
            "dealer": dealer,
            "turn": dealer,
            "hands": tuple(map(in_deck_order, self.hands)),
            "field": self.field,
            "stock": self.stock,
            "log": (*before, Dealt(dealer, len(self.hands[0]), self.field, len(self.stock))),
        }


class Pending(NamedTuple):
    """A laid card whose player has yet to pick one of two field cards."""

    card: Card
    options: Cards
    from_stock: bool


def captures(card: Card, field: Cards) -> Captures:
    matches = CARDS_BY_MONTH[card.month].intersection(field)
    if len(matches) < 2:
        return (tuple(matches),) if matches else ()
    in_order = tuple(filter(matches.__contains__, field))
    return (in_order[:1], in_order[1:]) if len(matches) == 2 else (in_order,)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@cache
def seats_from(first: int, seats: int) -> tuple[int, ...]:
    """Return every seat, anticlockwise."""
    return tuple((first + step) % seats for step in range(seats))


@dataclass(frozen=True, kw_only=True)
class Hand(ABC):
    """The whole truth about a hand, hidden cards included. It involves no chance."""

    dealer: int
    order: tuple[int, ...]
    """The seats that play, in the order of play. Empty until that is settled."""
    turn: int
    hands: tuple[Cards, ...]
    field: Cards
    stock: Cards
    piles: tuple[Cards, ...]
    pile_before_turn: Cards = ()
    """The pile of the seat on turn, as it was when that turn began."""
    pending: Pending | None = None
    log: tuple[Event, ...] = ()
    result: HandEnded | None = None

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def asked(self) -> str:
        return Ask.TAKE if self.pending else self._decision()

    @derived
    def moves(self) -> tuple[Move, ...]:
        if self.result:
            return ()
        if self.pending:
            return tuple(map(TAKING.__getitem__, self.pending.options))
        return self._choices()

    def apply(self, move: Move) -> Self:
        if move not in self.moves:
            raise self.refusal(move)
        if self.pending and move.card:
            card, _, from_stock = self.pending
            return self._land(card, ((move.card,),), from_stock, self.hands, self.stock, self.log)
        return self._choose(move)

    def refusal(self, move: Move) -> IllegalMove:
        """Return the error for a move that is not among `moves`. It lists no card of a hand."""
        if not self.moves:
            return IllegalMove(move, Reason.OVER, "the hand is over")
        allowed = ", ".join(map(str, self.moves))
        if move.card is None or move.verb != self.asked:
            choice = f" its hand, with '{self.asked} CARD'" if self._asks_for_a_held_card else f": {allowed}"
            return IllegalMove(move, Reason.NOT_NOW, f"seat {self.turn} must choose from{choice}")
        if self.pending:
            return IllegalMove(move, Reason.NO_MATCH, f"{self.pending.card} allows only: {allowed}")
        if move.card not in self.hands[self.turn]:
            return IllegalMove(move, Reason.NOT_IN_HAND, f"seat {self.turn} does not hold {move.card}")
        return IllegalMove(move, *self._bar(move.card))

    def why_barred(self, card: Card) -> str:
        """Return why none of `moves` names a card that the seat on turn holds."""
        return self._bar(card)[0] if self._asks_for_a_held_card else Reason.NOT_NOW

    def seen_by(self, seat: int) -> Cards:
        """Return a seat's own cards, once it may look at them."""
        return self.hands[seat]

    def pile_of(self, seat: int) -> int:
        """Return which of `piles` a seat captures into."""
        return seat

    def captures(self, card: Card) -> Captures:
        """Return what a card from a hand may take from the field."""
        return self._captures(card, self.field, False)

    @property
    def to_shuffle(self) -> Cards:
        """The stock and the cards of those who sit out, while the hand waits for `restock`; otherwise no cards."""
        if self.order or not (order := self._settled_order):
            return ()
        returned = (card for seat, held in enumerate(self.hands) if seat not in order for card in held)
        return in_deck_order((*self.stock, *returned))

    def restock(self, stock: Cards) -> Self:
        """Begin play among the seats that were settled on. `stock` is `to_shuffle`, shuffled."""
        order = self._settled_order
        hands = tuple(held if seat in order else () for seat, held in enumerate(self.hands))
        return replace(self, order=order, turn=order[0], hands=hands, stock=stock)

    def noting(self, *events: Event) -> Self:
        return replace(self, log=self.log + events)

    @property
    def _asks_for_a_held_card(self) -> bool:
        return not self.pending and any(move.card for move in self.moves)

    @property
    def _settled_order(self) -> tuple[int, ...]:
        """The order of play that the seats' answers have settled, in a game where some sit out; empty until then."""
        return self.order

    @property
    def _next_seat(self) -> int:
        order = self.order
        return order[(order.index(self.turn) + 1) % len(order)]

    @abstractmethod
    def _end_turn(self) -> Self:
        """Score what the turn has captured, and then end the hand, ask for a call or begin the next turn."""

    def _next_turn(self) -> Self:
        seat = self._next_seat
        return replace(self, turn=seat, pile_before_turn=self.piles[self.pile_of(seat)])

    def _choices(self) -> tuple[Move, ...]:
        """Return the legal moves when no capture is pending. By default, any card of the hand may be laid."""
        return tuple([LAYING[card] for card in self.hands[self.turn]])

    def _choose(self, move: Move) -> Self:
        """Make one of `_choices`. A game handles its own moves, and leaves laying a card to this method."""
        if not move.card or move != LAYING[move.card]:
            raise NotImplementedError(f"{type(self).__name__} offers the move '{move}', but does not make it")
        return self._lay(_laid(self.turn, move.card))

    def _decision(self) -> str:
        """Return what the seat on turn has to decide, when no capture is pending."""
        return Ask.PLAY

    def _bar(self, card: Card) -> tuple[str, str]:
        """Return the reason and the detail why a card of the hand is no answer, when one is asked for."""
        return Reason.NOT_NOW, f"{card} may not be used now"

    def _captures(self, card: Card, field: Cards, from_stock: bool) -> Captures:
        """Return what a card may take from `field`, which is ahead of the hand's own in the middle of a turn."""
        return captures(card, field)

    def _announce(self, card: Card, taken: Cards, piles: tuple[Cards, ...]) -> tuple[Event, ...]:
        """Return what is announced as soon as a card has taken these. They are in `piles` already."""
        return ()

    def _lay(self, laid: Laid) -> Self:
        card, seat = laid.card, self.turn
        hands = put(self.hands, seat, without(self.hands[seat], card))
        return self._land(card, self._captures(card, self.field, False), False, hands, self.stock, (*self.log, laid))

    def _extend(self) -> Self:
        """Play a turn with the stock alone."""
        card, log = self.stock[0], self.log if Extended() in self.log else (*self.log, Extended())
        ways = self._captures(card, self.field, True)
        return self._land(card, ways, True, self.hands, self.stock[1:], (*log, _turned(self.turn, card)))

    def _land(
        self, card: Card, ways: Captures, from_stock: bool, hands: tuple[Cards, ...], stock: Cards, log: _Log
    ) -> Self:
        """Play the turn on from a card that has left its hand or the stock, to the turn's end or to a choice.

        `hands`, `stock` and `log` are as that card has left them. The hand is copied once, when play comes to rest.
        """
        seat, field, piles, pending = self.turn, self.field, self.piles, None
        while True:
            match ways:
                case []:
                    field += (card,)
                    log += (_left(seat, card),)
                case [taken] if taken:
                    own, field = self.pile_of(seat), without(field, *taken)
                    piles = put(piles, own, in_deck_order((*piles[own], card, *taken)))
                    log += (_captured(seat, card, taken), *self._announce(card, taken, piles))
                case [[first], [second]]:
                    pending = Pending(card, (first, second), from_stock)
                case _:
                    raise NotImplementedError(
                        f"{card} may take {ways}, but a turn can only choose between two single cards"
                    )
            if pending or from_stock:
                hand = replace(self, hands=hands, stock=stock, field=field, piles=piles, pending=pending, log=log)
                return hand if pending else hand._end_turn()
            card, stock, from_stock = stock[0], stock[1:], True
            ways = self._captures(card, field, True)
            log += (_turned(seat, card),)
