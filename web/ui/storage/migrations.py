"""Turns a document that an earlier release stored into today's, as it is read.

See docs/programming/formats.md for the versions.
"""

import contextlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from hanafuda.engine.parsing import read, require_between
from hanafuda.errors import HanafudaError
from hanafuda.games.catalogue import GAMES, require_game
from hanafuda.players import Level
from ui.base.packing import as_text
from ui.storage.baseline import DAYS_LISTED, RESULTS_LISTED, Baseline, Match
from ui.storage.figures import figures_of
from ui.storage.ledger import End, Ledger
from ui.storage.limits import require_at_most
from ui.storage.rating import Rating, Scored, strength_of
from ui.storage.saves import (
    DAILY,
    MOST_SIDES,
    PLACES,
    REMATCH,
    Purpose,
    Save,
    Verdict,
    daily_id,
    read_date,
    standing,
)
from ui.storage.stakes import TITLE_GAME, credit, credit_for, stakes_of
from ui.storage.sums import PEOPLE, UNKNOWN, BestHand, Sums, Tally, tally_of
from ui.storage.title import MATCHES_COUNTED

Json = dict[str, Any]
Sibling = Callable[[str], object]
"""Gives another document of the same storage or file by its key, or None."""

_DAILY_GAME, _DAILY_LEVEL = "koikoi", Level.REGULAR
_SHORT_SEED = 2**32
_LEVEL_RATINGS_1 = {
    game: dict(zip(Level, ratings, strict=True))
    for game, ratings in {
        "koikoi": (940, 1360, 1500, 1660),
        "suharabana": (1290, 1460, 1500, 1550),
        "hanaawase": (890, 1390, 1500, 1570),
        "hachihachi": (1210, 1450, 1500, 1570),
    }.items()
}
"""The ratings of the levels that the games of version 1 were played against. They never change."""


def migrated(key: str, data: Json, sibling: Sibling) -> Json:
    """The document in its newest version. Raises `InvalidInput` if an older one cannot be read."""
    if key == "results" and data["version"] == 1:
        return _results_2(data, sibling)
    if key == "preferences" and data.get("sound") == "off":  # before there was a volume, there was a switch
        return data | {"volume": 0}
    return data


def games_replayed(results: object) -> list[str]:
    """The games whose code must have been downloaded before this stored record is read."""
    with contextlib.suppress(HanafudaError):
        if isinstance(results, dict) and results.get("version") == 1:
            old = read(_Results1, results)
            played = (game for game in GAMES if _results_at(old, game))
            return [game for game in played if not _life_at(old, game) or _unlisted_saves(old, game)]
    return []


class _Result1(NamedTuple):
    id: str
    game: str
    ended: int
    verdict: Verdict
    scores: tuple[int, ...]
    aided: bool = False
    level: Level | None = None
    purpose: Purpose = Purpose.GAME
    rating_change: int | None = None


class _Day1(NamedTuple):
    date: str
    gains: tuple[int, ...] = ()
    game_id: str = ""


class _Life1(NamedTuple):
    game: str
    tallies: tuple[Tally, ...] = ()
    risks: int = 0
    risks_paid: int = 0
    best: tuple[BestHand, ...] = ()
    rating: Rating = Rating()


class _YakuCount1(NamedTuple):
    game: str
    yaku: str
    times: int


class _Results1(NamedTuple):
    recent: tuple[_Result1, ...] = ()
    title_wins: tuple[bool, ...] = ()
    yaku: tuple[_YakuCount1, ...] = ()
    promoted_by: str | None = None
    lives: tuple[_Life1, ...] = ()
    last_counted: tuple[tuple[str, str], ...] = ()


def _results_2(data: Json, sibling: Sibling) -> Json:
    """Turn version 1 of the record into version 2.

    What it held of each game becomes a baseline, and the games that it named begin the ledger.
    """
    require_at_most("recent", read(list, data.get("recent", []), "recent"), RESULTS_LISTED * len(GAMES))
    old = read(_Results1, data)
    require_at_most("lives", old.lives, len(GAMES))
    for game in [one.game for one in old.recent] + [one.game for one in old.lives] + [one.game for one in old.yaku]:
        require_game(game)

    require_at_most("last_counted", old.last_counted, len(PLACES))
    for result in old.recent:
        require_between("the number of scores", len(result.scores), 2, MOST_SIDES)

    additions: dict[str, Json] = {result.id: {} for result in old.recent}
    baselines = [_baseline(game, old, sibling, additions) for game in GAMES]
    baselines = sorted((one for one in baselines if one != Baseline(one.game)), key=as_text)
    ledger = Ledger.of(end for baseline in baselines for end in baseline.named.ends)
    recent = [result | additions[result["id"]] for result in data.get("recent", [])]
    new = {
        "version": 2,
        "recent": sorted(recent, key=lambda result: (result["order"], result["counted_as"])),
        "ledger": ledger,
        "baselines": baselines,
        "figures": figures_of(ledger, baselines)[0],
    }
    document: Json = json.loads(as_text(new))
    return document


def _baseline(game: str, old: _Results1, sibling: Sibling, additions: dict[str, Json]) -> Baseline:
    results = _results_at(old, game)
    require_at_most(f"recent of {game}", results, RESULTS_LISTED)
    life = _life_at(old, game) or _life_from_kept_games(game, results, sibling, additions)
    days = _days(sibling) if game == _DAILY_GAME else []
    with_people = _games_with_people(sibling)
    results = [result._replace(level=None) if result.id in with_people else result for result in results]
    results[:0] = _still_tallied(_unlisted(game, old, days, sibling), results, life.tallies)
    tallies = [*_shares(results, life.tallies)]
    day_ids = {day.game_id: daily_id(day.date) for day in days}
    ends = _ends(results, tallies, life.rating, day_ids)
    matches = _matches(old.title_wins, results, ends) if game == TITLE_GAME else ()
    for result, end in zip(results, ends, strict=True):
        additions.setdefault(result.id, {}).update(counted_as=end.id, order=end.order)

    yaku = tuple(sorted((made.yaku, made.times) for made in old.yaku if made.game == game))
    bare = Sums(_less(life.tallies, tallies), life.risks, life.risks_paid, life.best, yaku)
    places = (game, REMATCH, *([DAILY] if game == _DAILY_GAME else []))
    saved = [game_id for key, game_id in old.last_counted if results and key in places]
    counted = {*saved, *day_ids.values(), *(result.id for result in results)} - {end.id for end in ends}
    raised_by = old.promoted_by or "" if matches else ""
    return Baseline(game, Ledger.of(ends), bare, life.rating, matches, raised_by, " ".join(sorted(counted)))


def _days(sibling: Sibling) -> list[_Day1]:
    """The deals of the day that were played under version 1."""
    with contextlib.suppress(HanafudaError):
        days = read(tuple[_Day1, ...], read(dict, sibling("days")).get("days"))[-DAYS_LISTED:]
        return [day for day in days if day.gains and read_date(day.date) and day.game_id != daily_id(day.date)]
    return []


def _games_with_people(sibling: Sibling) -> list[object]:
    """The ids of the kept games that several people played, which were tallied apart even if a computer played too."""
    with contextlib.suppress(HanafudaError):
        return [game.get("id") for game in _kept_games(sibling) if _people_in(game) > 1]
    return []


def _people_in(game: Json) -> int:
    names = read(tuple[str | None, ...], game.get("names", []))
    return len(names) - names.count(None) or len(read(list, game.get("people")))


def _unlisted_saves(old: _Results1, game: str) -> dict[str, str]:
    """The ids of the counted games that had left the list of results but maybe not their places, by place."""
    listed = {result.id for result in old.recent}
    return {key: game_id for key, game_id in old.last_counted if key in (game, REMATCH) and game_id not in listed}


def _unlisted(game: str, old: _Results1, days: list[_Day1], sibling: Sibling) -> Iterator[_Result1]:
    """The results that had left the list and can still be told. Each is dated as the first that had not left it."""
    if not (listed := _results_at(old, game)):
        return
    ended, ids = listed[0].ended, {result.id for result in listed}
    for key, game_id in _unlisted_saves(old, game).items():
        if save := _finished(sibling(key), game_id, game):
            level = save.setup.level if save.setup.is_solo else None
            change = 0 if stakes_of(save).rating and credit(save) is not None else None  # it only marks a rated game
            yield _Result1(
                game_id, game, ended, save.verdict, save.scorecard.scores, save.aided, level, save.purpose, change
            )
    for day in days:
        if day.game_id not in ids:
            margin = sum(day.gains)
            verdict = Verdict.WON if margin > 0 else Verdict.LOST if margin else Verdict.TIED
            yield _Result1(day.game_id, game, ended, verdict, (margin, 0), level=_DAILY_LEVEL, purpose=Purpose.DAILY)


def _still_tallied(unlisted: Iterable[_Result1], listed: list[_Result1], tallies: tuple[Tally, ...]) -> list[_Result1]:
    """Those of the unlisted results that the tallies have. The first releases had no tallies, and kept none of them."""
    left, found = _one_by_one(_less(tallies, [*_shares(listed, tallies)])), []
    for result in unlisted:
        if left[tally := tally_of(result.level or PEOPLE, result.verdict)] > 0:
            left[tally] -= 1
            found.append(result)
    return found


def _one_by_one(tallies: tuple[Tally, ...]) -> Counter[Tally]:
    """How often the tallies hold each tally of one game."""
    left = Counter({Tally(tally.against, 1, 1): tally.won for tally in tallies})
    return left + Counter({Tally(tally.against, 1, 0): tally.games - tally.won for tally in tallies})


def _ends(results: list[_Result1], tallies: list[Tally], rating: Rating, days: dict[str, str]) -> list[End]:
    rated = [result for result in results if result.rating_change is not None and result.level][::-1][: rating.games]
    ends: list[End] = []
    for result, tally in zip(results, tallies, strict=True):
        order = max(result.ended, ends[-1].order + 1 if ends else 0)
        margin = standing(result.verdict, result.scores)[1]
        end = End(days.get(result.id, result.id), result.game, order, result.ended, result.verdict, margin)
        end = replace(end, against=tally.against, won=tally.won)
        # A game with help that was rated all the same had been lost or forfeited.
        earned = credit_for(result.verdict, result.aided, forfeited=result.aided)
        if result in rated and result.level and earned is not None:
            opponent = strength_of(result.game, result.level, len(result.scores) - 1, _LEVEL_RATINGS_1)
            end = replace(end, credit=float(earned), opponent=opponent)
        ends.append(end)
    return ends


def _matches(wins: tuple[bool, ...], results: list[_Result1], ends: list[End]) -> tuple[Match, ...]:
    """Find the title's matches among the named games, from the last backwards, and mark them in `ends`."""
    require_at_most("title_wins", wins, MATCHES_COUNTED)
    earned = {
        place: credit_for(result.verdict, result.aided, forfeited=end.credit == 0)
        for place, (result, end) in enumerate(zip(results, ends, strict=True))
        if result.purpose is Purpose.GAME
    }
    places = [place for place in earned if earned[place] in (0, 1)]
    matches = []
    for is_won in reversed(wins):
        while is_won and places and not earned[places[-1]]:  # a loss that did not count
            places.pop()
        if places and earned[places[-1]] == is_won:
            place = places.pop()
            ends[place] = replace(ends[place], credit=float(is_won), is_for_the_title=True)
            matches.append(Match(ends[place].order, ends[place].id, is_won))
        else:  # it is older than the named games, or was walked out of
            matches.append(Match(ends[places[-1]].order if places else 0, "", is_won))
    return tuple(reversed(matches))


def _less(tallies: tuple[Tally, ...], shares: list[Tally]) -> tuple[Tally, ...]:
    def rest(tally: Tally) -> Tally:
        own = [share for share in shares if share.against == tally.against]
        games = max(tally.games - len(own), 0)
        return Tally(tally.against, games, min(max(tally.won - sum(share.won for share in own), 0), games))

    return tuple(left for left in map(rest, tallies) if left.games)


def _results_at(old: _Results1, game: str) -> list[_Result1]:
    return [result for result in old.recent if result.game == game]


def _life_at(old: _Results1, game: str) -> _Life1 | None:
    return next((life for life in old.lives if life.game == game), None)


def _shares(results: list[_Result1], tallies: tuple[Tally, ...]) -> Iterator[Tally]:
    """The tally in which each result was counted. A game with friends may name a level too."""
    left = _one_by_one(tallies)
    for result in results:
        candidates = [tally_of(against, result.verdict) for against in (result.level, PEOPLE, UNKNOWN) if against]
        tally = next((one for one in candidates if left[one] > 0), candidates[-1])
        left[tally] -= 1
        yield tally


def _life_from_kept_games(game: str, results: list[_Result1], sibling: Sibling, additions: dict[str, Json]) -> _Life1:
    """Work out a game's sums and rating from its last games, which the first releases kept in place of sums."""
    all_sums, rating = [], Rating()
    for place, result in enumerate(results):
        if not (save := _kept_game(result, sibling)):
            all_sums.append(Sums((tally_of(UNKNOWN, result.verdict),)))
            continue
        setup, earned = save.setup, credit(save)
        all_sums.append(Sums.of(save, result.ended))
        results[place] = result._replace(level=setup.level if setup.has_computers else None)
        additions[result.id] |= {"rules": setup.rules.options(), "level": results[place].level}
        # Help was then promised to keep a game from counting, and only a link's seed is short.
        is_fair = not save.aided and abs(save.game.shuffler.seed) >= _SHORT_SEED
        if is_fair and stakes_of(save).rating and earned is not None:
            opponent = strength_of(game, setup.level, save.game.seats - 1, _LEVEL_RATINGS_1)
            before, rating = rating, rating.after(Scored(earned, result.ended, opponent))
            additions[result.id]["rating_change"] = change = round(rating.value) - round(before.value)
            results[place] = results[place]._replace(rating_change=change)
    sums = Sums.total(all_sums)
    return _Life1(game, sums.tallies, sums.risks, sums.risks_paid, sums.best, rating)


def _kept_game(result: _Result1, sibling: Sibling) -> Save | None:
    return next(filter(None, (_finished(game, result.id, result.game) for game in _kept_games(sibling))), None)


def _kept_games(sibling: Sibling) -> tuple[Json, ...]:
    with contextlib.suppress(HanafudaError):
        return read(tuple[Json, ...], read(dict, sibling("finished")).get("games"))
    return ()


def _finished(document: object, game_id: str, game: str) -> Save | None:
    """The game that a document holds, if it is this one and is over."""
    with contextlib.suppress(HanafudaError):
        saved = read(dict, document)
        if (saved.get("id"), read(dict, saved.get("record")).get("game")) == (game_id, game):
            return save if (save := Save.read(saved)).game.over else None
    return None
