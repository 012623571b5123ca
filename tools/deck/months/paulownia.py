"""December: paulownia, the only tree on which the phoenix will alight."""

from tools.deck.brush import LIMB, TAPER, stroke
from tools.deck.figures.phoenix import phoenix
from tools.deck.geometry import Point, Track, circle, curve, placed
from tools.deck.palette import (
    FOREST,
    GREEN,
    INK,
    LEAF,
    LILAC,
    MIST,
    OLIVE,
    PAPER,
    PURPLE,
    STRAW,
    VERMILION,
    VIOLET,
    YELLOW,
)
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["paulownia"]
FOOT_YELLOW = "#f8c916"

# Half of a leaf, from its stalk to its tip: a heart with a shoulder and a side lobe.
HALF_LEAF = "0,0! 40,26 96,18 134,-22 158,-78! 132,-96 136,-140 138,-190! 100,-194 66,-222 30,-252 0,-296!"


def _leaf(face: str, shade: str, vein: str) -> Canvas:
    leaf = Canvas()
    right = curve(HALF_LEAF)
    leaf.shape(face, right + placed(right, flip=True)[-2:0:-1], weight=6)
    leaf.fill(shade, right)
    veins = Canvas()
    veins.brush(vein, 7, "0,-6 70,-22 140,-72", "0,-8 60,-84 124,-176", pressure=TAPER)
    veins.pen(
        vein, 3.4, "0,-100 30,-150 60,-200", "0,-170 14,-200 28,-226", "46,-66 84,-86 114,-112", "48,-14 76,-2 100,-2"
    )
    leaf.stamp(veins)
    leaf.stamp(veins, flip=True)
    leaf.brush(vein, 9, "0,-4 0,-276", pressure=TAPER)
    return leaf


def _bell() -> Canvas:
    """A trumpet with five flaring lobes, on its stalk."""
    bell = Canvas()
    bell.pen(INK, 7, "0,-6 0,-30")
    bell.shape(PURPLE, "-8,-34! -17,-66 -24,-100! 24,-100! 17,-66 8,-34!")
    bell.shape(OLIVE, "0,-20 -12,-28 -16,-48! -5,-41! 0,-52! 5,-41! 16,-48! 12,-28", weight=4)
    mouth = (
        "0,-92! -18,-86 -36,-88! -30,-104! -44,-114 -52,-130! -22,-128! -14,-144 0,-156! "
        "14,-144 22,-128! 52,-130! 44,-114 30,-104! 36,-88! 18,-86"
    )
    bell.shape(VIOLET, mouth, weight=4.5)
    bell.pen(LILAC, 9, "0,-140 0,-112", "-34,-117 0,-111 34,-117", "-20,-92 0,-111 20,-92")
    bell.fill(PURPLE, circle(-112j, 13))
    bell.fill(YELLOW, circle(-112j, 6))
    return bell


def _bud() -> Canvas:
    bud = Canvas()
    bud.pen(INK, 7, "0,-8 0,-40")
    bud.shape(PURPLE, "0,-40 -17,-66 -16,-92 0,-106 16,-92 17,-66", weight=6)
    bud.brush(VIOLET, 9, "-5,-62 -8,-80 -2,-98")
    bud.shape(OLIVE, "0,-30 -12,-38 -16,-58! 0,-50! 16,-58! 12,-38", weight=4)
    return bud


DARK_LEAF = _leaf(FOREST, "#0e261d", LEAF)
LIGHT_LEAF = _leaf(GREEN, "#215f3a", STRAW)
BELL = _bell()
BUD = _bud()


def _spike(tiers: int) -> Canvas:
    """An upright panicle: pairs of open bells below, buds above."""
    spike = Canvas()
    top = 120 + 84 * tiers
    stem = Track([110j, -top * 1j])
    spike.shape(OLIVE, stroke(stem.line, 10, LIMB), weight=4)
    spike.stamp(BUD, stem.at(1), 0, 0.5)
    for side in (-1, 1):
        spike.stamp(BUD, (8 - top) * 1j, 44 * side, 0.52)
        spike.stamp(BUD, (56 - top) * 1j, 50 * side, 0.66)
    for tier in range(tiers):
        for side in (-1, 1):
            at = (122 + 84 * tier + 7 * side - top) * 1j
            spike.stamp(BELL, at, (52 + 6 * tier) * side, 0.64 + 0.06 * tier)
    return spike


SHORT_SPIKE = _spike(2)
TALL_SPIKE = _spike(4)


def _three_leaves(card: Canvas, at: Point, angle: float = 0, size: float = 1) -> None:
    """Leaves hanging from one node, as on the crest."""
    for side in (-1, 1):
        card.stamp(DARK_LEAF, at + side * 62 * size, 180 + angle - 64 * side, size * 0.86, flip=side < 0)
    card.stamp(LIGHT_LEAF, at + 14j, 180 + angle, size)


def _phoenix_card() -> Canvas:
    card = Canvas()
    card.fill(VERMILION, "0,0! 610,0! 610,700! 0,700!")
    # The red sky ends in mist, so that the leaves stand against the same pale ground as the chaff's.
    mist(card, HAZE, 470, (-40, 210), (-40, 190), *[(-40, 640)] * 8)
    gold_leaf(card, 80 + 70j, 45 + 35j, seed=1, count=6)
    card.stamp(SHORT_SPIKE, 130 + 772j, -2, 0.94)
    card.stamp(SHORT_SPIKE, 306 + 832j, 5, 0.72)
    card.stamp(DARK_LEAF, 600 + 900j, 270, 0.8)
    card.stamp(DARK_LEAF, 400 + 880j, 170, 0.7)
    _three_leaves(card, 196 + 778j, 0, 0.86)
    card.stamp(phoenix())
    return card


def _crest_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 150, (-40, 640), (-40, 220), (-40, 640), (400, 640), (-40, 640))
    gold_leaf(card, 490 + 90j, 80 + 50j, seed=2, count=9)
    card.stamp(SHORT_SPIKE, 140 + 612j, -9, 0.86)
    card.stamp(SHORT_SPIKE, 470 + 612j, 9, 0.86)
    card.stamp(TALL_SPIKE, 305 + 548j, 0, 0.94)
    card.stamp(DARK_LEAF, 160 + 830j, 215, 0.9)
    card.stamp(DARK_LEAF, 450 + 830j, 145, 0.9)
    _three_leaves(card, 305 + 622j, 0, 1.08)
    return card


def _leaning_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 90, (-40, 330), (-40, 150), (-40, 640), (-40, 300), (-40, 640))
    gold_leaf(card, 130 + 330j, 90 + 70j, seed=3, count=11)
    card.stamp(TALL_SPIKE, 456 + 530j, -4, 0.92)
    card.stamp(SHORT_SPIKE, 190 + 760j, -10, 1.05)
    card.stamp(DARK_LEAF, 520 + 540j, 130, 0.8)
    card.stamp(DARK_LEAF, 480 + 760j, 160, 0.95)
    card.stamp(LIGHT_LEAF, 470 + 550j, 200, 0.9)
    _three_leaves(card, 200 + 780j, 12, 0.95)
    return card


def _yellow_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 110, (260, 640), (440, 640), (-40, 640))
    card.shape(FOOT_YELLOW, "0,636! 170,620 420,640 610,610! 610,1000! 0,1000!")
    gold_leaf(card, 305 + 895j, 260 + 60j, seed=4, count=18, colour=PAPER)
    card.stamp(TALL_SPIKE, 210 + 500j, -8, 0.88)
    card.stamp(SHORT_SPIKE, 410 + 500j, 10, 1)
    _three_leaves(card, 305 + 520j, -4, 1)
    return card


def cards() -> dict[str, Canvas]:
    return {"phoenix": _phoenix_card(), "1": _crest_chaff(), "2": _leaning_chaff(), "3": _yellow_chaff()}
