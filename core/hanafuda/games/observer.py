"""What a seat sees, as the numbers that a learner is given. docs/programming/bots.md has the layout.

A view costs more to make than a move does, so the numbers are read from the game itself. They hold nothing that the
seat's view does not, which tests/bots/test_environment.py checks at every step.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import Generic, TypeAlias, TypeVar

from hanafuda.engine.cards import DECK, MONTHS, Cards
from hanafuda.engine.events import Captured, Event, Laid, Left, Turned
from hanafuda.engine.game import AnyGame
from hanafuda.engine.hand import seats_from
from hanafuda.engine.view import month_of_hand

GameT = TypeVar("GameT", bound=AnyGame)
Part: TypeAlias = "array[float]"

_PLACES = {card: place for place, card in enumerate(DECK)}
_NO_CARDS = array("f", [0] * len(DECK))
_MONTHS = {month: array("f", [month == other for other in MONTHS]) for month in MONTHS}
_IN_HAND, _TO_MOVE = 1, 4
"""The two of a seat's five numbers that every turn changes."""


class Observer(Generic[GameT]):
    """An observer of one hand, which is shown its positions in order. A game's `bots` may have a subclass.

    It keeps what all seats see as parts, which it changes in place, and joins them in the viewer's order.
    """

    def __init__(self, game: GameT) -> None:
        seats, piles = range(game.seats), [_NO_CARDS[:] for _ in game.current.piles]
        self._pile_of = [piles[game.current.pile_of(seat)] for seat in seats]
        self._laid, self._shown = [_NO_CARDS[:] for _ in seats], [_NO_CARDS[:] for _ in seats]
        self._progress = _MONTHS[self._month_of(game)] + array("f", [game.number, 0])
        self._seats = [array("f") for _ in seats]
        self._own_by_seat, self._own = [array("f") for _ in seats], array("f")
        """The numbers that this game adds for each seat, and after those."""
        self._parts = [self._parts_for(seats_from(viewer, len(seats))) for viewer in seats]
        self._events_read = 0

    def observe(self, game: GameT, viewer: int) -> bytearray:
        """Return the observation, as 32-bit floats."""
        hand, turn = game.current, game.turn
        if self._read(hand.log[self._events_read :]):
            self._take_stock(game)
        self._events_read, self._progress[-1] = len(hand.log), len(hand.stock)
        for seat, numbers in enumerate(self._seats):
            numbers[_IN_HAND], numbers[_TO_MOVE] = len(hand.hands[seat]), seat == turn
        self._look(game, viewer)
        waiting = plane((hand.pending.card,)) if hand.pending else _NO_CARDS
        return bytearray().join([plane(hand.seen_by(viewer)), plane(hand.field), waiting, *self._parts[viewer]])

    def _parts_for(self, seats: Sequence[int]) -> list[Part]:
        planes: list[Part] = []
        numbers, own = [], []
        for seat in seats:
            planes += self._pile_of[seat], self._laid[seat], self._shown[seat]
            numbers.append(self._seats[seat])
            own.append(self._own_by_seat[seat])
        return [*planes, self._progress, *numbers, *own, self._own]

    def _month_of(self, game: GameT) -> int:
        return month_of_hand(game.number)

    def _read(self, events: Sequence[Event]) -> bool:
        """Follow the cards of the turns, and return whether anything else has happened."""
        is_news = False
        for event in events:
            if type(event) is Turned or type(event) is Left:
                continue
            if type(event) is Captured:
                pile = self._pile_of[event.seat]
                for card in (event.card, *event.taken):
                    pile[_PLACES[card]] = 1.0
            elif isinstance(event, Laid):
                place = _PLACES[event.card]
                self._laid[event.seat][place], self._shown[event.seat][place] = 1.0, 0.0
            else:
                is_news = True
                self._hear(event)
        return is_news

    def _hear(self, event: Event) -> None:
        """Take note of an event that is no part of laying, turning and capturing."""

    def _take_stock(self, game: GameT) -> None:
        """Write the numbers that only such an event can change."""
        order, dealer = game.current.order, game.current.dealer
        for seat, score in enumerate(game.scores):
            fill(self._seats[seat], (score, 0, order.index(seat) + 1 if seat in order else 0, seat == dealer, 0))

    def _look(self, game: GameT, viewer: int) -> None:
        """Write the parts that this game has to work out for every observation."""


def fill(part: Part, numbers: Iterable[float]) -> None:
    part[:] = array("f", numbers)


def plane(cards: Cards) -> Part:
    """Return a number for each card of the deck, 1 for these."""
    part = _NO_CARDS[:]
    for card in cards:
        part[_PLACES[card]] = 1.0
    return part
