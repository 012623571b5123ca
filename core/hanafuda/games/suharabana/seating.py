"""Who plays (出落ち): play or drop, the chase, and giving up a place."""

from dataclasses import dataclass
from typing import NamedTuple

from hanafuda.engine.copying import derived, replace
from hanafuda.engine.events import Said
from hanafuda.engine.hand import seats_from
from hanafuda.engine.moves import Verb
from hanafuda.errors import InvalidInput
from hanafuda.games.suharabana.moves import SuharaAsk
from hanafuda.games.suharabana.rules import PLAYING, Stake


@dataclass(frozen=True)
class Chase:
    by: int
    out: int
    reached: int


class SeatingChoice(NamedTuple):
    """What a seat is asked. With a single answer there is no choice."""

    seat: int
    asked: SuharaAsk
    answers: tuple[Verb, ...]


@dataclass(frozen=True)
class Seating:
    dealer: int
    stones: tuple[int, ...]
    stake: Stake
    joined: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()
    chaser: int | None = None
    refused: int = 0
    chase: Chase | None = None

    @derived
    def next_choice(self) -> SeatingChoice | None:
        """What is asked next, or None when the three are settled."""
        answered = len(self.joined) + len(self.dropped) + len(self.passed)
        waiting = seats_from(self.dealer, len(self.stones))[answered:]
        if len(self.joined) < PLAYING:
            seat = waiting[0]
            may_drop = self.stones[seat] >= self.stake.hanto and len(self.joined) + len(waiting) > PLAYING
            return SeatingChoice(seat, SuharaAsk.JOIN, (Verb.JOIN, Verb.DROP) if may_drop else (Verb.JOIN,))
        if self.chaser is None and waiting:
            may_chase = self.stones[waiting[0]] >= self.stake.chase_penalty(PLAYING)
            answers = (Verb.CHASE, Verb.PASS) if may_chase else (Verb.PASS,)
            return SeatingChoice(waiting[0], SuharaAsk.CHASE, answers)
        if self.chaser is not None and self.chase is None:
            may_refuse = self.refused < PLAYING - 1
            answers = (Verb.YIELD, Verb.REFUSE) if may_refuse else (Verb.YIELD,)
            return SeatingChoice(self.joined[self.refused], SuharaAsk.YIELD, answers)
        return None

    @property
    def order(self) -> tuple[int, ...]:
        """The three in the order of play; empty until they are settled."""
        if self.next_choice:
            return ()
        if not self.chase:
            return self.joined
        place = self.joined.index(self.chase.out)
        return (*self.joined[place + 1 :], *self.joined[:place], self.chase.by)

    def after(self, said: Said) -> "Seating":
        match said.verb:
            case Verb.JOIN:
                return replace(self, joined=(*self.joined, said.seat))
            case Verb.DROP:
                return replace(self, dropped=(*self.dropped, said.seat))
            case Verb.PASS:
                return replace(self, passed=(*self.passed, said.seat))
            case Verb.CHASE:
                return replace(self, chaser=said.seat)
            case Verb.REFUSE:
                return replace(self, refused=self.refused + 1)
            case Verb.YIELD if self.chaser is not None:
                return replace(self, chase=Chase(self.chaser, said.seat, self.refused + 1))
        raise InvalidInput(f"'{said.verb}' answers nothing that has been asked about who plays")
