"""Turns a document that an earlier release stored into today's, as it is read.

See docs/programming/formats.md for the versions.
"""

import contextlib
import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from hanafuda.engine.parsing import read
from hanafuda.errors import HanafudaError
from hanafuda.games.catalogue import GAMES, require_game
from hanafuda.players import Level
from ui.base.packing import as_text
from ui.storage.limits import require_at_most
from ui.storage.rating import Rating, Scored, strength_of
from ui.storage.saves import Save, Verdict
from ui.storage.stakes import TITLE_GAME, credit, stakes_of
from ui.storage.sums import PEOPLE, UNKNOWN, BestHand, Sums, Tally, tally_of

Json = dict[str, Any]
Sibling = Callable[[str], object]
"""Gives another document of the same storage or file by its key, or None."""

_RECENT_IN_VERSION_1 = 10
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
    level: Level | None = None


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


def _results_2(data: Json, sibling: Sibling) -> Json:
    """Turn version 1 of the record into version 2.

    Version 1 had bare sums. They become the totals of one nameless device, which include its `recent`.
    """
    require_at_most("recent", read(list, data.get("recent", []), "recent"), _RECENT_IN_VERSION_1 * len(GAMES))
    old = read(_Results1, data)
    require_at_most("lives", old.lives, len(GAMES))
    for game in [one.game for one in old.recent] + [one.game for one in old.lives] + [one.game for one in old.yaku]:
        require_game(game)

    additions: dict[str, Json] = {result.id: {"order": result.ended} for result in old.recent}
    totals, ratings = {}, []
    for game in GAMES:
        results = _results_at(old, game)
        require_at_most(f"recent of {game}", results, _RECENT_IN_VERSION_1)
        life = _life_at(old, game) or _life_from_kept_games(game, results, sibling, additions)
        yaku = tuple(sorted((made.yaku, made.times) for made in old.yaku if made.game == game))
        totals[game] = Sums(life.tallies, life.risks, life.risks_paid, life.best, yaku)
        for result, tally in zip(results, _shares(results, life.tallies), strict=True):
            additions[result.id]["sums"] = Sums((tally,))
        if life.rating.games:
            ratings.append({"game": game, "before": life.rating})

    title = {"earlier": old.title_wins, "earlier_games": totals[TITLE_GAME].games}
    new = {
        "version": 2,
        "recent": [result | additions[result["id"]] for result in data.get("recent", [])],
        "totals": [
            {"game": game, "device": "", "sums": sums} for game, sums in sorted(totals.items()) if sums != Sums()
        ],
        "ratings": ratings,
        "title": title | {"earlier_promotion": old.promoted_by or ""},
        "last_counted": data.get("last_counted", []),
    }
    document: Json = json.loads(as_text(new))
    return document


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
            before, rating = rating, rating.after(Scored(save.id, result.ended, earned, result.ended, opponent))
            additions[result.id]["rating_change"] = round(rating.value) - round(before.value)
    sums = Sums.total(all_sums)
    return _Life1(game, sums.tallies, sums.risks, sums.risks_paid, sums.best, rating)


def _kept_game(result: _Result1, sibling: Sibling) -> Save | None:
    with contextlib.suppress(HanafudaError):
        for document in read(tuple[Json, ...], read(dict, sibling("finished")).get("games")):
            record = read(dict, document.get("record"))
            if (document.get("id"), record.get("game")) == (result.id, result.game):
                return save if (save := Save.read(document)).game.over else None
    return None
