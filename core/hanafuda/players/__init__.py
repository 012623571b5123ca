"""What a game builds its computer player from. A player is given a view, so it cannot see a hidden card."""

from enum import StrEnum

PLAYOUTS = 400
"""`master`'s usual budget for a decision. A playout is a fixed amount of work: about half of a rollout."""
MOST_PLAYOUTS = 1_000_000


class Level(StrEnum):
    GENTLE = "gentle"
    BEGINNER = "beginner"
    REGULAR = "regular"
    MASTER = "master"
