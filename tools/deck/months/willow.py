"""November: willow trailing in the rain, the poet and his frog, a swallow, and the storm."""

import random

from tools.deck.brush import LIMB, stroke
from tools.deck.geometry import Track, curve, heading, placed, spread
from tools.deck.months.poet import frog, poet
from tools.deck.months.storm import storm
from tools.deck.months.swallow import swallow
from tools.deck.palette import BARK, BLUE, GREEN, INK, LEAF, MIST, SKY, SLATE, STRAW, TAN, WHITE
from tools.deck.ribbon import ribbon
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["willow"]
SPRIG_SPACING = 62
RAIN_ANGLE = 194


def _sprig() -> Canvas:
    """Four narrow leaves, set alternately."""
    sprig = Canvas()
    blade = curve("0,0! -10,-40 -8,-76 4,-118! 7,-76 8,-40", closed=True)
    for root, angle in ((-46j, 17), (-31j, -19), (-15j, 23), (0j, -24)):
        sprig.shape("currentColor", placed(blade, root, angle, flip=angle > 0), weight=3.6)
    return sprig


SPRIG = _sprig()


def _withe(spine: str) -> Canvas:
    """A leafy shoot that springs from the origin and falls under its own weight."""
    withe = Canvas()
    stem = Track(spine)
    for t in spread(1, 0, round(stem.length / SPRIG_SPACING)):
        withe.stamp(SPRIG, stem.at(t), stem.angle(min(1, t + 0.05)), min(1, 0.62 + (1 - t) * 1.1))
    withe.pen(INK, 5, stem.line)
    return withe


ARCHING = _withe("0,0 110,70 186,220 218,420 222,620")
HANGING = _withe("0,0 26,160 30,330 16,500")


def _rain(card: Canvas, seed: int, colour: str = SLATE) -> None:
    chance = random.Random(seed)
    fall = heading(RAIN_ANGLE)
    for x in range(110, 840, 46):
        for lap in (0, 520):
            start = x + fall * (lap + chance.random() * 300)
            if 20 < start.real < 640:
                card.pen(colour, 2.6, [start, start + fall * (140 + chance.random() * 130)])


def _stream(card: Canvas) -> None:
    water = (
        "0,664! 130,650 330,664 610,640! 610,720! 400,744 270,790 236,860 262,930 250,1000! 0,1000! "
        "0,820! 50,770 44,730 0,716!"
    )
    card.fill(STRAW, "0,690! 610,690! 610,1000! 0,1000!")
    card.shape(BLUE, water, weight=4)
    card.brush(
        SKY, 12, "40,684 140,680 260,696", "90,716 100,770 30,850", "220,730 186,840 206,970", "460,700 540,692 600,676"
    )
    card.brush(WHITE, 6, "30,930 90,914 180,934", "24,960 100,944 200,966", "130,706 200,704 250,714")


def _poet_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 400, (-40, 640), (230, 640), (-40, 640))
    _rain(card, seed=1)
    _stream(card)
    for at, angle in (
        (590 - 290j, 0),
        (500 - 420j, 6),
        (400 - 450j, 8),
        (290 - 400j, 6),
        (140 - 240j, 0),
        (10 - 130j, 0),
    ):
        card.stamp(HANGING, at, angle, 0.9, colour=GREEN)
    card.stamp(HANGING, 240 - 300j, 8, 0.9, colour=LEAF)
    card.stamp(HANGING, 120 + 0j, 3, 0.95, flip=True, colour=LEAF)
    card.stamp(poet())
    card.stamp(frog(), 118 + 762j, 4, 0.78)
    return card


def _swallow_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 560, (-40, 640), (-40, 300), (-40, 640), (330, 640), (120, 640))
    _rain(card, seed=2)
    gold_leaf(card, 130 + 900j, 90 + 50j, seed=2, count=9)
    for at, angle in ((20 - 130j, 0), (170 - 330j, 0), (320 - 380j, -4), (440 - 330j, -3), (560 + 160j, 0)):
        card.stamp(HANGING, at, angle, colour=GREEN)
    card.stamp(ARCHING, 310 - 110j, colour=LEAF)
    card.stamp(ARCHING, 270 - 220j, 0, 0.8, flip=True, colour=LEAF)
    card.stamp(swallow())
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 660, (-40, 640), (-40, 200), (-40, 640), (400, 640), (200, 640))
    _rain(card, seed=3)
    for at in (20 - 60j, 150 - 130j, 300 - 230j, 420 - 40j, 560 - 100j):
        card.stamp(HANGING, at, colour=GREEN)
    card.stamp(ARCHING, 310 + 50j, 0, 1.1, colour=LEAF)
    card.stamp(ARCHING, 310 + 10j, 0, 1, flip=True, colour=LEAF)
    card.shape(BARK, stroke("640,30 520,70 420,40 300,56 200,26", 46, LIMB))
    card.brush(TAN, 6, "590,44 520,62 460,44", "400,36 340,48 280,48")
    ribbon(card, "red", 295 + 520j, 4)
    return card


def _lightning_card() -> Canvas:
    card = storm()
    card.stamp(HANGING, 10 - 10j, -2, colour=GREEN)
    card.stamp(HANGING, 170 - 330j, 0, colour=GREEN)
    card.stamp(HANGING, 80 - 130j, -2, colour=LEAF)
    card.stamp(HANGING, 570 - 200j, 0, colour=LEAF)
    return card


def cards() -> dict[str, Canvas]:
    return {
        "poet": _poet_card(),
        "swallow": _swallow_card(),
        "ribbon": _ribbon_card(),
        "lightning": _lightning_card(),
    }
