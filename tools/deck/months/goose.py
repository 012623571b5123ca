"""A wild goose flying to the left, about 360 from bill to tail, with its shoulder at the origin."""

from tools.deck.brush import stroke
from tools.deck.geometry import Track, circle, spread
from tools.deck.palette import BARK, INK, ORANGE, RUSSET, STRAW, WHITE
from tools.deck.svg import Canvas

BODY = (
    "-172,-8! -158,-21 -138,-21 -108,-9 -70,-9 -28,-23 30,-26 84,-13 118,-5 152,-7! 161,8 152,23! "
    "114,27 72,44 12,54 -38,43 -72,22 -108,13 -136,12 -156,14 -174,9!"
)
COVERTS = "-30,10! -32,-36 -42,-78 -30,-108 14,-152! 6,-112 8,-78 22,-40 30,8!"


def _quill() -> Canvas:
    quill = Canvas()
    outline = "-8,0! -11,-50 -8,-84 3,-104! 10,-80 11,-44 8,0!"
    quill.shape("currentColor", outline, weight=3.2)
    quill.fill(INK, "-10,-72! -8,-86 3,-106! 11,-82 11,-68! 1,-82!")
    return quill


def _covert() -> Canvas:
    covert = Canvas()
    covert.shape(STRAW, "-20,0! -24,-60 0,-100! 24,-60 20,0!", weight=8)
    return covert


def _wing() -> Canvas:
    """Raised: the secondaries trail from the forearm, and the long primaries fan from the wrist."""
    wing = Canvas()
    quill, covert = _quill(), _covert()
    for at, angle, size in (
        (10 - 4j, 94, 0.72),
        (8 - 18j, 90, 0.76),
        (4 - 32j, 86, 0.8),
        (0 - 46j, 81, 0.82),
        (-6 - 58j, 75, 0.88),
        (-12 - 68j, 68, 0.98),
        (-17 - 77j, 60, 1.12),
        (-21 - 85j, 52, 1.27),
        (-24 - 92j, 44, 1.4),
        (-26 - 98j, 36, 1.46),
    ):
        wing.stamp(quill, at, angle, size)
    row = Track("8,0 -4,-44 -16,-80 -14,-106")
    for t in spread(0, 1, 8):
        wing.stamp(covert, row.at(t), 94 - 56 * t * t, 0.4 + 0.08 * t)
    arm = "-32,12! -31,-36 -40,-78 -30,-106 4,-142! -8,-106 -10,-78 4,-40 16,10!"
    wing.fill("currentColor", arm)
    wing.brush(INK, 8, "-32,10 -31,-36 -40,-78 -30,-106 10,-148", pressure=(0, 1, 1, 0.9, 0.3))
    wing.brush(INK, 4.5, "4,-142 -8,-106 -10,-78 4,-40 16,10")
    wing.pen(
        INK,
        2.6,
        *(f"{x},{y} {x + 9},{y + 2} {x + 2},{y + 9}" for x, y in ((-28, -88), (-24, -64), (-18, -42), (-12, -20))),
    )
    return wing


def _body() -> Canvas:
    body = Canvas()
    body.shape(ORANGE, "-170,-9! -184,-1 -202,6! -188,10 -170,11!", weight=3.5)
    body.shape(RUSSET, BODY)
    with body.inside(BODY):
        body.fill(STRAW, "-84,16! -40,8 20,14 84,8! 120,60! -60,70!")
        body.fill(WHITE, "78,14! 96,2 112,-14! 170,-14! 170,50! 66,56!")
        body.fill(BARK, "-166,-30! -70,-30! -52,-8! -66,-2! -54,6! -68,10! -58,20! -76,30! -168,30! -163,-2")
        body.fill(WHITE, "-180,-22! -164,-22! -162,-2 -166,16! -180,16!")
        body.fill(INK, "126,-10! 148,-8! 154,8 148,24! 122,28! 130,9")
        body.brush(BARK, 6, *(f"{x},20 {x + 6},33 {x + 3},48" for x in range(-26, 60, 17)))
    body.shape(ORANGE, stroke("76,34 100,35 126,38", 9, (0.6, 0.6, 1.2, 0.2)), weight=3)
    body.fill(WHITE, circle(-149 - 8j, 5.5))
    body.fill(INK, circle(-149 - 8j, 3.5))
    return body


WING = _wing()
TRUNK = _body()


def goose(colour: str, *, spread_wings: bool) -> Canvas:
    """Both wings are at the top of their beat, or spread to either side."""
    bird = Canvas()
    if spread_wings:
        bird.stamp(WING, 4 + 24j, 180, 0.86, flip=True, colour=colour)
    else:
        bird.stamp(WING, -16 - 4j, -30, 0.86, colour=colour)
    bird.stamp(TRUNK)
    bird.stamp(WING, 6 - 4j, 6, colour=colour)
    return bird
