"""July: bush clover springing from the ground, and the wild boar that beds in it."""

from tools.deck.brush import LIMB
from tools.deck.figures.boar import boar
from tools.deck.geometry import Point, Track, spread
from tools.deck.palette import CRIMSON, GREEN, INK, MIST, OLIVE, PINK, VERMILION
from tools.deck.ribbon import ribbon
from tools.deck.sky import bank_of_cloud, gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["clover"]
MAGENTA = "#cf2f58"
LEAF_SPACING = 52


def _trefoil() -> Canvas:
    """Three oval leaflets on one stalk."""
    leaflet = Canvas()
    leaflet.shape("currentColor", "0,0! -22,-28 -27,-62 -14,-90 0,-98! 15,-88 27,-60 21,-26", weight=6)
    leaflet.brush(INK, 6, "0,0 1,-40 0,-80", pressure=(1, 0.7, 0))
    trefoil = Canvas()
    trefoil.pen(INK, 7, "0,0 0,-72")
    trefoil.stamp(leaflet, -52j, -64, 0.84)
    trefoil.stamp(leaflet, -52j, 64, 0.84)
    trefoil.stamp(leaflet, -68j)
    return trefoil


def _spike() -> Canvas:
    """Pea flowers, open at the foot of the spike and still in bud at its tip."""
    floret = Canvas()
    floret.pen(INK, 10, "0,0 0,-40")
    floret.shape(PINK, "0,-30! -30,-52 -42,-92 -20,-112 8,-86", weight=8)
    floret.shape(MAGENTA, "0,-28! -14,-68 -2,-112 20,-138! 36,-98 28,-56", weight=8)
    spike = Canvas()
    stalk = Track("0,0 3,-100 24,-200")
    spike.pen(INK, 5, stalk.line)
    spike.stamp(floret, stalk.at(0.98), 14, 0.24)
    for index, t in enumerate(spread(0.94, 0.14, 9)):
        side = 1 if index % 2 else -1
        angle = stalk.angle(t) + side * (38 + index * 2)
        spike.stamp(floret, stalk.at(t), angle, 0.26 + index * 0.024, flip=side < 0)
    return spike


TREFOIL = _trefoil()
SPIKE = _spike()


def _twig() -> Canvas:
    """A leafy side shoot, which thickens the foot of the bush for the price of one stamp."""
    twig = Canvas()
    stalk = Track("0,0 4,-110 30,-220")
    twig.pen(INK, 6, stalk.line)
    for t, turn in ((1, 0), (0.8, -66), (0.62, 62), (0.38, -60), (0.2, 60)):
        twig.stamp(TREFOIL, stalk.at(t), stalk.angle(t) + turn, 0.56)
    return twig


TWIG = _twig()


def _undergrowth(card: Canvas, *twigs: tuple[Point, float]) -> None:
    for index, (at, angle) in enumerate(twigs):
        card.stamp(TWIG, at, angle, flip=angle < 0, colour=OLIVE if index % 2 else GREEN)


def _spray(card: Canvas, spine: str, size: float = 1) -> None:
    """One arching cane, from the ground to the base of its flowers."""
    cane = Track(spine)
    lean = 1 if cane.angle(1) > cane.angle(0) else -1
    card.brush(INK, 13 * size, cane.line, pressure=LIMB)
    card.stamp(SPIKE, cane.at(1), cane.angle(1), 0.9 * size, flip=lean < 0)
    for index, t in enumerate(spread(0.98, 0.06, round(cane.length / (LEAF_SPACING * size)))):
        side = lean if index % 2 else -lean
        at, angle = cane.at(t), cane.angle(t)
        # The second spike springs from the outside of the arch, where there is room for it.
        if index == 2:
            card.stamp(SPIKE, at, angle + side * 44, 0.76 * size, flip=lean < 0)
            continue
        colour = CRIMSON if index % 3 == 1 else VERMILION
        card.stamp(TREFOIL, at, angle + side * 56, size * min(0.7, 0.48 + index * 0.035), colour=colour)


def _boar_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 250, (-40, 640), (200, 640), (-40, 640))
    mist(card, HAZE, 708, (-40, 640), (-40, 640), (-40, 640))
    bank_of_cloud(card, "-20,150 90,146 140,96 260,84 320,0", 0j)
    _undergrowth(card, (390 + 470j, 4))
    _spray(card, "380,560 450,390 470,220", 0.9)
    _spray(card, "370,560 316,390 220,300", 0.9)
    card.shape(OLIVE, "0,812! 200,796 420,804 610,790! 610,1000! 0,1000!")
    card.brush(GREEN, 34, "130,856 340,860 600,856")
    card.stamp(boar(), 312 + 606j, 0, 0.96)
    _undergrowth(card, (90 + 1100j, -18), (300 + 1190j, 8), (480 + 1190j, 12))
    _spray(card, "640,1030 520,985 410,985", 0.85)
    _spray(card, "360,1070 250,1000 150,970", 0.85)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (-40, 640), (-40, 200), (-40, 640))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 130 + 80j, 95 + 45j, seed=71, count=9)
    _undergrowth(card, (130 + 900j, -22), (480 + 800j, 14), (450 + 1020j, 20), (280 + 1010j, -4))
    _spray(card, "390,1020 466,660 500,300")
    _spray(card, "230,1020 126,700 104,380")
    _spray(card, "270,1080 340,930 440,860", 0.9)
    _spray(card, "220,1080 180,970 120,890", 0.85)
    ribbon(card, "red", 312 + 420j, 4, flip=True)
    return card


def _arching_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 190, (-40, 640), (-40, 150), (-40, 640))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 110 + 90j, 80 + 50j, seed=72, count=10)
    _undergrowth(card, (120 + 640j, -14), (150 + 640j, 34), (90 + 940j, -6), (290 + 760j, 64))
    _undergrowth(card, (380 + 1020j, 44), (230 + 1000j, 10))
    _spray(card, "110,1020 130,560 330,220", 1.05)
    _spray(card, "190,1020 256,690 410,490")
    _spray(card, "280,1040 336,890 430,800")
    return card


def _fountain_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (250, 640), (430, 640), (-40, 640), (-40, 130), (-40, 330))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 470 + 85j, 105 + 45j, seed=73, count=10)
    _undergrowth(card, (320 + 660j, -32), (380 + 760j, 4), (470 + 980j, 16), (220 + 900j, -48))
    _undergrowth(card, (160 + 1040j, -38), (350 + 1030j, -4))
    _spray(card, "350,1020 330,600 230,270", 1.05)
    _spray(card, "410,1020 446,720 490,480")
    _spray(card, "290,1020 236,780 150,620")
    return card


def cards() -> dict[str, Canvas]:
    return {"boar": _boar_card(), "ribbon": _ribbon_card(), "1": _arching_chaff(), "2": _fountain_chaff()}
