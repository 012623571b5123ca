"""The bush warbler, perched and singing. In card coordinates."""

from tools.deck.brush import LIMB, TAPER, stroke
from tools.deck.geometry import Track, circle, spline, spread
from tools.deck.palette import CRIMSON, GOLD, GREEN, INK, OLIVE, STRAW, TAN, WHITE, YELLOW
from tools.deck.svg import Canvas

PLUMAGE = "#7fa83c"
BODY = (
    "132,322! 160,296 204,286 250,304 284,346 316,382 378,424 432,490 470,552 500,596! 476,626! 420,622 "
    "350,636 272,622 200,570 162,494 152,420 144,384 128,358!"
)
BREAST = "120,352! 170,366 214,384! 206,392! 236,410! 226,416! 250,450! 300,540! 480,590! 480,680! 120,680!"
SHOULDER = (
    "246,452 268,414 316,404 368,432 392,470! 366,464! 368,488! 342,476! 338,502! 316,486! 306,510! 288,490! 274,504!"
)


def _quills(bird: Canvas, roots: str, tips: str, count: int, width: float, colour: str, edge: str) -> None:
    """A row of feathers, each lapping the one before."""
    root_line, tip_line = Track(roots), Track(tips)
    for t in spread(0, 1, count):
        root, tip = root_line.at(t), tip_line.at(t)
        quill = Track(spline([root, (root + tip) / 2 + (tip - root) * 0.04j, tip]))
        bird.shape(colour, stroke(quill.line, width, (0.7, 1, 1, 0.9, 0.35)), weight=3.2)
        bird.pen(edge, 3.5, [quill.beside(u, width * 0.22) for u in spread(0.35, 0.88, 24)])


def _legs(bird: Canvas) -> None:
    tarsi = "292,620 272,664 250,702", "356,626 342,676 322,718"
    toes = (
        "250,702 226,704 212,724",
        "250,702 240,720 240,740",
        "250,702 272,710 280,728",
        "322,718 298,722 290,744",
        "322,718 316,738 320,758",
        "322,718 348,728 356,748",
    )
    bird.shape(TAN, *(stroke(leg, 13, LIMB) for leg in tarsi), *(stroke(toe, 9, TAPER) for toe in toes), weight=3.5)


def _head(bird: Canvas) -> None:
    bird.fill(CRIMSON, "150,344! 106,322! 108,346!")
    bird.shape(GOLD, "148,346! 112,344 78,346! 108,355 138,362!", weight=3.5)
    bird.shape(TAN, "138,320! 108,306 72,300! 108,322 150,343!", weight=3.5)
    bird.brush(STRAW, 12, "150,320 186,311 220,320 252,346")
    bird.brush(INK, 9, "146,336 190,335 222,344 246,364")
    bird.fill(WHITE, circle(190 + 336j, 16))
    bird.fill(INK, circle(190 + 336j, 12.5))
    bird.fill(WHITE, circle(186 + 332j, 3.6))


def warbler() -> Canvas:
    bird = Canvas()
    _legs(bird)
    _quills(bird, "440,600 462,566", "528,738 570,706", 3, 26, GREEN, PLUMAGE)
    bird.shape(PLUMAGE, BODY, weight=6)
    with bird.inside(BODY):
        bird.fill(YELLOW, BREAST)
        bird.fill(GOLD, "170,530! 230,570! 222,556! 290,588! 280,572! 380,586! 500,600! 400,680! 200,660!")
        bird.brush(GREEN, 26, "226,290 276,350 330,400")
    bird.brush(
        OLIVE,
        5,
        "176,410 180,436 190,458",
        "200,424 206,448 218,468",
        "184,476 192,502 206,522",
        "212,490 222,516 240,536",
    )
    _quills(bird, "280,496 330,470", "462,600 492,596", 4, 24, GREEN, PLUMAGE)
    _quills(bird, "284,486 356,446", "388,562 446,560 446,528", 4, 28, GREEN, PLUMAGE)
    _quills(bird, "266,470 300,450 346,436", "312,534 362,522 404,494", 5, 25, PLUMAGE, YELLOW)
    bird.fill(PLUMAGE, SHOULDER)
    bird.brush(INK, 7, "276,410 248,442 254,484 284,520")
    bird.brush(GREEN, 5, "278,444 284,462 298,472", "304,432 314,452 330,460", "330,422 342,438 358,446")
    _head(bird)
    return bird
