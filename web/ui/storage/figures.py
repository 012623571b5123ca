"""A person's totals, rating and title in one kind of game, as the ledger and the baselines make them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate, pairwise

from hanafuda.games.catalogue import GAMES, require_game
from ui.base.packing import as_text
from ui.storage.baseline import Baseline, Match
from ui.storage.ledger import End, Ledger
from ui.storage.rating import Rating
from ui.storage.sums import Sums
from ui.storage.title import Title

_NO_SUMS, _UNRATED, _NO_TITLE = Sums(), Rating(), Title()

RatingChanges = dict[str, int]
"""What each end did to the rating, by its id."""


@dataclass(frozen=True)
class Figures:
    game: str
    sums: Sums = _NO_SUMS
    rating: Rating = _UNRATED
    title: Title = _NO_TITLE

    def __post_init__(self) -> None:
        require_game(self.game)

    def after(self, end: End) -> "Figures":
        """The figures after one more game, which no baseline may hold."""
        return Figures(
            self.game,
            Sums.total((self.sums, end.sums)),
            self.rating.after(end.scored) if end.opponent else self.rating,
            self.title.after(end.id, end.credit == 1) if end.is_for_the_title else self.title,
        )


def figures_of(ledger: Ledger, baselines: Sequence[Baseline]) -> tuple[tuple[Figures, ...], RatingChanges]:
    """Work out the figures of each game that was played, from its first end to its last."""
    ends, played, changes = ledger.ends, [], RatingChanges()
    for game in GAMES:
        figures, its_changes = _figures(game, [end for end in ends if end.game == game], baselines)
        changes |= its_changes
        if figures != Figures(game):
            played.append(figures)
    return tuple(played), changes


def _figures(game: str, ends: list[End], baselines: Sequence[Baseline]) -> tuple[Figures, RatingChanges]:
    """Baselines may overlap. So the games are reckoned on top of each, and the larger figures stand."""
    baselines = [baseline for baseline in baselines if baseline.game == game] or [Baseline(game)]
    named = {(end.id, end.worth) for one in baselines for end in one.named.ends}
    known = {game_id for game_id, _ in named} | {game_id for one in baselines for game_id in one.counted.split()}
    old, new = [end for end in ends if end.id in known], [end for end in ends if end.id not in known]
    of_version_1 = {end.id for end in old if (end.id, end.worth) in named}
    reckonings = [_Reckoning(baseline, old, of_version_1) for baseline in baselines]
    old_sums = reduce(Sums.or_larger, (one.sums() for one in reckonings))
    rating, changes = max(reckonings, key=lambda one: _by_rated_games(one.baseline)).rating(new)
    title = max(reckonings, key=lambda one: _by_matches(one.baseline)).title(new)
    return Figures(game, Sums.total((old_sums, *(end.sums for end in new))), rating, title), changes


def _by_rated_games(baseline: Baseline) -> tuple[object, ...]:
    rating = baseline.rating
    return rating.games, rating.ended, -rating.value, _games_of(baseline), as_text(baseline)


def _by_matches(baseline: Baseline) -> tuple[object, ...]:
    wins = [match.is_won for match in baseline.matches]
    return len(wins), _games_of(baseline), -sum(wins), as_text(baseline)


def _games_of(baseline: Baseline) -> int:
    return baseline.bare.games + len(baseline.named)


def _kinds_of(end: End) -> Counter[str]:
    return Counter(won=end.won, not_won=1 - end.won, rated=int(end.opponent > 0))


class _Reckoning:
    """One baseline, with the ledger's ends of the games that any baseline knows."""

    def __init__(self, baseline: Baseline, ends: Sequence[End], of_version_1: Collection[str]) -> None:
        """`of_version_1` has the ids of the ends that version 1 itself counted, on whichever device."""
        self.baseline, self._named = baseline, {end.id: end for end in baseline.named.ends}
        self._ends: list[End] = []
        """The ends that count beside the bare figures."""
        won = sum(tally.won for tally in baseline.bare.tallies)
        rated = baseline.rating.games - sum(end.opponent > 0 for end in self._named.values())
        bare_games = Counter(won=won, not_won=baseline.bare.games - won, rated=rated)
        for end in ends:
            if own := self._named.get(end.id):
                self._ends.append(own if own.worth == end.worth else end)
            elif baseline.has_counted(end.id):
                if not baseline.keeps_its_own_end_of(end):
                    self._ends.append(end)
            elif end.id in of_version_1 and baseline.may_have_forgotten(end) and _kinds_of(end) <= bare_games:
                bare_games -= _kinds_of(end)
            else:
                self._ends.append(end)

    def sums(self) -> Sums:
        overruling = [end for end in self._ends if self.baseline.has_counted(end.id)]
        bare = reduce(Sums.less_a_win, (end.against for end in overruling), self.baseline.bare)
        held = {*self._named, *(end.id for end in overruling)}
        # The bare figures have the hands of version 1's end of these games.
        again = [end.sums for end in self._ends if end.id in held]
        hands = replace(Sums.total(again), tallies=())
        apart = [end.sums for end in self._ends if end.id not in held]
        return Sums.total((bare.or_larger(hands), *(Sums(one.tallies) for one in again), *apart))

    def rating(self, new: Sequence[End]) -> tuple[Rating, RatingChanges]:
        rating, named = self.baseline.rating, [end for end in self._named.values() if end.opponent]
        rated = sorted((end for end in (*self._ends, *new) if end.opponent), key=lambda end: (end.order, end.id))
        if rated[: len(named)] == named:
            rated = rated[len(named) :]
        else:
            rating = rating.before([end.scored for end in named])
        trail = [*accumulate((end.scored for end in rated), Rating.after, initial=rating)]
        changes = (round(after.value) - round(before.value) for before, after in pairwise(trail))
        return trail[-1], dict(zip((end.id for end in rated), changes, strict=True))

    def title(self, new: Sequence[End]) -> Title:
        stored, later = self.baseline.matches, [end for end in self._ends if end != self._named.get(end.id)]
        overruled = {end.id for end in later}
        matches = [match for match in stored if match.id not in overruled]
        added = sorted(Match(end.order, end.id, end.credit == 1) for end in (*later, *new) if end.is_for_the_title)
        matches = sorted((*matches, *added), key=lambda match: match.order)
        title = reduce(lambda title, match: title.after(match.id, match.is_won), matches, Title())
        return title if added and matches[-1] is added[-1] else replace(title, raised_by=self._raised_by(matches))

    def _raised_by(self, matches: Sequence[Match]) -> str:
        return self.baseline.raised_by if matches and matches[-1] is self.baseline.matches[-1] else ""
