"""January: young pines, and the crane under the New Year's sun."""

import random

from tools.deck.brush import LIMB, stroke
from tools.deck.figures.crane import crane
from tools.deck.geometry import Track, circle, heading, spline, spread
from tools.deck.palette import FOREST, GOLD, GREEN, INK, LEAF, MIST, RUSSET, TAN, VERMILION
from tools.deck.ribbon import ribbon
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["pine"]
TUFT_SPACING = 112


def _tuft() -> Canvas:
    """A fan of needles: an inked mass with a bristling edge, and lighter needles cut into it."""
    tuft = Canvas()
    chance = random.Random(1)
    needles = []
    for angle in spread(-60, 60, 21):
        length = 166 - abs(angle) * 0.3 + chance.random() * 14
        knots = [0j, heading(angle * 1.1) * length * 0.5, heading(angle * 0.97) * length]
        needles.append(Track(spline(knots)))
    tuft.brush(INK, 18, *(needle.line for needle in needles), pressure=(0.2, 0.8, 1, 0))
    tuft.brush(FOREST, 7, *(needle.part(0.12, 0.75) for needle in needles[::2]))
    tuft.brush("currentColor", 7.5, *(needle.part(0.42, 0.96) for needle in needles), pressure=(0, 0.8, 1, 0))
    return tuft


def _candles() -> Canvas:
    """The spring buds that tip a shoot."""
    candles = Canvas()
    bud = (0.6, 0.9, 1, 0.8, 0.1)
    candles.shape(TAN, stroke("0,0 -15,-26 -27,-66", 11, bud), stroke("0,0 16,-22 29,-58", 11, bud))
    candles.shape(GOLD, stroke("0,6 -1,-45 3,-112", 16, bud))
    candles.pen(RUSSET, 4, *(f"-5,{y} 5,{y - 7}" for y in range(-12, -80, -16)))
    return candles


TUFT = _tuft()
CANDLES = _candles()


def _shoot(card: Canvas, spine: str, colour: str, size: float = 1) -> None:
    """One upright pine, from its foot to the base of its buds."""
    stem = Track(spine)
    crown = 1 - 44 * size / stem.length
    for index, t in enumerate(spread(crown, 0, round(stem.length / (TUFT_SPACING * size)) + 1)):
        girth = min(1.08, 0.66 + index * 0.13)
        card.stamp(TUFT, stem.at(t), stem.angle(t), size * girth, flip=index % 2 == 1, colour=colour)
    card.shape(RUSSET, stroke(stem.line, 17 * size, LIMB))
    scars = spread(0.04, 0.94, round(stem.length / 34))
    card.pen(INK, 4, *([stem.beside(t, -6 * size), stem.beside(t + 8 / stem.length, 4)] for t in scars))
    card.stamp(CANDLES, stem.at(1), stem.angle(1), size)


def _crane_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 400, (-40, 640), (-40, 330), (-40, 640), (130, 640), (-40, 640))
    mist(card, HAZE, 790, (190, 640))
    gold_leaf(card, 500 + 85j, 80 + 55j, seed=1, count=9)
    card.shape(VERMILION, circle(180 + 175j, 196), weight=6)
    _shoot(card, "100,1040 88,720 100,440", GREEN)
    _shoot(card, "520,1040 548,760 552,520", GREEN, 0.9)
    _shoot(card, "290,1100 276,860 262,600", GREEN, 0.95)
    card.stamp(crane())
    _shoot(card, "150,1100 160,980 176,880", LEAF, 0.85)
    _shoot(card, "560,1100 556,990 546,890", LEAF, 0.75)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (-40, 400), (-40, 120), (-40, 640))
    gold_leaf(card, 490 + 95j, 100 + 65j, seed=2, count=11)
    _shoot(card, "480,1040 500,660 488,300", GREEN)
    _shoot(card, "110,1040 84,760 92,500", GREEN, 0.9)
    _shoot(card, "270,1100 250,960 226,850", LEAF, 0.9)
    _shoot(card, "550,1100 552,940 566,800", LEAF, 0.8)
    ribbon(card, "akayoroshi", 285 + 440j, -3)
    return card


def _tall_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 210, (330, 640), (470, 640), (-40, 640), (-40, 330), (-40, 520))
    gold_leaf(card, 455 + 115j, 115 + 70j, seed=3)
    _shoot(card, "215,1040 186,600 204,180", GREEN, 1.1)
    _shoot(card, "440,1040 474,760 482,490", GREEN)
    _shoot(card, "70,1080 56,900 40,740", LEAF, 0.85)
    _shoot(card, "330,1100 338,930 350,770", LEAF, 0.95)
    return card


def _grove_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (-40, 260), (-40, 110), (-40, 640), (330, 640), (190, 640))
    gold_leaf(card, 440 + 100j, 140 + 65j, seed=4)
    _shoot(card, "120,1040 104,720 120,430", GREEN, 0.95)
    _shoot(card, "400,1040 432,660 410,280", GREEN, 1.1)
    _shoot(card, "270,1080 262,860 244,660", LEAF)
    _shoot(card, "530,1100 544,950 556,830", LEAF, 0.85)
    return card


def cards() -> dict[str, Canvas]:
    return {"crane": _crane_card(), "ribbon": _ribbon_card(), "1": _tall_chaff(), "2": _grove_chaff()}
