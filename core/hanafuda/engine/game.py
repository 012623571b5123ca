"""What every game offers: whose turn it is, the legal moves, `apply`, a view for each seat, the outcome."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from hanafuda.engine.cards import in_deck_order
from hanafuda.engine.copying import replace
from hanafuda.engine.events import Event, HandEnded, Resigned
from hanafuda.engine.hand import Hand
from hanafuda.engine.moves import NEXT, Ask, IllegalMove, Move, Reason, as_move
from hanafuda.engine.parsing import read, require, require_between
from hanafuda.engine.rules import Rules
from hanafuda.engine.shuffler import Shuffler
from hanafuda.engine.trail import Trail
from hanafuda.engine.view import Barred, Outcome, View

RulesT = TypeVar("RulesT", bound=Rules)
HandT = TypeVar("HandT", bound=Hand)


class Booked(NamedTuple):
    """What is remembered of a finished hand."""

    gains: tuple[int, ...]
    """Each seat's net gain."""
    yaku: tuple[tuple[int, str], ...]
    """The pile and the id of each yaku that counted."""
    risks: tuple[tuple[int, bool], ...]
    """Each pile that played on when it could have stopped, and whether that paid."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Game(ABC, Generic[RulesT, HandT]):
    """A game is a value: `apply` returns the next one and leaves this one as it is."""

    rules_type: ClassVar[type[Rules]]
    view_type: ClassVar[type[View]]
    event_types: ClassVar[tuple[type[Event], ...]]
    """The events that only this game has."""

    rules: RulesT
    current: HandT
    shuffler: Shuffler
    score_history: Trail[tuple[int, ...]]
    number: int = 1
    made: Trail[Move] = field(default_factory=Trail)
    events: tuple[Event, ...] = ()
    """What the last move brought about; for a new game, the draw and the deal."""
    booked: Trail[Booked] = field(default_factory=Trail)
    outcome: Outcome | None = None
    as_dealt: Self | None = field(default=None, compare=False)
    """The game before this hand's first move, so that going back costs one hand."""
    last_hand: Self | None = field(default=None, compare=False)
    """The game as the hand before this one ended."""
    is_sampled: bool = False
    """Whether the game was built from a view, and so has no past."""

    @classmethod
    def under(cls, rules: RulesT, seed: int | None = None) -> Self:
        """Start a new game under any rules."""
        require(isinstance(rules, cls.rules_type), f"expected {cls.rules_type.__name__}, not {type(rules).__name__}")
        return cls.start(rules, Shuffler.seeded(seed))

    @classmethod
    @abstractmethod
    def start(cls, rules: RulesT, shuffler: Shuffler) -> Self: ...

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def seats(self) -> int:
        return len(self.current.hands)

    @property
    def history(self) -> tuple[Move, ...]:
        return tuple(self.made)

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    def result(self) -> HandEnded | None:
        """How the present hand ended, once it has."""
        return self.current.result

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def turn(self) -> int | None:
        """The seat that moves; between two hands the next dealer, whose one move is `next`."""
        return None if self.outcome else self.current.turn

    @property
    def asked(self) -> str | None:
        return None if self.over else Ask.NEXT if self.current.over else self.current.asked

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.outcome:
            return ()
        return (NEXT,) if self.current.result else self.current.moves

    def apply(self, move: Move | str) -> Self:
        """Return the game after a move. Raises `IllegalMove`, or `InvalidInput` for text that is no move."""
        move, before = as_move(move), self.current
        if self.outcome:
            raise IllegalMove(move, Reason.OVER, "the game is over")
        if not before.result:
            hand, made, seen = before.apply(move), self.made.plus(move), len(before.log)
            game = replace(self, current=hand, as_dealt=self.as_dealt or self, made=made, events=hand.log[seen:])
            return game if hand.order and not hand.result else game._carry_on(seen)
        if move != NEXT:
            raise IllegalMove(move, Reason.NOT_NOW, "the hand is over, and 'next' deals the next one")
        ended, made = replace(self, as_dealt=None, last_hand=None), self.made.plus(move)
        game = replace(self._next_hand(), number=self.number + 1, as_dealt=None, last_hand=ended, made=made)
        return game._carry_on(0)

    def resign(self, seat: int) -> Self:
        """Return the game given up by a seat, which loses with its partner."""
        seat = self._read_seat(seat)
        require(not self.over, "a game that is over cannot be resigned")
        pile_of = self.current.pile_of
        others = [other for other in range(self.seats) if pile_of(other) != pile_of(seat)]
        scores = self._final_scores
        winners = tuple(other for other in others if scores[other] == max(scores[rival] for rival in others))
        event, outcome = Resigned(seat), Outcome(winners, scores, resigned=seat)
        return replace(self, current=self.current.noting(event), events=(event,), outcome=outcome)

    def brought_up_to_date(self) -> Self:
        """Enter the hand's result, if there is one, in a game that was put together from its parts."""
        return self._carry_on(0)

    def earlier_in_hand(self) -> Iterator[Self]:
        """Yield the game as this hand was dealt, and before each of the hand's later moves."""
        if game := self.as_dealt:
            yield game
            for move in self.made.since(len(game.made))[:-1]:
                yield (game := game.apply(move))

    def last_gain(self, seat: int) -> int:
        """Return what the hand that has just ended gave a seat, net."""
        before, after = self.score_history.since(len(self.score_history) - 2)
        return after[seat] - before[seat]

    def is_behind(self, seat: int) -> bool:
        standings = [*zip(self._final_scores, self.scores, strict=True)]
        return standings[seat] < max(standings)

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    def __repr__(self) -> str:
        stands = "over" if self.over else f"seat {self.turn} to move"
        return f"<{type(self).__name__}: hand {self.number}, {stands}, scores {self.scores}>"

    def _repr_svg_(self) -> str:
        """Draw the game for a notebook, with every hand face up."""
        from hanafuda.engine.picture import as_svg, rows_of

        return as_svg(rows_of(self.view(None), self.current.hands))

    @property
    def _final_scores(self) -> tuple[int, ...]:
        return self.scores

    @abstractmethod
    def _next_hand(self) -> Self: ...

    @abstractmethod
    def _book(self) -> Self:
        """Enter the result of the hand that has just ended, and end the game if that ends it."""

    def _yaku_scored(self) -> Iterable[tuple[int, str]]:
        return ()

    def _risks(self) -> Iterable[tuple[int, bool]]:
        return ()

    def _restocked(self) -> Self:
        stock, shuffler = self.shuffler.shuffle(self.current.to_shuffle, f"stock {self.number}")
        return replace(self, current=self.current.restock(stock), shuffler=shuffler)

    def _carry_on(self, seen: int) -> Self:
        """Do what a hand cannot do by itself: shuffle for it, and book its result. `seen` of its events are old."""
        game = self._restocked() if self.current.to_shuffle else self
        if game.current.over:
            game = game._book()
            entry = Booked((*map(game.last_gain, range(game.seats)),), (*game._yaku_scored(),), (*game._risks(),))
            game = replace(game, booked=game.booked.plus(entry))
        return replace(game, events=game.current.log[seen:])

    def _read_seat(self, given: object) -> int:
        seat = read(int, given, "the seat")
        require_between("the seat", seat, 0, self.seats - 1)
        return seat

    def _shared_view(self, seat: int | None) -> dict[str, Any]:
        """Return the fields of `View`. This is the one place where the hands and the stock are taken out."""
        current, seats, turn = self.current, range(self.seats), self.turn
        if seat is not None and (type(seat) is not int or seat not in seats):
            seat = self._read_seat(seat)
        hand = () if seat is None else in_deck_order(current.seen_by(seat))
        moves = self.moves if seat == turn else ()
        answers = {move.card for move in moves}
        return {
            "rules": self.rules,
            "seat": seat,
            "turn": turn,
            "asked": self.asked,
            "dealer": current.dealer,
            "order": current.order,
            "number": self.number,
            "moves": moves,
            "barred": tuple([Barred(card, current.why_barred(card)) for card in hand if moves and card not in answers]),
            "hand": hand,
            "captures": tuple(map(current.captures, hand)),
            "hand_sizes": tuple(map(len, current.hands)),
            "field": current.field,
            "stock_size": len(current.stock),
            "piles": current.piles,
            "pile_of": tuple(map(current.pile_of, seats)),
            "pending": current.pending,
            "log": current.log,
            "scores": self.scores,
            "score_history": tuple(self.score_history),
            "result": current.result,
            "outcome": self.outcome,
        }


AnyGame = Game[Any, Any]
