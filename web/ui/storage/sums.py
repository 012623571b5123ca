"""A person's totals in one game, which take no more room as they grow."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from operator import add
from typing import TypeVar

from hanafuda.engine.parsing import require, require_between
from hanafuda.players import Level
from ui.storage.limits import require_at_most, require_time
from ui.storage.saves import Save, Verdict

T = TypeVar("T")

PEOPLE, UNKNOWN = "people", "unknown"
OPPONENTS = (*Level, PEOPLE, UNKNOWN)
_BEST_KEPT = 3
_MOST_YAKU = 100
"""The most kinds of yaku that are counted, which is more than any game has."""


@dataclass(frozen=True)
class Tally:
    against: str
    games: int = 0
    won: int = 0

    def __post_init__(self) -> None:
        require(self.against in OPPONENTS, f"against: expected one of {', '.join(OPPONENTS)}")
        require_between("won", self.won, 0, self.games)


@dataclass(frozen=True)
class BestHand:
    gain: int
    ended: int
    yaku: tuple[str, ...]

    def __post_init__(self) -> None:
        require_time("ended", self.ended)
        require_at_most("yaku", self.yaku, _MOST_YAKU)


@dataclass(frozen=True)
class Sums:
    tallies: tuple[Tally, ...] = ()
    risks: int = 0
    """The hands in which the person played on when they could have stopped."""
    risks_paid: int = 0
    best: tuple[BestHand, ...] = ()
    yaku: tuple[tuple[str, int], ...] = ()
    """Each yaku that was scored, and how often."""

    def __post_init__(self) -> None:
        require_at_most("tallies", self.tallies, len(OPPONENTS))
        require_between("risks_paid", self.risks_paid, 0, self.risks)
        require_at_most("best", self.best, _BEST_KEPT)
        require_at_most("yaku", self.yaku, _MOST_YAKU)
        require(all(times > 0 for _, times in self.yaku), "a yaku must have been made at least once")

    @classmethod
    def of(cls, save: Save, ended: int) -> "Sums":
        """What one finished game adds. A hand that the person missed adds nothing, and a game with one is no win."""
        game, setup = save.game, save.setup
        own = [hand for number, hand in enumerate(game.booked, 1) if number not in save.missed]
        seats = {game.current.pile_of(seat): seat for seat in setup.people}
        paid = [has_paid for hand in own for pile, has_paid in hand.risks if pile in seats]
        hands = (
            BestHand(hand.gains[seat], ended, tuple(yaku for maker, yaku in hand.yaku if maker == pile))
            for hand in own
            for pile, seat in seats.items()
            if hand.gains[seat] > 0
        )
        yaku = Counter(yaku for hand in own for pile, yaku in hand.yaku if pile in seats)
        tally = tally_of(setup.level if setup.is_solo else PEOPLE, save.verdict)
        tally = Tally(tally.against, 1) if save.missed else tally
        return cls((tally,), len(paid), sum(paid), _best_of(hands), tuple(sorted(yaku.items())))

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies)

    @classmethod
    def total(cls, parts: Iterable["Sums"]) -> "Sums":
        """The sums of sets of games that have none in common."""
        return _combined([*parts], add)

    def or_larger(self, other: "Sums") -> "Sums":
        """The larger of each figure, for two sets of games that may overlap. Wins and other games are two figures."""
        return _combined([self, other], max)

    def less_a_win(self, against: str) -> "Sums":
        less = (
            Tally(against, one.games - 1, one.won - 1) if one.against == against and one.won else one
            for one in self.tallies
        )
        return replace(self, tallies=tuple(less))


def _combined(parts: list[Sums], join: Callable[[int, int], int]) -> Sums:
    def joined(numbers: Iterable[tuple[T, int]]) -> Counter[T]:
        by_key = Counter[T]()
        for key, number in numbers:
            by_key[key] = join(by_key[key], number)
        return by_key

    not_won = joined((tally.against, tally.games - tally.won) for part in parts for tally in part.tallies)
    won = joined((tally.against, tally.won) for part in parts for tally in part.tallies)
    games = won + not_won
    # Hands are alike whatever their dates, since two ends of one game give two dates to a hand that they share.
    alike: dict[tuple[int, tuple[str, ...]], list[BestHand]] = {}
    for part in parts:
        for kind in {(hand.gain, hand.yaku) for hand in part.best}:
            own, others = [hand for hand in part.best if (hand.gain, hand.yaku) == kind], alike.get(kind, [])
            alike[kind] = list(_best_of(others + own)) if join is add else max(others, own, key=len)
    return Sums(
        tuple(Tally(against, games[against], won[against]) for against in OPPONENTS if games[against]),
        reduce(join, (part.risks for part in parts), 0),
        reduce(join, (part.risks_paid for part in parts), 0),
        _best_of(hand for hands in alike.values() for hand in hands),
        tuple(sorted(joined(made for part in parts for made in part.yaku).items()))[:_MOST_YAKU],
    )


def tally_of(against: str, verdict: Verdict) -> Tally:
    return Tally(against, 1, 1 if verdict is Verdict.WON else 0)


def _best_of(hands: Iterable[BestHand]) -> tuple[BestHand, ...]:
    return tuple(sorted(hands, key=lambda hand: (-hand.gain, hand.ended, hand.yaku))[:_BEST_KEPT])
