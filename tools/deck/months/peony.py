"""June: tree peonies, and two butterflies under a red cloud."""

from tools.deck.brush import TAPER, stroke
from tools.deck.figures.butterfly import alighting, gliding
from tools.deck.geometry import Point, circle, curve, heading, placed, spread
from tools.deck.palette import CORAL, CRIMSON, FOREST, GOLD, GREEN, INK, LEAF, MIST, VERMILION, YELLOW
from tools.deck.ribbon import ribbon
from tools.deck.sky import cloud, gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["peony"]
PETAL = (
    "0,0! -44,-30 -70,-72 -66,-100 -50,-108! -40,-126 -18,-126! 0,-138 20,-128! 42,-130 54,-110! 70,-98 70,-68 44,-28"
)


def _petal() -> Canvas:
    """A frilled petal, pale at the rim and dark at the heart, so that each stands clear of the next."""
    petal = Canvas()
    petal.shape(CORAL, PETAL, weight=4.5)
    petal.fill(
        VERMILION,
        "0,0! -44,-30 -66,-70 -58,-92 -44,-97! -34,-113 -15,-113! 0,-124 18,-116! 38,-117 47,-101! "
        "64,-88 68,-64 44,-28",
    )
    petal.fill(
        CRIMSON, "0,0! -36,-24 -52,-70! -32,-54! -30,-92! -12,-66! 1,-104! 13,-66! 32,-94! 33,-54! 54,-72! 38,-24"
    )
    return petal


def _cupped_petal() -> Canvas:
    """A petal seen from behind, curling up round the heart."""
    petal = Canvas()
    petal.shape(
        VERMILION,
        "0,0 -50,-12 -76,-48 -72,-78! -54,-84 -40,-74! -22,-88 0,-80! 22,-90 42,-76! 58,-84 74,-74! 74,-44 48,-12",
        weight=4.5,
    )
    petal.fill(CRIMSON, "0,0 -46,-10 -64,-40! -38,-24! -32,-48! -14,-26! 0,-54! 14,-26! 34,-48! 38,-24! 64,-40! 46,-11")
    petal.brush(
        CORAL, 9, "-68,-68 -54,-74 -40,-65", "-36,-68 -20,-78 0,-71", "2,-72 22,-80 40,-68", "44,-67 58,-74 69,-66"
    )
    return petal


FACING_PETAL = _petal()
CUPPED_PETAL = _cupped_petal()


def _bloom() -> Canvas:
    """A full flower 480 across, seen from a little above."""
    bloom = Canvas()
    for angle, reach, size in (
        (-20, 62, 1),
        (26, 84, 0.94),
        (-60, 104, 1.02),
        (68, 80, 1.08),
        (-106, 100, 1.12),
        (104, 108, 1.04),
        (-150, 54, 1.2),
        (142, 80, 1.14),
        (186, 66, 1.1),
    ):
        bloom.stamp(FACING_PETAL, heading(angle) * reach, angle, size, flip=angle < 0)
    for angle, reach, size in (
        (2, 56, 0.86),
        (-46, 54, 0.88),
        (48, 58, 0.86),
        (-90, 52, 0.94),
        (88, 56, 0.9),
        (-132, 30, 1.02),
        (130, 32, 1),
        (178, 22, 0.98),
    ):
        bloom.stamp(FACING_PETAL, heading(angle) * reach, angle, size, flip=angle > 0)
    for angle in (-20, 24, -62, 64):
        bloom.stamp(FACING_PETAL, heading(angle) * 30 - 8j, angle, 0.68)
    anthers = [heading(angle) * (50 + 9 * (index % 2)) - 22j for index, angle in enumerate(spread(-72, 72, 11))]
    bloom.shape(GOLD, circle(-22j, 44), weight=3)
    bloom.pen(INK, 3, *([-6j, anther] for anther in anthers))
    dots = [[anther, anther + 1] for anther in anthers]
    bloom.pen(INK, 19, *dots)
    bloom.pen(YELLOW, 13, *dots)
    bloom.stamp(CUPPED_PETAL, -68 + 30j, 38, 0.74)
    bloom.stamp(CUPPED_PETAL, 68 + 30j, -38, 0.74, flip=True)
    bloom.stamp(CUPPED_PETAL, 56j, 0, 0.88)
    return bloom


def _bud() -> Canvas:
    """A flower just opening, its stalk at the origin."""
    bud = Canvas()
    for angle, size in ((-24, 1), (26, 0.98), (0, 0.9)):
        bud.stamp(FACING_PETAL, -30j, angle, size, squash=0.75)
    bud.stamp(CUPPED_PETAL, -58 - 34j, 40, 0.86)
    bud.stamp(CUPPED_PETAL, 58 - 34j, -40, 0.86)
    bud.stamp(CUPPED_PETAL, 0j, 0, 0.92)
    sepal = curve("0,6 40,0 72,8 98,34")
    bud.shape(
        LEAF,
        *(stroke(line, 25, (0.6, 1, 0.6, 0)) for line in (sepal, placed(sepal, angle=8, flip=True), "0,8 0,-16 4,-46")),
        weight=4,
    )
    return bud


def _leaf(colour: str, shade: str, vein: str) -> Canvas:
    """A leaf cut into three toothed lobes, 240 long."""
    leaf = Canvas()
    half = curve(
        "0,0! 40,-20 76,-52 104,-98! 86,-98! 102,-130 104,-172! 68,-152 38,-118! "
        "50,-152 46,-192! 32,-182! 22,-214 0,-246!"
    )
    leaf.shape(colour, half + placed(half, flip=True)[-2:0:-1], weight=4.5)
    leaf.fill(shade, half)
    leaf.brush(vein, 7, "0,0 0,-110 0,-222", "0,-24 50,-84 90,-152", "0,-24 -50,-84 -90,-152", pressure=TAPER)
    leaf.pen(vein, 3.5, "-28,-164 0,-116! 28,-164", "38,-68 78,-80", "-38,-68 -78,-80")
    return leaf


BLOOM = _bloom()
BUD = _bud()
DARK_LEAF = _leaf(GREEN, FOREST, LEAF)
LIGHT_LEAF = _leaf(LEAF, GREEN, INK)


def _leaves(card: Canvas, leaf: Canvas, *places: tuple[Point, float, float]) -> None:
    for at, angle, size in places:
        card.stamp(leaf, at, angle, size, flip=angle < 0, squash=0.9)


def _stem(card: Canvas, *spines: str) -> None:
    card.shape(GREEN, *(stroke(spine, 18, (1, 0.7)) for spine in spines), weight=4.5)


def _butterflies_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 250, (-40, 640), (-40, 300), (-40, 640), (330, 640), (-40, 640))
    cloud(card, (500, 100, 128))
    _leaves(card, DARK_LEAF, (180 + 760j, -36, 0.95), (400 + 850j, 56, 1), (180 + 850j, -110, 1), (400 + 880j, 125, 1))
    _leaves(card, LIGHT_LEAF, (160 + 810j, -70, 0.8), (430 + 860j, 86, 0.8), (220 + 900j, -150, 0.8))
    card.stamp(BLOOM, 270 + 812j, -6, 0.88)
    card.stamp(gliding(), 196 + 262j, 24, 0.96)
    card.stamp(alighting(), 378 + 574j, -50, 0.92)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (-40, 640), (300, 640), (-40, 640), (-40, 180), (-40, 640))
    gold_leaf(card, 130 + 80j, 95 + 45j, seed=61, count=9)
    _stem(card, "200,760 146,520 138,320")
    _leaves(
        card,
        DARK_LEAF,
        (150 + 540j, -40, 0.7),
        (155 + 570j, 30, 0.8),
        (160 + 760j, -50, 0.9),
        (380 + 780j, 55, 1),
        (170 + 850j, -130, 1),
        (350 + 860j, 135, 1),
    )
    _leaves(card, LIGHT_LEAF, (400 + 830j, 96, 0.85), (140 + 420j, -62, 0.5))
    card.stamp(BUD, 138 + 320j, -4, 0.9)
    card.stamp(BLOOM, 225 + 815j, -12, 0.82)
    ribbon(card, "blue", 392 + 400j, -2)
    return card


def _single_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 150, (-40, 640), (-40, 150), (-40, 640))
    mist(card, HAZE, 770, (-40, 640), (-40, 300), (-40, 640))
    gold_leaf(card, 140 + 90j, 105 + 50j, seed=62, count=11)
    _stem(card, "290,1020 300,800 300,600", "340,500 390,340 420,220")
    _leaves(
        card,
        DARK_LEAF,
        (240 + 470j, -32, 1.05),
        (400 + 500j, 44, 0.95),
        (230 + 660j, -125, 1.1),
        (370 + 670j, 128, 1.1),
        (290 + 1010j, -58, 1.1),
        (295 + 1020j, 62, 1.15),
    )
    _leaves(card, LIGHT_LEAF, (395 + 330j, 70, 0.62), (280 + 730j, -158, 0.9), (340 + 740j, 150, 0.8))
    card.stamp(BUD, 420 + 220j, 14, 0.92)
    card.stamp(BLOOM, 300 + 580j, 4, 1.08)
    return card


def _pair_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 190, (330, 640), (470, 640), (-40, 640))
    mist(card, HAZE, 560, (-40, 640), (-40, 200), (-40, 640))
    gold_leaf(card, 495 + 95j, 80 + 55j, seed=63, count=10)
    _stem(card, "150,1020 160,660 220,320")
    _leaves(
        card,
        DARK_LEAF,
        (310 + 330j, 92, 1.05),
        (180 + 370j, -140, 0.9),
        (430 + 660j, 28, 0.9),
        (160 + 720j, -50, 0.8),
        (270 + 800j, -110, 1.05),
        (420 + 840j, 150, 0.9),
    )
    _leaves(card, LIGHT_LEAF, (260 + 380j, 140, 0.8), (300 + 840j, -150, 0.85), (154 + 950j, -66, 0.7))
    card.stamp(BLOOM, 225 + 260j, -16, 0.8, flip=True)
    card.stamp(BLOOM, 380 + 740j, 14, 0.88)
    return card


def cards() -> dict[str, Canvas]:
    return {"butterflies": _butterflies_card(), "ribbon": _ribbon_card(), "1": _single_chaff(), "2": _pair_chaff()}
