"""May: irises in a marsh, and the plank bridge that zigzags through them."""

from tools.deck.brush import EVEN, stroke
from tools.deck.figures.bridge import bridge, water
from tools.deck.geometry import Track, spread
from tools.deck.palette import FOREST, GREEN, INK, LEAF, LILAC, MIST, PURPLE, VIOLET, WHITE, YELLOW
from tools.deck.ribbon import ribbon
from tools.deck.sky import bars_of_cloud, gold_leaf, mist
from tools.deck.svg import Canvas

HAZE = MIST["iris"]
DEEP_PURPLE = "#3b2170"
SWORD = (0.7, 0.9, 1, 0.98, 0.72, 0)


def _side_fall() -> Canvas:
    """A drooping petal in profile, with the crested arm that lies along it."""
    fall = Canvas()
    fall.shape(PURPLE, "0,14! 36,-20 88,-36 138,-12 164,40 163,92 150,138! 128,112 98,94 76,56 46,28")
    fall.fill(DEEP_PURPLE, "20,16! 70,18 106,64 136,96 150,138! 128,112 98,94 76,56 46,28")
    fall.brush(VIOLET, 7, "104,-18 140,12 152,70", "104,8 128,44 140,90")
    fall.brush(YELLOW, 15, "40,-6 82,-12 122,22")
    fall.shape(VIOLET, "0,8! 20,-28 56,-50 92,-58! 80,-44! 92,-36! 46,-16", weight=4)
    return fall


def _standard() -> Canvas:
    """One of the three narrow petals that stand upright."""
    standard = Canvas()
    standard.shape(VIOLET, "0,0! -13,-48 -26,-100 -16,-140 4,-172! 16,-138 25,-98 13,-48")
    standard.fill(PURPLE, "0,0! 3,-80 4,-172! 16,-138 25,-98 13,-48")
    standard.brush(LILAC, 7, "-6,-56 -14,-100 -6,-140")
    return standard


def _flower() -> Canvas:
    flower = Canvas()
    side_fall, standard = _side_fall(), _standard()
    flower.stamp(standard, -4 + 0j, -27, 0.84, flip=True)
    flower.stamp(standard, 4 + 0j, 25, 0.8)
    flower.stamp(side_fall)
    flower.stamp(side_fall, 0j, 5, 0.96, flip=True)
    flower.stamp(standard, 8j, -2)
    front = "0,0! 28,16 62,52 76,100 58,146 26,172 4,204! -20,174 -56,148 -74,102 -62,54 -28,16"
    flower.shape(PURPLE, front)
    flower.fill(DEEP_PURPLE, "44,34! 62,52 76,100 58,146 26,172 4,204! 20,160 50,122 58,80")
    flower.brush(VIOLET, 7, "-20,36 -52,76 -52,128", "-16,62 -30,108 -22,156", "18,62 30,104 20,148")
    flower.brush(WHITE, 25, "0,14 0,70 2,152", pressure=(0.5, 1, 0.45, 0))
    flower.brush(YELLOW, 19, "0,14 0,60 1,106", pressure=(0.6, 1, 0.6, 0))
    flower.shape(VIOLET, "0,-22! 17,4 19,38! 0,26! -19,38! -17,4", weight=4)
    return flower


def _bud() -> Canvas:
    bud = Canvas()
    bud.shape(PURPLE, "0,0! -24,-56 -20,-110 4,-168! 22,-112 25,-58")
    bud.brush(VIOLET, 11, "-14,-56 -6,-100 6,-140")
    bud.brush(INK, 5, "-8,-40 8,-76 18,-120")
    bud.shape(GREEN, "0,50! 20,0 34,-78! 2,-26 -8,10", weight=4)
    bud.shape(LEAF, "-4,56! -22,0 -36,-92! -4,-36 9,10", weight=4)
    return bud


FLOWER = _flower()
BUD = _bud()


def _leaves(card: Canvas, colour: str, *spines: str, width: float = 42) -> None:
    """Sword leaves, back to front, each shaded on one side of its rib."""
    shade = GREEN if colour == LEAF else FOREST
    for spine in spines:
        leaf = Track(spine)
        card.shape(colour, stroke(spine, width, SWORD), weight=4.5)
        card.brush(shade, width * 0.26, [leaf.beside(t, 5 * (1 - t**3)) for t in spread(0, 0.95, 120)], pressure=SWORD)


def _bent_leaf(card: Canvas, rising: str, drooping: str) -> None:
    """A leaf that has folded under its own weight, showing its paler back."""
    card.shape(GREEN, stroke(rising, 40, (0.8, 1, 1, 0.5)), weight=4.5)
    card.brush(FOREST, 10, rising)
    card.shape(LEAF, stroke(drooping, 38, (0.5, 1, 0.8, 0)), weight=4.5)
    card.brush(GREEN, 9, drooping)


def _stalk(card: Canvas, spine: str) -> None:
    card.shape(LEAF, stroke(spine, 13, EVEN), weight=4.5)


def _bud_on_stalk(card: Canvas, spine: str, size: float = 1) -> None:
    stalk = Track(spine)
    _stalk(card, spine)
    card.stamp(BUD, stalk.at(1), stalk.angle(1), size)


def _bridge_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 250, (-40, 640), (-40, 400), (-40, 640))
    bars_of_cloud(card, 16, (270, 640), (480, 640), (410, 640))
    water(card)
    _leaves(
        card,
        GREEN,
        "130,640 80,400 20,250",
        "200,620 250,330 330,130",
        "400,580 490,400 590,270",
        "330,600 336,440 316,300",
        "90,610 54,520 0,440",
        width=38,
    )
    _bud_on_stalk(card, "110,620 84,380 74,190", 0.75)
    _stalk(card, "200,620 196,400 200,270")
    _stalk(card, "420,600 430,480 440,380")
    _leaves(card, LEAF, "160,640 140,520 96,400", "240,620 270,500 330,390", "480,580 530,480 600,420", width=36)
    card.stamp(FLOWER, 205 + 250j, -5, 0.92)
    card.stamp(FLOWER, 452 + 350j, 8, 0.68, flip=True)
    card.stamp(bridge())
    _leaves(card, LEAF, "520,1020 490,940 440,880", "560,1020 566,920 596,830", "540,1020 534,930 520,850", width=28)
    return card


def _ribbon_card() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 150, (-40, 640), (-40, 300), (-40, 470))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 470 + 85j, 100 + 50j, seed=51, count=10)
    _leaves(
        card,
        GREEN,
        "110,1020 60,680 50,330",
        "400,1020 400,560 350,130",
        "470,1020 540,700 580,450",
        "240,1020 230,800 170,600",
        "330,1020 350,800 420,600",
        "60,1020 40,900 0,780",
    )
    _stalk(card, "440,1020 446,700 438,400")
    _stalk(card, "150,1020 140,860 130,740")
    _leaves(
        card,
        LEAF,
        "280,1020 290,860 330,700",
        "400,1020 440,800 520,630",
        "510,1020 550,880 620,770",
        "200,1020 210,900 260,780",
        "110,1020 80,920 20,850",
    )
    card.stamp(FLOWER, 440 + 350j, 4, 0.84)
    ribbon(card, "red", 205 + 385j, -3)
    card.stamp(FLOWER, 140 + 812j, -12, 0.68, flip=True)
    return card


def _single_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 130, (-40, 250), (-40, 110), (-40, 640), (400, 640), (280, 640))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 480 + 110j, 95 + 65j, seed=52, count=12)
    _leaves(
        card,
        GREEN,
        "190,1020 130,640 50,330",
        "370,1020 470,600 570,300",
        "250,1020 210,700 190,440",
        "340,1020 370,700 400,430",
        "120,1020 70,780 0,610",
        "460,1020 530,790 620,640",
        width=46,
    )
    _stalk(card, "290,1020 296,600 290,300")
    _bud_on_stalk(card, "430,1020 474,800 506,650", 0.85)
    _leaves(
        card,
        LEAF,
        "210,1020 170,780 90,570",
        "330,1020 350,790 420,590",
        "270,1020 260,800 226,610",
        "400,1020 460,860 580,760",
        "150,1020 110,890 30,790",
        width=46,
    )
    _bent_leaf(card, "240,1020 204,800 150,640", "150,640 92,668 48,780")
    card.stamp(FLOWER, 290 + 290j, -2, 1.28)
    return card


def _pair_chaff() -> Canvas:
    card = Canvas()
    mist(card, HAZE, 270, (-40, 640), (-40, 200), (-40, 640))
    mist(card, HAZE, 820, (-40, 640), (-40, 640), (-40, 640))
    gold_leaf(card, 150 + 100j, 115 + 60j, seed=53, count=12)
    _leaves(
        card,
        GREEN,
        "270,1020 270,600 200,200",
        "470,1020 540,680 574,380",
        "120,1020 60,700 30,420",
        "350,1020 360,700 330,440",
        "200,1020 190,860 150,690",
        width=44,
    )
    _stalk(card, "410,1020 424,600 412,240")
    _bud_on_stalk(card, "150,1020 126,600 104,380", 0.85)
    _stalk(card, "230,1020 222,800 205,620")
    _leaves(
        card,
        LEAF,
        "380,1020 430,740 510,500",
        "440,1020 500,830 610,680",
        "290,1020 330,840 400,690",
        "170,1020 120,870 20,760",
        "260,1020 262,910 290,790",
        width=44,
    )
    _bent_leaf(card, "400,1020 430,820 476,660", "476,660 530,690 562,810")
    card.stamp(FLOWER, 412 + 230j, 6, 0.94, flip=True)
    card.stamp(FLOWER, 205 + 600j, -7, 0.98)
    return card


def cards() -> dict[str, Canvas]:
    return {"bridge": _bridge_card(), "ribbon": _ribbon_card(), "1": _single_chaff(), "2": _pair_chaff()}
