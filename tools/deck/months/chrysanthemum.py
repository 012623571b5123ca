"""September: chrysanthemums, and the cup of long life beside the stream that their dew sweetens."""

import random

from tools.deck.brush import TAPER, stroke
from tools.deck.figures.cup import cup
from tools.deck.geometry import Track, circle, curve, heading, placed, spread
from tools.deck.palette import (
    BLUE,
    CRIMSON,
    FOREST,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    LEAF,
    MIST,
    OLIVE,
    VERMILION,
    WHITE,
    YELLOW,
)
from tools.deck.ribbon import ribbon
from tools.deck.sky import bank_of_cloud, gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["chrysanthemum"]
LEAF_SPACING = 62
BANK = "-20,680! 200,690 420,672 630,630! 630,900! -20,900!"
STREAM = "-20,836! 110,812 250,822 390,812 456,768 510,726 630,696! 630,1020! -20,1020!"


def _petal() -> Canvas:
    """A spoon-shaped ray 100 long, with a slight hook."""
    petal = Canvas()
    petal.shape("currentColor", "-3,0! -12,-44 -14,-80 -2,-100 12,-90 12,-56 3,0!", weight=3.8)
    # A wash of red shades yellow and red petals alike.
    petal.brush(f"{CRIMSON}70", 9, "0,-4 -1,-44 0,-84", pressure=(0.7, 1, 0.6, 0))
    return petal


PETAL = _petal()


def _whorl(count: int, reach: float, seed: int) -> Canvas:
    """A ring of petals, their tips about `reach` from the centre."""
    chance = random.Random(seed)
    third = Canvas()
    for index in range(count // 3):
        angle = 360 * index / count
        root = heading(angle) * (reach - 100 + chance.uniform(-6, 6))
        third.stamp(PETAL, root, angle + chance.uniform(0, 9))
    whorl = Canvas()
    for angle in (0, 120, 240):
        whorl.stamp(third, angle=angle)
    return whorl


def _bloom(outer: str, inner: str, heart: str) -> Canvas:
    """Seen from a little above, so each whorl sits higher than the last."""
    bloom = Canvas()
    # The ink under the petals gives the whole head a contour as heavy as a leaf's.
    bloom.stamp(WIDE_WHORL, 1 + 2j, 0, 1.025, colour=INK)
    bloom.stamp(WIDE_WHORL, colour=outer)
    bloom.stamp(WIDE_WHORL, -8j, 22, 0.79, colour=inner)
    bloom.stamp(CLOSE_WHORL, -16j, 8, 0.78, colour=inner)
    bloom.stamp(CLOSE_WHORL, -22j, 20, 0.53, colour=heart)
    bloom.stamp(HEART, -25j, colour=YELLOW)
    return bloom


def _heart() -> Canvas:
    """The youngest petals, still folded over the eye."""
    heart = Canvas()
    heart.shape("currentColor", circle(0j, 24), weight=3)
    curl = curve("0,-24 9,-15 6,-4")
    heart.pen(INK, 2.6, *(placed(curl, 0j, angle) for angle in range(0, 360, 40)))
    return heart


def _opening(outer: str, inner: str) -> Canvas:
    """A young flower seen from the side, on its calyx."""
    flower = Canvas()
    for angles, size, colour in (((0, 17, 34, 51), 1.08, outer), ((96, 78, 60, 43, 26, 9), 0.84, inner)):
        for angle in angles:
            for side in (1, -1) if angle else (1,):
                flower.stamp(PETAL, -8j, side * angle, size + angle / 600, flip=side > 0, colour=colour)
    flower.shape(GREEN, "0,18! -22,6 -32,-18! -16,-12! -11,-28! 0,-16! 11,-28! 16,-12! 32,-18! 22,6", weight=4)
    return flower


def _leaf() -> Canvas:
    """Five blunt, toothed lobes parted by deep round bays."""
    leaf = Canvas()
    half = curve(
        "0,0! 7,-22 30,-30 50,-38 57,-50 52,-58! 63,-68 62,-82 46,-84 26,-72 23,-79 44,-92 52,-105 "
        "46,-113! 52,-126 46,-137 32,-132 19,-119 15,-124 25,-140 24,-153 15,-157! 11,-169 0,-178!"
    )
    leaf.shape("currentColor", half + placed(half, flip=True)[-2:0:-1], weight=4.5)
    leaf.fill(f"{FOREST}55", half)
    veins = [curve(vein) for vein in ("0,-30 24,-50 50,-68", "0,-72 20,-98 40,-120")]
    leaf.brush(INK, 6, "0,14 0,-80 0,-160", *veins, *(placed(vein, flip=True) for vein in veins), pressure=TAPER)
    return leaf


WIDE_WHORL = _whorl(24, 146, seed=1)
CLOSE_WHORL = _whorl(18, 108, seed=2)
HEART = _heart()
FOLIAGE = _leaf()
YELLOW_BLOOM = _bloom(GOLD, YELLOW, GOLD)
RED_BLOOM = _bloom(VERMILION, VERMILION, GOLD)
YELLOW_OPENING = _opening(GOLD, YELLOW)
RED_OPENING = _opening(GOLD, VERMILION)


def _stem(card: Canvas, spine: str, colour: str = GREEN, size: float = 1, bare: float = 110) -> None:
    """A stem with alternate leaves, which stop `bare` short of its flower."""
    stem = Track(spine)
    chance = random.Random(spine)
    card.shape(OLIVE, stroke(spine, 13, (1, 0.85, 0.7)), weight=4.5)
    top = 1 - bare / stem.length
    for index, t in enumerate(spread(top, 0.04, round(stem.length * top / LEAF_SPACING) + 1)):
        side = 1 if index % 2 else -1
        angle = stem.angle(t) + side * chance.uniform(48, 78)
        growth = min(1, 0.68 + 0.11 * index)
        card.stamp(FOLIAGE, stem.beside(t, side * 8), angle, size * growth, flip=side < 0, colour=colour)


def _stream(card: Canvas) -> None:
    card.shape(OLIVE, BANK)
    card.shape(INDIGO, STREAM, weight=6)
    ripple = (0.1, 1, 0.6, 1, 0.7, 0)
    card.brush(
        WHITE,
        10,
        "620,730 520,754 470,796 400,836 250,846 110,836 -10,862",
        "620,800 530,822 500,852 540,876 520,906 400,922 290,916 190,940 200,968 300,984",
        "460,850 420,868 448,886 380,896 250,886 130,906 90,950 120,990",
        pressure=ripple,
    )
    card.brush(
        BLUE,
        12,
        "620,764 530,786 470,828 400,860 250,866 110,868 -10,906",
        "620,836 556,846 580,878 548,926 410,948 300,942 250,952",
        "130,884 60,920 44,980",
        "620,930 540,962 380,974",
        pressure=ripple,
    )


def _cup_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 340, (200, 640), (520, 640), (-40, 640), (-40, 640), (-40, 640))
    bank_of_cloud(card, "290,0 340,56 440,66 490,126 630,150", 610 + 0j)
    _stem(card, "170,700 310,480 430,320", size=0.8)
    _stem(card, "70,780 90,500 170,250", size=0.9)
    _stream(card)
    card.stamp(RED_BLOOM, 445 + 305j, 20, 0.76)
    card.stamp(YELLOW_BLOOM, 180 + 225j, -8, 1.02)
    card.stamp(FOLIAGE, 150 + 760j, -84, 0.8, colour=LEAF)
    card.fill(GREEN, "200,760 300,728 420,730 432,760 330,788")
    card.stamp(cup(), 335 + 600j, -3, 1.04)
    card.stamp(YELLOW_BLOOM, 92 + 745j, -24, 0.58)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 230, (-40, 640), (130, 640), (-40, 640))
    gold_leaf(card, 120 + 100j, 90 + 60j, seed=91, count=10)
    _stem(card, "420,1020 486,600 446,200")
    _stem(card, "170,1020 90,800 100,560")
    _stem(card, "330,1060 380,940 440,800", LEAF, bare=60)
    card.stamp(YELLOW_BLOOM, 446 + 190j, 10, 0.95)
    card.stamp(RED_OPENING, 100 + 560j, -8, 0.85)
    ribbon(card, "blue", 275 + 450j, 4, flip=True)
    card.stamp(RED_BLOOM, 445 + 790j, 14, 0.88)
    return card


def _tall_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 170, (300, 640), (470, 640), (-40, 640), (-40, 200), (-40, 420))
    gold_leaf(card, 480 + 100j, 90 + 55j, seed=92, count=12)
    _stem(card, "200,1020 176,640 230,260", size=1.05, bare=160)
    _stem(card, "440,1020 490,720 476,450", size=0.85)
    _stem(card, "290,1060 330,900 380,720", LEAF)
    card.stamp(YELLOW_BLOOM, 228 + 250j, -6, 1.2)
    card.stamp(YELLOW_OPENING, 476 + 470j, 8, 0.78)
    card.stamp(RED_BLOOM, 385 + 720j, 14, 0.95)
    return card


def _low_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 120, (-40, 300), (-40, 130), (-40, 640), (380, 640), (220, 640))
    gold_leaf(card, 190 + 80j, 130 + 40j, seed=93, count=12)
    _stem(card, "380,1020 446,620 410,220")
    _stem(card, "110,1020 110,700 150,370", size=0.85)
    _stem(card, "300,1060 280,860 260,640", LEAF, 1.05)
    card.stamp(RED_OPENING, 410 + 220j, -4, 1.2)
    card.stamp(RED_OPENING, 150 + 380j, -10, 0.8)
    card.stamp(YELLOW_BLOOM, 255 + 620j, -12, 1.22)
    card.stamp(YELLOW_BLOOM, 500 + 880j, 24, 0.76)
    return card


def cards() -> dict[str, Canvas]:
    return {"cup": _cup_card(), "ribbon": _ribbon_card(), "1": _tall_chaff(), "2": _low_chaff()}
