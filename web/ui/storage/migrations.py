"""Turns a document that an earlier release stored into today's, as it is read.

See docs/programming/formats.md for the versions.
"""

import contextlib
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from hanafuda.engine.parsing import read, require_between
from hanafuda.errors import HanafudaError
from hanafuda.games.catalogue import GAMES, require_game
from hanafuda.players import Level
from ui.base.packing import as_text
from ui.storage.baseline import MOST_NAMED, Baseline, Match
from ui.storage.figures import figures_of
from ui.storage.ledger import End, Ledger
from ui.storage.limits import require_at_most
from ui.storage.rating import Rating, Scored, strength_of
from ui.storage.saves import (
    MOST_SIDES,
    PLACES,
    REMATCH,
    Purpose,
    Save,
    Verdict,
    daily_id,
    read_date,
    standing,
    was_begun_in_version_1,
)
from ui.storage.stakes import TITLE_GAME, credit, credit_for, stakes_of
from ui.storage.sums import PEOPLE, UNKNOWN, BestHand, Sums, Tally, tally_of
from ui.storage.title import MATCHES_COUNTED

Json = dict[str, Any]
Sibling = Callable[[str], object]
"""Gives another document of the same storage or file by its key, or None."""

_DAYS_IN_VERSION_1 = 400
_DAILY_GAME = "koikoi"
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
            return [game for game in GAMES if _results_at(old, game) and not _life_at(old, game)]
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
    require_at_most("recent", read(list, data.get("recent", []), "recent"), MOST_NAMED * len(GAMES))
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
    require_at_most(f"recent of {game}", results, MOST_NAMED)
    life = _life_at(old, game) or _life_from_kept_games(game, results, sibling, additions)
    days = _days(sibling) if game == _DAILY_GAME else {}
    tallies = [*_shares(results, life.tallies)]
    ends = _ends(results, tallies, life.rating, days)
    matches = _matches(old.title_wins, results, ends) if game == TITLE_GAME else ()
    for result, end in zip(results, ends, strict=True):
        additions[result.id] |= {"counted_as": end.id, "order": end.order}

    yaku = tuple(sorted((made.yaku, made.times) for made in old.yaku if made.game == game))
    bare = Sums(_less(life.tallies, tallies), life.risks, life.risks_paid, life.best, yaku)
    saved = [game_id for key, game_id in old.last_counted if key == game or (game == _DAILY_GAME and key not in GAMES)]
    counted = {*saved, *days.values(), *(result.id for result in results)} - {end.id for end in ends}
    return Baseline(
        game,
        Ledger.of(ends),
        bare,
        life.rating,
        matches,
        old.promoted_by or "" if matches else "",
        " ".join(sorted(counted)),
        tuple(sorted(one for one in _begun(game, results, tallies, sibling) if results and one[0] not in counted)),
    )


def _days(sibling: Sibling) -> dict[str, str]:
    """Today's id of each deal of the day that was played, by the id that it had."""
    with contextlib.suppress(HanafudaError):
        days = read(tuple[_Day1, ...], read(dict, sibling("days")).get("days"))[-_DAYS_IN_VERSION_1:]
        old = (day for day in days if day.gains and day.game_id != daily_id(day.date))
        return {day.game_id: daily_id(read_date(day.date).isoformat()) for day in old}
    return {}


def _ends(results: list[_Result1], tallies: list[Tally], rating: Rating, days: dict[str, str]) -> list[End]:
    rated = [result for result in results if result.rating_change is not None and result.level][::-1][: rating.games]
    ends: list[End] = []
    for result, tally in zip(results, tallies, strict=True):
        order = max(result.ended, ends[-1].order + 1 if ends else 0)
        margin = standing(result.verdict, result.scores)[1]
        end = End(days.get(result.id, result.id), result.game, order, result.ended, result.verdict, margin)
        end = replace(end, against=tally.against, won=tally.won, is_old=was_begun_in_version_1(end.id))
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


def _begun(game: str, results: list[_Result1], tallies: list[Tally], sibling: Sibling) -> Iterator[tuple[str, int]]:
    """A game had one place, so it was begun only after the one before it in that place had ended."""
    vacated: dict[Purpose, int] = {}
    for result, tally in zip(results, tallies, strict=True):
        yield result.id, vacated.get(result.purpose, 0)
        if tally.against not in (PEOPLE, UNKNOWN):  # a game with friends has no place
            vacated[result.purpose] = result.ended
    for key, purpose in ((game, Purpose.GAME), (REMATCH, Purpose.CHALLENGE)):
        saved = sibling(key)
        game_id = str(saved.get("id")) if isinstance(saved, dict) else ""
        if was_begun_in_version_1(game_id) and all(result.id != game_id for result in results):
            yield game_id, vacated.get(purpose, 0)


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
    left = Counter({(tally.against, 1): tally.won for tally in tallies})
    left.update({(tally.against, 0): tally.games - tally.won for tally in tallies})
    for result in results:
        candidates = [tally_of(against, result.verdict) for against in (result.level, PEOPLE, UNKNOWN) if against]
        tally = next((one for one in candidates if left[one.against, one.won] > 0), candidates[-1])
        left[tally.against, tally.won] -= 1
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
    with contextlib.suppress(HanafudaError):
        for document in read(tuple[Json, ...], read(dict, sibling("finished")).get("games")):
            record = read(dict, document.get("record"))
            if (document.get("id"), record.get("game")) == (result.id, result.game):
                return save if (save := Save.read(document)).game.over else None
    return None
