"""The deals of the day that a person has played, each with what `master` made of it at the time."""

import datetime
from dataclasses import dataclass, replace

from hanafuda.engine.parsing import require
from ui.storage.documents import Document
from ui.storage.limits import require_at_most
from ui.storage.saves import DAILY_HANDS, Save, read_date

_KEPT = 400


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

    def __post_init__(self) -> None:
        require_at_most("days", self.days, _KEPT)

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
        if (day := self.on(date)).gains:
            return self
        days = self._with(replace(day, gains=gains, game_id=game_id))
        return replace(days, played=self.played + 1)

    def merged(self, other: "Days") -> "Days":
        """Merge two devices' days. Of a day that was played on both, the worse try stands, with its own par."""
        own, theirs = ({day.date: day for day in days.days} for days in (self, other))
        days = [_worse(own.get(date, Day(date)), theirs.get(date, Day(date))) for date in own.keys() | theirs.keys()]
        played = max(self._played_with(other), other._played_with(self))
        return _counted(days, played, max(self.longest_streak, other.longest_streak))

    def _played_with(self, other: "Days") -> int:
        """Count the days played on either device. One from before those listed here may have been counted already."""
        listed = {day.date for day in self.days if day.gains}
        horizon = min(listed, default="") if self.played > len(listed) else ""
        return self.played + sum(1 for day in other.days if day.gains and day.date not in listed and day.date > horizon)

    def _with(self, day: Day) -> "Days":
        others = [other for other in self.days if other.date != day.date]
        return _counted([*others, day], self.played, self.longest_streak)


def _worse(own: Day, other: Day) -> Day:
    """Return the worse try. Releases may differ in what `master` makes of a day, so a par never decides which it is.

    Where only one device has a par, that serves both. Where the tries are level, this device's score stays.
    """
    par = own.par or other.par
    ends = [replace(day, par=day.par or par) for day in (own, other)]
    worse = min(ends, key=lambda day: (not day.gains, sum(day.gains), day.par != par, day.gains, day.game_id))
    return replace(worse, streak=max(own.streak, other.streak))


def _counted(days: list[Day], played: int, longest_streak: int) -> Days:
    """The latest of these days, each with its streak. A day that is filled in joins the streaks on both sides."""
    streaks: dict[str, int] = {}
    kept = []
    for day in sorted(days, key=lambda day: day.date):
        streak = max(day.streak, streaks.get(days_before(day.date, 1), 0) + 1) if day.gains else 0
        streaks[day.date] = streak
        kept.append(day if streak == day.streak else replace(day, streak=streak))
    return Days(tuple(kept[-_KEPT:]), played, max((longest_streak, *streaks.values())))


def is_waiting(save: Save, days: Days) -> bool:
    """Whether a deal of the day was begun, and would still count if it were finished."""
    return not (save.game.over or days.on(save.day).gains)
