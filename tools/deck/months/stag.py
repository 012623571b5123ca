"""The sika stag, one forefoot raised, looking back over his shoulder. In card coordinates."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, loop, placed, spread
from tools.deck.palette import BARK, INK, RUSSET, STRAW, WHITE
from tools.deck.svg import Canvas

COAT = "#dd9a3c"
SHADE = "#b96e2c"

# Clockwise from the poll: face, throat, back, hind leg, belly, foreleg, chest and mane.
BODY = (
    "176,346 196,320 228,314 262,328 298,345 334,354 345,368 336,385 312,394 276,404 246,420! "
    "240,460 250,500 280,524 330,532 390,524 452,514 502,534 524,586 516,646 494,704 492,748 507,778! "
    "497,820 494,876 498,900 490,912! 472,910! 477,880 476,824 468,790 440,746 406,700 392,664! "
    "350,684 290,698 232,692! 218,734 206,778 206,804 200,830 199,878 204,900 196,914! 177,912! 183,882 "
    "182,830 175,804 177,778 168,730 156,684! 126,654 108,610! 100,612! 102,570! 92,568! 104,526! 96,522! "
    "116,480! 110,476! 136,428 156,384"
)
FAR_FORELEG = "130,630! 104,680 76,716 68,738 80,760 104,800 114,826! 133,818! 126,796 108,766 98,742! 130,722 180,680!"
FAR_HIND_LEG = (
    "372,660! 378,712 400,760 412,790 402,826 386,872 376,894! 394,900! 403,882 420,832 441,786! 434,752 460,680!"
)
HOOF = "-10,-2! -19,22! -3,23! 0,15! 2,23! 11,22! 10,-2!"
EAR = "0,0! -19,-26 -20,-58 0,-92! 19,-56 18,-24"


def _antler() -> Canvas:
    """A lyre-curved beam with brow, trez and crown tines, growing from the origin."""
    antler = Canvas()
    tines = ("-6,-26 20,-46 34,-82", "-38,-104 -10,-128 2,-164", "-48,-150 -74,-176 -84,-208")
    beam = stroke("0,0 -18,-54 -44,-120 -46,-180 -20,-236", 17, (1, 0.85, 0.8, 0.65, 0.05))
    antler.shape("currentColor", beam, *(stroke(tine, 12, TAPER) for tine in tines), weight=4.5)
    antler.pen(RUSSET, 3, "-4,-14 -10,-36", "-18,-56 -28,-80", "-40,-112 -46,-140")
    antler.shape(RUSSET, stroke("-10,0 10,-4", 7, (1, 1)), weight=3)
    return antler


def _ear() -> Canvas:
    ear = Canvas()
    ear.shape(COAT, EAR)
    ear.fill(WHITE, "0,-10! -12,-34 -11,-58 0,-78! 11,-54 10,-30")
    ear.brush(RUSSET, 10, "0,-4 -1,-34 0,-64")
    return ear


def _coat(deer: Canvas) -> None:
    deer.fill(SHADE, "226,660! 300,664 360,644 392,610! 410,670 450,730 484,780 486,920! 380,920! 226,720!")
    deer.fill(WHITE, "232,680! 300,680 350,666 390,644! 392,700! 232,720!")
    deer.fill(WHITE, "500,530! 494,570 502,616 500,680! 540,660! 540,540!")
    deer.fill(
        RUSSET,
        "170,330! 178,390 160,440! 172,436! 150,490! 164,484! 142,540! 156,534! 138,590! 150,586! 140,640! 150,690! 80,660! 80,440!",
    )
    deer.brush(RUSSET, 40, "240,500 320,532 400,522 460,514 510,540")
    deer.fill(WHITE, "346,374! 306,376 270,390 232,404 216,440 220,480! 228,468! 236,506! 270,440! 350,400!")
    deer.brush(SHADE, 16, "246,560 250,620 222,690 198,780")
    for row, count, size in (
        ("286,556 380,556 474,546", 7, 1),
        ("276,586 376,586 478,578", 6, 1.1),
        ("290,618 340,618 372,606", 3, 0.9),
        ("430,612 452,614 478,610", 2, 0.9),
        ("448,648 470,644", 2, 0.7),
        ("196,560 224,552", 2, 0.8),
        ("188,596 220,590", 2, 0.8),
    ):
        track = Track(row)
        deer.fill(
            WHITE,
            *(placed(loop("-8,0 0,-5 8,0 0,5"), track.at(t), track.angle(t) - 80, size) for t in spread(0, 1, count)),
        )


def _face(deer: Canvas) -> None:
    deer.brush(SHADE, 16, "206,322 250,328 296,348 334,358")
    deer.brush(INK, 5, "196,376 214,404 250,414 290,400")
    deer.fill(WHITE, "228,350! 246,338 268,358! 246,366")
    deer.fill(INK, "230,348! 248,342 268,361! 244,360")
    deer.fill(WHITE, circle(246 + 348j, 2.5))
    deer.fill(INK, "324,351! 342,355 348,368 339,377! 328,367")
    deer.brush(INK, 4.5, "340,380 318,382 296,380", pressure=TAPER)


def stag() -> Canvas:
    deer = Canvas()
    antler, ear = _antler(), _ear()
    deer.shape(SHADE, FAR_FORELEG, FAR_HIND_LEG)
    deer.stamp(antler, 232 + 320j, 2, 0.95, flip=True, colour=STRAW)
    deer.stamp(ear, 200 + 334j, -40, 0.8)
    deer.shape(WHITE, "498,534! 526,516 556,520! 546,548 516,566!")
    deer.shape(COAT, BODY, weight=5.5)
    with deer.inside(BODY):
        _coat(deer)
        deer.brush(INK, 6, "430,566 398,604 392,666", "246,590 246,644 230,696", "158,620 152,654 160,700")
    _face(deer)
    deer.stamp(antler, 210 + 324j, -6, colour=WHITE)
    deer.stamp(ear, 192 + 352j, -72)
    deer.shape(
        BARK,
        *(
            placed(loop(HOOF), at, angle)
            for at, angle in ((187 + 913j, 0), (481 + 911j, 0), (385 + 897j, 6), (124 + 823j, -40))
        ),
        weight=3,
    )
    return deer
