"""The wild boar at a run, facing left, drawn about the middle of its flank."""

import random

from tools.deck.brush import stroke
from tools.deck.geometry import Line, Track, circle, curve, heading, points, spread
from tools.deck.palette import BARK, CORAL, INK, STRAW, TAN, WHITE
from tools.deck.svg import Canvas

COAT = "#b9712f"
BODY = (
    "-262,18! -222,-4 -184,-48 -146,-98 -90,-138 -20,-150 60,-132 136,-114 196,-80 224,-22 222,36 230,80 "
    "258,104! 262,146 274,178! 248,190! 236,156 222,132! 180,112 142,76! 84,100 22,106! 0,126 -42,150 -78,166 "
    "-112,198! -132,176! -98,142 -74,124 -64,102! -120,104 -176,90 -214,84 -236,76! -228,62! -248,62!"
)
FAR_LEGS = (
    "-70,70! -120,100 -160,112 -180,128 -184,168! -158,172! -152,142! -110,140 -50,120!",
    "90,70! 110,120 146,150! 132,176 116,198! 140,212! 164,180 182,148! 170,90!",
)


def _shaggy(edge: str, count: int, length: float, lean: float, seed: int) -> Line:
    """A line broken into locks of hair that lean away from it by `lean` degrees."""
    track, chance = Track(edge), random.Random(seed)
    line: Line = []
    for index in range(count):
        t = index / count
        line += [track.at(t), track.at(t) + heading(track.angle(t) + lean) * length * (0.7 + 0.6 * chance.random())]
    return [*line, track.at(1)]


def _hoof() -> Canvas:
    hoof = Canvas()
    hoof.fill(INK, "-18,4! -20,-18 -10,-42! -1,-18! 8,-40! 19,-18 18,4!", "12,22! 32,0! 16,4!")
    return hoof


def _lock() -> Canvas:
    lock = Canvas()
    lock.brush("currentColor", 9, "-16,0 -20,-40 -14,-84", "2,14 0,-40 8,-104", "20,-6 20,-40 28,-76")
    return lock


def _head(beast: Canvas) -> None:
    cheek = _shaggy("-128,-30 -92,14 -96,64 -140,98", 8, 36, -62, 4)
    beast.fill(TAN, [*cheek, *curve("-176,90 -214,84 -200,40 -160,6")])
    beast.pen(INK, 4, cheek)
    beast.shape(BARK, "-150,-92! -150,-130 -132,-168! -112,-140 -108,-110!", weight=4)
    beast.shape(COAT, "-122,-56! -118,-104 -92,-140 -62,-160! -58,-116 -68,-78 -92,-54")
    beast.fill(INK, "-106,-62! -96,-104 -70,-136! -74,-96 -86,-72")
    beast.shape(CORAL, "-264,16 -272,26 -266,50 -252,66 -245,56 -252,32", weight=4)
    beast.brush(INK, 8, "-263,32 -261,42 -256,52")
    beast.brush(INK, 6, "-240,63 -204,60 -170,46", "-238,10 -228,20 -226,34", "-222,0 -211,10 -208,24")
    beast.shape(WHITE, "-188,62! -208,46 -212,18 -198,-12! -196,16 -188,36 -172,50!", weight=3.5)
    beast.shape(WHITE, "-174,-14! -162,-30 -142,-32! -150,-15", weight=4)
    beast.fill(INK, circle(-159 - 22j, 8))
    beast.brush(INK, 9, "-184,-14 -162,-37 -130,-42")


def boar() -> Canvas:
    beast = Canvas()
    hoof, lock = _hoof(), _lock()
    beast.shape(BARK, *FAR_LEGS)
    beast.shape(
        BARK,
        stroke("200,-70 232,-84 244,-116 236,-140", 9, (1, 0.7)),
        "236,-132! 220,-156 222,-186! 232,-170! 244,-190! 250,-156",
        weight=4,
    )
    mane = _shaggy("-150,-90 -90,-142 -20,-154 60,-134 150,-106", 19, 48, -52, 1)
    beast.fill(INK, [*mane, -60j])
    beast.shape(COAT, BODY, weight=6)
    with beast.inside(BODY):
        beast.fill(TAN, [*_shaggy("-40,90 50,66 140,40", 9, 30, -20, 3), *points("150,90 20,120")])
        beast.fill(
            BARK,
            [
                *_shaggy("-250,16 -190,-30 -120,-70 -20,-76 90,-74 180,-50 230,10", 22, 42, 34, 2),
                *points("260,-170 -280,-170"),
            ],
        )
    for row, colour, count, angle in (
        ("-30,-122 60,-110 150,-86", TAN, 5, 104),
        ("-60,-40 30,-40 160,-26", INK, 6, 118),
        ("-44,0 60,0 170,16", STRAW, 5, 126),
        ("-50,44 50,34 176,50", INK, 5, 134),
    ):
        for t in spread(0, 1, count):
            beast.stamp(lock, Track(row).at(t), angle + 14 * t, 0.46, colour=colour)
    beast.brush(INK, 8, "20,0 36,56 20,108", "140,-14 122,34 144,80")
    for at, angle in ((-120 + 185j, 228), (260 + 180j, 158), (-171 + 166j, 180), (130 + 202j, 212)):
        beast.stamp(hoof, at, angle, 0.9)
    _head(beast)
    return beast
