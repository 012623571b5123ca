"""The hands that agree with a view of Suhara-bana: with every declaration, and every four of a month that was shown."""

import random
from collections.abc import Iterator
from functools import cached_property

from hanafuda.engine.cards import Card, Cards, months_with, of_month
from hanafuda.engine.events import Redealt
from hanafuda.games.suharabana.events import FourShown, LaidBurden, owed_by
from hanafuda.games.suharabana.game import SuharaView
from hanafuda.games.suharabana.plays import Declaration, plays
from hanafuda.games.suharabana.yaku import table
from hanafuda.players.sampler import Laying, Sampler, layings


class SuharaSampler(Sampler):
    view: SuharaView

    def guess_at(self, seat: int, chance: random.Random) -> Iterator[Card]:
        for month in (month for shower, month in self._fours if shower == seat):
            unseen, laid = of_month(month, self.view.unseen), of_month(month, self.laid_by(seat))
            yield from chance.sample(unseen, min(len(unseen), 3 - len(laid)))
        for past in self._telling[seat]:
            if _declaration_of(past):
                yield from chance.choice(_explanations(self.view, past) or [()])

    def may_hold(self, seat: int, card: Card) -> bool:
        # Of a month that another seat showed, three stayed with it and the fourth went under the stock.
        others = (month for shower, month in self._fours if shower != seat and self.view.hand_sizes[shower])
        if card.month in others:
            return False
        forced = (past for past in self._telling[seat] if _declaration_of(past) is Declaration.FORCED)
        return all(self._was_allowed(past, (card,)) for past in forced)

    def agrees(self, seat: int, held: Cards) -> bool:
        dealt = (*held, *self.laid_by(seat))
        kept_three = all(len(of_month(month, dealt)) == 3 for shower, month in self._fours if shower == seat)
        return (
            kept_three
            and not months_with(4, dealt)
            and all(self._was_allowed(past, held) for past in self._telling[seat])
        )

    @cached_property
    def _fours(self) -> list[tuple[int, int]]:
        return _fours_shown(self.view)

    @cached_property
    def _telling(self) -> list[list[Laying]]:
        """Those of each seat's cards whose laying says something about the rest of its hand."""
        telling = [past for past in layings(self.view) if _declaration_of(past) or self.view.rules.any_pair_excuses]
        return [[past for past in telling if past.laid.seat == seat] for seat in range(self.view.rules.players)]

    def _was_allowed(self, past: Laying, held: Cards) -> bool:
        view, seat = self.view, past.laid.seat
        owed = owed_by(seat, view.log[: view.log.index(past.laid)], view.rules)
        play, *_ = plays(past.laid_since + held, past.field, past.piles, seat, view.tori, view.rules, owed)
        return play.allowed and play.declaration is _declaration_of(past)


def _explanations(view: SuharaView, discard: Laying) -> list[Cards]:
    """Return sets of cards, any one of which the seat may have held in order to declare what it did."""
    month, rules = of_month(discard.laid.card.month), view.rules
    if _declaration_of(discard) is Declaration.FORCED:
        return [()]
    possible = {*discard.piles[discard.laid.seat], *discard.laid_since, *view.unseen}
    if _declaration_of(discard) is Declaration.NIMAI:
        partners = {*discard.laid_since[1:], *view.unseen}
        return [(card,) for card in month if card in partners] if rules.any_pair_excuses else [month]
    excused = (discard.laid.card,) if rules.own_card_only else month
    rows = table(view.tori, rules)
    return [yaku.cards for yaku in rows if possible.issuperset(yaku.cards) and yaku.held_in(excused)]


def _declaration_of(discard: Laying) -> Declaration | None:
    return discard.laid.declaration if isinstance(discard.laid, LaidBurden) else None


def _fours_shown(view: SuharaView) -> list[tuple[int, int]]:
    """Return the seats that showed four of a month in this deal, and so kept three, each with the month."""
    shown: list[tuple[int, int]] = []
    for event in view.log:
        if isinstance(event, Redealt):
            shown.clear()
        elif isinstance(event, FourShown) and not view.rules.four_go_back:
            shown.append((event.seat, event.month))
    return shown
