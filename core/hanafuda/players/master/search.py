"""The search for a move: the evaluator's opinion of each option, corrected by rollouts in determinizations."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from hanafuda.engine.cards import DECK, Card, Cards
from hanafuda.engine.moves import Move, Verb
from hanafuda.engine.parsing import require
from hanafuda.players.fast.hand import FastHand
from hanafuda.players.fast.layout import INDEX, Option
from hanafuda.players.master.aims import Aim
from hanafuda.players.master.features import twin_of
from hanafuda.players.master.rollouts import Evaluator, Rollouts
from hanafuda.players.master.worlds import Worlds
from hanafuda.players.motives import either_of
from hanafuda.players.opinion import Opinion
from hanafuda.players.sampler import NO_DEAL

_WORK_A_PLAYOUT = 14
"""The work (see `Rollouts.work`) that one playout of the budget stands for."""
_SAMPLING = 4
"""The work that is charged for each seat of a world."""
_ENDINGS_A_PLAYOUT = 4
"""An endgame is solved if its worlds, times its options, are at most so many for each playout of the budget."""
_CONTENDERS = 4
_HOPELESS = 1.0
"""How far, in the network's units, an option must trail the best one to get no rollouts."""
_TRUST = 30
"""The number of rollouts that the network's own evaluation counts as."""
_CHECK_EVERY = 12

Values = dict[Option, float]


class RolloutResult(NamedTuple):
    """What came of a move in one determinization."""

    move: Move
    taking: Card | None
    worth: float
    gains: float
    """The chance that the hand ends with a gain."""


class Search:
    def __init__(self, worlds: Worlds, evaluator: Evaluator, aim_of: Callable[[int], Aim]) -> None:
        """Set up a search for the seat to move. `aim_of` says what each seat plays for."""
        self._view, self._known, self._worlds = worlds.view, worlds.known, worlds
        self._rollouts, self._evaluator = Rollouts(worlds.known, evaluator, aim_of), evaluator
        self._trust = _TRUST if evaluator.foresees else 0

    def think(self, playouts: int, chance: random.Random) -> Iterator[Opinion]:
        """Yield the best move so far, again after each short step."""
        options = self._options()
        ways = self._ways(options)
        for best, behind in self._best(self._evaluations(options), playouts, chance):
            move, taking = ways[best]
            # A card that can take in two ways is as good as the better of them.
            worst_first = sorted(options, key=lambda option: -behind[options[option]])
            yield Opinion(
                move, {ways[one][0]: behind[options[one]] for one in worst_first if ways[one][0] != move}, taking
            )

    def values(self, playouts: int, chance: random.Random) -> dict[Move, float]:
        """Return what each move brings, in what the game pays. All get the same rollouts."""
        options = self._options()
        worth = self._evaluations(options)
        if self._is_solvable(worth, playouts):
            *_, worth = self._solved(worth)
        else:
            for samples, world in enumerate(self._within(playouts, chance), 1):
                for option, mean in worth.items():
                    worth[option] += (self._rollouts.short(world.after(option)) - mean) / (self._trust + samples)
        return {self._move(one): worth[options[one]] for one in sorted(options, key=lambda one: worth[options[one]])}

    def compare(self, better: Move, worse: Move, playouts: int, chance: random.Random) -> Iterator[float]:
        """Yield how far one move is ahead of the other so far, in what the game pays."""
        evaluations, first, second = self._pair(better, worse)
        yield (lead := evaluations[first] - evaluations[second])
        if first != second:
            short, lead = self._rollouts.short, self._trust * lead
            for samples, world in enumerate(self._within(playouts, chance), 1):
                lead += short(world.after(first)) - short(world.after(second))
                yield lead / (self._trust + samples)

    def differences(self, one: Move, other: Move, seat: int, chance: random.Random) -> Iterator[float]:
        """Yield what a seat gains by one move more than by the other, in world after world.

        The hand is played out, since an evaluator that valued it on the way would flatter the move that it prefers.
        """
        _, first, second = self._pair(one, other)
        for world in self._worlds.sampled(chance) if first != second else ():
            yield self._rollouts.whole(world.after(first), seat) - self._rollouts.whole(world.after(second), seat)

    def foresee(self, hands: tuple[Cards, ...], stock: Cards, seat: int) -> float:
        """Return what a seat would gain if the cards lay so, and all played as the evaluator prefers.

        It is given hidden cards, and so is only for looking back at a hand.
        """
        return self._rollouts.whole(self._worlds.laid_out(hands, stock), seat)

    def survey(self, chance: random.Random) -> Iterator[list[RolloutResult]]:
        """Try every option in world after world. None is dropped, and the evaluator's opinion of them has no say."""
        options, seat = self._options(), self._known.turn
        ways = self._ways(options)
        gaining = Rollouts(self._known, self._evaluator, lambda _: Aim(lambda gain: gain > 0))
        for world in self._worlds.sampled(chance):
            ends = {one: self._rollouts.two_turns(world.after(one))[1] for one in dict.fromkeys(options.values())}
            judged = {one: (self._rollouts.worth(end, seat), gaining.worth(end, seat)) for one, end in ends.items()}
            yield [RolloutResult(*ways[one], *judged[alike]) for one, alike in options.items()]

    def _options(self) -> dict[Option, Option]:
        """Return each option, with the first one that differs from it only by which of a month's chaff is used."""
        pending, first = self._view.pending, dict[object, Option]()
        options = [one for one in self._known.options() if not pending or one.card == INDEX[pending.card]]
        return {option: first.setdefault(self._look_of(option), option) for option in options}

    def _look_of(self, option: Option) -> object:
        cards = (DECK[option.card], *self._known.layout.cards(option.taken))
        return option if option.card < 0 else tuple(map(twin_of, cards))

    def _evaluations(self, options: dict[Option, Option]) -> Values:
        distinct = [*dict.fromkeys(options.values())]
        return dict(zip(distinct, self._rollouts.values(self._known, distinct), strict=True))

    def _pair(self, *moves: Move) -> tuple[Values, Option, Option]:
        """Return the evaluations, and the best option for each of two moves."""
        options = self._options()
        evaluations = self._evaluations(options)
        first, second = (
            max((alike for one, alike in options.items() if self._move(one) == move), key=evaluations.__getitem__)
            for move in moves
        )
        return evaluations, first, second

    def _best(self, evaluations: Values, playouts: int, chance: random.Random) -> Iterator[tuple[Option, Values]]:
        """Yield the best option so far, with how far each was behind it when they were last compared."""
        yield (first := _ranked(evaluations))
        live, behind = [*first[1]], first[1]
        if len(live) > 1 and self._is_solvable(evaluations, playouts):
            yield from map(_ranked, self._solved(evaluations))
            return
        if self._evaluator.foresees:
            hopeless = math.inf if live[0].card < 0 else _HOPELESS * self._known.unit
            live = [option for option in live if behind[option] < hopeless][:_CONTENDERS]
        if len(live) == 1:
            return

        results: dict[Option, list[float]] = {option: [] for option in live}
        totals = {option: self._trust * evaluations[option] for option in live}
        for samples, world in enumerate(self._within(playouts, chance), 1):
            # Every option meets the same world, so that luck cancels between them.
            for option in live:
                results[option].append(result := self._rollouts.short(world.after(option)))
                totals[option] += result
            best = max(live, key=totals.__getitem__)
            behind |= {option: (totals[best] - totals[option]) / (self._trust + samples) for option in live}
            yield best, behind
            if samples % _CHECK_EVERY == 0:
                live = [
                    option
                    for option in live
                    if option == best or totals[best] - totals[option] < _doubt(results[best], results[option])
                ]
                if len(live) == 1:
                    return

    def _within(self, playouts: int, chance: random.Random) -> Iterator[FastHand]:
        """Yield worlds until the budget is spent."""
        rollouts, worlds = self._rollouts, self._worlds.sampled(chance)
        spent = rollouts.work + playouts * _WORK_A_PLAYOUT
        while rollouts.work < spent:
            rollouts.work += _SAMPLING * len(self._known.order)
            yield next(worlds)

    def _is_solvable(self, options: Values, playouts: int) -> bool:
        return self._worlds.count * len(options) <= playouts * _ENDINGS_A_PLAYOUT

    def _solved(self, evaluations: Values) -> Iterator[Values]:
        """Yield the evaluations while all worlds are gone through, and at last each option's mean over them."""
        totals, weights = dict.fromkeys(evaluations, 0.0), 0.0
        for count, (world, weight) in enumerate(self._worlds.every()):
            weights += weight
            for option in totals:
                totals[option] += weight * self._rollouts.solved(world.after(option))
            if count % _CHECK_EVERY == 0:
                yield evaluations
        require(weights, NO_DEAL)
        yield {option: total / weights for option, total in totals.items()}

    def _ways(self, options: Iterable[Option]) -> dict[Option, tuple[Move, Card | None]]:
        """Return each option's move, and the card that it takes where it could take another."""
        return {option: (self._move(option), self._taking(option)) for option in options}

    def _move(self, option: Option) -> Move:
        if option.card < 0:
            return Move(self._known.verb(option))
        if self._view.pending:
            return Move(Verb.TAKE, self._known.layout.cards(option.taken)[0])
        return Move(Verb.PLAY, DECK[option.card])

    def _taking(self, option: Option) -> Card | None:
        return self._known.layout.cards(option.taken)[0] if either_of(self._view, self._move(option)) else None


def _ranked(values: Values) -> tuple[Option, Values]:
    """Return the best option, and in order how far each is behind it."""
    ranks = sorted(values, key=lambda option: -values[option])
    return ranks[0], {option: values[ranks[0]] - values[option] for option in ranks}


def _doubt(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """Return two and a half standard errors of the difference between two sums of results."""
    differences = [one - other for one, other in zip(ours, theirs, strict=True)]
    mean = math.fsum(differences) / len(differences)
    return 2.5 * math.sqrt(math.fsum((difference - mean) ** 2 for difference in differences))
