"""How a hand of Suhara-bana ends, and the events that only Suhara-bana has."""

from dataclasses import dataclass

from hanafuda.events import Event
from hanafuda.suharabana.settlement import Settlement, Tally
from hanafuda.yaku import Made


@dataclass(frozen=True)
class HandResult(Event):
    """`yaku` and `voided` follow `tally.order`."""

    tally: Tally
    yaku: tuple[tuple[Made, ...], ...]
    voided: tuple[tuple[Made, ...], ...]
    gratuity: tuple[int, ...]
    settlement: Settlement


@dataclass(frozen=True)
class FourShown(Event):
    """A hand held all of a month, showed them, and exchanged one unseen."""

    seat: int
    month: int


@dataclass(frozen=True)
class Seated(Event):
    """The three are settled. The others' hands went into the stock, which `cutter` shuffled (中割り)."""

    order: tuple[int, ...]
    cutter: int


@dataclass(frozen=True)
class Gratuity(Event):
    seat: int
    balance: tuple[int, ...]
