"""The end of every game that a person has finished, each game once. Nothing is ever forgotten.

The ends are packed in pages, so that opening the record unpacks none, and finishing a game unpacks only the last.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import NamedTuple

from hanafuda.engine.parsing import read, require, require_between
from hanafuda.games.catalogue import require_game
from ui.base.packing import as_text, packed, unpacked
from ui.storage.limits import LAST_SECOND, require_id, require_time
from ui.storage.rating import HIGHEST, Scored, strength_of
from ui.storage.saves import Save, Verdict, standing
from ui.storage.stakes import credit, stakes_of
from ui.storage.sums import PEOPLE, BestHand, Sums, Tally

MOST_GAMES = 100_000
_IN_A_PAGE = 100


@dataclass(frozen=True)
class End:
    """All that one finished game adds to the totals, the rating and the title."""

    id: str
    game: str
    order: int
    """The time at which the game ended, or more, so that it follows all that the record held if a clock was wrong."""
    ended: int
    verdict: Verdict
    margin: int = 0
    credit: float | None = None
    """What it earned, if the rating or the title was at stake."""
    opponent: int = 0
    """The rating that it was played against, or 0 if it is not rated."""
    is_for_the_title: bool = False
    against: str = PEOPLE
    won: int = 0
    risks: int = 0
    risks_paid: int = 0
    best: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """The gain and the yaku of each of its best hands."""
    yaku: tuple[tuple[str, int], ...] = ()

    def __post_init__(self) -> None:
        require_id(self.id)
        require_game(self.game)
        require_time("order", self.order)
        require_time("ended", self.ended)
        require_between("opponent", self.opponent, 0, HIGHEST)
        is_at_stake = self.opponent or self.is_for_the_title
        require(self.credit in ((0, 0.5, 1) if is_at_stake else (None,)), "credit does not fit what was at stake")
        require(self.sums.games, "an end is one game")

    @classmethod
    def of(cls, save: Save, order: int, now: int) -> "End":
        setup, stakes, earned, sums = save.setup, stakes_of(save), credit(save), Sums.of(save, now)
        is_rated, is_for_the_title = stakes.rating and earned is not None, stakes.title and earned in (0, 1)
        return cls(
            save.counted_as,
            setup.game,
            order,
            now,
            save.verdict,
            standing(save.verdict, save.scorecard.scores)[1],
            float(earned) if earned is not None and (is_rated or is_for_the_title) else None,
            strength_of(setup.game, setup.level, save.game.seats - 1) if is_rated else 0,
            is_for_the_title,
            sums.tallies[0].against,
            sums.tallies[0].won,
            sums.risks,
            sums.risks_paid,
            tuple((hand.gain, hand.yaku) for hand in sums.best),
            sums.yaku,
        )

    @property
    def sums(self) -> Sums:
        best = tuple(BestHand(gain, self.ended, yaku) for gain, yaku in self.best)
        return Sums((Tally(self.against, 1, self.won),), self.risks, self.risks_paid, best, self.yaku)

    @property
    def scored(self) -> Scored:
        return Scored(self.credit or 0, self.ended, self.opponent)

    @property
    def worth(self) -> tuple[bool, int, tuple[int, ...]]:
        """How good an end it is, beside another of the same game.

        Points decide only where nothing was at stake, so that a second win or loss does not move the first in time.
        """
        rank = standing(self.verdict, (0, 0))[0]
        return self.credit != 0, max(rank, 1), (rank, self.margin) if self.credit is None else ()


_IN_A_ROW = [field.name for field in fields(End)][1:]


class _Rows(NamedTuple):
    ends: tuple[list[object], ...]


@dataclass(frozen=True)
class Page:
    ids: str
    """The ids of its ends, with a space between."""
    ends: str
    """The rest of each end as a row of values, packed."""
    checksum: int

    def __post_init__(self) -> None:
        require(self.checksum == _checksum(self.ids, self.ends), "a page of the ledger is damaged")


@dataclass(frozen=True)
class Ledger:
    pages: tuple[Page, ...] = ()

    @classmethod
    def of(cls, ends: Iterable[End]) -> "Ledger":
        """The ledger of these ends. Of two ends of one game, the worse stands, or else the first."""
        by_id: dict[str, End] = {}
        for end in ends:
            if (other := by_id.setdefault(end.id, end)) != end:
                by_id[end.id] = min(end, other, key=lambda one: (one.worth, one.order, as_text(one)))
        return cls(_pages_of(sorted(by_id.values(), key=lambda end: (end.order, end.id))))

    def __len__(self) -> int:
        return sum(page.ids.count(" ") + 1 for page in self.pages)

    def __contains__(self, game_id: str) -> bool:
        return self._page_of(game_id) is not None

    def end_of(self, game_id: str) -> End | None:
        page = self._page_of(game_id)
        return next(end for end in _ends_in(page) if end.id == game_id) if page else None

    @property
    def ends(self) -> list[End]:
        """All the ends, oldest first. It is slow, and raises `InvalidInput` if a page cannot be read."""
        return [end for page in self.pages for end in _ends_in(page)]

    def next_order(self, now: int) -> int:
        last = _ends_in(self.pages[-1])[-1].order if self.pages else 0
        return min(max(now, last + 1), LAST_SECOND)

    def adding(self, end: End) -> "Ledger":
        """The ledger with the end of a game that it does not have, which is later than all that it has."""
        last = _ends_in(self.pages[-1]) if self.pages else ()
        return Ledger(self.pages[:-1] + _pages_of((*last, end)))

    def _page_of(self, game_id: str) -> Page | None:
        return next((page for page in reversed(self.pages) if f" {game_id} " in f" {page.ids} "), None)


def _pages_of(ends: Sequence[End]) -> tuple[Page, ...]:
    pages = []
    for start in range(0, len(ends), _IN_A_PAGE):
        part = ends[start : start + _IN_A_PAGE]
        ids = " ".join(end.id for end in part)
        rows = packed({"ends": [[getattr(end, name) for name in _IN_A_ROW] for end in part]})
        pages.append(Page(ids, rows, _checksum(ids, rows)))
    return tuple(pages)


@lru_cache(maxsize=2 * MOST_GAMES // _IN_A_PAGE)
def _ends_in(page: Page) -> tuple[End, ...]:
    ids, rows = page.ids.split(" "), read(_Rows, unpacked(page.ends), "ledger").ends
    is_whole = len(ids) == len(rows) <= _IN_A_PAGE and all(len(row) == len(_IN_A_ROW) for row in rows)
    require(is_whole, f"a page of the ledger must have a whole row for each id, and at most {_IN_A_PAGE}")
    named = ({"id": game_id, **dict(zip(_IN_A_ROW, row, strict=True))} for game_id, row in zip(ids, rows, strict=True))
    return tuple(read(End, end, "ledger") for end in named)


def _checksum(ids: str, ends: str) -> int:
    return zlib.crc32((ids + ends).encode(errors="replace"))
