"""The red-crowned crane, standing on one leg and looking back at the sun. In card coordinates."""

from tools.deck.brush import TAPER, stroke, swollen
from tools.deck.geometry import Track, circle, spread
from tools.deck.palette import GOLD, GREY, INK, PAPER, SLATE, VERMILION, WHITE
from tools.deck.svg import Canvas

BODY = (
    "404,196! 424,172 458,168 490,190 505,236 494,296 478,352 490,408 520,470 522,540 482,610 420,652 "
    "408,672 401,700! 389,700! 384,678 372,664! 360,668! 346,694 322,724! 311,714! 314,690 304,666! "
    "240,650 170,590! 222,496 300,444 "
    "380,430 428,440! 424,390 430,335 452,278 458,242 440,226"
)
# The throat and neck are black; a white stripe runs from the eye down the nape.
NECK = (
    "396,190! 416,170! 432,186 446,204 470,216 482,246 476,284 466,322! 500,296! 500,412! 478,388! 476,422! "
    "456,388! 446,420! 436,392! 414,412! 410,300! 430,236!"
)
WING = "452,480 410,450 340,444 270,470 206,530! 250,610 340,622 420,584 456,530"
PLUME = (0.7, 1, 1, 0.75, 0)
PLUMES = (
    "270,600 200,660 168,770",
    "250,580 160,640 116,758",
    "240,550 130,612 76,728",
    "240,520 120,570 52,672",
    "250,500 136,526 56,604",
)


def _feather() -> Canvas:
    """A white feather 100 long, growing from the origin."""
    feather = Canvas()
    outline = "-15,0! -21,-45 -15,-80 3,-104! 17,-76 20,-40 14,0!"
    feather.fill(WHITE, outline)
    feather.fill(GREY, "-16,-14! -21,-45 -15,-80 3,-104! -7,-74 -12,-44")
    feather.brush(INK, 6.5, "-16,-6 -21,-45 -15,-80 3,-104", pressure=(0, 0.8, 1, 0.7))
    feather.brush(INK, 5, "17,-16 20,-44 16,-76 3,-104", pressure=(0, 0.8, 1, 0.7))
    feather.brush(INK, 3, "0,-26 2,-55 2,-82")
    return feather


def _legs(bird: Canvas) -> None:
    shank, tarsus = (1.2, 0.8, 0.75, 1.5), (1.5, 0.8, 0.75, 0.75, 1.1)
    # The joint that shows is the heel, so the raised leg folds with its point to the rear.
    raised = stroke("338,696 300,740 258,778", 13, shank), stroke("258,780 306,796 356,802", 13, tarsus)
    drooping = ("356,802 366,834 352,868", "356,802 348,830 328,850", "356,802 376,824 376,852")
    standing = stroke("395,680 392,740 386,796", 13, shank), stroke("386,798 391,866 396,932", 13, tarsus)
    planted = ("396,932 430,934 466,944", "396,932 416,950 442,966", "396,932 368,946 338,952")
    for bones, toes in ((raised, drooping), (standing, planted)):
        bird.shape(GREY, *bones, *(stroke(toe, 9, TAPER) for toe in toes), weight=4)
    bird.pen(INK, 3, *(f"{382 + (y - 820) / 14},{y} {394 + (y - 820) / 14},{y}" for y in range(820, 920, 14)))
    bird.pen(INK, 3, *(f"{x},{787 + (x - 284) / 4} {x - 2},{796 + (x - 284) / 4}" for x in range(284, 344, 14)))


def _wing(bird: Canvas) -> None:
    for spine in PLUMES:
        plume = Track(spine)
        outline = stroke(spine, 50, PLUME)
        bird.fill(INK, outline)
        bird.brush(WHITE, 4, [plume.beside(t, -16 * (1 - t**3)) for t in spread(0.1, 0.92, 60)])
        bird.brush(SLATE, 6, plume.part(0.25, 0.92))
    bird.fill(WHITE, WING)
    feather = _feather()
    # Rows of roots from the belly to the back, the longest feathers first so that the shorter lap them.
    for roots, count, low_angle, high_angle, size in (
        ("350,604 318,548 280,476", 5, 256, 238, 1.42),
        ("402,584 372,524 330,462", 6, 250, 244, 1.08),
        ("434,554 414,506 372,458", 5, 236, 250, 0.82),
        ("448,514 434,484 408,462", 3, 228, 250, 0.66),
    ):
        row = Track(roots)
        for t in spread(0, 1, count):
            bird.stamp(feather, row.at(t), low_angle + (high_angle - low_angle) * t, size)
    bird.brush(INK, 8, "424,456 460,484 460,538 420,590 350,622")


def _head(bird: Canvas) -> None:
    bird.shape(VERMILION, "416,178! 432,166 456,164 474,175! 454,182 436,188!", weight=3.5)
    bird.shape(GOLD, "420,182! 360,158 298,138! 354,174 408,206! 418,198", weight=4)
    bird.brush(INK, 4, "424,200 364,168 312,145")
    bird.shape(GOLD, circle(444 + 199j, 7), weight=2)
    bird.fill(INK, circle(443 + 199j, 4.5))


def crane() -> Canvas:
    bird = Canvas()
    # A margin of bare paper keeps the black plumes out of the pines.
    bird.shape(PAPER, *(stroke(spine, 50, PLUME) for spine in PLUMES), weight=8, ink=PAPER)
    _legs(bird)
    bird.shape(WHITE, BODY, weight=6)
    with bird.inside(BODY):
        bird.fill(GREY, "524,500! 490,574 420,622 330,640 220,620! 300,730! 430,720! 540,600!")
    with bird.inside(swollen(BODY, 3)):
        bird.fill(INK, NECK)
    bird.brush(INK, 4, "484,446 496,470 498,498", "486,510 488,534 478,560", "462,430 472,446 476,466")
    _wing(bird)
    _head(bird)
    return bird
