"""October: red and gold maple leaves, and the stag who looks back."""

from tools.deck.brush import stroke
from tools.deck.geometry import Line, curve, heading, placed
from tools.deck.months.stag import stag
from tools.deck.palette import BARK, CRIMSON, GOLD, INK, MIST, OLIVE, ORANGE, RUSSET, VERMILION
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
    edge = curve("13,-36! 17,-52 15,-66! 12,-65! 10,-79! 7,-78! 0,-102!")
    outline: Line = [9j]
    folds: list[Line] = []
    for angle, length in LOBES:
        left, right = (placed(edge, 0j, angle, length / 100, flip=flip) for flip in (True, False))
        outline += left + right[-2::-1]
        folds.append([0j, *right])
    leaf.brush(INK, 6, "0,0 2,34 12,66", pressure=(1, 0.7, 0.8))
    leaf.pen(INK, 9, [*outline, outline[0]])
    leaf.fill("currentColor", outline)
    # A wash of dark red shades red and gold leaves alike.
    leaf.fill("#7a101038", *folds)
    leaf.brush(INK, 4.4, *([0j, heading(angle) * length * 0.84] for angle, length in LOBES), pressure=(1, 0))
    return leaf


MAPLE_LEAF = _leaf()


def _boughs(card: Canvas, *boughs: tuple[str, float]) -> None:
    card.shape(BARK, *(stroke(spine, width, (1, 0.7, 0.45, 0.15)) for spine, width in boughs), weight=4)
    card.brush(RUSSET, boughs[0][1] / 5, boughs[0][0], pressure=(1, 0.3, 0.8, 0))


def _leaves(card: Canvas, *leaves: Leaf) -> None:
    for index, (x, y, angle, size, colour) in enumerate(leaves):
        squash = 0.88 if index % 3 == 2 else 1
        card.stamp(MAPLE_LEAF, complex(x, y), angle, size, flip=index % 2 == 1, squash=squash, colour=colour)


def _deer_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 420, (-40, 640), (330, 640), (-40, 640))
    mist(card, HAZE, 730, (-40, 640))
    card.shape(OLIVE, "-20,900! 140,868 360,876 630,846! 630,1020! -20,1020!")
    _boughs(card, ("640,250 540,150 440,80 320,50", 34), ("580,190 540,290 520,380", 14))
    _leaves(
        card,
        (570, 50, 200, 0.8, CRIMSON),
        (450, 40, 250, 0.75, ORANGE),
        (580, 270, 180, 0.75, CRIMSON),
        (340, 50, 260, 0.62, VERMILION),
        (530, 150, 170, 0.72, GOLD),
        (450, 170, 220, 0.76, VERMILION),
        (490, 290, 215, 0.62, GOLD),
        (540, 380, 190, 0.72, VERMILION),
        (40, 40, 130, 0.66, VERMILION),
    )
    card.stamp(stag())
    _leaves(card, (300, 940, 70, 0.5, VERMILION), (70, 940, -30, 0.55, VERMILION), (560, 950, -20, 0.5, ORANGE))
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 330, (-40, 640), (-40, 200), (-40, 640), (420, 640), (260, 640))
    gold_leaf(card, 100 + 560j, 60 + 80j, seed=101, count=9)
    _boughs(card, ("640,60 460,120 280,90 110,170", 32), ("520,100 490,220 500,340", 14))
    _boughs(card, ("-30,980 150,880 330,870 490,740", 32))
    _leaves(
        card,
        (560, 80, 190, 0.95, CRIMSON),
        (220, 60, 250, 0.85, ORANGE),
        (400, 90, 200, 0.95, GOLD),
        (100, 180, 215, 1, VERMILION),
        (490, 290, 170, 1.1, VERMILION),
        (60, 900, 10, 0.9, CRIMSON),
        (540, 920, 100, 0.9, OLIVE),
        (380, 900, 140, 1, VERMILION),
        (200, 890, -20, 0.9, ORANGE),
        (120, 750, -30, 1, VERMILION),
        (490, 720, 30, 1.05, GOLD),
    )
    ribbon(card, "blue", 290 + 470j, -3)
    return card


def _hanging_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 600, (-40, 640), (-40, 260), (-40, 640), (400, 640), (230, 640))
    gold_leaf(card, 440 + 900j, 130 + 60j, seed=102)
    _boughs(
        card,
        ("-30,60 150,170 270,340 400,470 440,600", 46),
        ("130,160 310,150 480,220", 20),
        ("230,290 170,420 160,540", 16),
    )
    _leaves(
        card,
        (230, 40, 100, 0.95, CRIMSON),
        (540, 70, 120, 0.95, ORANGE),
        (60, 300, 190, 0.95, CRIMSON),
        (510, 400, 130, 0.95, OLIVE),
        (380, 110, 70, 1, GOLD),
        (470, 230, 125, 1.15, VERMILION),
        (290, 470, 185, 0.95, ORANGE),
        (130, 510, 205, 1.2, VERMILION),
        (330, 300, 140, 0.9, GOLD),
        (440, 610, 165, 1.3, VERMILION),
        (160, 830, -50, 1, GOLD),
    )
    return card


def _rising_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 110, (250, 640), (430, 640), (-40, 640), (-40, 160), (-40, 360))
    gold_leaf(card, 130 + 90j, 90 + 50j, seed=103, count=12)
    _boughs(
        card,
        ("640,990 470,860 370,690 220,560 170,440", 50),
        ("490,880 310,850 140,850", 22),
        ("390,720 450,590 470,480", 18),
    )
    _leaves(
        card,
        (560, 720, 30, 0.95, CRIMSON),
        (330, 950, 230, 0.95, CRIMSON),
        (70, 650, -70, 0.9, OLIVE),
        (320, 520, 5, 0.95, ORANGE),
        (470, 490, 20, 1.15, VERMILION),
        (140, 860, -100, 1.2, VERMILION),
        (250, 720, -60, 1.1, GOLD),
        (160, 430, -25, 1.25, VERMILION),
        (530, 930, 170, 0.8, GOLD),
        (420, 190, 130, 1.05, VERMILION),
    )
    return card


def cards() -> dict[str, Canvas]:
    return {"deer": _deer_card(), "ribbon": _ribbon_card(), "1": _hanging_chaff(), "2": _rising_chaff()}
