"""Lets a computer player think in slices, so that the page keeps drawing."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from time import monotonic
from typing import TypeVar

from hanafuda import Move, View
from hanafuda.players import Level, think

SLICE = 0.008
LONGEST = 0.85
"""Seconds. A slow device makes fewer playouts, instead of keeping the person waiting."""

T = TypeVar("T")


async def in_slices(steps: Iterable[T]) -> AsyncIterator[T]:
    await asyncio.sleep(0)
    rested = monotonic()
    for step in steps:
        if monotonic() - rested > SLICE:
            await asyncio.sleep(0)
            rested = monotonic()
        yield step


async def decide(view: View, level: Level, playouts: int, wanted: Callable[[], bool]) -> Move:
    began = monotonic()
    # The game's seed would tell every hidden card, so the player gets a constant one.
    async for move in in_slices(think(view, level, seed=0, playouts=playouts)):  # noqa: B007
        if not wanted() or monotonic() - began > LONGEST:
            break
    return move
