"""A hand of Hachi-Hachi as bit masks. Seating, teyaku, liability and settling are the readable rules themselves."""

import functools
from collections.abc import Hashable, Iterator, Sequence
from typing import Self

from hanafuda.engine.cards import DECK, Cards
from hanafuda.engine.events import Captured, Event, Laid, Left, Turned
from hanafuda.engine.hand import put
from hanafuda.engine.moves import Verb
from hanafuda.engine.view import View
from hanafuda.engine.yaku import Made, total
from hanafuda.games.counting.points import POINTS
from hanafuda.games.hachihachi.dekiyaku import dekiyaku, table
from hanafuda.games.hachihachi.game import HachiView
from hanafuda.games.hachihachi.liability import liabilities
from hanafuda.games.hachihachi.rules import PLAYING, HachiHachiRules
from hanafuda.games.hachihachi.seating import ForcedOut, Seating
from hanafuda.games.hachihachi.settlement import Ending, Reckoning
from hanafuda.games.hachihachi.teyaku import diving_months, may_escape, teyaku
from hanafuda.players.fast.hand import SAID, FastHand, Payoffs
from hanafuda.players.fast.layout import Layout, Option, Shape, month_ranks, numbers

SHAPE = Shape(table(HachiHachiRules(inoshikacho=True)), tuple(POINTS.values()), piles=3, number_fields=6, rule_fields=1)
_UNIT = 8
_RISEN = numbers(0, 1)
_FIXED = 4 * 6
"""The bits of the numbers that change during play. Those that the start of play fixes follow them."""


class _Setting:
    """All that follows from one set of rules."""

    def __init__(self, rules: HachiHachiRules) -> None:
        self._rules, self.layout, self.marks = rules, Layout(SHAPE, watched=table(rules)), SHAPE.weights(table(rules))
        self.rule_numbers = numbers(rules.players, rules.kan, rules.liability)
        self._known = {0: 0}

    def kan(self, tally: int, pile: int) -> int:
        """Return what a pile's dekiyaku are worth."""
        if (key := tally & self.layout.completion) not in self._known:
            self._known[key] = total(dekiyaku(self.layout.cards(pile), self._rules))
        return self._known[key]


_setting_of = functools.lru_cache(maxsize=64)(_Setting)


class FastHachi(FastHand):
    verbs = (Verb.JOIN, Verb.DROP, Verb.SAGE, Verb.SHOBU, Verb.CANCEL)

    def __init__(
        self,
        rules: HachiHachiRules,
        times: int,
        seating: Seating,
        hands: Sequence[Cards],
        field: Cards,
        blind: int | None = None,
    ) -> None:
        """Set out a deal. `blind` is the dealer, who has then joined, if they promised to play before looking."""
        self._setting = setting = _setting_of(rules)
        super().__init__(setting.layout, hands, field, setting.marks)
        self.rules, self.seating, self.unit, self.rule_numbers = rules, seating, _UNIT * times, setting.rule_numbers
        self._known = Reckoning(rules, times, (), (), (), (), {}, blind=blind)
        """What the payments depend on, but for the piles and liability."""
        self._called_with = (0,) * rules.players
        """Each seat's kan when it last called sage."""
        self._stopped: Ending | None = None
        self._log: tuple[Event, ...] = ()
        self._landings: tuple[tuple[int, Option, bool], ...] = ()
        """Where liability is played, each card since `_log`: its seat, its option, and whether it came from a hand."""

    def ask(self) -> None:
        """Go on to the next choice about who plays, or else to the first turn."""
        while not (self.seating.is_settled or self.seating.may_drop):
            self.seating = self.seating.after(joins=True)
        waiting, order, dropped = self.seating
        if not self.seating.is_settled:
            self.turn, self.asked = waiting[0], (_JOIN, _DROP)
            return
        self.begin(order)
        hands = [*map(self.layout.cards, self.held)]
        declared = tuple(teyaku(hand) if seat in order else () for seat, hand in enumerate(hands))
        forced_out = tuple(ForcedOut.holding(seat, hands[seat], self.rules) for seat in waiting)
        self._learn(self._known._replace(order=order, teyaku=declared, dropped=dropped, forced_out=forced_out))

    def take_up(self, view: View) -> Self:
        assert isinstance(view, HachiView)
        super().take_up(view)
        self._called_with, self._log = tuple(map(total, view.called_with)), view.log
        if view.pending:
            self._log = self._log[:-1]  # the card is logged again when it lands
        if view.order:
            self._learn(view.reckoning)
        return self

    def options(self) -> Sequence[Option]:
        options = super().options()
        return [*options, _CANCEL] if self._called_with[self.turn] and not self.asked else options

    def prospects(self, options: Sequence[Option]) -> Sequence[int | Payoffs]:
        if options[-1] is _CANCEL and len(options) > 1:
            return [*super().prospects(options[:-1]), self._after_saying(_CANCEL)]
        return super().prospects(options)

    def lay(self, option: Option) -> None:
        if self.rules.liability:
            self._landings += ((self.turn, option, True),)
        super().lay(option)

    def _land_turned(self, option: Option) -> None:
        if self.rules.liability:
            self._landings += ((self.turn, option, False),)
        super()._land_turned(option)

    def _learn(self, known: Reckoning) -> None:
        """Take in what is public once play has begun."""
        self._known, self.marks, self._fixed = known, self.marks[:], {}
        compensation = sum(out.compensation(self.rules.kan) for out in known.forced_out)
        for place, seat in enumerate(known.order):
            onwards = known.order[place:] + known.order[:place]
            declared = [known.teyaku[one] for one in onwards]
            ranks = {month: 1 + bool(at) for at, yaku in enumerate(declared) for month in diving_months(yaku)}
            self.marks[seat] += month_ranks(ranks)
            self._fixed[seat] = numbers(
                *map(total, declared),
                sum(may_escape(yaku) << at for at, yaku in enumerate(declared)),
                _place_of(known.blind, onwards),
                len(known.dropped),
                -(-compensation // 6) if place else 0,
            )

    def _kan(self, seat: int) -> int:
        return self._setting.kan(self.tallies[seat], self.piles[seat])

    def _end_turn(self) -> None:
        if self._kan(self.turn) <= self._called_with[self.turn]:
            self._pass_turn()
        elif self.hands[self.turn]:
            self.asked = (_SAGE, _SHOBU)
        else:
            self._say(_SHOBU)

    def _say(self, option: Option) -> None:
        if option in (_JOIN, _DROP):
            self.seating = self.seating.after(joins=option == _JOIN)
            self.ask()
        elif option == _SAGE:
            self._call()
            self._pass_turn()
        else:
            self.over, self._stopped = True, Ending(self.verb(option))

    def _call(self) -> None:
        self._called_with = put(self._called_with, self.turn, self._kan(self.turn))
        self._known = self._known._replace(callers=(*dict.fromkeys((*self._known.callers, self.turn)),))

    def _after_saying(self, option: Option) -> int | Payoffs:
        if option in (_JOIN, _DROP):
            return self._numbered(SAID, self._seating_numbers(option))
        said = self.copy()
        if option == _SAGE:
            said._call()
            return said.position(SAID)
        said._say(option)
        return said.payoffs()

    def _seating_numbers(self, option: Option) -> int:
        (waiting, joined, dropped), blind = self.seating, self._known.blind
        if option == _DROP:
            return numbers(*[0] * 5, len(dropped), *[0] * 7, 1)
        own: tuple[Made, ...] = teyaku(self.layout.cards(self.held[self.turn]))
        fixed = (total(own), 0, 0, may_escape(own), 0 if blind is None else PLAYING + 1, len(dropped), 0)
        return numbers(*[0] * 6, *fixed, 2 + len(joined), len(waiting), len(diving_months(own)))

    def _numbers(self) -> int:
        fixed = self._fixed[self.turn] << _FIXED
        if not (callers := self._known.callers):
            return fixed
        place = self.order.index(self.turn)
        onwards = self.order[place:] + self.order[:place]
        return fixed + numbers(0, 0, *(self._called_with[one] // 2 for one in onwards), _place_of(callers[0], onwards))

    def _yaku_numbers(self, tally: int, pile: int) -> int:
        kan = self._setting.kan(tally, pile)
        return numbers(kan // 2) + _RISEN * (kan > self._called_with[self.turn])

    def _ending(self) -> Hashable:
        known = self._known
        seated = (known.order, known.teyaku, known.dropped, known.forced_out)
        return *self.piles, self._stopped, self.turn, known.callers, seated, self._landings

    def _settle(self) -> Payoffs:
        liable = liabilities(self._events(), self.order, self.rules)
        known = self._known._replace(piles=tuple(map(self.layout.cards, self.piles)), liable=liable)
        return Payoffs((known.stopped(self.turn, self._stopped) if self._stopped else known.played_out()).gains)

    def _events(self) -> Iterator[Event]:
        # `liabilities` reads each event after the one before it, and so skips the first.
        yield from self._log or (Event(),)
        for seat, option, is_from_hand in self._landings:
            card = DECK[option.card]
            yield (Laid if is_from_hand else Turned)(seat, card)
            yield Captured(seat, card, self.layout.cards(option.taken)) if option.taken else Left(seat, card)


def _place_of(seat: int | None, onwards: tuple[int, ...]) -> int:
    return 0 if seat is None else 1 + onwards.index(seat)


_JOIN, _DROP, _SAGE, _SHOBU, _CANCEL = map(FastHachi.spoken, FastHachi.verbs)
