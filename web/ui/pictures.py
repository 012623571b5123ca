"""Cards as illustrations. These are not in play, so they carry no `data-card`."""

from collections.abc import Iterable

from hanafuda import Card
from ui.addresses import card_address
from ui.markup import Html, h
from ui.words import card_name


def picture(card: Card, **marks: object) -> Html:
    return h("img.picture", marks=marks, src=card_address(card), alt=card_name(card), draggable="false")


def pictures(cards: Iterable[Card]) -> Html:
    """A row that overlaps as much as its room demands."""
    return h("span.fan", (h("span", picture(card)) for card in cards))
