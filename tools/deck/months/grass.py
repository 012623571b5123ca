"""August: a dark hill of pampas grass, under the full moon or a skein of geese."""

import math

from tools.deck.frame import WHOLE_CARD
from tools.deck.geometry import Point, Track, circle, heading, spline, spread
from tools.deck.months.goose import goose
from tools.deck.palette import GOLD, GREY, INK, MIST, ORANGE, SLATE, STRAW, TAN, VERMILION, WHITE
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["grass"]
DUSK = "#343c44"
HILL_RADIUS = 470
BLADE = (0.35, 0.9, 1, 0.6, 0)
STALK = "0,0 4,-110 22,-210 58,-284"


def _blades() -> Canvas:
    """A clump of leaves, most of them bowed to the right by the wind."""
    blades = Canvas()
    blades.brush(
        "currentColor",
        9,
        "-6,0 -24,-90 -70,-150 -122,-160",
        "-4,0 -8,-110 -36,-200",
        "0,0 18,-120 80,-208 160,-226",
        "4,0 38,-104 112,-166 206,-158",
        "8,0 56,-80 132,-114 214,-84",
        "12,0 70,-50 134,-56 184,-22",
        pressure=BLADE,
    )
    return blades


def _ear() -> list[Track]:
    """The strands of a plume, which leave the top of its stalk and stream downwind."""
    stalk = Track(STALK)
    strands = []
    for share in spread(0, 1, 7):
        root = stalk.at(0.6 + 0.4 * share)
        knots = [root]
        for step in range(4):
            knots.append(knots[-1] + heading(36 + step * (36 - 16 * share) + share * 2) * (33 - 4 * share))
        strands.append(Track(spline(knots)))
    return strands


def _plume() -> Canvas:
    plume = Canvas()
    strands = _ear()
    silk = (0.2, 0.7, 1, 0.85, 0)
    plume.brush(INK, 12, STALK, pressure=(0.3, 1, 0.8))
    plume.brush(INK, 21, *(strand.line for strand in strands), pressure=(0.4, 0.8, 1, 0.9, 0.1))
    plume.brush(TAN, 5, STALK, pressure=(0.2, 1, 0.8))
    plume.brush("currentColor", 12, *(strand.part(0, 0.95) for strand in strands), pressure=silk)
    plume.pen(TAN, 2, *(strand.part(0.05, 0.55) for strand in strands))
    return plume


BLADES = _blades()
PLUME = _plume()


def _hill(card: Canvas, summit: Point, *plumes: tuple[float, float, float], flip: bool = False) -> None:
    """The hill and its plumes, given as (x, y, size). The wind blows to the right unless flipped."""
    centre = summit + HILL_RADIUS * 1j
    outline = circle(centre, HILL_RADIUS)
    wind = -1 if flip else 1
    card.fill(INK, outline)
    with card.inside(circle(centre, HILL_RADIUS - 7)):
        # The rows follow the skyline and pale towards the front; the hill must stay one dark mass.
        for row, (colour, size) in enumerate(((SLATE, 0.62), (SLATE, 0.8), (DUSK, 1), (SLATE, 1.1))):
            for x in range(-70 + row % 2 * 70, 700, 140):
                drop = (x - summit.real) ** 2 / (2.2 * HILL_RADIUS)
                at = complex(x, summit.imag + 150 + row * 115 + drop)
                card.stamp(BLADES, at, 8 * math.sin(x + row), size, flip=flip, colour=colour)
    for index, (x, y, size) in enumerate(plumes):
        at = complex(x, y)
        card.stamp(BLADES, at, -6 * wind, size * 0.8, flip=flip, colour=GREY)
        card.stamp(PLUME, at, wind * (index % 3 * 7 - 9), size, flip=flip, colour=STRAW if index % 2 else WHITE)


def _moon_card() -> Canvas:
    card = Canvas()
    card.fill(VERMILION, WHOLE_CARD)
    card.shape(WHITE, circle(290 + 290j, 212), weight=6)
    _hill(card, 305 + 548j, (390, 950, 0.85), (60, 985, 0.9), (230, 1030, 0.9))
    return card


def _geese_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 96, (-40, 640), (-40, 200), (-40, 420))
    mist(card, HAZE, 410, (250, 640), (420, 640), (-40, 640))
    gold_leaf(card, 105 + 75j, 70 + 40j, seed=81, count=7)
    _hill(card, 280 + 640j, (530, 1000, 0.8), (210, 1010, 0.75), (380, 1050, 0.8), flip=True)
    card.stamp(goose(GOLD, spread_wings=False), 420 + 200j, -8, 0.84)
    card.stamp(goose(VERMILION, spread_wings=True), 215 + 350j, -12, 0.86)
    card.stamp(goose(ORANGE, spread_wings=False), 425 + 545j, -4, 0.84)
    return card


def _bare_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 190, (-40, 420), (-40, 190), (-40, 640), (400, 640), (270, 640))
    gold_leaf(card, 450 + 105j, 120 + 60j, seed=82)
    _hill(card, 350 + 500j, (330, 860, 0.9), (50, 960, 1), (210, 1030, 0.95), (420, 1060, 0.8))
    return card


def _plumed_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (260, 640), (430, 640), (-40, 640), (-40, 150), (-40, 330))
    gold_leaf(card, 140 + 120j, 100 + 70j, seed=83)
    for at, angle, size in ((500 + 640j, 4, 1.25), (340 + 600j, -4, 0.9)):
        card.stamp(BLADES, at, 8, size, flip=True, colour=INK)
        card.stamp(PLUME, at, angle, size, flip=True, colour=STRAW)
    _hill(card, 230 + 540j, (260, 940, 0.9), (560, 1000, 1), (400, 1060, 0.85), flip=True)
    return card


def cards() -> dict[str, Canvas]:
    return {"moon": _moon_card(), "geese": _geese_card(), "1": _bare_chaff(), "2": _plumed_chaff()}
