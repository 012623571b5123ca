"""March: cherries in full bloom, and the curtain put up for viewing them."""

import random

from tools.deck.brush import TAPER, stroke
from tools.deck.figures.curtain import curtain
from tools.deck.frame import WHOLE_CARD
from tools.deck.geometry import Line, Track, circle, heading, loop, placed, points, spline, spread
from tools.deck.palette import BARK, CRIMSON, GREEN, INK, LEAF, MIST, PINK, ROSE, RUSSET, YELLOW
from tools.deck.ribbon import ribbon
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["cherry"]
KNUCKLED = (1.15, 0.86, 0.9, 0.68, 0.72, 0.52, 0.54, 0.36)
BLUSH = "#fde6e6"
PETAL = "0,0! -20,-26 -26,-52 -11,-78! 0,-67! 11,-78! 26,-52 20,-26"


def _five(line: Line) -> list[Line]:
    return [placed(line, angle=angle) for angle in range(0, 360, 72)]


def _blossom(heart: str) -> Canvas:
    """Five notched petals, where the plum's are round."""
    blossom = Canvas()
    blossom.shape("currentColor", *_five(loop(PETAL)), weight=4)
    blossom.fill(heart, *_five(loop("0,0! -14,-20! -11,-38! -5,-31! 0,-47! 5,-31! 11,-38! 14,-20!")))
    blossom.pen(INK, 2.6, *_five([heading(36) * 16, heading(36) * 38]))
    blossom.pen(CRIMSON, 3, *_five(points("0,0 0,-26")))
    blossom.pen(CRIMSON, 7, *_five(points("0,-27 0,-28")))
    blossom.shape(YELLOW, circle(0j, 7), weight=3, ink=CRIMSON)
    return blossom


def _sprig() -> Canvas:
    """Young leaves and a pair of buds, to break the edge of a mass of bloom."""
    sprig = Canvas()
    for colour, spine in ((GREEN, "0,0 -34,-40 -74,-66"), (LEAF, "0,0 -6,-56 -22,-112")):
        rib = Track(spine)
        sprig.shape(colour, stroke(spine, 38, (0.1, 0.7, 1, 0.6, 0)), weight=4)
        veins = [[rib.beside(t + 0.12, -10), rib.at(t), rib.beside(t + 0.12, 10)] for t in (0.35, 0.53)]
        sprig.pen(INK, 2.6, rib.part(0, 0.85), *veins)
    sprig.pen(INK, 4, "0,0 14,-44 32,-76", "0,0 30,-26 58,-36")
    bud = loop("0,0! -12,-18 0,-38! 12,-18")
    sprig.shape(ROSE, placed(bud, 30 - 72j, 28), placed(bud, 54 - 35j, 70, 0.85), weight=4)
    return sprig


PALE = _blossom(PINK)
DEEP = _blossom(ROSE)
SPRIG = _sprig()


def _cluster() -> Canvas:
    """Blossoms about 300 across, darkest at the back."""
    cluster = Canvas()
    cluster.fill(ROSE, circle(0j, 84))
    for at, angle in ((-78 - 62j, 10), (92 + 30j, 40), (-30 + 92j, 25)):
        cluster.stamp(PALE, at, angle, 0.74, colour=ROSE)
    for at, angle in ((30 - 84j, -14), (-88 + 30j, 20), (56 + 86j, 50)):
        cluster.stamp(DEEP, at, angle, 0.82, colour=PINK)
    cluster.stamp(DEEP, 6 + 2j, 8, 0.92, colour=BLUSH)
    return cluster


def _fallen_petal() -> Canvas:
    petal = Canvas()
    petal.shape(PINK, PETAL, weight=6, ink=ROSE)
    return petal


CLUSTER = _cluster()
FALLEN_PETAL = _fallen_petal()


def _boughs(card: Canvas, *boughs: tuple[str, float]) -> None:
    """Knuckled wood, banded across as cherry bark is. Give the trunk last."""
    chance = random.Random(3)
    card.shape(BARK, *(stroke(spine, width, KNUCKLED) for spine, width in boughs))
    for spine, width in boughs:
        bough = Track(spine)
        with card.inside(stroke(spine, width, KNUCKLED)):
            card.fill(BARK, WHOLE_CARD)
            card.brush(RUSSET, width * 0.34, [bough.beside(t, -width * (0.42 - 0.2 * t)) for t in spread(0, 1, 200)])
            for index, t in enumerate(spread(0.1, 0.9, round(bough.length / 30))):
                side, reach = (1 if index % 2 else -1), chance.random() * 0.3 - 0.1
                band = [
                    bough.beside(t, side * width * 0.55),
                    bough.beside(t - 7 / bough.length, side * width * 0.2),
                    bough.beside(t - 6 / bough.length, -side * width * reach),
                ]
                card.brush(INK, 9, spline(band), pressure=TAPER)


def _bloom(card: Canvas, *clusters: tuple[float, float, float]) -> None:
    """Clusters as (x, y, size). All the leaves go on first, so that they show only at the edges."""
    for index, (x, y, size) in enumerate(clusters):
        for turn in (0, 125, 235):
            angle = index * 47 + turn
            card.stamp(SPRIG, complex(x, y) + heading(angle) * 96 * size, angle, 0.85, flip=turn == 125)
    for index, (x, y, size) in enumerate(clusters):
        card.stamp(CLUSTER, complex(x, y), index * 83, size, flip=index % 2 == 1)


def _drift(card: Canvas, places: str) -> None:
    for index, at in enumerate(points(places)):
        card.stamp(FALLEN_PETAL, at, 40 + index * 110, 0.48, squash=1 - 0.2 * (index % 2))


def _curtain_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 400, (-40, 640), (-40, 640), (-40, 640))
    _boughs(card, ("620,520 420,330 140,200", 60))
    _bloom(card, (520, 90, 1), (70, 70, 1), (300, 90, 1), (480, 320, 0.95), (170, 265, 1.05))
    card.stamp(curtain())
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 330, (-40, 640), (-40, 130), (-40, 640), (500, 640), (-40, 640))
    gold_leaf(card, 110 + 905j, 70 + 50j, seed=32, count=8)
    _boughs(card, ("650,570 560,520 480,420 490,260", 50))
    _bloom(card, (150, 140, 1.1), (480, 220, 1.05), (100, 560, 0.95), (470, 800, 1.1))
    _drift(card, "200,860 270,930")
    ribbon(card, "miyoshino", 310 + 470j, 3, flip=True)
    return card


def _trunk_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 380, (-40, 640), (300, 640), (-40, 640))
    mist(card, HAZE, 770, (-40, 640), (-40, 150), (-40, 640))
    gold_leaf(card, 95 + 90j, 60 + 55j, seed=33, count=8)
    _boughs(
        card,
        ("480,850 390,790 330,700 170,670", 58),
        ("520,580 410,500 340,400 170,350", 50),
        ("540,1050 474,860 490,720 528,580 480,420 450,200", 124),
    )
    _bloom(card, (500, 270, 0.9), (350, 130, 1.05), (170, 340, 1.05), (190, 690, 1.1))
    _drift(card, "90,930 270,930 350,900")
    return card


def _canopy_chaff() -> Canvas:
    """A spray reaching in from the left, with no trunk, so that the two chaff differ at a glance."""
    card = Canvas()
    mist(card, HAZE, 560, (-40, 640), (-40, 260), (-40, 640), (420, 640), (-40, 640))
    gold_leaf(card, 130 + 915j, 90 + 45j, seed=34, count=9)
    _boughs(card, ("60,690 190,700 290,770 430,780", 44), ("-40,770 90,660 190,610 260,480 420,380", 84))
    _bloom(
        card, (110, 120, 0.95), (500, 130, 0.9), (120, 370, 0.95), (300, 200, 1.05), (450, 430, 1.05), (440, 790, 0.95)
    )
    _drift(card, "110,820 230,880")
    return card


def cards() -> dict[str, Canvas]:
    return {"curtain": _curtain_card(), "ribbon": _ribbon_card(), "1": _trunk_chaff(), "2": _canopy_chaff()}
