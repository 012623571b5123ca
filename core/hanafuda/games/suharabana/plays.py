"""What may be laid and taken: the field rule, and burdens (背負い札)."""

import functools
import operator
from collections.abc import Sequence
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from hanafuda.engine.cards import CARDS_BY_MONTH, MONTHS, Card, Cards, bits_of, of_month
from hanafuda.engine.hand import Captures, captures
from hanafuda.engine.yaku import Yaku, YakuTable
from hanafuda.games.suharabana.rules import USUAL, SuharaRules
from hanafuda.games.suharabana.yaku import POINTS, table

_OTHER_MONTHS = {month: ~bits_of(of_month(month)) for month in MONTHS}
"""For each month, the bits of the cards of all the others."""


class Declaration(StrEnum):
    """What lets a burden be laid."""

    NIMAI = "nimai"
    TEYAKU = "teyaku"
    FORCED = "forced"


class Threat(NamedTuple):
    """A yaku of another player's that a discard would feed."""

    seat: int
    yaku: Yaku
    held: Cards


class Play(NamedTuple):
    """What the rules say about one card in a hand. It is a burden if it has `threats`."""

    card: Card
    captures: Captures
    threats: tuple[Threat, ...] = ()
    declaration: Declaration | None = None
    waits: bool = False
    """Whether this card has to wait, because the other card of a declared pair comes first."""

    @property
    def allowed(self) -> bool:
        return not self.waits and (not self.threats or self.declaration is not None)

    def weight(self, rules: SuharaRules = USUAL) -> int:
        """Return the hai that it would feed to the opponent to whom it is worth more."""
        if rules.weigh_best_yaku:
            return max((threat.yaku.value for threat in self.threats), default=0)
        seats = {threat.seat for threat in self.threats}
        worth = (sum(threat.yaku.value for threat in self.threats if threat.seat == seat) for seat in seats)
        return max(worth, default=0)


def allowed_captures(card: Card, field: Cards) -> Captures:
    """Return what a card may take. Of two field cards that both score, the lower must be taken."""
    options = captures(card, field)
    if len(options) == 2:
        first, second = (POINTS[option[0]] for option in options)
        if first and second and first != second:
            return options[:1] if first < second else options[1:]
    return options


def captures_when_turned(card: Card, field: Cards, rules: SuharaRules) -> Captures:
    return (captures if rules.turned_card_is_free else allowed_captures)(card, field)


def plays(
    hand: Cards,
    field: Cards,
    piles: Sequence[Cards],
    seat: int,
    tori: int,
    rules: SuharaRules = USUAL,
    owed: int | None = None,
) -> tuple[Play, ...]:
    """Judge each card of a seat's hand. `owed` is the month of a pair whose second card is due."""
    limited = limited_plays(hand, field, piles, seat, tori, rules, owed)
    return tuple([limited.get(card) or Play(card, allowed_captures(card, field)) for card in hand])


def limited_plays(
    hand: Cards, field: Cards, piles: Sequence[Cards], seat: int, tori: int, rules: SuharaRules, owed: int | None
) -> dict[Card, Play]:
    """Judge the cards that are burdens or have to wait. Most hands have none, and any other card may be laid."""
    if owed and of_month(owed, hand):
        return {card: Play(card, allowed_captures(card, field), waits=True) for card in hand if card.month != owed}
    limited: dict[Card, Play] = {}
    for card, threats in _threats(hand, field, piles, seat, rows := table(tori, rules), rules).items():
        declaration = _declaration(card, hand, piles, seat, rows, rules)
        limited[card] = Play(card, allowed_captures(card, field), threats, declaration)
    if len(limited) < len(hand) or any(play.allowed for play in limited.values()):
        return limited
    lightest = min((play.weight(rules) for play in limited.values()), default=0)
    return {
        card: play._replace(declaration=Declaration.FORCED) if play.weight(rules) == lightest else play
        for card, play in limited.items()
    }


def owed_after(card: Card, declaration: Declaration | None, rules: SuharaRules) -> int | None:
    """Return the month that whoever laid this card has to lay next."""
    return card.month if rules.any_pair_excuses and declaration is Declaration.NIMAI else None


def _threats(
    hand: Cards, field: Cards, piles: Sequence[Cards], seat: int, rows: YakuTable, rules: SuharaRules
) -> dict[Card, tuple[Threat, ...]]:
    """Return the yaku that each card would feed, for the cards that would feed any."""
    loose = [card for card in hand if rules.burdens_never_take or CARDS_BY_MONTH[card.month].isdisjoint(field)]
    all_held = [*map(bits_of, piles)]
    captured = functools.reduce(operator.or_, all_held, 0)
    threats: dict[Card, tuple[Threat, ...]] = {}
    for other, held in enumerate(all_held):
        for card in loose if held and other != seat else ():
            out_of_reach = captured | _OTHER_MONTHS[card.month]
            for bits, yaku in rows.by_month[card.month]:
                if not (bits & held and (missing := bits & ~held)) or missing & out_of_reach:
                    continue
                if not rules.burdens_one_short or missing.bit_count() == 1:
                    threats[card] = (*threats.get(card, ()), Threat(other, yaku, yaku.held_in(piles[other])))
    return threats


def _declaration(
    card: Card, hand: Cards, piles: Sequence[Cards], seat: int, rows: YakuTable, rules: SuharaRules
) -> Declaration | None:
    held, own = of_month(card.month, hand), frozenset(hand + piles[seat])
    if not rules.any_pair_excuses and len(held) == 2 and len(of_month(card.month, chain(*piles))) == 2:
        return Declaration.NIMAI
    excused = (card,) if rules.own_card_only else held
    for _, yaku in rows.by_month[card.month]:
        if own.issuperset(yaku.cards) and yaku.held_in(excused):
            return Declaration.TEYAKU
    # This pair binds the next turn, so it is declared only for want of a better excuse.
    return Declaration.NIMAI if rules.any_pair_excuses and len(held) > 1 else None
