"""What a seat sees, as the numbers that a learner is given. docs/programming/bots.md has the layout.

A view costs more to make than a move does, so the numbers are read from the game itself. They hold nothing that the
seat's view does not, which tests/bots/test_environment.py checks at every step.
"""

import functools
import struct
from array import array
from collections.abc import Sequence
from typing import Generic, TypeVar

from hanafuda.engine.cards import DECK, MONTHS, Cards
from hanafuda.engine.events import Event, Laid
from hanafuda.engine.game import AnyGame
from hanafuda.engine.hand import seats_from

GameT = TypeVar("GameT", bound=AnyGame)

_PLACES = {card: place for place, card in enumerate(DECK)}
_NO_CARDS = array("f", [0] * len(DECK))
_MONTHS = {month: array("f", [month == other for other in MONTHS]) for month in MONTHS}


class Observer(Generic[GameT]):
    """An observer of one hand, which is shown its positions in order. A game's `bots` may have a subclass."""

    def __init__(self, game: GameT) -> None:
        self._month = _MONTHS[game.view(None).month]
        self._laid = [_NO_CARDS[:] for _ in range(game.seats)]
        self._events_read = 0

    def observe(self, game: GameT, viewer: int) -> bytearray:
        """Return the observation, as 32-bit floats."""
        hand, scores = game.current, game.scores
        for event in hand.log[self._events_read :]:
            self._read(event)
        self._events_read = len(hand.log)

        seats, order, turn = seats_from(viewer, len(scores)), hand.order, game.turn
        planes = [_plane(hand.seen_by(viewer)), _plane(hand.field), _plane(hand.pending[:1] if hand.pending else ())]
        numbers: list[float] = [game.number, len(hand.stock)]
        for seat, shown in zip(seats, self._shown(game, seats), strict=True):
            planes += _plane(hand.piles[hand.pile_of(seat)]), self._laid[seat], _plane(shown)
            place = order.index(seat) + 1 if seat in order else 0
            numbers += scores[seat], len(hand.hands[seat]), place, seat == hand.dealer, seat == turn
        numbers += self._features(game, seats)
        return bytearray().join([*planes, self._month, struct.pack(f"{len(numbers)}f", *numbers)])

    def _read(self, event: Event) -> None:
        if isinstance(event, Laid):
            self._laid[event.seat][_PLACES[event.card]] = 1

    def _shown(self, game: GameT, seats: Sequence[int]) -> Sequence[Cards]:
        """Return the cards that each seat has shown to the viewer and still holds. `seats` begin with the viewer's."""
        return [()] * len(seats)

    def _features(self, game: GameT, seats: Sequence[int]) -> Sequence[float]:
        """Return the numbers that this game adds, always as many."""
        return ()


@functools.lru_cache(maxsize=64)
def _plane(cards: Cards) -> "array[float]":
    """Return a number for each card of the deck, 1 for these. It is cached, since a move changes few planes."""
    plane = _NO_CARDS[:]
    for card in cards:
        plane[_PLACES[card]] = 1
    return plane
