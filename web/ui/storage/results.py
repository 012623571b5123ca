"""A person's record: the latest results, the totals, the ratings and the title.

Two records can be merged, in either order and any number of times, with the same outcome. For that, each device's
games are summed apart from every other's. The latest are kept one by one, and so are those that another device may
have finished too, since nothing can be taken out of a sum.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from hanafuda.engine.parsing import require, require_between
from hanafuda.games.catalogue import GAMES, require_game
from hanafuda.players import Level
from ui.base.packing import as_text
from ui.base.setup import LONGEST_NAME
from ui.storage.documents import Document
from ui.storage.limits import require_at_most, require_id, require_time
from ui.storage.rating import Rating, RatingHistory, Scored, strength_of
from ui.storage.saves import MOST_SIDES, PLACES, Purpose, Save, Verdict, new_id, standing
from ui.storage.stakes import credit, credit_for, stakes_of
from ui.storage.sums import Sums
from ui.storage.title import TitleMatches

KEPT_OF_EACH_GAME = 20
MOST_COMMON = 400
"""How many results of `Reach.COMMON` are kept one by one after they have left `recent`."""
MOST_TOTALS = 1000
EARLIER = ""
"""The device of games from format version 1. Its totals include all its results, and may overlap another's."""

_NO_SUMS, _NO_MATCHES = Sums(), TitleMatches()


class Reach(StrEnum):
    """Whether another device may have an end of the same game."""

    OWN = "own"
    """No: the game was begun here, and never left."""
    COMMON = "common"
    """Any device that plays it gives it this id: it is a deal of the day, a challenge or a game with friends."""
    CARRIED = "carried"
    """It was exported or imported before it ended, or may have been."""


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    ended: int
    verdict: Verdict
    scores: tuple[int, ...]
    """The score of each side, beginning with the first person's."""
    aided: bool = False
    rules: dict[str, object] | None = None
    level: Level | None = None
    """The computers' level, or None if no computer played."""
    purpose: Purpose = Purpose.GAME
    rating_change: int | None = None
    order: int = 0
    """The result's place in the order of the record.

    It is the time at which the game ended, or more, so that it follows all that the record held even if a clock was
    wrong.
    """
    device: str = EARLIER
    sums: Sums = _NO_SUMS
    """What it adds to the totals."""
    overruled: bool = False
    """Whether the same game was also finished on another device, and that end stands."""
    others: tuple[str, ...] = ()
    """The names of the other people who played, with "" for one who gave none."""
    stood_in: bool = False
    """Whether a computer played part of the game for the person."""
    reach: Reach = Reach.CARRIED

    def __post_init__(self) -> None:
        require_id(self.id)
        require_game(self.game)
        require_time("ended", self.ended)
        require_between("the number of scores", len(self.scores), 2, MOST_SIDES)
        require_at_most("others", self.others, MOST_SIDES)
        require(all(len(name) <= LONGEST_NAME for name in self.others), "a name is too long")


@dataclass(frozen=True)
class Totals:
    """The sums of one device's games of one kind and one reach that are no longer kept one by one."""

    game: str
    device: str
    through: int = 0
    """The `order` of the last of those games."""
    sums: Sums = _NO_SUMS
    reach: Reach = Reach.OWN

    def __post_init__(self) -> None:
        require_game(self.game)


@dataclass(frozen=True)
class Results(Document):
    KEY = "results"

    recent: tuple[Result, ...] = ()
    """The latest results, oldest first."""
    older: tuple[Result, ...] = ()
    """The results that have left `recent`, and that another device's end of the same game may yet overrule."""
    totals: tuple[Totals, ...] = ()
    ratings: tuple[RatingHistory, ...] = ()
    title: TitleMatches = _NO_MATCHES
    last_counted: tuple[tuple[str, str], ...] = ()
    """The key and the id of each saved game, which stays in its place after it has left `recent`."""
    device: str = ""
    """The id under which this browser counts its own games. It is never exported or imported."""

    def __post_init__(self) -> None:
        for game in GAMES:
            require_at_most(f"recent of {game}", [one for one in self.recent if one.game == game], KEPT_OF_EACH_GAME)
        require(all(one.reach is not Reach.OWN for one in self.older), "older holds a game that was never shared")
        require_at_most("older", [one for one in self.older if one.reach is Reach.COMMON], MOST_COMMON)
        require_at_most("totals", self.totals, MOST_TOTALS)
        require_at_most("ratings", self.ratings, len(GAMES))
        require_at_most("last_counted", self.last_counted, len(PLACES))

    @property
    def standing(self) -> list[Result]:
        """The latest results, each game once."""
        return [result for result in self.recent if not result.overruled]

    @property
    def games(self) -> int:
        return sum(self.sums_at(game).games for game in GAMES)

    def result_of(self, game_id: str) -> Result | None:
        return next((result for result in self.standing if result.id == game_id), None)

    def sums_at(self, game: str) -> Sums:
        ends = [one for one in self._ends if one.game == game]
        in_totals = {one.id for one in ends if one.device == EARLIER}
        apart = [one.sums for one in ends if not one.overruled and one.id not in in_totals]
        return Sums.total([one.sums for one in self.totals if one.game == game] + apart)

    def rating_at(self, game: str) -> Rating:
        return self._history(game).rating

    def has_played_out(self, but: str | None = None) -> bool:
        """Whether a game against the computer was seen through to its end."""
        ends = (Verdict.WON, Verdict.LOST, Verdict.TIED)
        return any(result.verdict in ends and result.id != but for result in self.recent)

    def has_counted(self, game_id: str) -> bool:
        ids = [result.id for result in self._ends] + [game.id for game in self._scored]
        return game_id in ids or game_id in dict(self.last_counted).values()

    def holds(self, result: Result) -> bool:
        """Whether another record's result is in this one too, by itself or in the totals."""
        return self.has_counted(result.id) or _is_summed(result, _by_key(self.totals))

    def counting(self, save: Save, reach: Reach = Reach.OWN, is_in_its_place: bool = True) -> "Results":
        """The record with this game in it, if the game is over. One between devices has no place."""
        if not save.game.over or self.has_counted(save.id):
            return self
        setup, scorecard, now = save.setup, save.scorecard, int(time.time())
        order, device = self._next_order(now), self.device or new_id()
        results = self._scoring(save, order, now)
        before, after = self.rating_at(setup.game), results.rating_at(setup.game)
        result = Result(
            save.id,
            setup.game,
            now,
            scorecard.verdict,
            scorecard.scores,
            save.aided,
            setup.rules.options(),
            setup.level if setup.has_computers else None,
            save.purpose,
            round(after.value) - round(before.value) if after != before else None,
            order,
            device,
            Sums.of(save, now),
            others=tuple(name for seat, name in enumerate(setup.names) if name is not None and seat != setup.people[0]),
            stood_in=bool(save.missed),
            reach=reach,
        )
        results = replace(results._keeping((*self._ends, result), self.totals), device=device)
        return results.noting(save) if is_in_its_place else results

    def noting(self, save: Save) -> "Results":
        """The record, knowing that this saved game is in it already."""
        return replace(self, last_counted=tuple(sorted((dict(self.last_counted) | {save.key: save.id}).items())))

    def with_a_title_loss(self, game_id: str) -> "Results":
        """Return the record with a loss towards the title, for a match that was walked out of and so has no result."""
        return replace(self, title=self.title.adding(Scored(game_id, self._next_order(int(time.time())), 0)))

    def merged(self, other: "Results") -> "Results":
        """Merge two records. Raises `InvalidInput` if they come from more devices than a record can hold."""
        ends = _with_overruling((*self._ends, *other._ends))
        totals = _fullest((*self.totals, *other.totals, *_totals_of_earlier(ends)))
        # Each result may yet need totals of its own, and so may this device's next games.
        to_come = {_key_of(one) for one in ends} - totals.keys()
        require_at_most("totals", totals, MOST_TOTALS - len(to_come) - len(GAMES) * len(Reach))
        rated = {history.game for history in (*self.ratings, *other.ratings)}
        stands = _standing_among(ends)
        ratings = (
            self._history(game).keeping(stands).merged(other._history(game).keeping(stands))
            for game in GAMES
            if game in rated
        )
        return replace(
            self._keeping((one for one in ends if not _is_summed(one, totals)), totals.values()),
            ratings=tuple(ratings),
            title=self.title.keeping(stands).merged(other.title.keeping(stands)),
            last_counted=tuple(sorted((dict(other.last_counted) | dict(self.last_counted)).items())),
        )

    @property
    def _ends(self) -> tuple[Result, ...]:
        """Every result that is kept by itself."""
        return self.older + self.recent

    @property
    def _scored(self) -> list[Scored]:
        return [*self.title.latest, *(game for history in self.ratings for game in history.latest)]

    def _history(self, game: str) -> RatingHistory:
        return next((history for history in self.ratings if history.game == game), RatingHistory(game))

    def _next_order(self, now: int) -> int:
        orders = [result.order for result in self.recent] + [game.order for game in self._scored]
        orders += [one.through for one in self.totals] + [one.through[0] for one in self.ratings]
        return max(now, max(orders, default=0) + 1)

    def _scoring(self, save: Save, order: int, now: int) -> "Results":
        setup, stakes, earned = save.setup, stakes_of(save), credit(save)
        title, ratings = self.title, {history.game: history for history in self.ratings}
        if stakes.title and earned in (0, 1):
            title = title.adding(Scored(save.id, order, earned))
        if stakes.rating and earned is not None:
            opponent = strength_of(setup.game, setup.level, save.game.seats - 1)
            ratings[setup.game] = self._history(setup.game).adding(Scored(save.id, order, earned, now, opponent))
        return replace(self, title=title, ratings=tuple(ratings[game] for game in GAMES if game in ratings))

    def _keeping(self, results: Iterable[Result], totals: Iterable[Totals]) -> "Results":
        """The record with these results, each in `recent`, in `older` or in its device's totals."""
        recent, older, summed = [], [], []
        of_game, common = Counter[str](), 0
        for result in sorted(results, key=lambda result: (result.order, result.id, result.device), reverse=True):
            of_game[result.game] += 1
            if of_game[result.game] <= KEPT_OF_EACH_GAME:
                recent.append(result)
            elif result.reach is Reach.CARRIED or (result.reach is Reach.COMMON and common < MOST_COMMON):
                common += result.reach is Reach.COMMON
                older.append(replace(result, rules=None, others=()))  # it is no longer shown
            else:
                summed.append(result)
        return replace(self, recent=tuple(recent[::-1]), older=tuple(older[::-1]), totals=_adding(totals, summed[::-1]))


_Key = tuple[str, str, Reach]


def _key_of(one: Result | Totals) -> _Key:
    return one.game, one.device, one.reach


def _by_key(totals: Iterable[Totals]) -> dict[_Key, Totals]:
    return {_key_of(one): one for one in totals}


def _is_summed(result: Result, totals: dict[_Key, Totals]) -> bool:
    return (key := _key_of(result)) in totals and result.order <= totals[key].through


def _adding(totals: Iterable[Totals], oldest_first: Iterable[Result]) -> tuple[Totals, ...]:
    by_key = _by_key(totals)
    for result in oldest_first:
        before = by_key.get(key := _key_of(result), Totals(result.game, result.device, reach=result.reach))
        sums = before.sums if result.overruled else Sums.total((before.sums, result.sums))
        by_key[key] = replace(before, through=result.order, sums=sums)
    return tuple(by_key[key] for key in sorted(by_key))


def _with_overruling(results: Iterable[Result]) -> list[Result]:
    """Each device's end of each game once. Where a game has two, the worse overrules the other."""
    worst_first = sorted(results, key=lambda one: (standing(one.verdict, one.scores), one.device, as_text(one)))
    overruled = {(one.id, one.device) for one in worst_first if one.overruled}
    worst: dict[str, str] = {}
    ends: dict[tuple[str, str], Result] = {}
    for result in worst_first:
        key, is_worst = (result.id, result.device), worst.setdefault(result.id, result.device) == result.device
        ends.setdefault(key, replace(result, overruled=key in overruled or not is_worst))
    return [*ends.values()]


def _standing_among(ends: Iterable[Result]) -> Callable[[Scored], bool]:
    """Return a test of whether an end counts for the rating and the title, by the rule of `in_order`.

    Those remember only their latest games, while the result of a game that was carried is kept for good.
    """
    worst: dict[str, tuple[float, int]] = {}
    for end in ends:
        # An end with help that was rated all the same had been forfeited.
        earned = credit_for(end.verdict, end.aided, forfeited=end.aided and end.rating_change is not None)
        if end.reach is Reach.CARRIED and earned is not None:
            worst[end.id] = min((earned, end.order), worst.get(end.id, (earned, end.order)))
    return lambda game: game.id not in worst or (game.credit, game.order) <= worst[game.id]


def _totals_of_earlier(results: Iterable[Result]) -> Iterable[Totals]:
    """Yield the totals of the results from format version 1 that are known by their ids.

    However old totals overlap, there were at least that many games.
    """
    earlier = [result for result in results if result.device == EARLIER]
    for game in {result.game for result in earlier}:
        yield Totals(game, EARLIER, sums=Sums.total(one.sums for one in earlier if one.game == game))


def _fullest(totals: Iterable[Totals]) -> dict[_Key, Totals]:
    """Return the totals that go furthest, for each game, device and reach."""
    fullest: dict[_Key, Totals] = {}
    for one in totals:
        other = fullest.get(key := _key_of(one), one)
        if one.device == EARLIER:
            fullest[key] = replace(one, sums=one.sums.or_larger(other.sums))
        else:
            # Of two that go equally far, the one with fewer games knew that some were overruled.
            fullest[key] = max(one, other, key=lambda totals: (totals.through, -totals.sums.games, as_text(totals)))
    return fullest
