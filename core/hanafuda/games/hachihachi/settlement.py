"""How a hand of Hachi-Hachi ends, and all that is then paid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hanafuda.engine.cards import Cards, of_month
from hanafuda.engine.yaku import Made, total
from hanafuda.games.counting.accounts import CARD_POINTS, Account, Item, first_best
from hanafuda.games.counting.points import card_points
from hanafuda.games.hachihachi.dekiyaku import dekiyaku
from hanafuda.games.hachihachi.liability import Liable
from hanafuda.games.hachihachi.rules import PAR, HachiHachiRules
from hanafuda.games.hachihachi.seating import ForcedOut, drop_fee
from hanafuda.games.hachihachi.teyaku import counts_as_chaff, diving_months, may_escape

DOUBLE_EIGHTS = 168
SIXTEEN = 16


class Ending(StrEnum):
    SHOBU = "shobu"
    CANCEL = "cancel"
    EXHAUSTED = "exhausted"
    POINTS = "points"
    SOUHACHI = "souhachi"
    FUTAHACHI = "futahachi"
    SUJUROKU = "sujuroku"


class Cause(StrEnum):
    """What an item is paid for, beside `CARD_POINTS`."""

    TEYAKU = "teyaku"
    DEKIYAKU = "dekiyaku"
    AGAINST_SAGE = "against-sage"
    """Dekiyaku for which the one who called sage pays twice."""
    FED = "fed"
    """Dekiyaku for which one is liable."""
    SPECIAL = "special"
    DIVING = "diving"
    ESCAPE = "escape"
    MIZUTEN = "mizuten"
    DROP_FEES = "drop-fees"
    COMPENSATION = "compensation"


@dataclass(frozen=True)
class HandResult(Account):
    ending: Ending


def special_case(points: Sequence[int], chaff: Sequence[int]) -> tuple[Ending, int, int] | None:
    """Return the special ending, the place in the order of play that has it, and its kan, if there is one."""
    if {*points} == {PAR}:
        return Ending.SOUHACHI, 0, 10
    if max(points) >= DOUBLE_EIGHTS:
        return Ending.FUTAHACHI, points.index(max(points)), 10 + max(points) - DOUBLE_EIGHTS
    if max(chaff) >= SIXTEEN:
        return Ending.SUJUROKU, chaff.index(max(chaff)), 12 + 2 * (max(chaff) - SIXTEEN)
    return None


class Reckoning(NamedTuple):
    """All that the payments depend on. It is public, so a view can work out what an ending would bring."""

    rules: HachiHachiRules
    times: int
    order: tuple[int, ...]
    piles: tuple[Cards, ...]
    teyaku: tuple[tuple[Made, ...], ...]
    callers: tuple[int, ...]
    """The seats that have called sage, in the order in which they called."""
    liable: Liable
    dropped: tuple[int, ...] = ()
    forced_out: tuple[ForcedOut, ...] = ()
    blind: int | None = None

    def stopped(self, seat: int, ending: Ending) -> HandResult:
        """Return the result when a seat ends the hand by shobu or cancel."""
        return self._result(ending, seat, self.dekiyaku_items(seat, is_halved=ending is Ending.CANCEL))

    def played_out(self) -> HandResult:
        order = self.order
        if self.callers:
            halves = (item for seat in order for item in self.dekiyaku_items(seat, is_halved=True))
            return self._result(Ending.EXHAUSTED, self.callers[0], halves)
        points = self._points
        chaff = [sum(map(counts_as_chaff, self.piles[seat])) for seat in order]
        if special := special_case([points[seat] for seat in order], chaff):
            ending, place, kan = special
            item = self._paid(Cause.SPECIAL, order[place], kan * self.rules.kan, Made(ending.value, kan, ()))
            return HandResult(order[place], points, (item, *self._for_seating(order[place])), ending)
        against_par = tuple((own - PAR) * self.times if seat in order else 0 for seat, own in enumerate(points))
        return self._result(Ending.POINTS, first_best(order, points), [Item(CARD_POINTS, against_par)])

    def dekiyaku_items(self, seat: int, is_halved: bool) -> Iterator[Item]:
        callers = [other for other in self._others(seat) if other in self.callers]
        usual = (Cause.AGAINST_SAGE, callers[0]) if len(callers) == 1 and not is_halved else (Cause.DEKIYAKU, None)
        by_payer: dict[tuple[Cause, int | None], list[Made]] = {}
        for made in dekiyaku(self.piles[seat], self.rules):
            feeder = self.liable.get((seat, made.id))
            by_payer.setdefault(usual if feeder is None else (Cause.FED, feeder), []).append(made)
        for (cause, payer), yaku in by_payer.items():
            yield self._paid(cause, seat, total(yaku) * self.rules.kan // (1 + is_halved), *yaku, alone=payer)

    @property
    def _points(self) -> tuple[int, ...]:
        return tuple(map(card_points, self.piles))

    def _result(self, ending: Ending, winner: int, main: Iterable[Item]) -> HandResult:
        declared = ((seat, yaku) for seat in self.order if (yaku := self.teyaku[seat]))
        teyaku = (self._paid(Cause.TEYAKU, seat, total(yaku) * self.rules.kan, *yaku) for seat, yaku in declared)
        points = self._points
        items = (*main, *teyaku, *self._achievements(points), *self._for_seating(winner))
        return HandResult(winner, points, items, ending)

    def _achievements(self, points: Sequence[int]) -> Iterator[Item]:
        kan = self.rules.kan
        for seat in (seat for seat in self.order if self.teyaku[seat]):
            for month in diving_months(self.teyaku[seat]):
                if of_month(month, self.piles[seat]) == of_month(month):
                    dive = Made(Cause.DIVING.value, 1, of_month(month))
                    yield self._paid(Cause.DIVING, seat, kan, dive, alone=self.liable.get((seat, month)))
            if may_escape(self.teyaku[seat]) and points[seat] > PAR:
                yield self._paid(Cause.ESCAPE, seat, kan, Made(Cause.ESCAPE.value, 1, ()))
        if self.blind is not None and points[self.blind] > PAR:
            yield Item.paid(Cause.MIZUTEN, self.blind, range(len(points)), kan * self.times, len(points))
        elif self.blind is not None:
            yield self._paid(Cause.MIZUTEN, self.blind, -kan)

    def _for_seating(self, winner: int) -> Iterator[Item]:
        kan, seats = self.rules.kan, len(self.piles)
        if fees := {seat: drop_fee(earlier, kan) * self.times for earlier, seat in enumerate(self.dropped)}:
            amounts = (sum(fees.values()) if seat == winner else -fees.get(seat, 0) for seat in range(seats))
            yield Item(Cause.DROP_FEES, tuple(amounts), winner)
        for out in self.forced_out:
            if each := out.compensation(kan) * self.times:
                yield Item.paid(Cause.COMPENSATION, out.seat, self.order[1:], each, seats, *out.yaku)

    def _others(self, seat: int) -> list[int]:
        return [other for other in self.order if other != seat]

    def _paid(self, cause: Cause, seat: int, each: int, *yaku: Made, alone: int | None = None) -> Item:
        """Return an item that is paid by both of the others, or twice by one `alone`."""
        payers = self._others(seat) if alone is None else [alone, alone]
        return Item.paid(cause, seat, payers, each * self.times, len(self.piles), *yaku)
