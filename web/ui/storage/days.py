"""The deals of the day that a person has played, each with what `master` made of it at the time."""

import datetime
from dataclasses import dataclass, replace

from hanafuda.engine.parsing import require
from ui.storage.documents import Document
from ui.storage.limits import require_at_most
from ui.storage.saves import DAILY_HANDS, Save, read_date

_KEPT = 400
_MOST_OLDER = 36_600
"""The most dates that a list may hold, which is a hundred years of them."""


def today() -> str:
    """Return today's date, by the device's own calendar."""
    return datetime.date.today().isoformat()


def days_before(date: str, count: int) -> str:
    return (read_date(date) - datetime.timedelta(count)).isoformat()


@dataclass(frozen=True)
class Day:
    date: str
    gains: tuple[int, ...] = ()
    """The person's gain in each hand, once all have been played."""
    par: tuple[int, ...] = ()
    """The gain of `master` in each hand."""
    game_id: str = ""
    streak: int = 0

    def __post_init__(self) -> None:
        read_date(self.date)
        require({len(self.gains), len(self.par)} <= {0, DAILY_HANDS}, f"gains and par must have {DAILY_HANDS} entries")

    @property
    def score(self) -> int | None:
        return sum(self.gains) - sum(self.par) if self.gains and self.par else None


@dataclass(frozen=True)
class Days(Document):
    KEY = "days"

    days: tuple[Day, ...] = ()
    """The latest days, oldest first."""
    played: int = 0
    longest_streak: int = 0
    older: str = ""
    """The dates of the played days that have left `days`, with a space between."""
    listed_from: str = ""
    """The date before which `played` counts days whose dates an earlier release did not keep, or ""."""

    def __post_init__(self) -> None:
        require_at_most("days", self.days, _KEPT)
        require_at_most("older", older := self.older.split(), _MOST_OLDER)
        for date in (*older, *self.listed_from.split(maxsplit=0)):
            read_date(date)

    def on(self, date: str) -> Day:
        return next((day for day in reversed(self.days) if day.date == date), Day(date))

    def streak(self, date: str) -> int:
        """Return the length of the streak on a date. A streak lasts until a whole day has been missed."""
        return self.on(date).streak or self.on(days_before(date, 1)).streak

    def with_par(self, date: str, par: tuple[int, ...]) -> "Days":
        day = self.on(date)
        return self if day.par else self._with(replace(day, par=par))

    def with_try(self, date: str, gains: tuple[int, ...], game_id: str) -> "Days":
        """Return the days with a try at a day's deal entered. Only the first try counts."""
        if (day := self.on(date)).gains or date in self.older:
            return self
        days = self._with(replace(day, gains=gains, game_id=game_id))
        return replace(days, played=self.played + 1)

    def merged(self, other: "Days") -> "Days":
        """Merge two devices' days. Of a day that was played on both, the worse try stands, with its own par."""
        own, theirs = ({day.date: day for day in days.days} for days in (self, other))
        days = [_worse(own.get(date, Day(date)), theirs.get(date, Day(date))) for date in own.keys() | theirs.keys()]
        dates, listed_from = self._dates | other._dates, max(self._listed_from, other._listed_from)
        # Days without dates may be the same days, so the larger number stands.
        unlisted = (one.played - sum(date >= listed_from for date in one._dates) for one in (self, other))
        played = max(len(dates), max(unlisted) + sum(date >= listed_from for date in dates))
        longest_streak = max(self.longest_streak, other.longest_streak)
        return Days((), played, longest_streak, "", listed_from)._holding(days, dates)

    @property
    def _dates(self) -> set[str]:
        return {*self.older.split(), *(day.date for day in self.days if day.gains)}

    @property
    def _listed_from(self) -> str:
        return self.listed_from or (min(self._dates, default="") if self.played > len(self._dates) else "")

    def _with(self, day: Day) -> "Days":
        return self._holding([*(other for other in self.days if other.date != day.date), day], self._dates)

    def _holding(self, days: list[Day], dates: set[str]) -> "Days":
        """These days, each with its streak. A day that is filled in joins the streaks on both sides."""
        known = {day.date: day.streak for day in days if day.gains}
        streaks: dict[int, int] = {}
        for date in sorted(dates | known.keys()):
            number = read_date(date).toordinal()
            streaks[number] = known[date] = max(known.get(date, 0), streaks.get(number - 1, 0) + 1)
        latest = sorted(days, key=lambda day: day.date)[-_KEPT:]
        return replace(
            self,
            days=tuple(replace(day, streak=known[day.date] if day.gains else 0) for day in latest),
            longest_streak=max((self.longest_streak, *streaks.values())),
            older=" ".join(sorted(known.keys() - {day.date for day in latest if day.gains})[-_MOST_OLDER:]),
        )


def _worse(own: Day, other: Day) -> Day:
    """Return the worse try. Releases may differ in what `master` makes of a day, so a par never decides which it is.

    Where only one device has a par, that serves both. Of level tries, the one with the lower score stands.
    """
    par = max(own.par, other.par, key=lambda par: (bool(par), sum(par), par))
    ends = [replace(day, par=day.par or par) for day in (own, other)]
    worse = min(ends, key=lambda day: (not day.gains, sum(day.gains), day.par != par, day.gains, day.game_id))
    return replace(worse, streak=max(own.streak, other.streak))


def is_waiting(save: Save, days: Days) -> bool:
    """Whether a deal of the day was begun, and would still count if it were finished."""
    return not (save.game.over or days.on(save.day).gains)
