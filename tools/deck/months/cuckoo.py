"""The lesser cuckoo, calling as it flies. In card coordinates."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, spline, spread
from tools.deck.palette import BARK, GOLD, INK, RUSSET, STRAW, VERMILION, WHITE, YELLOW
from tools.deck.svg import Canvas

BODY = (
    "-196,-12! -176,-38 -142,-46 -104,-38 -50,-44 30,-36 100,-18 150,-10! 154,14! 100,30 30,54 -50,58 "
    "-116,42 -160,28 -192,16!"
)
BELLY = "-200,10! -150,8 -100,4 0,0 160,4! 160,80! -200,80!"
# The wing rises from the origin and sweeps back from the wrist.
ARM = "-52,10! -66,-50 -64,-112 -32,-172 30,-230! 8,-176 -4,-120 14,-60 44,6!"


def _quills(part: Canvas, roots: str, tips: str, count: int, width: float, colour: str, spot: str = "") -> None:
    """A row of feathers, each lapping the one before, and barred if given a colour for the spots."""
    root_line, tip_line = Track(roots), Track(tips)
    for t in spread(0, 1, count):
        root, tip = root_line.at(t), tip_line.at(t)
        quill = Track(spline([root, (root + tip) / 2 - (tip - root) * 0.05j, tip]))
        part.shape(colour, stroke(quill.line, width, (0.7, 1, 1, 0.85, 0.2)), weight=3.2)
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


def _head(bird: Canvas) -> None:
    bird.fill(VERMILION, "-176,2! -222,-4! -218,16!")
    bird.shape(YELLOW, "-178,6! -208,12 -236,24! -208,21 -186,19!", weight=3.5)
    bird.shape(BARK, "-190,-17! -220,-15 -246,-2! -214,-3 -176,2!", weight=3.5)
    bird.shape(YELLOW, circle(-158 - 15j, 12), weight=2.5)
    bird.fill(INK, circle(-159 - 15j, 8))
    bird.fill(WHITE, circle(-162 - 18j, 2.6))


def cuckoo() -> Canvas:
    bird = Canvas()
    wing = _wing()
    underwing = Canvas()
    underwing.stamp(wing, angle=180, flip=True)
    bird.stamp(underwing, -20 + 20j, -4, 0.92)
    _quills(bird, "110,14 110,4", "270,56 306,18", 3, 27, BARK, WHITE)
    _quills(bird, "110,-6 110,2", "284,-36 316,-4", 2, 27, BARK, WHITE)
    bird.shape(GOLD, BODY, weight=6)
    with bird.inside(BODY):
        bird.fill(WHITE, BELLY)
        bird.brush(INK, 6, *(f"{x},8 {x + 8},30 {x + 2},60" for x in range(-104, 110, 21)))
    bird.stamp(wing, -24 - 22j)
    _head(bird)
    flight = Canvas()
    flight.stamp(bird, 300 + 500j, -24)
    return flight
