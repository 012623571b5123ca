"""The wild boar at a trot, facing left, drawn about the middle of its flank."""

import random

from tools.deck.geometry import Line, Track, circle, curve, heading, points, spread
from tools.deck.palette import BARK, CORAL, INK, PAPER, STRAW, TAN, WHITE
from tools.deck.svg import Canvas

COAT = "#b26a2c"
SHADED_COAT = "#824522"
# From the snout over the back, down the near hind leg, along the belly and round the near foreleg.
BODY = (
    "-282,36! -240,14 -196,-30 -156,-82 -100,-126 -30,-144 50,-130 130,-114 196,-86 230,-30 228,28 228,80 "
    "254,128! 250,176 256,226! 232,230! 224,184 214,152! 170,122 138,76! 90,94 34,100! 14,136 -16,170 -36,194 "
    "-62,240! -85,228! -66,184 -56,150 -62,102! -120,104 -180,94 -226,94 -254,90! -246,78! -268,78!"
)
FAR_LEGS = (
    "-70,70! -108,108 -154,132 -170,152 -160,204! -137,200! -140,162! -96,150 -40,116!",
    "70,70! 86,122 122,160! 104,192 86,222! 108,234! 132,194 158,160! 160,90!",
)
HOOVES = ((-74 + 232j, 206), (244 + 226j, 178), (-148 + 200j, 168), (97 + 227j, 208))


def _shaggy(edge: str, count: int, length: float, lean: float, seed: int) -> Line:
    """A line broken into locks of hair that lean away from it by `lean` degrees."""
    track, chance = Track(edge), random.Random(seed)
    line: Line = []
    for index in range(count):
        t = index / count
        lock = heading(track.angle(t) + lean) * length * (0.7 + 0.6 * chance.random())
        line += [track.at(t), track.at(t) + lock]
    return [*line, track.at(1)]


def _hoof() -> Canvas:
    hoof = Canvas()
    hoof.shape(BARK, "-13,0! -14,-16 -5,-36! -2,-16 -1,0!", "3,0! 5,-16 11,-33! 16,-14 13,0!", weight=4)
    hoof.fill(INK, "-16,5! -16,-8! 17,-8! 16,5!")
    return hoof


def _lock() -> Canvas:
    lock = Canvas()
    lock.brush("currentColor", 8, "-18,0 -23,-40 -18,-84", "0,24 -3,-40 8,-116", "18,-14 19,-44 28,-80")
    return lock


LOCK = _lock()


def _fur(beast: Canvas, colour: str, row: str, count: int, angles: tuple[float, float], size: float) -> None:
    """A row of locks, turning from the first angle to the second as they follow the body."""
    roots, chance = Track(row), random.Random(count)
    for t, angle in zip(spread(0, 1, count), spread(*angles, count), strict=True):
        root = roots.beside(t, chance.random() * 14 - 7)
        beast.stamp(LOCK, root, angle + chance.random() * 10, size, colour=colour)


def _coat(beast: Canvas) -> None:
    beast.fill(TAN, [*_shaggy("30,72 80,60 130,36", 6, 30, 30, 3), *points("150,90 30,120")])
    shoulder = "30,-70! 58,0 54,60 34,104! 36,40 30,-10"
    haunch = "150,-50! 120,0 120,46 140,80! 104,92! 96,36 112,-16"
    stockings = (
        "-90,160! -44,176! -40,150! -24,166! 0,140! -50,250! -100,250!",
        "200,160! 226,166! 232,146! 270,160! 270,240! 220,240!",
    )
    beast.fill(SHADED_COAT, shoulder, haunch, *stockings)
    saddle = _shaggy("-280,40 -200,-8 -120,-56 -20,-62 90,-66 180,-48 236,20", 28, 44, 26, 2)
    beast.fill(SHADED_COAT, [*saddle, *points("260,-170 -290,-170")])
    ridge = _shaggy("-190,-44 -110,-96 -20,-106 90,-100 180,-78 236,-20", 24, 44, 24, 5)
    beast.fill(BARK, [*ridge, *points("260,-170 -290,-170")])
    _fur(beast, TAN, "-40,-112 60,-104 170,-78", 6, (92, 124), 0.46)
    _fur(beast, INK, "-48,-74 50,-68 180,-48", 7, (104, 140), 0.46)
    _fur(beast, STRAW, "-52,-34 50,-32 176,-14", 7, (114, 150), 0.44)
    _fur(beast, INK, "-44,4 -10,6", 2, (136, 140), 0.46)
    _fur(beast, STRAW, "-36,44 -2,46", 2, (166, 172), 0.4)
    _fur(beast, INK, "62,6 80,26", 2, (136, 150), 0.4)
    _fur(beast, INK, "150,24 194,34", 3, (140, 156), 0.44)
    beast.brush(INK, 8, "30,-6 40,50 32,104", "134,-22 120,28 141,78")
    beast.brush(INK, 4, "-8,110 -26,150 -50,186", "200,92 226,128 234,170")


def _head(beast: Canvas) -> None:
    jowl = _shaggy("-128,-24 -96,14 -96,58 -130,92", 11, 36, -44, 4)
    beast.fill(TAN, [*jowl, *curve("-150,100 -180,94 -226,94 -254,90! -240,76! -190,46 -156,10")])
    _fur(beast, STRAW, "-140,14 -134,44 -150,70", 4, (96, 124), 0.4)
    _fur(beast, INK, "-112,-20 -96,14 -96,52 -126,84", 6, (96, 146), 0.38)
    beast.shape(SHADED_COAT, "-134,-56! -130,-102 -104,-136 -70,-158! -68,-118 -76,-82 -100,-56", weight=4.5)
    beast.fill(INK, "-118,-58! -108,-100 -80,-134! -86,-104! -80,-104! -92,-82! -86,-80!")
    beast.brush(TAN, 7, "-128,-62 -120,-102 -84,-142")
    beast.shape(CORAL, "-283,34 -289,44 -283,66 -271,80 -266,70 -272,48", weight=4)
    beast.brush(INK, 7, "-281,48 -279,58 -274,68")
    beast.brush(INK, 6, "-258,79 -218,76 -182,58")
    beast.brush(INK, 4.5, "-260,26 -251,36 -248,50", "-244,16 -235,26 -232,38")
    beast.shape(WHITE, "-208,76! -226,64 -229,38 -212,8! -213,36 -207,54 -194,66!", weight=3.5)
    beast.shape(STRAW, "-186,-2! -177,-16 -159,-20! -166,-5", weight=3.5)
    beast.fill(INK, circle(-173 - 11j, 7))
    beast.brush(INK, 9, "-196,0 -176,-21 -146,-30")
    beast.brush(INK, 3.5, "-184,9 -164,4 -150,-10")


def boar() -> Canvas:
    beast = Canvas()
    mane = [*_shaggy("-140,-96 -90,-142 -20,-158 60,-140 170,-100", 21, 44, -36, 1), -60j]
    # A margin of bare paper lifts the back off the clover behind it.
    beast.pen(PAPER, 13, mane)
    beast.shape(BARK, *FAR_LEGS, "-160,-78! -164,-118 -148,-156! -128,-132 -120,-100!")
    beast.brush(INK, 14, "196,-70 222,-84 230,-108 222,-128", pressure=(1, 0.6))
    beast.fill(INK, mane, "228,-114! 204,-130 192,-160! 207,-149! 205,-177! 218,-154! 226,-170! 233,-140")
    beast.shape(COAT, BODY, weight=6)
    with beast.inside(BODY):
        _coat(beast)
    hoof = _hoof()
    for at, angle in HOOVES:
        beast.stamp(hoof, at, angle)
    _head(beast)
    return beast
