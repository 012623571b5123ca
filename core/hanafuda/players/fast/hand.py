"""The turn that all games share, changed in place."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, NamedTuple, Self

from hanafuda.engine.cards import DECK, Cards
from hanafuda.engine.view import View
from hanafuda.players.fast.layout import (
    ACROSS_PILE,
    COUNTS,
    FIELD,
    FIELD_BITS,
    INDEX,
    LAST_PILE,
    NEXT_PILE,
    OWN_PILE,
    Layout,
    Option,
    month_flags,
)
from hanafuda.players.sampler import layings

LAID, TAKEN, SAID = range(1, 4)
"""The moments at which a position is valued."""
_SHARED_NUMBER_BITS = 12
"""The bits for the moment, the rounds left and the seat's place. A game's own numbers follow them."""


class Payoffs(NamedTuple):
    """What a finished hand gives each seat."""

    gains: tuple[int, ...]
    """The gains, in what the game pays."""
    side_payments: tuple[int, ...] = ()
    """What each seat gets or pays apart from the gain, in another unit."""


class _Outlook(NamedTuple):
    """How the table looks from one seat."""

    following: int
    last: int
    place: int
    piles: tuple[tuple[int, int, int], ...]
    """Each pile, with what it is to this seat and where its counts go in a position."""


@functools.cache
def _outlooks(order: tuple[int, ...], pile_of: tuple[int, ...], counts_shift: int) -> dict[int, _Outlook]:
    outlooks = {}
    for place, seat in enumerate(order):
        onwards = order[place:] + order[:place]
        # Where two seats share a pile, or one seat is both the next and the last, the later entry holds.
        roles = {pile_of[other]: ACROSS_PILE for other in onwards}
        roles |= {pile_of[onwards[-1]]: LAST_PILE, pile_of[onwards[1]]: NEXT_PILE, pile_of[seat]: OWN_PILE}
        piles = tuple((pile, role, counts_shift + FIELD_BITS * (role - OWN_PILE)) for pile, role in roles.items())
        outlooks[seat] = _Outlook(onwards[1], onwards[-1], place + 1, piles)
    return outlooks


def known_hands(view: View) -> list[Cards]:
    """Return the hands that `FastHand.take_up` starts from.

    Only how many cards the others hold matters, until a determinization gives them theirs.
    """
    pending = view.pending
    # A laid card that waits for its choice goes back into the hand; the search then allows only that card.
    own = (*view.hand, pending.card) if pending and not pending.from_stock else view.hand
    return [own if seat == view.seat else DECK[:size] for seat, size in enumerate(view.hand_sizes)]


class FastHand(ABC):
    """A hand as bit masks.

    Stock cards are turned over by themselves, so the hand rests only where somebody has a choice, or at its end.
    """

    verbs: ClassVar[Sequence[str]] = ()
    """The moves that name no card. The network knows them by their places here."""
    unit: float = 1
    """What the game pays for one of the network's units. A usual result is about eight of them."""
    rule_numbers = 0
    """The rules in force, as the network reads them."""
    effort = 1
    """The time that a move takes to make, in valuations by the network."""

    def __init__(
        self, layout: Layout, hands: Sequence[Cards], field: Cards, marks: int = 0, pile_of: tuple[int, ...] = ()
    ) -> None:
        """Set out a deal. `marks` is the part of a position that the rules fix: `Shape.weights` and `month_ranks`."""
        self.layout, self.marks = layout, [marks] * len(hands)
        self.hands = [[INDEX[card] for card in hand] for hand in hands]
        self.held = [layout.mask(hand) for hand in hands]
        self.field = layout.mask(field)
        self.pile_of = pile_of or tuple(range(len(hands)))
        self.piles = [0] * (max(self.pile_of) + 1)
        self.tallies = [layout.empty_tally] * len(self.piles)
        self.stock: list[int] = []
        """The stock, whose top card is the last. Until the order is settled, every card that might end up in it."""
        self.passed = [0] * len(hands)
        """Flags, by seat, for the months that it has passed over."""
        self.order: tuple[int, ...] = ()
        self.turn = 0
        self.asked: Sequence[Option] = ()
        """The options, when the choice is not which card to lay."""
        self.over = False
        self._settled: dict[Hashable, Payoffs] = {}

    @classmethod
    def spoken(cls, verb: str) -> Option:
        return Option(-1 - cls.verbs.index(verb))

    @classmethod
    def verb(cls, option: Option) -> str:
        return cls.verbs[-1 - option.card]

    def begin(self, order: tuple[int, ...]) -> None:
        """Start play among these seats. The cards of those who sit out stay in the stock."""
        self._seat(order)
        playing = {card for seat in order for card in self.hands[seat]}
        self.stock = [card for card in self.stock if card not in playing]

    def take_up(self, view: View) -> Self:
        """Go to where a view stands. That is enough to list and value the seat's options, but not to make one."""
        layout, pending = self.layout, view.pending
        if view.order:
            self._seat(view.order)
        self.turn = view.turn or 0
        self.piles = [*map(layout.mask, view.piles)]
        self.tallies = [layout.empty_tally + layout.step(pile) for pile in view.piles]
        self.stock = [0] * view.stock_size
        for past in layings(view):
            self._pass_over(past.laid.seat, layout.mask(past.left), past.is_discard)
        if pending and pending.from_stock:
            self.stock.append(card := INDEX[pending.card])
            self.asked = layout.turning[card][self.field & layout.month[card]]
        elif not any(move.card for move in view.moves):
            self.asked = [self.spoken(move.verb) for move in view.moves]
        return self

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.hands = [hand[:] for hand in self.hands]
        twin.held, twin.stock, twin.passed = self.held[:], self.stock[:], self.passed[:]
        twin.piles, twin.tallies = self.piles[:], self.tallies[:]
        return twin

    def after(self, option: Option) -> Self:
        (twin := self.copy()).make(option)
        return twin

    def give(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = [INDEX[card] for card in cards]
        self.held[seat] = self.layout.mask(cards)

    @property
    def turns_left(self) -> int:
        """The turns with a card from a hand whose stock card has yet to land."""
        return sum(map(len, self.hands)) + bool(self.asked and self.asked[0].card >= 0)

    @property
    def draws_left(self) -> int:
        """The most cards of the stock that can still land."""
        return len(self.stock)

    def rests_at(self, seat: int) -> bool:
        """Return whether a rollout may be valued here: the seat is to lay a card, and not its last."""
        return self.turn == seat and not self.asked and len(self.hands[seat]) > 1

    def options(self) -> Sequence[Option]:
        if self.asked:
            return self.asked
        laying, month, field = self.layout.laying, self.layout.month, self.field
        return [option for card in self._layable() for option in laying[card][field & month[card]]]

    def make(self, option: Option) -> None:
        is_from_stock, self.asked = self.asked, ()
        if option.card < 0:
            self._say(option)
        elif is_from_stock:
            self._land_turned(option)
        else:
            self.lay(option)
            self.turn_over()

    def lay(self, option: Option) -> None:
        """Make the first half of a turn. `turn_over` is the second."""
        card, turn, layout = option.card, self.turn, self.layout
        self.hands[turn].remove(card)
        self.held[turn] ^= layout.bit[card]
        self._pass_over(turn, self.field & ~layout.month[card], is_discard=not option.taken)
        self._land(option)

    def turn_over(self) -> None:
        card = self.stock[-1]
        options = self.layout.turning[card][self.field & self.layout.month[card]]
        if len(options) > 1:
            self.asked = options
        else:
            self._land_turned(options[0])

    def position(self, moment: int) -> int:
        """Return what the seat on turn knows."""
        pile = self.pile_of[self.turn]
        return self._without_yaku(moment) + self._yaku_part(self.tallies[pile], self.piles[pile])

    def prospects(self, options: Sequence[Option]) -> Sequence[int | Payoffs]:
        """Return the position that the seat on turn knows each option to lead to, or the payoffs if it ends play."""
        if options[0].card < 0:
            return [self._after_saying(option) for option in options]
        return self._after_landing(options, TAKEN if self.asked else LAID)

    def after_turning(self, cards: Iterable[int]) -> list[int]:
        """Return the position after `lay`, if each of these were the top of the stock and took the first way."""
        turning, month, field = self.layout.turning, self.layout.month, self.field
        return self._after_landing([turning[card][field & month[card]][0] for card in cards], TAKEN)

    def payoffs(self) -> Payoffs:
        """Return the payoffs, once the hand is over. Copies share what they have worked out."""
        ending = self._ending()
        if ending not in self._settled:
            self._settled[ending] = self._settle()
        return self._settled[ending]

    def _seat(self, order: tuple[int, ...]) -> None:
        self.order, self.turn = order, order[0]
        self._outlooks = _outlooks(order, self.pile_of, self.layout.counts_shift)

    def _pass_over(self, seat: int, left: int, is_discard: bool) -> None:
        """Flag the months that a seat would probably have taken if it could: all after a discard, else the brights'."""
        if telling := left if is_discard else left & self.layout.brights:
            self.passed[seat] |= month_flags(telling)

    def _land(self, option: Option) -> None:
        if option.taken:
            pile = self.pile_of[self.turn]
            self.field ^= option.taken
            self.piles[pile] |= option.taken | self.layout.bit[option.card]
            self.tallies[pile] += option.step
        else:
            self.field |= self.layout.bit[option.card]

    def _land_turned(self, option: Option) -> None:
        self.stock.pop()
        self._land(option)
        self._end_turn()

    def _pass_turn(self) -> None:
        self.turn = self._outlooks[self.turn].following
        if self.hands[self.turn]:
            return
        if self.draws_left:
            self.turn_over()
        else:
            self.over = True

    def _without_yaku(self, moment: int) -> int:
        turn, piles, tallies, passed = self.turn, self.piles, self.tallies, self.passed
        following, last, place, roles = self._outlooks[turn]
        shared = moment | len(self.stock) // len(self.order) << 4 | place << 8
        position = self._numbered(shared, self._numbers()) + passed[following] + 2 * passed[last]
        for pile, role, shift in roles:
            position += role * piles[pile] + ((tallies[pile] & COUNTS) << shift)
        return position

    def _numbered(self, shared: int, own: int) -> int:
        """Return the position of the seat's hand and the field, with these numbers."""
        packed = (shared | own << _SHARED_NUMBER_BITS) << self.layout.numbers_shift
        return self.marks[self.turn] + self.held[self.turn] + FIELD * self.field + packed

    def _after_landing(self, options: Sequence[Option], moment: int) -> list[int]:
        before, layout = self._without_yaku(moment), self.layout
        if moment == LAID:
            positions = [before + option.from_hand for option in options]
        else:
            positions = [before + option.from_stock for option in options]
        if completion := layout.completion:
            tally, pile = self.tallies[self.pile_of[self.turn]], self.piles[self.pile_of[self.turn]]
            for place, (card, taken, step, _, _) in enumerate(options):
                if tally + step & completion:
                    positions[place] += self._yaku_part(
                        tally + step, pile | taken | layout.bit[card] if taken else pile
                    )
        return positions

    def _yaku_part(self, tally: int, pile: int) -> int:
        if not tally & self.layout.completion:
            return 0
        return self._yaku_numbers(tally, pile) << self.layout.numbers_shift + _SHARED_NUMBER_BITS

    def _layable(self) -> list[int]:
        return self.hands[self.turn]

    def _end_turn(self) -> None:
        self._pass_turn()

    def _numbers(self) -> int:
        """Return what else the seat on turn knows, as `layout.numbers`."""
        return 0

    def _yaku_numbers(self, tally: int, pile: int) -> int:
        """Return the numbers for a pile of the seat's that completes a watched yaku. `_numbers` leaves them 0."""
        return 0

    def _say(self, option: Option) -> None:
        raise NotImplementedError(f"{type(self).__name__} asks for a spoken move, but does not make it")

    def _after_saying(self, option: Option) -> int | Payoffs:
        raise NotImplementedError(f"{type(self).__name__} asks for a spoken move, but does not value it")

    def _ending(self) -> Hashable:
        """Return all that the payoffs depend on, and that may differ between copies."""
        return tuple(self.piles)

    @abstractmethod
    def _settle(self) -> Payoffs:
        """Return the payoffs by the readable rules."""
