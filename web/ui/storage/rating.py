"""A person's rating in one game, by Glicko-2, against levels whose ratings stand still."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from glicko2 import Player

from hanafuda.engine.parsing import require, require_between
from hanafuda.games.catalogue import require_game
from hanafuda.players import Level
from ui.storage.limits import require_at_most, require_id, require_time

LEVEL_RATINGS = {
    game: dict(zip(Level, ratings, strict=True))
    for game, ratings in {
        "koikoi": (940, 1360, 1500, 1620),
        "suharabana": (1290, 1460, 1500, 1580),
        "hanaawase": (890, 1390, 1500, 1600),
        "hachihachi": (1210, 1450, 1500, 1560),
    }.items()
}
"""The rating of each level in each game. They come from duels: see docs/contributing/study-methods.md."""

_FIRST, _UNKNOWN = 1400.0, 350.0
_HIGHEST = 5000
_OF_A_LEVEL = 30
"""The deviation of a level's rating."""
_VOLATILITY = 0.06
"""Glicko-2's volatility. It is held fixed: a game of cards says next to nothing about it."""
_PERIOD = 7 * 24 * 3600
_LONGEST_IDLE = 520
_PROVISIONAL = 110
_TRAIL = 60
_GAMES_KEPT = 100
"""How many rated games are kept. After so many, what the rating was before them hardly matters."""


@dataclass(frozen=True)
class Scored:
    """A game that counted for the rating or for the title."""

    id: str
    order: int
    """The game's place in the order of the record: see `Result.order`."""
    credit: float
    ended: int = 0
    opponent: int = 0
    """The rating that it was played against."""

    def __post_init__(self) -> None:
        require_id(self.id)
        require(self.credit in (0, 0.5, 1), "credit must be 0, 0.5 or 1")
        require_time("ended", self.ended)
        require_between("opponent", self.opponent, 0, _HIGHEST)


def in_order(games: Iterable[Scored]) -> tuple[Scored, ...]:
    """Each game once, oldest first. Of two ends of one game, the worse stands, or else the first."""
    by_id: dict[str, Scored] = {}
    for game in sorted(games, key=lambda game: (game.credit, game.order, game.ended, game.opponent)):
        by_id.setdefault(game.id, game)
    return tuple(sorted(by_id.values(), key=lambda game: (game.order, game.id)))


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
        require(abs(self.value) <= _HIGHEST and 1 <= self.deviation <= _UNKNOWN, "the rating is out of range")
        require_time("ended", self.ended)
        require(len(self.trail) == min(self.games, _TRAIL), "the rating's trail does not fit its number of games")

    def after(self, game: Scored) -> "Rating":
        player = self._player(game.ended)
        player.update_player([game.opponent], [_OF_A_LEVEL], [game.credit])
        value, deviation = max(-_HIGHEST, min(player.rating, _HIGHEST)), min(player.rd, _UNKNOWN)
        trail = (*self.trail, round(self.value))[-_TRAIL:]
        return Rating(round(value, 2), round(deviation, 2), self.games + 1, game.ended, trail)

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


_UNRATED = Rating()


@lru_cache(maxsize=16)
def _rated(before: Rating, games: tuple[Scored, ...]) -> Rating:
    return reduce(Rating.after, games, before)


@dataclass(frozen=True)
class RatingHistory:
    """The latest rated games and the rating before them. Two devices' games can so be rated again in one order."""

    game: str
    before: Rating = _UNRATED
    through: tuple[int, str] = (0, "")
    """The order and the id of the last game that went into `before`."""
    latest: tuple[Scored, ...] = ()

    def __post_init__(self) -> None:
        require_game(self.game)
        require_at_most("latest", self.latest, _GAMES_KEPT)

    @property
    def rating(self) -> Rating:
        return _rated(self.before, self.latest)

    def adding(self, *games: Scored) -> "RatingHistory":
        ordered = [game for game in in_order((*self.latest, *games)) if (game.order, game.id) > self.through]
        old, latest = ordered[:-_GAMES_KEPT], ordered[-_GAMES_KEPT:]
        through = (old[-1].order, old[-1].id) if old else self.through
        return RatingHistory(self.game, reduce(Rating.after, old, self.before), through, tuple(latest))

    def keeping(self, stands: Callable[[Scored], bool]) -> "RatingHistory":
        return replace(self, latest=tuple(filter(stands, self.latest)))

    def merged(self, other: "RatingHistory") -> "RatingHistory":
        def reach(history: RatingHistory) -> tuple[object, ...]:
            # Two ratings of format version 1 may rest on the same games, so the one that rests on more stands.
            before = history.before
            return history.through, before.games, before.ended, -before.value, before.deviation, before.trail

        return max(self, other, key=reach).adding(*self.latest, *other.latest)
