"""What the cards are worth."""

from collections.abc import Iterable

from hanafuda.engine.cards import Card, Kind

POINTS = {Kind.BRIGHT: 20, Kind.ANIMAL: 10, Kind.RIBBON: 5, Kind.CHAFF: 1}


def card_points(cards: Iterable[Card]) -> int:
    return sum([POINTS[card.kind] for card in cards])
