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

FAR_SLEEVE = "326,466! 284,486 256,534 226,584! 212,650 218,716 240,768! 290,752 330,700!"
GOWN = "320,464! 294,496 284,570 298,644! 284,720 268,800! 326,818 396,808! 440,660 440,520 384,450!"
NEAR_SLEEVE = (
    "386,456! 440,470 478,512 524,576! 538,660 562,752! 520,786 462,796 416,774! 384,680 372,566! 408,556! 392,510"
)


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


def _legs(man: Canvas) -> None:
    clog = Canvas()
    clog.shape(TAN, "-44,0! 38,0! 38,9! 28,9! 28,32! 18,32! 18,9! -18,9! -18,32! -28,32! -28,9! -44,9!", weight=4)
    clog.shape(WHITE, "-40,-4! -32,-15 -6,-26 0,-44! 30,-44! 32,-4!", weight=4)
    clog.pen(INK, 6, "-24,-4 -14,-21 8,-4")
    man.stamp(clog, 330 + 920j)
    man.stamp(clog, 446 + 928j)
    man.shape(PURPLE, "310,760! 286,820 288,868 324,890! 366,890! 396,860 400,760!")
    man.shape(PURPLE, "396,760! 388,830 402,876 440,898! 482,898! 512,862 504,810 480,750!")
    man.brush(LILAC, 5, "308,830 308,858 326,880", "414,822 418,858 442,886", "488,820 492,854 478,886")
    man.brush(INK, 5, "344,826 338,858 346,890", "374,826 372,862 360,890", "452,810 452,856 460,898")


def _robe(man: Canvas) -> None:
    roundel = _roundel()
    man.shape(CRIMSON, FAR_SLEEVE)
    man.shape(WHITE, "226,584! 212,650 218,716 240,768! 240,700 240,640", weight=3.5)
    man.brush(INK, 5, "280,530 262,600 266,700")
    man.shape(VERMILION, GOWN)
    man.fill(CRIMSON, "360,600! 362,720 368,814! 396,808! 430,680!")
    man.shape(INK, "296,636! 340,644 390,636! 390,652! 340,660 295,651!", weight=2)
    man.brush(INK, 5, "318,664 310,730 298,800", "350,664 352,720 346,780", "300,590 310,620 330,638")
    man.shape(VERMILION, NEAR_SLEEVE)
    man.fill(CRIMSON, "524,576! 538,660 562,752! 520,786 462,796! 516,746 514,660 490,612!")
    man.shape(WHITE, "372,566! 384,680 416,774! 416,690 400,610", weight=3.5)
    man.brush(GREEN, 12, "380,596 394,680 412,754")
    man.pen(
        WHITE,
        5,
        *(f"{x},{y} {x + 2},{y + 16}" for x, y in ((410, 590), (420, 628), (427, 666), (430, 704), (431, 742))),
    )
    man.brush(INK, 6, "404,556 446,558 490,584", "426,500 440,530 470,552", "456,600 478,680 474,760")
    for at in (446 + 502j, 462 + 642j, 500 + 724j, 500 + 596j, 316 + 540j, 326 + 760j):
        man.stamp(roundel, at, scale=0.34)


def poet() -> Canvas:
    man = Canvas()
    man.stamp(_umbrella(), 394 + 246j, 9, 0.92)
    man.shape(CRIMSON, "440,740! 530,750! 544,810 580,866! 540,880 490,868! 460,820")
    man.brush(GOLD, 6, "496,858 536,868 568,860")
    _legs(man)
    _robe(man)
    man.stamp(_head(), 318 + 408j, -13, 0.56)
    man.shape(WHITE, "322,470! 350,470 372,446! 380,456! 356,482 322,480!", weight=3)
    man.shape(VERMILION, "316,478! 354,478 380,450! 390,464! 360,494 316,492!", weight=3.5)
    man.shape(TAN, stroke("394,240 366,630", 8, EVEN), weight=3.5)
    man.shape(BARK, "384,232! 405,234! 401,256! 385,255!", weight=2)
    man.shape(SKIN, "392,578! 378,562 358,560 348,570 350,590 358,606 380,606 396,600!", weight=3.5)
    man.pen(INK, 2.6, "350,574 370,574", "351,585 370,585", "355,596 372,595")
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
