"""How a hand of Koi-Koi ends, and the events that only Koi-Koi has."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hanafuda.engine.events import Announcement, HandEnded
from hanafuda.engine.yaku import Made
from hanafuda.games.koikoi.yaku import Score


class KoiKoiMisdeal(StrEnum):
    THREE_ON_FIELD = "three-on-field"


class Ending(StrEnum):
    STOP = "stop"
    TESHI = "teshi"
    DOUBLE_TESHI = "double-teshi"
    KUTTSUKI = "kuttsuki"
    BOTH_DEALT = "both-dealt"
    PRIVILEGE = "privilege"
    DRAW = "draw"


AS_DEALT = (Ending.TESHI, Ending.DOUBLE_TESHI, Ending.KUTTSUKI, Ending.BOTH_DEALT)


class DealtHand(NamedTuple):
    """A seat that was dealt `teshi` or `kuttsuki`."""

    seat: int
    yaku: Made


@dataclass(frozen=True)
class HandResult(HandEnded):
    """The result of a hand.

    `winner` is the seat that won for its side. A dealt hand and the privilege appear as yaku of `score`.
    """

    ending: Ending
    winner: int | None
    score: Score
    next_dealer: int
    tied: tuple[DealtHand, ...] = ()
    """The winning hands, where both sides were dealt one and that is a draw."""


@dataclass(frozen=True)
class CardsShown(Announcement):
    """All four have chosen, and each now sees two of the partner's cards."""
