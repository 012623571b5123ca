"""The bush warbler, perched and singing. In card coordinates."""

from tools.deck.brush import LIMB, TAPER, stroke
from tools.deck.geometry import Track, circle, spline, spread
from tools.deck.palette import BARK, CRIMSON, FOREST, GOLD, GREEN, INK, OLIVE, STRAW, TAN, WHITE, YELLOW
from tools.deck.svg import Canvas

PLUMAGE = "#7fa83c"
BODY = (
    "122,338! 144,310 190,294 240,308 274,346 310,382 372,422 424,484 462,548 "
    "488,596 508,640! 490,630! 492,660! 474,644! 468,662! "
    "436,642 400,644 340,656 264,640 194,586 156,512 144,452 130,404 120,368!"
)
BREAST = "110,358! 160,372 214,398! 204,402! 238,420! 226,424! 250,450! 300,540! 450,600! 484,680! 120,680!"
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
    tarsi = "296,640 274,672 252,700", "358,646 338,682 318,712"
    toes = (
        "252,700 230,702 218,720",
        "252,700 242,716 243,736",
        "252,700 272,708 278,724",
        "318,712 298,718 292,738",
        "318,712 314,732 319,750",
        "318,712 340,722 346,740",
    )
    limbs = [stroke(leg, 14, LIMB) for leg in tarsi] + [stroke(toe, 9, TAPER) for toe in toes]
    bird.shape(TAN, *limbs, weight=3.5)
    bird.pen(INK, 2.5, "274,664 281,670", "265,676 271,682", "337,675 344,680", "329,688 335,692")


def _head(bird: Canvas) -> None:
    bird.fill(CRIMSON, "142,356! 104,340! 106,358!")
    bird.shape(GOLD, "140,358! 110,358 78,360! 102,365 124,369!", weight=3)
    bird.shape(BARK, "126,337! 100,328 70,326! 102,340 142,354!", weight=3)
    # The pale brow over a dark eye stripe is how the bush warbler is known.
    bird.brush(WHITE, 11, "138,333 174,321 210,326 248,350")
    bird.brush(FOREST, 13, "136,348 180,344 214,350 246,372")
    bird.fill(STRAW, circle(180 + 345j, 14.5))
    bird.fill(INK, circle(180 + 344j, 12.5))
    bird.fill(WHITE, circle(176 + 340j, 3.4))
    bird.brush(GREEN, 4, "176,372 198,374 220,386", "196,364 216,366 234,380")


def warbler() -> Canvas:
    bird = Canvas()
    _legs(bird)
    _quills(bird, "436,600 452,566", "518,756 542,752 560,736", 4, 22, GREEN, PLUMAGE)
    bird.shape(PLUMAGE, BODY, weight=6)
    with bird.inside(BODY):
        bird.fill(YELLOW, BREAST)
        bird.fill(GOLD, "160,530! 226,586! 220,568! 290,608! 280,588! 350,606! 340,586! 480,616! 470,680! 200,680!")
        bird.fill(
            GREEN, "130,310! 196,308 250,340! 246,326! 280,380! 278,364! 330,414! 326,400! 400,480! 440,440! 240,260!"
        )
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
