"""Checks that several stored documents make when they are read."""

import re
from collections.abc import Sized

from hanafuda.engine.parsing import require, require_between

LAST_SECOND = 2**35
"""The latest time that is accepted. Every platform can turn it into a date."""


def require_at_most(name: str, items: Sized, most: int) -> None:
    require(len(items) <= most, f"{name} has {len(items):,} entries, and may have at most {most:,}")


def require_time(name: str, seconds: int | None) -> None:
    """Check a time, which is in seconds since 1970."""
    require_between(name, seconds, 0, LAST_SECOND)


def require_id(text: str) -> None:
    """Check that an id is safe to put into buttons and addresses."""
    require(re.fullmatch("[a-z0-9-]{1,40}", text), "an id must be up to 40 small letters, digits and hyphens")
