"""What the network predicts of a hand, for one seat.

It predicts the gain, and how far the gain passes each of some amounts. Any curve of the gain that is straight between
those amounts is a weighted sum of these, so one network serves every aim.
"""

from collections.abc import Sequence

from hanafuda.players.fast.hand import Payoffs

KNOTS = (0, 3, 6, 10, 16, 26, 45)
"""The amounts, in the network's units."""
LARGEST = 90
"""The gain, in the network's units, above which it learns nothing more."""
MOST_OTHERS = 3

GAIN, WON, LOST, SIDE_PAYMENT, OTHERS = range(5)
"""The places of the outputs. From `OTHERS` on come the other players' gains, in the order of play."""
ABOVE = OTHERS + MOST_OTHERS
"""The place from which come the amounts by which a win passes each knot, and then those of a loss."""
BELOW = ABOVE + len(KNOTS)
COUNT = BELOW + len(KNOTS) - 1

SCALES = (4, 2, 2, 60, *[12] * MOST_OTHERS, *[14] * (COUNT - ABOVE))
"""The units in which the outputs are trained, which set how much each one's error matters."""


def others_of(seat: int, order: Sequence[int]) -> list[int]:
    """Return the seats that play after this one. One that does not play has none."""
    return [*order[order.index(seat) + 1 :], *order[: order.index(seat)]] if seat in order else []


def outputs_of(payoffs: Payoffs, seat: int, order: Sequence[int], unit: float) -> list[float]:
    """Return what the network should have predicted."""
    gains = [max(-LARGEST, min(gain / unit, LARGEST)) for gain in payoffs.gains]
    gain, others = gains[seat], [gains[other] for other in others_of(seat, order)]
    return [
        gain,
        gain > 0,
        gain < 0,
        payoffs.side_payments[seat] if payoffs.side_payments else 0,
        *others,
        *[0] * (MOST_OTHERS - len(others)),
        *[gain - knot if gain > knot else 0 for knot in KNOTS],
        *[-gain - knot if -gain > knot else 0 for knot in KNOTS[1:]],
    ]
