"""Lets a computer player think in slices, so that the page keeps drawing."""

import asyncio
from collections.abc import Callable
from time import monotonic

from hanafuda import Move, View
from hanafuda.players import Level, think

SLICE = 0.008
LONGEST = 0.85
"""Seconds. A slow device makes fewer playouts, instead of keeping the person waiting."""


async def decide(view: View, level: Level, playouts: int, wanted: Callable[[], bool]) -> Move:
    began = monotonic()
    await asyncio.sleep(0)
    rested = monotonic()
    # The game's seed would tell every hidden card, so the player gets a constant one.
    for move in think(view, level, seed=0, playouts=playouts):  # noqa: B007
        if monotonic() - rested > SLICE:
            await asyncio.sleep(0)
            rested = monotonic()
        if not wanted() or monotonic() - began > LONGEST:
            break
    return move
