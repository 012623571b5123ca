"""`master` looks for the costliest moves of a game, judging each from the view of the player who made it."""

import random
from collections.abc import Collection, Iterator
from typing import NamedTuple

from hanafuda.analysis.positions import Positions
from hanafuda.engine.cards import Card
from hanafuda.engine.moves import Move
from hanafuda.levels import computer_for
from hanafuda.players import PLAYOUTS

MOST_SLIPS = 5
_SUSPECTS = 8
_NOTICEABLE = 0.5
"""The smallest cost that is reported, in what the game pays. Below it, `master`'s own error is as large."""


class Slip(NamedTuple):
    position: int
    """The number of moves that had been made."""
    better: Move
    cost: float
    """What the move gave away, in what the game pays."""
    taking: Card | None = None
    """The card that the better move should take, where it can take either of two."""


class Findings(NamedTuple):
    done: float
    """The share of the work that is done."""
    slips: tuple[Slip, ...] = ()
    """The slips that were found, the costliest first."""


def review(positions: Positions, seats: Collection[int], playouts: int = PLAYOUTS) -> Iterator[Findings]:
    """Yield the findings after each short step. `master` glances at every move, and the worst get rollouts."""
    suspects: list[Slip] = []
    for index in range(len(positions.moves)):
        game = positions[index]
        if game.turn in seats and len(game.moves) > 1:
            suspects = _costliest([*suspects, *[*_judged(positions, index, 0)][-1:]], _SUSPECTS)
            yield Findings(0.2 * index / len(positions))

    slips: list[Slip] = []
    for done, suspect in enumerate(suspects):
        for slip in _judged(positions, suspect.position, playouts):  # noqa: B007
            yield Findings(0.2 + 0.8 * done / len(suspects))
        slips.append(slip)
    yield Findings(1, tuple(slip for slip in _costliest(slips, MOST_SLIPS) if slip.cost >= _NOTICEABLE))


def _costliest(slips: list[Slip], count: int) -> list[Slip]:
    return sorted((slip for slip in slips if slip.cost > 0), key=lambda slip: -slip.cost)[:count]


def _judged(positions: Positions, index: int, playouts: int) -> Iterator[Slip]:
    game, made, chance = positions[index], positions.moves[index], random.Random(index)
    computer = computer_for(game.view(game.turn))
    if not computer.is_worth_searching:
        return
    search = computer.master().search(for_the_match=True)
    for better, behind, taking in search.think(playouts, chance):
        yield Slip(index, better, behind.get(made, 0), taking)
    if better != made:
        # In new determinizations, since those that chose the best flatter it.
        yield from (Slip(index, better, cost, taking) for cost in search.compare(better, made, playouts, chance))
