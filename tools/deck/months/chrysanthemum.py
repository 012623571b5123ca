"""September: chrysanthemums, and the cup of long life beside the stream that their dew sweetens."""

import random

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, curve, heading, placed, spread
from tools.deck.months.cup import cup
from tools.deck.palette import (
    BLUE,
    CORAL,
    CRIMSON,
    FOREST,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    LEAF,
    MIST,
    OLIVE,
    SKY,
    VERMILION,
    YELLOW,
)
from tools.deck.ribbon import ribbon
from tools.deck.sky import cloud, gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["chrysanthemum"]
LEAF_SPACING = 74
STREAM = "-20,770! 90,742 230,756 380,742 500,700 630,690! 630,1020! -20,1020!"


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
    """Seen from a little above, so each whorl sits higher than the last and the heart curls inwards."""
    bloom = Canvas()
    bloom.stamp(WIDE_WHORL, colour=outer)
    bloom.stamp(WIDE_WHORL, -8j, 22, 0.79, colour=inner)
    bloom.stamp(CLOSE_WHORL, -17j, 8, 0.76, colour=inner)
    bloom.stamp(HEART, 14j, colour=heart)
    return bloom


def _heart() -> Canvas:
    heart = Canvas()
    claw = Canvas()
    claw.shape("currentColor", stroke("0,0 20,-32 20,-68 0,-100", 26, (0.4, 0.9, 1, 0.9, 0.3)), weight=5.5)
    for angle, size in ((-8, 0.76), (8, 0.72), (24, 0.62), (-10, 0.5)):
        for side in (1, -1):
            heart.stamp(claw, side * angle * 0.3 + 0j, side * angle, size, flip=side < 0)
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
        "0,0! 7,-22 30,-32 52,-42 60,-56! 54,-60! 66,-80! 46,-82 25,-70 22,-78 44,-92 54,-110! "
        "46,-112! 50,-134! 32,-130 18,-118 15,-124 25,-140 22,-154! 15,-153! 0,-178!"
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
RED_BLOOM = _bloom(VERMILION, VERMILION, YELLOW)
YELLOW_OPENING = _opening(GOLD, YELLOW)
RED_OPENING = _opening(VERMILION, CORAL)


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
    card.shape(INDIGO, STREAM, weight=6)
    card.brush(
        SKY,
        11,
        "-20,800 100,772 240,786 400,770 510,728 620,720",
        "620,770 500,790 420,826 440,850 520,858 536,884 440,912 250,916 120,950",
        "620,806 530,814 496,828 560,842 586,886 480,940 300,948 220,980",
        "400,800 330,826 360,862 450,878 380,890 220,886 60,924",
        "260,816 150,810 20,836",
        pressure=(0.1, 1, 0.6, 1, 0.7, 0),
    )
    card.brush(BLUE, 10, "300,852 170,848 30,880", "620,930 540,960 420,976")


def _cup_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 300, (200, 640), (420, 640), (-40, 640), (-40, 640), (-40, 640))
    cloud(card, (560, 130, 90), (430, 56, 105), (570, 40, 100))
    _stem(card, "120,760 300,540 430,340", size=0.85)
    _stem(card, "50,780 90,500 170,250", size=0.9)
    _stream(card)
    card.stamp(RED_BLOOM, 435 + 330j, 20, 0.78)
    card.stamp(YELLOW_BLOOM, 175 + 235j, -8, 1.02)
    card.stamp(cup(), 335 + 640j, -14)
    card.stamp(FOLIAGE, 10 + 990j, 62, 0.85, colour=LEAF)
    card.stamp(FOLIAGE, 20 + 930j, 10, 0.85, colour=GREEN)
    card.stamp(YELLOW_OPENING, 60 + 940j, 34, 0.95)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 230, (-40, 640), (-40, 260), (-40, 640))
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
