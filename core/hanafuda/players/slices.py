"""Lets a computer player think in slices, so that the page keeps drawing."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from time import monotonic
from typing import TypeVar

SLICE = 0.008

T = TypeVar("T")


async def in_slices(steps: Iterable[T]) -> AsyncIterator[T]:
    await asyncio.sleep(0)
    rested = monotonic()
    for step in steps:
        if monotonic() - rested > SLICE:
            await asyncio.sleep(0)
            rested = monotonic()
        yield step


async def decide(thoughts: Iterable[T], wanted: Callable[[], bool]) -> T:
    """Return the last thought. No clock cuts it short, so that a slow device meets the same opponent."""
    async for thought in in_slices(thoughts):  # noqa: B007
        if not wanted():
            break
    return thought
