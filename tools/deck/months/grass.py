"""August: a dark hill of pampas grass, under the full moon or a skein of geese."""

import random

from tools.deck.figures.goose import goose
from tools.deck.frame import WHOLE_CARD
from tools.deck.geometry import Point, Track, circle, heading, spline, spread
from tools.deck.palette import GOLD, INK, MIST, ORANGE, SLATE, STRAW, TAN, VERMILION, WHITE
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["grass"]
DUSK = "#3d444d"
SILVER = "#8f969c"
HILL_RADIUS = 470
BLADE = (0, 0.7, 1, 0.7, 0)
STALK = "0,0 2,-110 14,-200 40,-268"


def _blades() -> Canvas:
    """A clump of leaves, bowed to the right by the wind. They nest, so that a field of them is calm."""
    blades = Canvas()
    spines = (
        "-14,0 -10,-110 30,-206 92,-254",
        "-6,0 16,-116 86,-198 176,-214",
        "2,0 38,-98 120,-160 224,-148",
        "10,0 58,-76 138,-114 232,-82",
        "18,0 72,-50 140,-64 206,-26",
    )
    # A border of the hill's own ink parts each clump from those behind it.
    blades.brush(INK, 20, *spines, pressure=BLADE)
    blades.brush("currentColor", 8.5, *spines, pressure=BLADE)
    return blades


def _plume() -> Canvas:
    """A stalk and its silky strands, which rise together and then droop downwind."""
    plume = Canvas()
    stalk = Track(STALK)
    chance = random.Random(8)
    strands = []
    for share in spread(0, 1, 12):
        knots = [stalk.at(0.66 + 0.32 * share)]
        step_length = 31 + 5 * share + chance.uniform(-3, 3)
        for step in range(5):
            knots.append(knots[-1] + heading(22 - 4 * share + step * (39 - 14 * share)) * step_length)
        strands.append(Track(spline(knots)))
    plume.brush(INK, 11, STALK, pressure=(0.3, 1, 0.8))
    plume.brush(INK, 14, *(strand.line for strand in strands), pressure=(0.4, 0.7, 1, 0.95, 0.1))
    plume.brush(TAN, 4.5, STALK, pressure=(0.2, 1, 0.8))
    silk = (0.15, 0.5, 1, 0.95, 0)
    plume.brush("currentColor", 7.5, *(strand.part(0, 0.96) for strand in strands), pressure=silk)
    return plume


BLADES = _blades()
PLUME = _plume()


def _hill(card: Canvas, summit: Point, *plumes: tuple[float, float, float], flip: bool = False) -> None:
    """The hill and its plumes, given as (x, y, size). The wind blows to the right unless flipped."""
    centre = summit + HILL_RADIUS * 1j
    wind = -1 if flip else 1
    card.fill(INK, circle(centre, HILL_RADIUS))
    with card.inside(circle(centre, HILL_RADIUS - 9)):
        # The rows follow the skyline and pale towards the front; the hill must stay one dark mass.
        rows = ((DUSK, 0.6, 136), (SLATE, 0.76, 252), (SLATE, 0.92, 384), (SILVER, 1.06, 540))
        for row, (colour, size, depth) in enumerate(rows):
            pitch = round(190 * size)
            for reach in range(-330 + row % 2 * 60, 470, pitch):
                x = 305.0 - wind * reach
                drop = (x + wind * 90 * size - summit.real) ** 2 / ((2 + row) * HILL_RADIUS)
                card.stamp(BLADES, complex(x, summit.imag + depth + drop), 0, size, flip=flip, colour=colour)
    for index, (x, y, size) in enumerate(plumes):
        colour = STRAW if index % 2 else WHITE
        card.stamp(PLUME, complex(x, y), wind * (index % 3 * 6 - 6), size, flip=flip, colour=colour)


def _moon_card() -> Canvas:
    card = Canvas()
    card.fill(VERMILION, WHOLE_CARD)
    card.shape(WHITE, circle(296 + 292j, 226), weight=6)
    _hill(card, 305 + 556j, (210, 1000, 1.05), (40, 1010, 0.9), (372, 1050, 0.95))
    return card


def _geese_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 96, (-40, 640), (-40, 130), (-40, 250))
    mist(card, HAZE, 500, (-40, 640), (200, 640), (-40, 640))
    gold_leaf(card, 100 + 60j, 60 + 24j, seed=81, count=6)
    _hill(card, 250 + 680j, (380, 1040, 0.9), (210, 1030, 0.8), (570, 1080, 0.8), flip=True)
    card.stamp(goose(GOLD, "up"), 446 + 190j, 8, 0.74)
    card.stamp(goose(VERMILION, "level"), 236 + 358j, 6, 0.78)
    card.stamp(goose(ORANGE, "down"), 456 + 556j, 4, 0.74)
    return card


def _bare_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 190, (-40, 420), (-40, 190), (-40, 640), (400, 640), (270, 640))
    gold_leaf(card, 450 + 105j, 120 + 60j, seed=82)
    _hill(card, 370 + 490j, (290, 980, 1.2), (90, 1000, 1.05), (400, 1080, 0.9))
    return card


def _plumed_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (260, 640), (430, 640), (-40, 640), (-40, 150), (-40, 330))
    gold_leaf(card, 140 + 120j, 100 + 70j, seed=83)
    card.brush(
        INK,
        10,
        "540,680 552,540 600,430",
        "530,680 470,530 350,470 260,490",
        "400,620 330,520 220,490 130,524",
        "530,680 500,540 440,450",
        pressure=BLADE,
    )
    card.stamp(PLUME, 536 + 680j, 2, 1.3, flip=True, colour=STRAW)
    card.stamp(PLUME, 390 + 610j, -10, 0.9, flip=True, colour=WHITE)
    _hill(card, 220 + 550j, (260, 990, 1.05), (490, 1030, 1.05), flip=True)
    return card


def cards() -> dict[str, Canvas]:
    return {"moon": _moon_card(), "geese": _geese_card(), "1": _bare_chaff(), "2": _plumed_chaff()}
