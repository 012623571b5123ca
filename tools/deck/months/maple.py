"""October: red and gold maple leaves, and the stag who looks back."""

from tools.deck.brush import stroke
from tools.deck.figures.stag import stag
from tools.deck.geometry import Line, Track, curve, heading, placed, spread
from tools.deck.palette import BARK, CRIMSON, FOREST, GOLD, GREEN, INK, MIST, ORANGE, RUSSET, VERMILION
from tools.deck.ribbon import ribbon
from tools.deck.sky import gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["maple"]
# Each lobe's angle and length, clockwise from the stalk.
LOBES = ((-124, 54), (-80, 86), (-39, 110), (0, 124), (39, 110), (80, 86), (124, 54))

# A leaf's place across and down, its angle, its size and its colour.
Leaf = tuple[float, float, float, float, str]


def _leaf() -> Canvas:
    """Seven toothed lobes, each folded along its vein. The origin is where the veins meet."""
    leaf = Canvas()
    edge = curve("13,-36! 18,-52 16,-67! 13,-66! 10,-80! 7,-79! 0,-104!")
    outline: Line = [9j]
    folds: list[Line] = []
    for angle, length in LOBES:
        left, right = (placed(edge, 0j, angle, length / 100, flip=flip) for flip in (True, False))
        outline += left + right[-2::-1]
        folds.append([0j, *right])
    leaf.pen(INK, 8, [*outline, outline[0]])
    leaf.fill("currentColor", outline)
    # A wash of dark red shades red and gold leaves alike.
    leaf.fill("#7a101038", *folds)
    leaf.brush(INK, 4.4, *([0j, heading(angle) * length * 0.84] for angle, length in LOBES), pressure=(1, 0))
    return leaf


def _fallen_leaf() -> Canvas:
    leaf = Canvas()
    leaf.brush(INK, 7, "0,0 2,38 14,74", pressure=(1, 0.7, 0.8))
    leaf.stamp(MAPLE_LEAF)
    return leaf


MAPLE_LEAF = _leaf()
FALLEN_LEAF = _fallen_leaf()


def _spray(back: str, side: str, other_side: str, tip: str) -> Canvas:
    """Five leaves lapping one another along a twig, which grows upwards from the origin."""
    spray = Canvas()
    stalks = ("0,4 -24,-16 -50,-30", "0,4 28,-22 62,-40", "2,-50 26,-96 62,-134", "2,-50 -28,-90 -66,-120")
    spray.brush(INK, 10, "0,6 3,-90 -4,-210", *stalks, pressure=(1, 0.65, 0.5))
    spray.stamp(MAPLE_LEAF, -50 - 30j, -72, 0.82, colour=back)
    spray.stamp(MAPLE_LEAF, 62 - 40j, 70, 0.86, flip=True, colour=back)
    spray.stamp(MAPLE_LEAF, 62 - 134j, 44, 0.92, squash=0.9, colour=other_side)
    spray.stamp(MAPLE_LEAF, -66 - 120j, -52, 0.98, flip=True, colour=side)
    spray.stamp(MAPLE_LEAF, -4 - 210j, -6, 1.1, colour=tip)
    return spray


RED_SPRAY = _spray(CRIMSON, VERMILION, GOLD, VERMILION)
GOLD_SPRAY = _spray(CRIMSON, ORANGE, VERMILION, GOLD)
MIXED_SPRAY = _spray(ORANGE, GOLD, CRIMSON, VERMILION)


def _bough(card: Canvas, spine: str, width: float) -> None:
    bough = Track(spine)
    card.shape(BARK, stroke(spine, width, (1, 0.75, 0.62, 0.4, 0.16)), weight=4.5)
    grain = ((0.02, 0.24, 0.2), (0.16, 0.42, -0.1), (0.38, 0.66, 0.08))
    card.brush(
        RUSSET,
        width / 6,
        *([bough.beside(t, width * side) for t in spread(start, stop, 50)] for start, stop, side in grain),
    )


def _fallen(card: Canvas, *leaves: Leaf) -> None:
    for x, y, angle, size, colour in leaves:
        card.stamp(FALLEN_LEAF, complex(x, y), angle, size, squash=0.92, colour=colour)


def _deer_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 420, (-40, 640), (330, 640), (-40, 640))
    mist(card, HAZE, 730, (-40, 640))
    card.shape(GREEN, "-20,904! 140,872 360,876 630,846! 630,1020! -20,1020!")
    card.brush(FOREST, 12, "10,914 120,890 260,888", "330,894 470,884 600,864", "150,960 300,946 470,956")
    _bough(card, "640,330 566,230 520,130 420,70 320,50", 44)
    card.stamp(GOLD_SPRAY, 570 + 210j, 190, 0.7)
    card.stamp(GOLD_SPRAY, 530 + 20j, 262, 0.7)
    card.stamp(RED_SPRAY, 570 + 80j, 224, 0.76)
    _fallen(card, (50, 40, 140, 0.66, VERMILION), (420, 410, 120, 0.46, VERMILION))
    card.stamp(stag())
    _fallen(card, (290, 935, 70, 0.54, VERMILION), (76, 935, -30, 0.58, VERMILION), (556, 945, -20, 0.5, GOLD))
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 470, (-40, 640), (-40, 110), (-40, 640), (500, 640), (260, 640))
    gold_leaf(card, 110 + 400j, 60 + 60j, seed=101, count=9)
    _bough(card, "640,40 500,110 400,96 280,60 160,90", 40)
    _bough(card, "-30,990 110,900 220,910 340,930", 40)
    card.stamp(GOLD_SPRAY, 270 + 62j, 232, 0.9)
    card.stamp(RED_SPRAY, 500 + 120j, 184, 1.02, flip=True)
    card.stamp(MIXED_SPRAY, 340 + 930j, 50, 1)
    card.stamp(RED_SPRAY, 130 + 890j, -4, 0.98)
    ribbon(card, "blue", 290 + 470j, -3)
    return card


def _hanging_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 640, (-40, 640), (-40, 260), (-40, 640), (400, 640), (230, 640))
    gold_leaf(card, 440 + 900j, 130 + 60j, seed=102)
    _bough(card, "140,190 136,260 150,340", 24)
    _bough(card, "110,140 210,120 290,84 380,90", 26)
    _bough(card, "-30,50 110,130 170,230 290,300 370,420", 54)
    card.stamp(GOLD_SPRAY, 360 + 88j, 128, 0.98)
    card.stamp(MIXED_SPRAY, 150 + 330j, 186, 0.98, flip=True)
    card.stamp(RED_SPRAY, 362 + 400j, 166, 1.16)
    _fallen(card, (150, 830, -50, 0.95, GOLD), (170, 30, 60, 0.8, VERMILION))
    return card


def _rising_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 110, (250, 640), (430, 640), (-40, 640), (-40, 160), (-40, 360))
    gold_leaf(card, 130 + 90j, 90 + 50j, seed=103, count=12)
    _bough(card, "440,810 466,750 470,680", 24)
    _bough(card, "500,900 400,880 330,900 260,890", 28)
    _bough(card, "640,1000 490,900 430,790 320,730 236,610", 60)
    card.stamp(GOLD_SPRAY, 470 + 690j, 6, 0.98)
    card.stamp(MIXED_SPRAY, 290 + 895j, -74, 0.96)
    card.stamp(RED_SPRAY, 244 + 630j, -18, 1.14, flip=True)
    _fallen(card, (440, 190, 130, 0.95, VERMILION), (540, 940, 160, 0.8, VERMILION))
    return card


def cards() -> dict[str, Canvas]:
    return {"deer": _deer_card(), "ribbon": _ribbon_card(), "1": _hanging_chaff(), "2": _rising_chaff()}
