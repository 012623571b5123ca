"""A wild goose flying to the left, about 410 from bill to tail, with its shoulder at the origin."""

from typing import Literal

from tools.deck.brush import stroke
from tools.deck.geometry import Track, circle, curve, placed, spread
from tools.deck.palette import BARK, GOLD, INK, ORANGE, STRAW, WHITE
from tools.deck.svg import Canvas

BODY = (
    "-226,-11! -214,-23 -196,-24 -168,-13 -120,-5 -70,-7 -26,-22 30,-25 84,-13 118,-4 152,-4! 163,8 152,21! "
    "114,26 72,42 14,51 -34,42 -72,20 -120,12 -180,7 -208,9 -228,5!"
)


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
        (12 - 2j, 92, 0.66),
        (10 - 15j, 89, 0.72),
        (6 - 28j, 86, 0.77),
        (1 - 41j, 83, 0.82),
        (-4 - 53j, 79, 0.9),
        (-9 - 64j, 74, 1.04),
        (-13 - 74j, 68, 1.22),
        (-16 - 83j, 62, 1.42),
        (-18 - 91j, 55, 1.6),
        (-20 - 98j, 48, 1.7),
    ):
        wing.stamp(quill, at, angle, size, squash=min(1, 1.05 / size))
    row = Track("8,0 -4,-44 -12,-76 -8,-102")
    for t in spread(0, 1, 8):
        wing.stamp(covert, row.at(t), 92 - 42 * t * t, 0.36 + 0.18 * t * t, squash=0.9)
    leading, trailing = "-30,14 -29,-34 -37,-74 -26,-104 22,-146", "22,-146 -4,-108 -6,-78 8,-40 22,12"
    wing.fill("currentColor", curve(leading) + curve(trailing))
    wing.brush(INK, 7, leading, pressure=(0, 1, 1, 0.9, 0.5))
    wing.brush(INK, 4, trailing)
    scales = (-26 - 86j, -22 - 64j, -16 - 42j, -10 - 20j)
    wing.pen(INK, 2.6, *(placed(curve("0,0 10,2 2,9"), at) for at in scales))
    return wing


def _body() -> Canvas:
    body = Canvas()
    body.shape(ORANGE, "-223,-12! -236,-4 -251,3! -240,6 -223,6!", weight=3.5)
    body.shape("currentColor", BODY, weight=5)
    with body.inside(BODY):
        body.fill(STRAW, "-70,22! -30,22 20,25 84,12! 120,60! -60,70!")
        body.fill(WHITE, "78,14! 96,2 112,-14! 170,-14! 170,50! 66,56!")
        body.fill(INK, "-236,-30! -70,-30! -50,-10! -66,-3! -52,5! -68,10! -56,20! -76,30! -236,30!")
        body.fill(WHITE, "-194,-17! -185,-11 -184,10! -208,12! -198,-2")
        body.fill(INK, "128,-10! 148,-8! 155,8 148,24! 124,28! 132,9")
        body.brush(BARK, 5.5, *(f"{x},27 {x + 5},36 {x + 4},47" for x in range(-22, 60, 17)))
    body.shape(ORANGE, stroke("78,33 100,34 126,37", 9, (0.6, 0.6, 1.2, 0.2)), weight=3)
    body.fill(GOLD, circle(-209 - 12j, 4.5))
    body.fill(INK, circle(-209 - 12j, 2.4))
    return body


WING = _wing()
TRUNK = _body()


def goose(colour: str, beat: Literal["up", "level", "down"]) -> Canvas:
    """Caught at one of three moments in the beat of its wings."""
    bird = Canvas()
    if beat == "up":
        bird.stamp(WING, -18 - 2j, -34, 0.84, colour=colour)
    elif beat == "level":
        bird.stamp(WING, 0 + 26j, 170, 0.86, flip=True, colour=colour)
    else:
        bird.stamp(WING, -22 + 22j, 214, 0.74, flip=True, colour=colour)
    bird.stamp(TRUNK, colour=colour)
    if beat == "down":
        bird.stamp(WING, 8 + 6j, 176, 0.96, flip=True, colour=colour)
    else:
        bird.stamp(WING, 6 - 4j, 3 if beat == "up" else 16, colour=colour)
    return bird
