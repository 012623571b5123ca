"""November: willow trailing in the rain, the poet and his frog, a swallow, and the storm."""

import random

from tools.deck.brush import LIMB, TAPER, stroke
from tools.deck.figures.poet import frog, poet
from tools.deck.figures.storm import storm
from tools.deck.figures.swallow import swallow
from tools.deck.geometry import Track, curve, heading, placed, spread
from tools.deck.palette import BARK, BLUE, GREEN, INK, LEAF, MIST, SKY, SLATE, STRAW, TAN
from tools.deck.ribbon import ribbon
from tools.deck.sky import mist
from tools.deck.svg import Canvas

HAZE = MIST["willow"]
SPRIG_SPACING = 84
RAIN_ANGLE = 194


def _sprig() -> Canvas:
    """Four narrow leaves, set alternately."""
    sprig = Canvas()
    for root, angle, size in ((-66j, 25, 0.9), (-44j, -30, 1), (-22j, 35, 1.04), (0j, -27, 0.92)):
        blade = placed(curve("0,0! -9,-34 -7,-70 12,-116! 6,-70 5,-34", closed=True), root, angle, size, flip=angle > 0)
        sprig.shape("currentColor", blade, weight=3.3)
    return sprig


SPRIG = _sprig()


def _withe(spine: str) -> Canvas:
    """A leafy shoot that springs from the origin and falls under its own weight."""
    withe = Canvas()
    stem = Track(spine)
    for t in spread(1, 0, round(stem.length / SPRIG_SPACING)):
        withe.stamp(
            SPRIG, stem.at(t), stem.angle(min(1, t + 0.05)), min(1, 0.66 + (1 - t) * 0.9), squash=1 - 0.3 * t**3
        )
    withe.pen(INK, 4.5, [*stem.line, stem.at(1) + stem.direction(1) * 44])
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
    card.fill(STRAW, "0,628! 610,628! 610,1000! 0,1000!")
    far_bank = "620,650 400,672 200,690 70,740 46,800 70,850 -10,900"
    near_bank = "620,700 420,740 260,770 206,820 236,890 200,960 150,1010"
    banks = Track(far_bank), Track(near_bank)
    card.shape(SKY, [*banks[0].line, -10 + 1010j, *banks[1].line[::-1]], weight=4)
    for share, start, stop in ((0.2, 0.35, 0.98), (0.45, 0, 0.7), (0.55, 0.66, 1), (0.8, 0.4, 1)):
        current = [banks[0].at(t) * (1 - share) + banks[1].at(t) * share for t in spread(start, stop, 140)]
        card.brush(BLUE, 11, current)
    for x, y in ((252, 968), (250, 850)):
        card.brush(
            GREEN,
            8,
            *(f"{x},{y} {x + lean // 3},{y - 28} {x + lean},{y - 54 + abs(lean) // 2}" for lean in (-26, -6, 20)),
            pressure=TAPER,
        )


def _poet_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 350, (-40, 640), (230, 640), (-40, 640), (-40, 120), (-40, 640))
    _rain(card, seed=1)
    _stream(card)
    for at in (560 - 380j, 470 - 400j, 370 - 440j, 270 - 380j, 150 - 230j, -10 - 120j):
        card.stamp(HANGING, at, colour=GREEN)
    card.stamp(ARCHING, 330 - 220j, 0, 0.7, colour=LEAF)
    card.stamp(HANGING, 40 + 60j, colour=GREEN)
    card.stamp(ARCHING, 310 - 70j, 0, 1.06, flip=True, colour=LEAF)
    card.stamp(poet(), 14 + 0j)
    card.stamp(frog(), 132 + 776j, 4, 0.54)
    return card


def _swallow_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 560, (-40, 640), (-40, 300), (-40, 640), (330, 640), (120, 640))
    _rain(card, seed=2)
    for at in (10 - 130j, 130 - 220j, 230 - 290j, 330 - 370j, 440 - 400j, 560 + 110j, 560 - 300j):
        card.stamp(HANGING, at, colour=GREEN)
    card.stamp(ARCHING, 320 - 70j, colour=LEAF)
    card.stamp(ARCHING, 290 - 120j, 0, 0.8, flip=True, colour=LEAF)
    card.stamp(swallow(), 12 - 36j, 0, 0.98)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 660, (-40, 640), (-40, 200), (-40, 640), (400, 640), (200, 640))
    _rain(card, seed=3)
    for at in (20 - 60j, 150 - 130j, 300 - 230j, 420 - 40j, 560 - 100j):
        card.stamp(HANGING, at, colour=GREEN)
    card.stamp(ARCHING, 310 + 50j, 0, 1.1, colour=LEAF)
    card.stamp(ARCHING, 310 + 10j, 0, 1, flip=True, colour=LEAF)
    card.shape(BARK, stroke("640,20 540,52 460,84! 380,50 300,62! 200,34 120,10", 50, LIMB))
    card.brush(TAN, 6, "590,28 520,52 464,74", "430,62 380,42 320,52", "280,52 230,40 190,28")
    ribbon(card, "red", 295 + 520j, 4)
    return card


def _lightning_card() -> Canvas:
    card = storm()
    for at in (20 + 40j, 10 - 220j, 110 - 200j, 230 - 330j):
        card.stamp(HANGING, at, colour=GREEN)
    card.stamp(ARCHING, 290 - 110j, 0, 0.9, flip=True, colour=LEAF)
    return card


def cards() -> dict[str, Canvas]:
    return {
        "poet": _poet_card(),
        "swallow": _swallow_card(),
        "ribbon": _ribbon_card(),
        "lightning": _lightning_card(),
    }
