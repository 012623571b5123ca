"""How a hand of Suhara-bana ends, and the events that only Suhara-bana has."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from hanafuda.engine.cards import Cards
from hanafuda.engine.events import Announcement, Event, HandEnded, HandsReturned, Laid
from hanafuda.engine.yaku import Made
from hanafuda.games.suharabana.ledger import gratuity_for
from hanafuda.games.suharabana.plays import Declaration, owed_after
from hanafuda.games.suharabana.rules import SuharaRules
from hanafuda.games.suharabana.seating import Seating
from hanafuda.games.suharabana.settlement import Settlement, Tally, settle
from hanafuda.games.suharabana.yaku import (
    card_points,
    counted_among,
    counted_yaku,
    earns_gratuity,
    hai,
    own_yaku,
    standing_yaku,
)


@dataclass(frozen=True)
class HandResult(HandEnded):
    """The result of a hand. `yaku` and `voided` are in the order of `tally.order`."""

    tally: Tally
    yaku: tuple[tuple[Made, ...], ...]
    voided: tuple[tuple[Made, ...], ...]
    gratuity: tuple[int, ...]
    settlement: Settlement

    @classmethod
    def of(cls, piles: Sequence[Cards], tally: Tally, tori: int, rules: SuharaRules) -> "HandResult":
        """Work out the result from the tally and the `piles`, which are in the order of play."""
        standing = standing_yaku(piles, tori, rules)
        voided = tuple(
            tuple([yaku for yaku in own_yaku(pile, tori, rules) if yaku not in kept])
            for pile, kept in zip(piles, standing, strict=True)
        )
        gratuity = written_gratuity(piles, tally.order, rules)
        return cls(tally, counted_among(standing, rules), voided, gratuity, settle(tally))

    def gain(self, seat: int) -> int:
        return self.settlement.stones[seat] - self.tally.stones[seat]

    def next_dealer(self, dealer: int) -> int:
        return dealer if self.settlement.next_dealer is None else self.settlement.next_dealer


def tally_of(
    piles: Sequence[Cards], tori: int, seating: Seating, rules: SuharaRules, points: tuple[int, ...] = ()
) -> Tally:
    """Return what a hand is settled from.

    `piles` are in the order of play. Where they hold only the cards of the yaku, the `points` are given.
    """
    return Tally(
        stake=seating.stake,
        stones=seating.stones,
        order=seating.order,
        points=points or tuple(map(card_points, piles)),
        hai=tuple(map(hai, counted_yaku(piles, tori, rules))),
        dropped=seating.dropped,
        chase=seating.chase,
        method=rules.method,
        all_pay_fuke=rules.all_pay_fuke,
        chase_pays_each=rules.chase_pays_each,
        hanto_to_best=rules.hanto_to_best,
        gratuity_to=_earner(piles, seating.order, rules) if rules.gratuity_in_stones else None,
    )


def written_gratuity(piles: Sequence[Cards], order: Sequence[int], rules: SuharaRules) -> tuple[int, ...]:
    """Return the gratuity's balance by seat, for the final count. `piles` are in the `order` of play."""
    maker = None if rules.gratuity_in_stones else _earner(piles, order, rules)
    return (0,) * rules.players if maker is None else gratuity_for(maker, order, rules.players)


def _earner(piles: Sequence[Cards], order: Sequence[int], rules: SuharaRules) -> int | None:
    return next((seat for seat, pile in zip(order, piles, strict=True) if earns_gratuity(pile, rules)), None)


class SuharaMisdeal(StrEnum):
    THREE_OF_TORI = "three-of-tori"


@dataclass(frozen=True)
class LaidBurden(Laid):
    declaration: Declaration


def owed_by(seat: int, log: Sequence[Event], rules: SuharaRules) -> int | None:
    """The month that a seat has to lay next, if any."""
    if not rules.any_pair_excuses:
        return None
    last = next((event for event in reversed(log) if isinstance(event, Laid) and event.seat == seat), None)
    return owed_after(last.card, last.declaration, rules) if isinstance(last, LaidBurden) else None


@dataclass(frozen=True)
class FourShown(Announcement):
    """A hand held all of a month, showed them, and exchanged one unseen, or by a house rule all four."""

    seat: int
    month: int


@dataclass(frozen=True)
class Seated(HandsReturned):
    """The three are settled, and `cutter` shuffled the stock (中割り)."""

    cutter: int


@dataclass(frozen=True)
class Gratuity(Announcement):
    seat: int
    balance: tuple[int, ...]
