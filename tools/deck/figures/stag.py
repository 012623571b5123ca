"""The sika stag, looking back over his shoulder. In card coordinates."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, loop, placed, spread
from tools.deck.palette import BARK, INK, RUSSET, STRAW, TAN, WHITE
from tools.deck.svg import Canvas

COAT = "#dd9a3c"
SHADE = "#b96e2c"

# Clockwise from the poll: face, throat, back, hind leg, belly, foreleg, chest and mane.
BODY = (
    "172,350 194,318 228,310 262,323 296,343 330,354 341,368 333,386 310,395 278,406 254,422! "
    "250,458 260,494 288,518 334,528 390,524 450,512 500,530 524,582 517,644 497,700 495,744 511,774! "
    "500,818 496,872 501,896 492,912! 473,910! 477,880 476,826 467,792 438,750 402,706 386,670! "
    "346,692 290,706 236,700! 222,740 208,780 208,804 201,830 200,876 206,898 197,914! 177,912! 183,882 "
    "182,830 174,804 175,778 164,734 152,690! 128,668 112,640! 106,650! 96,618 96,590! 87,598! "
    "88,562 98,532! 88,538! 98,504 114,476! 105,479! 128,432 150,388"
)
FAR_FORELEG = (
    "120,630! 118,700 120,756 114,782 118,806 114,862 104,892! 124,898! 134,870 138,812 146,784 152,748 184,686!"
)
FAR_HIND_LEG = (
    "362,670! 372,718 398,762 410,790 400,826 385,870 375,894! 394,900! 404,882 420,832 443,786! 436,752 460,680!"
)
HOOF = "-10,-2! -19,22! -3,23! 0,15! 2,23! 11,22! 10,-2!"
EAR = "0,0! -19,-26 -20,-58 0,-92! 19,-56 18,-24"
MANE = (
    "150,380! 168,404 166,446! 180,436! 170,494! 184,484! 166,546! 180,536! 158,598! 170,592! 152,640! "
    "150,700! 70,670! 70,440!"
)
MANE_LOCKS = ((154 + 410j, 20), (146 + 446j, 18), (146 + 496j, 10), (120 + 530j, 8), (138 + 566j, 2), (126 + 612j, -14))
# The summer spots run in rows along the back: each row's line, how many and how large.
DAPPLES = (
    ("290,558 380,560 472,548", 7, 1),
    ("282,588 330,592 380,586", 4, 1.1),
    ("290,620 322,622 356,614", 3, 0.85),
    ("440,584 472,578", 2, 1),
    ("420,618 448,616 478,610", 3, 0.9),
    ("436,648 468,644", 2, 0.75),
    ("212,566 238,552", 2, 0.8),
    ("198,604 226,592", 2, 0.8),
)


def _antler() -> Canvas:
    """A lyre-curved beam with brow, trez and crown tines, growing from the origin."""
    antler = Canvas()
    tines = ("-16,-42 -44,-52 -64,-78", "-44,-104 -18,-130 -10,-168", "-58,-146 -86,-170 -98,-204")
    beam = stroke("0,0 -22,-54 -54,-120 -58,-182 -30,-240", 18, (1, 0.9, 0.85, 0.7, 0.05))
    antler.shape("currentColor", beam, *(stroke(tine, 13, TAPER) for tine in tines), weight=4.5)
    antler.brush(BARK, 3.5, "-3,-8 -10,-26 -18,-44", "-26,-58 -36,-78 -44,-96", "-54,-116 -60,-144 -60,-170")
    return antler


def _fur() -> Canvas:
    """Three hairs 100 long, hanging from the origin."""
    fur = Canvas()
    fur.brush("currentColor", 10, "-26,10 -34,46 -34,86", "0,0 -7,50 -4,104", "26,14 21,48 24,84")
    return fur


def _ear() -> Canvas:
    ear = Canvas()
    ear.shape(COAT, EAR)
    ear.fill(WHITE, "0,-10! -12,-34 -11,-58 0,-78! 11,-54 10,-30")
    ear.brush(RUSSET, 10, "0,-4 -1,-34 0,-64")
    return ear


def _spot() -> Canvas:
    spot = Canvas()
    spot.fill(WHITE, "-54,0 -10,-30 54,-4 6,30")
    return spot


FUR = _fur()
SPOT = _spot()


def _coat(deer: Canvas) -> None:
    deer.fill(SHADE, "236,660! 300,666 356,646 392,606! 408,672 450,732 484,780 486,920! 380,920! 226,720!")
    deer.fill(WHITE, "236,688! 300,688 346,674 388,650! 388,710! 236,720!")
    deer.fill(
        WHITE, "506,530! 494,556! 500,560! 494,584! 501,586! 497,612! 503,612! 508,640 506,680! 540,660! 540,540!"
    )
    deer.brush(SHADE, 44, "250,490 320,528 400,524 460,514 510,540")
    deer.brush(BARK, 18, "256,490 320,526 400,522 456,511 510,536")
    deer.fill(SHADE, MANE)
    # The jaw's shadow sets the head on the neck.
    deer.fill(SHADE, "194,376! 206,420 232,448 256,456! 262,410!")
    deer.fill(WHITE, "346,376! 306,380 276,394 238,412! 256,424! 350,400!")
    deer.brush(SHADE, 18, "252,570 250,630 224,700 200,780 196,890")
    for row, count, size in DAPPLES:
        track = Track(row)
        for index, t in enumerate(spread(0, 1, count)):
            at = track.beside(t, 3 if index % 2 else -2)
            deer.stamp(SPOT, at, track.angle(t) - 84, size * (0.15 if index % 2 else 0.18))
    for at, angle in MANE_LOCKS:
        deer.stamp(FUR, at, angle, 0.46, colour=BARK)
    for at, angle in ((206 + 440j, 8), (204 + 494j, 2), (200 + 640j, 6), (462 + 672j, -12)):
        deer.stamp(FUR, at, angle, 0.36, colour=RUSSET)
    for x in range(272, 370, 28):
        deer.stamp(FUR, complex(x, 658 - (x - 272) ** 2 / 420), -24, 0.26, colour=RUSSET)
    deer.brush(INK, 6, "424,572 394,612 386,674", "254,596 252,648 234,704", "156,630 150,660 156,704")
    deer.brush(INK, 3.5, "484,748 492,774 486,806", "186,786 184,800 190,812")


def _face(deer: Canvas) -> None:
    deer.brush(SHADE, 20, "200,320 250,324 294,347 332,358")
    deer.brush(INK, 5, "204,388 222,410 254,418 290,401")
    deer.fill(WHITE, "226,350! 246,337 270,359! 246,368")
    deer.fill(INK, "226,347! 248,342 266,358 274,368! 260,362 242,361")
    deer.fill(WHITE, circle(247 + 349j, 3))
    deer.fill(INK, "320,350! 338,355 344,368 336,377! 325,367")
    deer.brush(INK, 4.5, "336,381 316,384 296,381", pressure=TAPER)


def stag() -> Canvas:
    deer = Canvas()
    antler, ear = _antler(), _ear()
    deer.shape(SHADE, FAR_FORELEG, FAR_HIND_LEG)
    deer.stamp(antler, 234 + 322j, 4, 0.97, flip=True, colour=TAN)
    deer.stamp(ear, 188 + 346j, -52, 0.84)
    deer.shape(WHITE, "496,530! 526,528 548,552 550,586! 532,574 514,570!", weight=4.5)
    deer.brush(BARK, 11, "500,530 530,536 546,570", pressure=TAPER)
    deer.shape(COAT, BODY, weight=5.5)
    with deer.inside(BODY):
        _coat(deer)
    _face(deer)
    deer.stamp(antler, 214 + 320j, -4, colour=STRAW)
    deer.brush(INK, 7, "200,320 214,324 227,315")
    deer.stamp(ear, 196 + 362j, -88)
    deer.shape(
        BARK,
        *(
            placed(loop(HOOF), at, angle)
            for at, angle in ((187 + 913j, 0), (481 + 911j, 0), (385 + 897j, 6), (114 + 896j, 8))
        ),
        weight=3,
    )
    return deer
