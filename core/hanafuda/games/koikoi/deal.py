"""Drawing for the deal, dealing, and the hands that win as they are dealt."""

from functools import partial

from hanafuda.engine.cards import Card, Cards, in_deck_order, months_with, of_months
from hanafuda.engine.dealing import deal_until_good
from hanafuda.engine.events import DrewForDeal, Event, Misdeal
from hanafuda.engine.hand import Deal, seats_from
from hanafuda.engine.shuffler import Shuffler
from hanafuda.engine.yaku import Made
from hanafuda.games.koikoi.events import DealtHand, Ending, HandResult, KoiKoiMisdeal
from hanafuda.games.koikoi.rules import KoiKoiRules
from hanafuda.games.koikoi.yaku import Score

FIELD_SIZE = 8
DOUBLE_TESHI_MON = 15
_DRAWN_FROM_THE_DEALER_ON = {
    2: (Card.CURTAIN, Card.CHERRY_1),
    4: (Card.CURTAIN, Card.MOON, Card.CHERRY_1, Card.GRASS_1),
}


def draw_for_deal(players: int, shuffler: Shuffler) -> tuple[int, DrewForDeal, Shuffler]:
    cards = _DRAWN_FROM_THE_DEALER_ON[players]
    order, shuffler = shuffler.shuffle(cards, "draw")
    dealer = order.index(Card.CURTAIN)
    # Partners are fixed beforehand, so only the curtain falls by chance.
    drawn = tuple(zip(seats_from(dealer, players), cards, strict=True))
    return dealer, DrewForDeal(drawn, dealer), shuffler


def misdeal(deal: Deal, rules: KoiKoiRules) -> str | None:
    if months_with(4, deal.field):
        return Misdeal.FOUR_ON_FIELD
    if rules.redeal_three and months_with(3, deal.field):
        return KoiKoiMisdeal.THREE_ON_FIELD
    if rules.dealt_hands is None and any(months_with(4, hand) for hand in deal.hands):
        return Misdeal.FOUR_IN_HAND
    return None


def deal_cards(rules: KoiKoiRules, number: int, shuffler: Shuffler) -> tuple[Deal, list[Event], Shuffler]:
    fault = partial(misdeal, rules=rules)
    return deal_until_good(shuffler, number, rules.players, rules.hand_size, FIELD_SIZE, fault)


def dealt_win(hands: tuple[Cards, ...], dealer: int, rules: KoiKoiRules) -> HandResult | None:
    """Return the result of a hand that ends as it is dealt."""
    if rules.dealt_hands is None:
        return None
    order = seats_from(dealer, rules.players)
    sides = [
        [DealtHand(seat, yaku) for seat in seats if (yaku := dealt_yaku(hands[seat], rules.dealt_hands))]
        for seats in (order[0::2], order[1::2])
    ]
    if rules.both_dealt_draw and all(sides):
        return HandResult(Ending.BOTH_DEALT, None, Score(), dealer, tied=(*sides[0], *sides[1]))
    # Partners hold four cards each, so two winning hands on one side are both teshi.
    match max(sides, key=len):
        case [first, second]:
            cards = first.yaku.cards + second.yaku.cards
            return _win(first.seat, Made(Ending.DOUBLE_TESHI.value, DOUBLE_TESHI_MON, cards))
        case [only]:
            return _win(only.seat, only.yaku)
    return None


def dealt_yaku(hand: Cards, mon: int) -> Made | None:
    if fours := months_with(4, hand):
        return Made(Ending.TESHI.value, mon, in_deck_order(of_months(fours, hand)))
    if len(months_with(2, hand)) == 4:
        return Made(Ending.KUTTSUKI.value, mon, in_deck_order(hand))
    return None


def _win(seat: int, yaku: Made) -> HandResult:
    return HandResult(Ending(yaku.id), seat, Score((yaku,)), next_dealer=seat)
