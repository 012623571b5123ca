"""What the teacher tells a pupil. A pupil asks with an ordinary `Request`, which holds a name and little else."""

from dataclasses import dataclass
from enum import StrEnum

from ui.relay.invitation import Invitation

MOST_PUPILS = 40


class Admission(StrEnum):
    SEATED = "seated"
    FULL = "full"
    LOCKED = "locked"
    REMOVED = "removed"
    CLOSED = "closed"
    CODE_RENEWED = "code-renewed"


@dataclass(frozen=True)
class Placement:
    """A message from the teacher to one device. It tells of that device's own table, and of no other."""

    admission: Admission
    game: str
    table: int = 0
    """The number by which the class knows the table."""
    invitation: Invitation | None = None
    number: int = 0
    """A number that rises whenever anybody's place changes."""
    heard: int = 0
    """The number of this device's latest request."""
