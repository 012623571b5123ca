"""The storm: lightning out of black cloud in a red sky, and the thunder god's drums."""

from itertools import pairwise

from tools.deck.frame import WHOLE_CARD
from tools.deck.geometry import Line, Track, circle, heading, points, spline, spread, unit
from tools.deck.palette import CORAL, CRIMSON, GOLD, INK, MIST, ORANGE, RUSSET, SLATE, STRAW, VERMILION, WHITE, YELLOW
from tools.deck.svg import Canvas

GAP = "0,0! 330,0! 326,150 268,206! 266,276 214,318! 212,396 156,436! 148,520 88,556! 62,616 0,636!"
# Each fork's bends, and its width at the root.
FORKS = (
    ("450,150 418,236 436,268 372,330 384,372 322,420 334,462 258,520 262,558 186,596 172,640 96,680 60,750", 40),
    ("384,364 452,396 448,438 504,478 494,524 548,566 566,630", 24),
    ("330,458 368,520 346,560 384,606 366,650 378,700", 19),
    ("432,262 492,300 500,334 556,356 584,410", 15),
    ("260,552 282,600 264,628 276,670", 11),
    ("500,480 446,540 450,572 430,610", 10),
    ("374,330 322,328 300,360 262,372 236,430", 12),
)


def _drumhead() -> Canvas:
    """The hide, painted with three whirling commas."""
    head = Canvas()
    head.shape(WHITE, circle(0j, 100), weight=7)
    comma = Canvas()
    whirl = ((0, 40), (40, 52), (80, 64), (120, 71), (160, 74))
    tail = spline([heading(angle) * radius for angle, radius in whirl])
    comma.brush(VERMILION, 38, tail, pressure=(1, 0.6, 0.3, 0.14, 0))
    comma.fill(VERMILION, circle(-36j, 25))
    for angle in (0, 120, 240):
        head.stamp(comma, angle=angle)
    return head


def _drum() -> Canvas:
    """A barrel drum, turned to show its belly and the tacks that hold each hide."""
    drum = Canvas()
    barrel = "-70,-100! 20,-118 110,-96! 144,-56 154,0 144,56 110,96! 20,118 -70,100!"
    drum.shape(GOLD, barrel, weight=7)
    with drum.inside(barrel):
        drum.fill(ORANGE, "-70,50! 40,66 160,36! 160,130! -70,130!")
        drum.brush(RUSSET, 6, "0,-74 50,-80 106,-66", "20,-40 70,-44 120,-34", "10,78 56,84 104,70")
        drum.shape(STRAW, "-80,-120! -40,-120! 8,-66 22,0 8,66 -40,120! -80,120!", weight=4)
        drum.shape(STRAW, "74,-120! 114,-62 126,0 114,62 74,120! 170,120! 170,-120!", weight=4)
    for row in ("-36,-92 -6,-50 5,0 -6,50 -36,92", "108,-86 132,-46 140,0 132,46 108,86"):
        tacks = [Track(row).at(t) for t in spread(0, 1, 8)]
        drum.pen(INK, 11, *([tack, tack + 1] for tack in tacks))
    drum.shape(INK, circle(70 + 4j, 9), weight=2)
    drum.pen(INK, 7, circle(70 + 28j, 22))
    drum.stamp(_drumhead(), -72 + 0j, squash=0.6)
    return drum


def _billow() -> Canvas:
    """A whorl of black cloud, edged with the lightning's glare."""
    billow = Canvas()
    lobes = ((-66 + 12j, 42), (0j, 64), (68 + 14j, 46))
    billow.shape(INK, *(circle(centre, radius) for centre, radius in lobes), weight=4, ink=CORAL)
    whorl = spline([heading(250 - 45 * step) * 52 * (1 - step / 15) for step in range(14)])
    billow.brush(SLATE, 9, whorl, "66,-16 96,6 90,38 66,40 68,20", "-68,-14 -94,8 -84,38 -64,34")
    return billow


def _lightning(card: Canvas) -> None:
    """A bolt that splits again and again, white hot at its core."""
    card.shape(YELLOW, *(_flash(bends, width) for bends, width in FORKS), weight=4.5)
    card.fill(WHITE, *(_flash(bends, width * 0.36) for bends, width in FORKS[:3]))


def _flash(figure: str, width: float) -> Line:
    """The outline of one fork, mitred at each bend and narrowing to a point."""
    bends = points(figure)
    runs = [unit(b - a) for a, b in pairwise(bends)]
    ribs = [
        1j * unit(before + after) * min(2.2, 2 / abs(before + after)) * half
        for before, after, half in zip(
            [runs[0], *runs], [*runs, runs[-1]], spread(width / 2, 1, len(bends)), strict=True
        )
    ]
    right = [bend + rib for bend, rib in zip(bends, ribs, strict=True)]
    return right + [bend - rib for bend, rib in zip(bends, ribs, strict=True)][::-1]


def storm() -> Canvas:
    card = Canvas()
    card.fill(VERMILION, WHOLE_CARD)
    card.brush(CRIMSON, 13, *(f"{x},0 {x - 250},1000" for x in spread(70, 830, 19)))
    # The flash lights a gap in the cloud, so that the willow hangs against its month's own mist.
    card.shape(MIST["willow"], GAP, weight=6)
    card.fill(INK, "300,0! 610,0! 610,200! 330,140!", "0,900! 610,800! 610,1000! 0,1000!")
    _lightning(card)
    billow = _billow()
    for at, size in ((560 + 220j, 0.9), (410 + 140j, 1.1), (540 + 80j, 1), (380 + 40j, 0.9)):
        card.stamp(billow, at, 10, size)
    for at, size in ((550 + 810j, 1), (70 + 900j, 1), (470 + 930j, 1.2), (230 + 970j, 1.1)):
        card.stamp(billow, at, -14, size, flip=True)
    drum = _drum()
    card.stamp(drum, 474 + 716j, 22, 0.62, flip=True)
    card.stamp(drum, 212 + 810j, -16, 1)
    return card
