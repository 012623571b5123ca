"""What a seat sees, as the numbers that a learner is given. docs/programming/bots.md has the layout.

A view costs more to make than a move does, so the numbers are read from the game itself. They hold nothing that the
seat's view does not, which tests/bots/test_environment.py checks at every step.
"""

import struct
from array import array
from collections.abc import Sequence
from typing import Generic, TypeVar

from hanafuda.engine.cards import DECK, MONTHS, Cards
from hanafuda.engine.events import Captured, Event, Laid
from hanafuda.engine.game import AnyGame
from hanafuda.engine.hand import seats_from
from hanafuda.engine.view import month_of_hand

GameT = TypeVar("GameT", bound=AnyGame)

_PLACES = {card: place for place, card in enumerate(DECK)}
_NO_CARDS = array("f", [0] * len(DECK))
_MONTHS = {month: array("f", [month == other for other in MONTHS]) for month in MONTHS}


class Observer(Generic[GameT]):
    """An observer of one hand, which is shown its positions in order. A game's `bots` may have a subclass."""

    def __init__(self, game: GameT) -> None:
        self._month = _MONTHS[self._month_of(game)]
        self._laid = [_NO_CARDS[:] for _ in range(game.seats)]
        piles = [_NO_CARDS[:] for _ in game.current.piles]
        self._pile_of = [piles[game.current.pile_of(seat)] for seat in range(game.seats)]
        self._events_read = 0

    def observe(self, game: GameT, viewer: int) -> bytearray:
        """Return the observation, as 32-bit floats."""
        hand, scores = game.current, game.scores
        self._read(hand.log[self._events_read :])
        self._events_read = len(hand.log)

        seats, order, turn, shown = seats_from(viewer, len(scores)), hand.order, game.turn, self._shown(game, viewer)
        waiting = _plane((hand.pending.card,)) if hand.pending else _NO_CARDS
        planes = [_plane(hand.seen_by(viewer)), _plane(hand.field), waiting]
        numbers: list[float] = [game.number, len(hand.stock)]
        for seat in seats:
            planes += self._pile_of[seat], self._laid[seat], _plane(shown[seat]) if seat in shown else _NO_CARDS
            place = order.index(seat) + 1 if seat in order else 0
            numbers += scores[seat], len(hand.hands[seat]), place, seat == hand.dealer, seat == turn
        numbers += self._features(game, seats)
        return bytearray().join([*planes, self._month, struct.pack(f"{len(numbers)}f", *numbers)])

    def _month_of(self, game: GameT) -> int:
        return month_of_hand(game.number)

    def _read(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Laid):
                self._laid[event.seat][_PLACES[event.card]] = 1.0
            elif isinstance(event, Captured):
                for card in (event.card, *event.taken):
                    self._pile_of[event.seat][_PLACES[card]] = 1.0

    def _shown(self, game: GameT, viewer: int) -> dict[int, Cards]:
        """Return, by seat, the cards that have been shown to the viewer and are still held."""
        return {}

    def _features(self, game: GameT, seats: Sequence[int]) -> Sequence[float]:
        """Return the numbers that this game adds, always as many. `seats` begin with the viewer's."""
        return ()


def _plane(cards: Cards) -> "array[float]":
    """Return a number for each card of the deck, 1 for these."""
    plane = _NO_CARDS[:]
    for card in cards:
        plane[_PLACES[card]] = 1.0
    return plane
