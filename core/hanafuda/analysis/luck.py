"""Splits each hand's result into the deal, the draws and the choices (see docs/contributing/study-methods.md)."""

import random
from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple

from hanafuda.analysis.positions import Positions
from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import Ask, Move
from hanafuda.levels import computer_for

TENTHS = 10
WORLDS = 40
"""The number of determinizations in which a move is compared with `master`'s first thought."""
STOCKS = 48
"""The number of times that a deal is played out."""


class Split(NamedTuple):
    """The parts of one seat's margin in a hand. They are in tenths of a point, so that they add up exactly."""

    deal: int
    draws: int
    choices: tuple[int, ...]
    """The part that is due to each side's choices, by pile."""

    @property
    def luck(self) -> int:
        return self.deal + self.draws

    @property
    def result(self) -> int:
        return self.luck + sum(self.choices)

    def plus(self, other: "Split") -> "Split":
        choices = tuple(map(sum, zip(self.choices, other.choices, strict=True)))
        return Split(self.deal + other.deal, self.draws + other.draws, choices)


def splits(positions: Positions, seat: int, first: int = 0) -> Iterator[Split | None]:
    """Yield a split for each finished hand from the index `first` on, and None after each short step between them."""
    hands = [*zip(positions.starts, [*positions.starts[1:], len(positions)], strict=True)]
    for start, following in hands[first:]:
        if positions[following - 1].result:
            yield (yield from _split(positions, range(start, following), seat))


def _split(positions: Positions, hand: range, seat: int) -> Generator[None, None, Split]:
    ended = positions[hand[-1]]
    choices, deal = [0.0] * len(ended.current.piles), None
    for index in hand[:-1]:
        game, chance = positions[index], random.Random(index)
        if game.asked == Ask.PLAY and deal is None and seat in game.current.order:
            # What was chosen before the first card is in the hands that play, and is no part of the deal.
            deal = (yield from _worth_of_the_hands(game, seat, chance)) - sum(choices)
        effect = yield from _effect(game, positions.moves[index], seat, chance)
        choices[game.current.pile_of(game.current.turn)] += effect
    chosen = tuple(round(TENTHS * part) for part in choices)
    luck = TENTHS * ended.last_gain(seat) - sum(chosen)
    dealt = luck if deal is None else round(TENTHS * deal)
    return Split(dealt, luck - dealt, chosen)


def _effect(game: AnyGame, made: Move, seat: int, chance: random.Random) -> Generator[None, None, float]:
    """Work out what a move brings a seat beyond `master`'s first thought, by what the mover knew."""
    total, sits_out = 0.0, game.current.order and seat not in game.current.order
    if len(game.moves) > 1 and not sits_out and (computer := computer_for(game.view(game.turn))).is_worth_searching:
        search = computer.master().reviewer()
        if (first := next(search.think(0, chance)).move) != made:
            for difference in islice(search.differences(made, first, seat, chance), WORLDS):
                total += difference * computer.points_for_one
                yield
    yield
    return total / WORLDS


def _worth_of_the_hands(game: AnyGame, seat: int, chance: random.Random) -> Generator[None, None, float]:
    computer, hand, total = computer_for(game.view(game.turn)), game.current, 0.0
    search = computer.master().reviewer()
    for _ in range(STOCKS):
        total += search.foresee(hand.hands, tuple(chance.sample(sorted(hand.stock), len(hand.stock))), seat)
        yield
    return total / STOCKS * computer.points_for_one
