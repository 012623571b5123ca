"""July: bush clover springing from the ground, and the wild boar that beds in it."""

from tools.deck.brush import LIMB
from tools.deck.geometry import Track, spread
from tools.deck.months.boar import boar
from tools.deck.palette import CRIMSON, GREEN, INK, LEAF, MIST, ROSE, VERMILION
from tools.deck.ribbon import ribbon
from tools.deck.sky import cloud, gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["clover"]
MAGENTA = "#cf2f58"
LEAF_SPACING = 62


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
    floret.shape(ROSE, "0,0! -30,-30 -40,-70 -16,-90 8,-62", weight=8)
    floret.shape(MAGENTA, "0,0! -10,-44 2,-86 24,-112! 36,-70 26,-28", weight=8)
    spike = Canvas()
    stalk = Track("0,0 2,-100 16,-200")
    spike.pen(INK, 5, stalk.line)
    spike.stamp(floret, stalk.at(1), 6, 0.28)
    for index, t in enumerate(spread(0.92, 0.14, 9)):
        side = 1 if index % 2 else -1
        spike.stamp(floret, stalk.at(t), stalk.angle(t) + side * (30 + index * 2), 0.31 + index * 0.026, flip=side < 0)
    return spike


TREFOIL = _trefoil()
SPIKE = _spike()


def _spray(card: Canvas, spine: str, *colours: str, size: float = 1) -> None:
    """One arching cane, from the ground to the base of its flowers, its leaves taking the colours in turn."""
    cane = Track(spine)
    card.brush(INK, 13 * size, cane.line, pressure=LIMB)
    card.stamp(SPIKE, cane.at(1), cane.angle(1), 0.9 * size, flip=cane.angle(1) < 0)
    count = round(cane.length / (LEAF_SPACING * size))
    for index, t in enumerate(spread(0.97, 0.04, count)):
        side = 1 if index % 2 else -1
        colour = colours[index % len(colours)]
        card.stamp(TREFOIL, cane.at(t), cane.angle(t) + side * 52, size * min(0.66, 0.5 + index * 0.03), colour=colour)


def _boar_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 300, (-40, 640), (-40, 300), (-40, 640))
    mist(card, HAZE, 640, (-40, 640), (200, 640), (-40, 640), (-40, 640), (-40, 640), (-40, 640))
    cloud(card, (30, 130, 90), (200, 34, 95), (70, 40, 115))
    _spray(card, "520,620 530,400 470,220", VERMILION, CRIMSON, GREEN, size=0.9)
    _spray(card, "420,560 370,390 260,290", VERMILION, GREEN, CRIMSON, size=0.9)
    card.stamp(boar(), 306 + 610j, 9, 0.98)
    _spray(card, "600,1040 480,930 340,900", VERMILION, GREEN, CRIMSON, size=0.85)
    _spray(card, "300,1060 200,970 110,930", VERMILION, CRIMSON, LEAF, size=0.8)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (-40, 640), (-40, 200), (-40, 640))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 130 + 80j, 95 + 45j, seed=71, count=9)
    _spray(card, "400,1020 500,660 500,300", CRIMSON, GREEN, VERMILION)
    _spray(card, "230,1020 110,700 110,380", VERMILION, CRIMSON, GREEN)
    _spray(card, "260,1040 330,880 440,780", VERMILION, VERMILION, LEAF)
    _spray(card, "200,1060 140,950 90,890", VERMILION, LEAF, size=0.85)
    ribbon(card, "red", 312 + 420j, 4, flip=True)
    return card


def _arching_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 190, (-40, 640), (-40, 150), (-40, 640))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 130 + 100j, 95 + 60j, seed=72, count=12)
    _spray(card, "110,1020 130,560 330,210", CRIMSON, VERMILION, GREEN, size=1.05)
    _spray(card, "200,1020 270,680 420,480", VERMILION, GREEN, VERMILION)
    _spray(card, "290,1040 350,880 450,780", VERMILION, CRIMSON, LEAF)
    return card


def _fountain_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (250, 640), (430, 640), (-40, 640), (-40, 130), (-40, 330))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 470 + 85j, 105 + 45j, seed=73, count=10)
    _spray(card, "370,1020 340,600 230,260", CRIMSON, VERMILION, GREEN, size=1.05)
    _spray(card, "420,1020 480,720 490,460", VERMILION, GREEN, CRIMSON)
    _spray(card, "300,1020 230,760 140,590", VERMILION, VERMILION, LEAF)
    _spray(card, "260,1060 200,960 130,900", VERMILION, GREEN, size=0.85)
    return card


def cards() -> dict[str, Canvas]:
    return {"boar": _boar_card(), "ribbon": _ribbon_card(), "1": _arching_chaff(), "2": _fountain_chaff()}
