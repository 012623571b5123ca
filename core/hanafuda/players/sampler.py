"""Where the hidden cards may lie, by all that a seat has seen. Only a view goes in, so no hidden card can."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from hanafuda.engine.cards import Card, Cards, Kind, of_month, without
from hanafuda.engine.events import Captured, Dealt, Laid, Left
from hanafuda.engine.hand import put
from hanafuda.engine.view import View
from hanafuda.errors import InvalidInput

# The odds that a seat holds a card of a month, as a multiple of the usual odds. They lie between those counted in the
# play of `master` and of `regular`.
_AFTER_A_DISCARD = 0.2
"""The month lay on the field when the seat made a discard."""
_AFTER_LEAVING = {Kind.BRIGHT: 0.3, Kind.ANIMAL: 0.55, Kind.RIBBON: 0.55, Kind.CHAFF: 0.7}
"""The seat left such a card of the month on the field, and took something else."""
_DISCARDED = 1.5
"""The seat discarded a card of the month, as one does from a pair."""
NO_DEAL = "no deal was found that agrees with this view"
_TRIES_A_SEAT = 40
_FRESH_STARTS = 200


class Laying(NamedTuple):
    """A card from a hand, and the table as it was then."""

    laid: Laid
    field: Cards
    piles: tuple[Cards, ...]
    laid_since: Cards
    """This card, and those that the same seat has laid after it."""

    @property
    def left(self) -> Cards:
        """The field's cards of the other months."""
        return tuple([card for card in self.field if card.month != self.laid.card.month])

    @property
    def is_discard(self) -> bool:
        return not of_month(self.laid.card.month, self.field)


class Sharing(NamedTuple):
    """One way in which the unseen cards are shared out."""

    hands: tuple[Cards, ...]
    stock: Cards
    """The stock's cards, in no particular order."""


def laid_by(view: View, seat: int) -> Cards:
    return tuple(event.card for event in view.log if isinstance(event, Laid) and event.seat == seat)


def layings(view: View) -> Iterator[Laying]:
    field: Cards = ()
    piles: list[Cards] = [()] * len(view.piles)
    for index, event in enumerate(view.log):
        match event:
            case Dealt():
                field = event.field
            case Left(_, card):
                field += (card,)
            case Captured(seat, card, taken):
                field = without(field, *taken)
                piles[view.pile_of[seat]] += (card, *taken)
            case Laid(seat):
                since = (later.card for later in view.log[index:] if isinstance(later, Laid) and later.seat == seat)
                yield Laying(event, field, tuple(piles), tuple(since))


def _odds_from_play(view: View) -> dict[tuple[int, int], float]:
    """Return the odds for each seat and month of which the play says something. The lowest holds."""
    odds: dict[tuple[int, int], float] = {}
    for past in layings(view):
        for card in (*past.left, past.laid.card) if past.is_discard else past.left:
            if past.is_discard:
                found = _DISCARDED if card is past.laid.card else _AFTER_A_DISCARD
            else:
                found = _AFTER_LEAVING[card.kind]
            odds[past.laid.seat, card.month] = min(found, odds.get((past.laid.seat, card.month), found))
    return odds


class Sampler:
    """The hands that agree with a view. A game whose rules give something away overrides the first four methods."""

    def __init__(self, view: View, reads_play: bool = False) -> None:
        """Prepare to sample. If it `reads_play`, the hands are weighted by what each seat took and left."""
        self.view, self._reads_play = view, reads_play
        self._laid = [laid_by(view, seat) for seat in range(len(view.hand_sizes))]

    def shown_by(self, seat: int) -> Cards:
        """Return the cards that the viewer has seen in another seat's hand, and that are still there."""
        return ()

    def guess_at(self, seat: int, chance: random.Random) -> Iterable[Card]:
        """Return cards that would explain what the seat has declared, so that a hand that `agrees` is found sooner.

        Those that it has laid may be among them.
        """
        return ()

    def may_hold(self, seat: int, card: Card) -> bool:
        """Return whether a seat may hold a card that it has not shown."""
        return True

    def agrees(self, seat: int, held: Cards) -> bool:
        """Return whether the hand could have gone as it did, if the seat holds these now."""
        return True

    def laid_by(self, seat: int) -> Cards:
        return self._laid[seat]

    def sample(self, chance: random.Random) -> Sharing:
        for _ in range(_FRESH_STARTS):
            if sharing := self._attempt(chance):
                return sharing
        raise InvalidInput(NO_DEAL)

    @property
    def most_sharings(self) -> int:
        """The number of sharings that `every_sharing` has to look at."""
        lacking = [self._lacking(seat, self._known) for seat in self._likelihoods]
        return math.prod(math.comb(len(self._pool) - sum(lacking[:at]), count) for at, count in enumerate(lacking))

    def every_sharing(self) -> Iterator[tuple[Sharing, float]]:
        """Yield each sharing that agrees with the view, with a weight for how likely it is."""
        return self._completed(Sharing(self._known, self._pool), 1, [*self._likelihoods])

    def _completed(self, begun: Sharing, weight: float, seats: Sequence[int]) -> Iterator[tuple[Sharing, float]]:
        if not seats:
            yield begun, weight
            return
        seat, likelihood = seats[0], self._likelihoods[seats[0]]
        for cards in combinations(begun.stock, self._lacking(seat, begun.hands)):
            held = (*begun.hands[seat], *cards)
            if all(card in likelihood for card in cards) and self.agrees(seat, held):
                further = Sharing(put(begun.hands, seat, held), without(begun.stock, *cards))
                likely = weight * math.prod(likelihood[card] for card in cards)
                yield from self._completed(further, likely, seats[1:])

    def _attempt(self, chance: random.Random) -> Sharing | None:
        hands, pool = [*self._known], self._pool
        for seat in self._likelihoods:
            if guessed := {*self.guess_at(seat, chance)}:
                hands[seat] += tuple(card for card in pool if card in guessed)
                pool = without(pool, *guessed)
        for seat, likelihood in self._likelihoods.items():
            free, lacking = [card for card in pool if card in likelihood], self._lacking(seat, hands)
            if not 0 <= lacking <= len(free):
                return None
            tries = ((*hands[seat], *_drawn(free, lacking, likelihood, chance)) for _ in range(_TRIES_A_SEAT))
            if not (held := next((hand for hand in tries if self.agrees(seat, hand)), None)):
                return None
            hands[seat], pool = held, without(pool, *held)
        return Sharing(tuple(hands), pool)

    def _lacking(self, seat: int, hands: Sequence[Cards]) -> int:
        return self.view.hand_sizes[seat] - len(hands[seat])

    @cached_property
    def _known(self) -> tuple[Cards, ...]:
        view = self.view
        return tuple(view.hand if seat == view.seat else self.shown_by(seat) for seat in range(len(view.hand_sizes)))

    @cached_property
    def _pool(self) -> Cards:
        return without(self.view.unseen, *(card for hand in self._known for card in hand))

    @cached_property
    def _likelihoods(self) -> dict[int, dict[Card, float]]:
        """The cards that each seat with unknown cards may hold. The seat of which most is known comes first."""
        seats = (seat for seat in range(len(self._known)) if self._lacking(seat, self._known) > 0)
        odds = _odds_from_play(self.view) if self._reads_play else {}
        by_seat = {
            seat: {card: odds.get((seat, card.month), 1) for card in self._pool if self.may_hold(seat, card)}
            for seat in seats
        }
        return dict(sorted(by_seat.items(), key=lambda entry: sum(entry[1].values())))


def _drawn(cards: list[Card], count: int, likelihood: dict[Card, float], chance: random.Random) -> list[Card]:
    """Draw cards without replacement, each in proportion to its likelihood (Efraimidis and Spirakis)."""
    return sorted(cards, key=lambda card: -(chance.random() ** (1 / likelihood[card])))[:count]
