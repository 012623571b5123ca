"""The lesser cuckoo, calling as it flies. It is drawn about the origin, heading left."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, spline, spread
from tools.deck.palette import BARK, GOLD, INK, RUSSET, STRAW, VERMILION, WHITE, YELLOW
from tools.deck.svg import Canvas

BODY = (
    "-184,-14! -168,-40 -136,-50 -98,-42 -50,-46 30,-38 96,-20 148,-11! 136,-2! 156,4! 138,10! 148,18! "
    "96,34 30,58 -46,64 -108,46 -150,32 -182,16!"
)
BELLY = "-200,12! -150,12 -116,14! -124,4! -90,6! -98,-4! 0,-4 160,4! 160,80! -200,80!"
# The wing rises from the origin and sweeps back from the wrist.
ARM = "-52,10! -66,-50 -64,-112 -32,-172 30,-230! 8,-176 -4,-120 14,-60 44,6!"


def _quills(part: Canvas, roots: str, tips: str, count: int, width: float, colour: str, spot: str = "") -> None:
    """A row of feathers, each lapping the one before, and barred if given a colour for the spots."""
    root_line, tip_line = Track(roots), Track(tips)
    for t in spread(0, 1, count):
        root, tip = root_line.at(t), tip_line.at(t)
        quill = Track(spline([root, (root + tip) / 2 - (tip - root) * 0.05j, tip]))
        part.shape(colour, stroke(quill.line, width, (0.7, 0.9, 1, 1, 0.4)), weight=3.2)
        if spot:
            part.pen(spot, 5, *([quill.beside(u, -1), quill.beside(u - 0.02, 8)] for u in (0.5, 0.66, 0.81)))


def _wing() -> Canvas:
    wing = Canvas()
    _quills(wing, "0,0 -24,-100", "84,-8 98,-60 98,-112", 5, 27, RUSSET, STRAW)
    _quills(wing, "-24,-100 -30,-140 -14,-182", "104,-138 130,-220 164,-316", 7, 26, BARK, STRAW)
    _quills(wing, "-20,0 -44,-90 -20,-170", "48,-6 44,-100 70,-244", 10, 22, GOLD)
    wing.fill(GOLD, ARM)
    wing.brush(INK, 9, "-50,0 -66,-50 -64,-112 -32,-172 30,-232 90,-278", pressure=(0.3, 1, 1, 0.8, 0.2))
    scallops = ((-36, -24), (-10, -34), (-42, -60), (-18, -72), (-40, -98), (-28, -128))
    wing.brush(RUSSET, 5, *(f"{x - 4},{y - 14} {x + 9},{y - 6} {x},{y + 10}" for x, y in scallops))
    return wing


def _far_wing() -> Canvas:
    """Half closed and seen from beneath: a barred blade swept back under the body."""
    wing = Canvas()
    _quills(wing, "10,20 -30,90", "96,40 110,104", 4, 26, RUSSET, STRAW)
    _quills(wing, "-30,84 -34,112 -16,138", "128,124 176,176 232,232", 6, 24, BARK, STRAW)
    _quills(wing, "-20,20 -46,84 -24,132", "44,34 44,104 88,174", 8, 21, GOLD)
    wing.fill(STRAW, "-70,20! -76,76 -54,126 10,158! -22,116 -22,70 10,20!")
    wing.brush(INK, 8, "-68,20 -76,76 -54,126 10,160 80,180", pressure=(0.5, 1, 1, 0.8, 0.2))
    wing.brush(BARK, 5, "-62,70 -48,76 -34,70", "-58,92 -44,96 -32,90", "-46,114 -34,116 -24,110")
    return wing


def _head(bird: Canvas) -> None:
    # Poets say that it sings until it bleeds: the gape is red.
    bird.fill(VERMILION, "-166,3! -206,-4! -204,14!")
    bird.shape(YELLOW, "-168,6! -196,12 -220,21! -198,19 -178,17!", weight=3)
    bird.shape(BARK, "-181,-15! -206,-14 -230,-3! -202,-5 -166,1!", weight=3)
    bird.brush(RUSSET, 4, "-128,-14 -114,-16 -100,-12", "-134,-2 -122,-4 -110,-2")
    bird.shape(YELLOW, circle(-150 - 17j, 11), weight=2)
    bird.fill(INK, circle(-151 - 17j, 8.5))
    bird.fill(WHITE, circle(-154 - 20j, 2.6))


def cuckoo() -> Canvas:
    bird = Canvas()
    wing = _wing()
    bird.stamp(_far_wing(), -10 + 20j, 6)
    _quills(bird, "110,18 110,8", "256,54 292,26", 2, 27, BARK, WHITE)
    _quills(bird, "110,-6 110,2", "268,-28 304,0", 2, 27, BARK, WHITE)
    bird.shape(GOLD, BODY, weight=6)
    with bird.inside(BODY):
        bird.fill(WHITE, BELLY)
        bird.brush(STRAW, 30, "-150,32 -46,62 30,56 148,18")
        bird.brush(RUSSET, 30, "-180,-26 -136,-48 -60,-42 40,-36 148,-10")
        for index, x in enumerate(range(-96, 100, 19)):
            top = 4 + 8 * (index % 2)
            bird.brush(
                BARK,
                5.5,
                f"{x},{top} {x + 7},{top + 11} {x + 5},{top + 24}",
                f"{x + 9},{top + 22} {x + 11},{top + 35} {x + 4},{top + 50}",
            )
    bird.shape(YELLOW, stroke("84,36 62,46 44,46 38,56", 9, TAPER), stroke("84,36 64,52 56,62", 9, TAPER), weight=3)
    bird.stamp(wing, -22 - 20j, 4)
    # Scapulars cover the root of the near wing, so that it grows out of the back.
    _quills(bird, "14,-20 -30,-16 -74,-20", "84,-20 30,-12 -22,-12", 4, 19, GOLD)
    bird.fill(GOLD, "-104,-22 -76,-36 -52,-34! -60,-24! -46,-16! -62,-4! -90,-6")
    _head(bird)
    return bird
