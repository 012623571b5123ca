"""A person's rating in one game, by Glicko-2, against levels whose ratings stand still."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from glicko2 import Player

from hanafuda.engine.parsing import require
from hanafuda.players import Level
from ui.storage.limits import require_time

LEVEL_RATINGS = {
    game: dict(zip(Level, ratings, strict=True))
    for game, ratings in {
        "koikoi": (940, 1360, 1500, 1680),
        "suharabana": (1290, 1460, 1500, 1550),
        "hanaawase": (890, 1390, 1500, 1610),
        "hachihachi": (1210, 1450, 1500, 1620),
    }.items()
}
"""The rating of each level in each game. They come from duels: see docs/contributing/study-methods.md."""

_FIRST, _UNKNOWN = 1400.0, 350.0
HIGHEST = 5000
_OF_A_LEVEL = 30
"""The deviation of a level's rating."""
_VOLATILITY = 0.06
"""Glicko-2's volatility. It is held fixed: a game of cards says next to nothing about it."""
_PERIOD = 7 * 24 * 3600
_LONGEST_IDLE = 520
_PROVISIONAL = 110
_TRAIL = 60


class Scored(NamedTuple):
    """A rated game."""

    credit: float
    ended: int
    opponent: int
    """The rating that it was played against."""


def strength_of(
    game: str, level: Level, opponents: int, ratings: Mapping[str, Mapping[Level, int]] = LEVEL_RATINGS
) -> int:
    """Return the rating that a game is played against.

    To come first among several of one level is as hard as to beat one whose odds are theirs added up.
    """
    return round(ratings[game][level] + 400 * math.log10(opponents))


@dataclass(frozen=True)
class Rating:
    value: float = _FIRST
    deviation: float = _UNKNOWN
    games: int = 0
    ended: int = 0
    """When the last of those games ended."""
    trail: tuple[int, ...] = ()
    """The value before each of the latest games."""

    def __post_init__(self) -> None:
        require(abs(self.value) <= HIGHEST and 1 <= self.deviation <= _UNKNOWN, "the rating is out of range")
        require_time("ended", self.ended)
        require(len(self.trail) == min(self.games, _TRAIL), "the rating's trail does not fit its number of games")

    def after(self, game: Scored) -> "Rating":
        player = self._player(game.ended)
        player.update_player([game.opponent], [_OF_A_LEVEL], [game.credit])
        value, deviation = max(-HIGHEST, min(player.rating, HIGHEST)), min(player.rd, _UNKNOWN)
        trail = (*self.trail, round(self.value))[-_TRAIL:]
        return Rating(round(value, 2), round(deviation, 2), self.games + 1, max(self.ended, game.ended), trail)

    def before(self, games: Sequence[Scored]) -> "Rating":
        """The rating before its latest games. The trail has its value, and its deviation is the one that led here."""
        if len(games) in (0, self.games):
            return Rating() if games else self
        count = len(games)
        # The trail does not reach further back, so its first value fills it until the games are rated again.
        trail = (self.trail[:1] * count + self.trail[:-count])[-min(self.games - count, _TRAIL) :]
        start = Rating(self.trail[-count], self.deviation, self.games - count, games[0].ended, trail)

        def leads_to(deviation: int) -> float:
            return reduce(Rating.after, games, replace(start, deviation=deviation)).deviation

        return replace(start, deviation=1.0 + bisect_left(range(1, int(_UNKNOWN)), self.deviation, key=leads_to))

    def margin(self, now: int) -> int:
        """Half the width of the 95% interval, which widens while one does not play."""
        return round(2 * float(self._player(now).rd))

    def is_provisional(self, now: int) -> bool:
        return self.margin(now) > 2 * _PROVISIONAL

    def _player(self, now: int) -> Player:
        player = Player(self.value, self.deviation, _VOLATILITY)
        for _ in range(min((now - self.ended) // _PERIOD, _LONGEST_IDLE) if self.games else 0):
            player.did_not_compete()
        player.rd = min(player.rd, _UNKNOWN)
        return player
