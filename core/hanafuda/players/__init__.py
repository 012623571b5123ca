"""What a game builds its computer player from. A player is given a view, so it cannot see a hidden card."""

from enum import StrEnum

PLAYOUTS = 400
"""`master`'s budget for a decision, unless another is named. A playout is a fixed amount of work: about one rollout."""
MOST_PLAYOUTS = 1_000_000


class Level(StrEnum):
    GENTLE = "gentle"
    BEGINNER = "beginner"
    REGULAR = "regular"
    MASTER = "master"
