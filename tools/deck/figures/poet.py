"""Ono no Michikaze under his umbrella, in card coordinates, and the frog that taught him to persevere."""

from tools.deck.brush import EVEN, TAPER, stroke
from tools.deck.geometry import Line, Track, circle, heading, spread
from tools.deck.palette import (
    BARK,
    CRIMSON,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    LEAF,
    LILAC,
    PURPLE,
    RUSSET,
    SLATE,
    TAN,
    VERMILION,
    WHITE,
    YELLOW,
)
from tools.deck.svg import Canvas

SKIN = "#fbe2c4"
FROG_GREEN = "#a9cb4c"

GOWN = "372,466! 344,494 330,550 334,680 318,812! 400,826 480,816 540,790! 520,720 506,660! 508,580 484,498 430,450!"
# The forearm is raised to the umbrella, and the sleeve hangs from it like a banner.
SLEEVE = "440,486! 404,500 378,534 358,556! 326,552 292,540! 280,610 288,690 312,764! 380,774 446,742 474,670 480,570!"
CUFF_CORD = ((311, 574, -2), (308, 612, 1), (310, 650, 3), (316, 688, 5), (327, 724, 7))


def _umbrella() -> Canvas:
    """An oiled-paper umbrella with a snake's-eye ring, seen from a little below. The origin is its rim's centre."""
    umbrella = Canvas()
    underside = "-200,0! -130,46 0,62 130,46 200,0! 0,-50"
    umbrella.shape(YELLOW, underside)
    with umbrella.inside(underside):
        umbrella.pen(
            RUSSET, 3, *([-50j, complex(x, 62)] for x in (-400, -260, -170, -100, -36, 36, 100, 170, 260, 400))
        )
    umbrella.shape(BARK, "-12,-104! -9,-128! 9,-128! 12,-104!", weight=4)
    roof = "-204,0! -120,-66 0,-110! 120,-66 204,0! 110,-14 0,-18 -110,-14"
    umbrella.shape(INDIGO, roof)
    with umbrella.inside(roof):
        umbrella.pen(WHITE, 22, "-150,-52 0,-58 150,-52")
    rim = Track("-204,0 -110,-14 0,-18 110,-14 204,0")
    umbrella.pen(INK, 3, *([-110j, rim.at(t)] for t in spread(0.08, 0.92, 11)))
    umbrella.brush(GOLD, 7, rim.line, pressure=(0.5, 1, 1, 0.5))
    return umbrella


def _head() -> Canvas:
    """A profile facing left, under a tall lacquered cap. Drawn at twice its size on the card."""
    head = Canvas()
    face = (
        "-52,-70! -62,-36 -60,-6 -70,16 -80,38 -62,47! -65,60! -58,66! -61,74 -56,82 -54,100 -30,108 6,100! "
        "12,140! 70,120! 62,60 72,0 60,-60!"
    )
    head.shape(SKIN, face, weight=7)
    head.fill(INK, "-30,-62! 0,-38 8,-8 10,30! 22,-4 40,-8 50,14 44,46! 68,70! 86,16 80,-50!")
    head.shape(INK, "-60,-56! -62,-116 -44,-180 -4,-222 48,-222 82,-180 88,-100 84,-22! 20,-50", weight=4)
    head.brush(SLATE, 9, "-42,-84 -34,-150 4,-200", "14,-186 4,-150 20,-116", "-44,-70 14,-68 72,-46")
    head.brush(INK, 9, "-56,-24 -36,-32 -12,-22", "-52,2 -36,0 -14,2")
    head.fill(INK, circle(-39 + 5j, 6))
    head.brush(INK, 9, "-62,53 -44,57 -30,78", pressure=TAPER)
    head.brush(INK, 22, "-46,102 -52,124 -48,152", pressure=TAPER)
    head.brush(INK, 5, "4,100 24,84 34,62", "24,12 36,8 36,26 26,42")
    return head


def _roundel() -> Canvas:
    """The flower woven into the robe."""
    roundel = Canvas()
    roundel.pen(GOLD, 19, *([heading(angle) * 24, heading(angle) * 40] for angle in range(0, 360, 60)))
    return roundel


def _foot() -> Canvas:
    """A bare foot on a tall rain clog. The origin is on the sole, under the ankle."""
    foot = Canvas()
    foot.shape(RUSSET, "-46,8! -32,8! -31,36! -48,36!", "2,8! 16,8! 18,36! 1,36!", weight=3.5)
    foot.shape(SKIN, "-62,1! -60,-9 -44,-14 -18,-27 -10,-60! 18,-60! 17,-28 23,-10 19,1!", weight=3.5)
    foot.shape(TAN, "-68,1! 29,1! 29,12! -68,12!", weight=3.5)
    foot.brush(INK, 9, "-48,0 -37,-18! -20,-13 -4,0", pressure=(0.6, 1, 0.8))
    return foot


def _legs(man: Canvas) -> None:
    foot = _foot()
    man.fill(TAN, "270,950 330,932 440,930 540,944 500,964 360,966")
    man.stamp(foot, 366 + 912j)
    man.stamp(foot, 482 + 916j)
    man.shape(PURPLE, "336,780! 320,830 328,860 354,872! 388,872! 416,848 424,780!")
    man.shape(PURPLE, "424,780! 424,834 440,864 470,876! 504,876! 528,846 516,780!")
    man.brush(LILAC, 5, "338,826 340,848 354,864", "444,830 452,854 470,868", "512,818 512,846 500,868")
    man.brush(INK, 5, "368,822 364,848 370,872", "398,826 394,852 382,872", "478,820 480,850 486,876")


def _robe(man: Canvas) -> None:
    man.shape(CRIMSON, GOWN)
    with man.inside(GOWN):
        man.fill(VERMILION, "300,440! 520,440! 500,560 490,640! 300,640!")
        man.fill(INK, "440,652! 520,644! 520,664! 440,674!")
        man.brush(GOLD, 8, "310,800 400,814 480,804 544,776", pressure=EVEN)
    man.brush(INK, 5, "490,680 496,740 510,790", "462,730 466,780 464,812", "356,510 348,530 348,552")
    man.fill(VERMILION, SLEEVE)
    with man.inside(SLEEVE):
        man.fill(CRIMSON, "356,558! 400,590 450,596! 400,606 366,590", "300,740! 380,748 440,706 470,620! 500,800!")
        man.brush(WHITE, 26, "292,530 280,610 288,690 314,774", pressure=EVEN)
    man.pen(INK, 3, "305,546 294,610 302,690 326,766")
    man.pen(GOLD, 5, *(f"{x},{y} {x + lean},{y + 20}" for x, y, lean in CUFF_CORD))
    man.brush(
        INK,
        8,
        "424,488 396,508 378,534 358,556! 326,552 292,540! 280,610 288,690 312,764! 380,774 446,742 474,670 478,540",
        pressure=(0, 0.9, 0.9, 1, 1.1, 1.2, 1, 0),
    )
    man.brush(INK, 5.5, "356,556 394,584 448,594", "384,534 410,556 446,562", "346,590 348,670 372,750")
    roundel = _roundel()
    for at in (446 + 520j, 400 + 644j, 444 + 630j, 412 + 708j):
        man.stamp(roundel, at, scale=0.38)


def _hand(man: Canvas) -> None:
    """A fist round the shaft: the wrist, four fingers, and the thumb laid along the bamboo."""
    man.shape(SKIN, "300,556! 280,552 266,546 254,556 254,588 272,594 298,584!", weight=3.5)
    for y, reach in ((587, 250), (576, 245), (565, 244), (554, 247)):
        man.shape(SKIN, stroke(f"268,{y + 1} {reach},{y}", 9, EVEN), weight=2.4)
    man.fill(SKIN, "264,552! 284,556! 284,586! 264,591!")
    man.shape(SKIN, stroke("280,556 270,544 264,532", 12, (1.2, 1, 0.8)), weight=2.6)
    man.fill(SKIN, circle(279 + 562j, 10))


def poet() -> Canvas:
    man = Canvas()
    man.stamp(_umbrella(), 306 + 226j, 8, 0.98)
    man.shape(TAN, stroke("306,222 252,630", 8, EVEN), weight=3.5)
    man.shape(BARK, "296,214! 317,217! 312,238! 296,236!", weight=2)
    _legs(man)
    _hand(man)
    _robe(man)
    man.stamp(_head(), 366 + 412j, -10, 0.56)
    man.shape(WHITE, "368,474! 396,474 418,448! 426,458! 402,486 368,484!", weight=3)
    man.shape(VERMILION, "362,482! 400,482 426,452! 436,466! 406,496 362,495!", weight=3.5)
    return man


def frog() -> Canvas:
    """In profile at the top of its leap, reaching up to the left with its legs trailing."""
    frog = Canvas()
    arm, thigh, shin = (1.3, 0.85, 0.7), (1, 1.1, 0.55), (0.75, 1, 0.5, 0.42)

    def digits(root: str, *tips: str) -> list[Line]:
        return [stroke(f"{root} {tip}", 7, (1.3, 0.7, 1)) for tip in tips]

    frog.shape(
        LEAF,
        stroke("-20,-36 -54,-50! -68,-92", 15, arm),
        *digits("-68,-92", "-86,-108", "-70,-118", "-56,-112"),
        stroke("34,52 4,74 -22,104", 32, thigh),
        stroke("-22,106 8,128 34,152! 16,188", 22, shin),
        *digits("16,188", "-18,210", "-2,224", "16,222"),
        weight=4.5,
    )
    body = "-34,-106! -8,-104 22,-84 36,-50 58,-14 62,20 56,66! 22,58 -14,26 -30,-20 -42,-62"
    frog.shape(FROG_GREEN, body, circle(8 - 88j, 16), weight=4.5)
    frog.fill(WHITE, "-36,-96! -22,-70 -4,-52! 0,-10 14,26 34,60! 22,58 -14,26 -30,-20 -42,-62")
    frog.brush(GREEN, 10, "20,-66 40,-22 50,30")
    frog.brush(INK, 5, "-36,-98 -22,-72 -2,-54", pressure=(1, 1, 0.4))
    frog.shape(
        FROG_GREEN,
        stroke("46,46 34,84 30,126", 36, thigh),
        stroke("30,128 58,156 84,180! 76,218", 24, shin),
        *digits("76,218", "50,246", "68,256", "86,250"),
        weight=4,
    )
    frog.shape(
        FROG_GREEN,
        stroke("10,-24 -26,0! -68,-26", 16, arm),
        *digits("-68,-26", "-94,-26", "-92,-44", "-76,-52"),
        weight=4,
    )
    frog.fill(FROG_GREEN, circle(13 - 26j, 13), circle(44 + 34j, 17))
    frog.pen(GREEN, 7, "26,76 46,80", "24,98 40,100", "48,154 56,146", "62,166 68,160")
    frog.shape(YELLOW, circle(4 - 85j, 10), weight=3)
    frog.pen(INK, 9, "1,-88 6,-83")
    return frog
