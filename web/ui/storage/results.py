"""A person's record: the ledger of all games, the figures that it makes, and the latest results.

Merging is the union of two ledgers, so it can be done in either order and any number of times with the same outcome.
"""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from hanafuda.engine.parsing import read, require, require_between
from hanafuda.games.catalogue import GAMES, require_game
from hanafuda.players import Level
from ui.base.packing import as_text
from ui.base.setup import LONGEST_NAME
from ui.storage.baseline import Baseline
from ui.storage.documents import Document
from ui.storage.figures import Figures, figures_of
from ui.storage.ledger import MOST_GAMES, End, Ledger
from ui.storage.limits import require_at_most, require_id, require_time
from ui.storage.rating import Rating
from ui.storage.saves import MOST_SIDES, Purpose, Save, Verdict, standing
from ui.storage.stakes import TITLE_GAME
from ui.storage.sums import Sums
from ui.storage.title import Title

KEPT_OF_EACH_GAME = 20
_MOST_BASELINES = 200

_NO_GAMES = Ledger()


@dataclass(frozen=True)
class Result:
    """A game as the list of the latest shows it."""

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
    others: tuple[str, ...] = ()
    """The names of the other people who played, with "" for one who gave none."""
    stood_in: bool = False
    """Whether a computer played part of the game for the person."""
    counted_as: str = ""
    """The id of its end in the ledger."""
    order: int = 0
    """The order of that end."""

    def __post_init__(self) -> None:
        require_id(self.id)
        require_game(self.game)
        require_time("ended", self.ended)
        require_between("the number of scores", len(self.scores), 2, MOST_SIDES)
        require_at_most("others", self.others, MOST_SIDES)
        require(all(len(name) <= LONGEST_NAME for name in self.others), "a name is too long")

    @classmethod
    def of(cls, save: Save, end: End) -> "Result":
        setup = save.setup
        return cls(
            save.id,
            setup.game,
            end.ended,
            save.verdict,
            save.scorecard.scores,
            save.aided,
            setup.rules.options(),
            setup.level if setup.has_computers else None,
            save.purpose,
            others=tuple(name for seat, name in enumerate(setup.names) if name is not None and seat != setup.people[0]),
            stood_in=bool(save.missed),
            counted_as=end.id,
            order=end.order,
        )

    def is_of(self, end: End) -> bool:
        margin = standing(self.verdict, self.scores)[1]
        return (self.counted_as, self.order, self.verdict, margin) == (end.id, end.order, end.verdict, end.margin)


@dataclass(frozen=True)
class Results(Document):
    KEY = "results"

    recent: tuple[Result, ...] = ()
    """The latest results, oldest first."""
    ledger: Ledger = _NO_GAMES
    baselines: tuple[Baseline, ...] = ()
    figures: tuple[Figures, ...] = ()
    """What the ledger and the baselines come to. It is stored because it is slow to work out."""

    def __post_init__(self) -> None:
        for game in GAMES:
            require_at_most(f"recent of {game}", [one for one in self.recent if one.game == game], KEPT_OF_EACH_GAME)
        require_at_most("baselines", self.baselines, _MOST_BASELINES)
        require_at_most("figures", self.figures, len(GAMES))

    @classmethod
    def checked(cls, data: dict[str, object]) -> "Results":
        """The document with every end read, as a file's must be."""
        results = read(cls, data)
        require_at_most("ledger", results.ledger, MOST_GAMES)
        require(len(results.ledger.ends) == len({end.id for end in results.ledger.ends}), "ledger has a game twice")
        for baseline in results.baselines:
            baseline.check()
        return results

    @property
    def games(self) -> int:
        return sum(figures.sums.games for figures in self.figures)

    @property
    def title(self) -> Title:
        return self._figures_at(TITLE_GAME).title

    def sums_at(self, game: str) -> Sums:
        return self._figures_at(game).sums

    def rating_at(self, game: str) -> Rating:
        return self._figures_at(game).rating

    def result_of(self, game_id: str) -> Result | None:
        return next((result for result in self.recent if result.id == game_id), None)

    def has_played_out(self, but: str | None = None) -> bool:
        """Whether a game against the computer was seen through to its end."""
        ends = (Verdict.WON, Verdict.LOST, Verdict.TIED)
        return any(result.verdict in ends and result.id != but for result in self.recent)

    def has_counted(self, save: Save) -> bool:
        ids = save.id, save.counted_as
        return any(one in self.ledger or any(old.has_counted(one) for old in self.baselines) for one in ids)

    def has_another_end_of(self, save: Save) -> bool:
        """Whether what stands for a finished game is not this end of it."""
        end, result, scorecard = self.ledger.end_of(save.counted_as), self.result_of(save.id), save.scorecard
        if end and any(baseline.keeps_its_own_end_of(end) for baseline in self.baselines if baseline.game == end.game):
            return True
        if result:
            return (result.verdict, result.scores, result.aided) != (scorecard.verdict, scorecard.scores, save.aided)
        margin = standing(save.verdict, scorecard.scores)[1]
        return end is not None and (end.verdict, end.margin) != (save.verdict, margin)

    def counting(self, save: Save) -> "Results":
        """The record with this game in it, if it is over. If the record has another end of it, the worse stands."""
        if not save.game.over or (self.has_counted(save) and save.counted_as not in self.ledger):
            return self
        now = int(time.time())
        end = End.of(save, self.ledger.next_order(now), now)
        return self._entering(end, Result.of(save, end))

    def with_a_title_loss(self, game_id: str) -> "Results":
        """Return the record with a loss towards the title, for a match that was walked out of and so has no result."""
        now = int(time.time())
        order = self.ledger.next_order(now)
        return self._entering(End(game_id, TITLE_GAME, order, now, Verdict.RESIGNED, credit=0.0, is_for_the_title=True))

    def merged(self, other: "Results") -> "Results":
        """Merge two records. Raises `InvalidInput` if that would be more than a record can hold."""
        both = self._with(other.ledger.ends, other.baselines, other.recent)
        require_at_most("ledger", both.ledger, MOST_GAMES)
        return both

    def _figures_at(self, game: str) -> Figures:
        return next((figures for figures in self.figures if figures.game == game), Figures(game))

    def _entering(self, end: End, *results: Result) -> "Results":
        """The record with an end that is later than all that it has, and with its result if it has one."""
        if other := self.ledger.end_of(end.id):
            return self._with([end], recent=results) if end.worth < other.worth else self
        before = self._figures_at(end.game)
        after = before.after(end)
        by_game = {one.game: one for one in (*self.figures, after)}
        change = round(after.rating.value) - round(before.rating.value) if end.opponent else None
        recent = _latest((*self.recent, *(replace(result, rating_change=change) for result in results)))
        figures = tuple(by_game[game] for game in GAMES if game in by_game)
        return Results(recent, self.ledger.adding(end), self.baselines, figures)

    def _with(self, ends: list[End], baselines: Iterable[Baseline] = (), recent: Iterable[Result] = ()) -> "Results":
        baselines = tuple(sorted({*self.baselines, *baselines}, key=as_text))
        ledger = Ledger.of((*self.ledger.ends, *ends))
        stands = {end.id: end for end in ledger.ends}
        kept = [one for one in (*self.recent, *recent) if (end := stands.get(one.counted_as)) and one.is_of(end)]
        figures, changes = figures_of(ledger, baselines)
        # Games that have come in between alter what each did to the rating.
        shown = (replace(one, rating_change=changes.get(one.counted_as, one.rating_change)) for one in kept)
        return Results(_latest(shown), ledger, baselines, figures)


def _latest(results: Iterable[Result]) -> tuple[Result, ...]:
    each_once = {result.counted_as: result for result in sorted(results, key=as_text)}
    kept, of_game = [], Counter[str]()
    for result in sorted(each_once.values(), key=lambda result: (result.order, result.counted_as), reverse=True):
        of_game[result.game] += 1
        if of_game[result.game] <= KEPT_OF_EACH_GAME:
            kept.append(result)
    return tuple(reversed(kept))
