"""What hangs behind the plants: bands of mist, flecks of gold leaf and red clouds."""

import math
import random
from collections.abc import Sequence

from tools.deck.brush import TAPER, stroke
from tools.deck.frame import WIDTH
from tools.deck.geometry import Line, Point, Track, circle, heading, placed, points, spline, spread
from tools.deck.palette import CORAL, GOLD, INK, VERMILION
from tools.deck.svg import Canvas

TIER_HEIGHT = 56


def mist(card: Canvas, colour: str, top: float, *tiers: tuple[float, float]) -> None:
    """A bank of mist, its tiers given from the top down as (left, right). Run one end off the card.

    Tiers are 56 apart. Long and short should alternate, starting and ending with a long one:
    the long end in a bulge and the short in a hollow.
    """
    card.fill(colour, _tiers(top, tiers))


def _tiers(top: float, tiers: Sequence[tuple[float, float]]) -> Line:
    radius = TIER_HEIGHT / 2
    right_side: Line = []
    left_side: Line = []
    for index, (left, right) in enumerate(tiers):
        y = top + radius + index * TIER_HEIGHT
        turn = -1 if index % 2 else 1
        arc = [radius * heading(turn * angle) for angle in range(0, 181, 10)]
        right_side += placed(arc, complex(right, y))
        left_side += placed(arc, complex(left, y), flip=True)
    return right_side + left_side[::-1]


def gold_leaf(card: Canvas, centre: Point, reach: Point, seed: int, count: int = 16, colour: str = GOLD) -> None:
    """Squares of cut foil, strewn up to `reach` across and down from the centre."""
    chance = random.Random(seed)
    square = points("-1,-1 1,-1 1,1 -1,1")
    for index in range(count):
        # The sunflower's spiral keeps the flecks apart without lining them up.
        offset = heading(index * 137.5 + chance.random() * 30) * math.sqrt((index + 0.5) / count)
        at = centre + complex(offset.real * reach.real, offset.imag * reach.imag)
        size = 3 + 8 * chance.random() * chance.random()
        card.fill(colour, placed(square, at, chance.random() * 90, size))


def cloud(card: Canvas, *billows: tuple[float, float, float], colour: str = VERMILION, curl: str = CORAL) -> None:
    """A bank of curling cloud, its billows given from back to front as (x, y, half-width).

    Each trails a wisp, away from the corner that it hangs in.
    """
    billow = Canvas()
    lobes = [(-58 + 8j, 36), (-4 - 16j, 50), (58 + 4j, 40), (12 + 26j, 32)]
    wisp = stroke("0,26 -70,36 -116,26 -160,34", 44, TAPER)
    billow.shape(colour, wisp, *(circle(centre, radius) for centre, radius in lobes))
    billow.brush(INK, 6.5, _spiral(-4 - 16j, 50, -70), _spiral(58 + 4j, 40, 215), "-20,34 -56,36 -92,26")
    billow.brush(curl, 7, "-76,10 -68,-10 -50,-14", "-6,42 12,48 30,38", "-26,-46 -4,-56 20,-48")
    for x, y, half_width in billows:
        card.stamp(billow, complex(x, y), scale=half_width / 100, flip=x < WIDTH / 3)


def bank_of_cloud(card: Canvas, edge: str, corner: Point) -> None:
    """A flat cloud as on a painted screen, filling a corner out to a scalloped edge that is lined with gold."""
    track = Track(edge)
    centres = [track.at(t) for t in spread(0, 1, round(track.length / 50))]
    lobes = [(centre, 30 + 7 * (index % 2)) for index, centre in enumerate(centres)]
    body = [*track.line, corner]
    card.shape(GOLD, body, *(circle(centre, radius) for centre, radius in lobes))
    card.fill(VERMILION, body, *(circle(centre, radius - 8) for centre, radius in lobes))
    gold_leaf(card, (corner + track.at(0.5)) / 2 + 14j, 70 + 32j, seed=5, count=9)


def bars_of_cloud(card: Canvas, top: float, *tiers: tuple[float, float]) -> None:
    """Red cloud in the shape of `mist`, with an ink line."""
    card.shape(VERMILION, _tiers(top, tiers))
    for index, (left, right) in list(enumerate(tiers))[::2]:
        y = top + (index + 0.5) * TIER_HEIGHT
        card.brush(GOLD, 7, f"{left},{y} {right},{y}")


def _spiral(centre: Point, radius: float, start: float) -> Line:
    turns = [heading(start - 45 * step) * radius * (1 - step / 13) ** 1.3 for step in range(12)]
    return spline([centre + point for point in turns])
