"""The viewing curtain, hitched up by a tasselled cord over a striped lining. In card coordinates."""

from tools.deck.brush import stroke
from tools.deck.geometry import Line, Track, circle, curve, loop, placed, spread
from tools.deck.palette import CRIMSON, GOLD, GREY, INK, LILAC, PURPLE, RUSSET, VERMILION, WHITE, YELLOW
from tools.deck.svg import Canvas

ROPE = Track("0,440 200,492 400,500 610,462")
PETAL = loop("0,-7! -13,-21 -16,-36 -7,-51! 0,-44! 7,-51! 16,-36 13,-21")
FLOWER = [placed(PETAL, angle=angle) for angle in range(0, 360, 72)]
KNOT = 400 + 668j
# Each swag as its top edge and its hem, both running towards the cord.
SWAGS = (
    ("0,470 200,522 400,530", "0,850 200,868 330,806 400,700"),
    ("610,492 505,517 400,530", "610,826 480,798 400,700"),
)
# The bands of a swag, each with where it starts and stops between top and hem.
BANDS = ((PURPLE, 0, 0.24), (WHITE, 0.24, 0.33), (VERMILION, 0.33, 0.86), (GOLD, 0.86, 0.91), (PURPLE, 0.91, 1))


def _lining(cloth: Canvas) -> None:
    cloth.fill(WHITE, "0,600! 610,600! 610,1000! 0,1000!")
    for x in range(-20, 620, 116):
        sway = (x - 360) / 14
        edges = [curve(f"{left - sway},680 {left},860 {left + sway / 3},1000") for left in (x, x + 58)]
        cloth.brush(GREY, 24, edges[1], pressure=(1, 1))
        cloth.shape(VERMILION, edges[0] + edges[1][::-1], weight=3.5)


def _swag(cloth: Canvas, top: Track, hem: Track) -> None:
    def seam(depth: float, start: float = 0, stop: float = 1) -> Line:
        return [top.at(t) + (hem.at(t) - top.at(t)) * depth for t in spread(start, stop, 90)]

    cloth.shape(INK, seam(0) + seam(1)[::-1], weight=6)
    for colour, upper, lower in BANDS:
        cloth.fill(colour, seam(upper) + seam(lower)[::-1])
    cloth.brush(CRIMSON, 15, seam(0.46, 0.55), seam(0.62, 0.62), seam(0.78, 0.3))
    sprinkle = Canvas()
    sprinkle.fill(LILAC, *FLOWER)
    valance = Track(seam(0.125))
    for distance in range(62, round(valance.length) - 30, 58):
        cloth.stamp(sprinkle, valance.at(distance / valance.length), distance, 0.36)
    cloth.brush(INK, 4.5, seam(0.48, 0.68), seam(0.64, 0.72), seam(0.8, 0.55))
    cloth.pen(INK, 4, *(seam(upper) for _, upper, _ in BANDS[1:]))


def _crest() -> Canvas:
    crest = Canvas()
    crest.shape(GOLD, circle(0j, 64), weight=4)
    crest.fill(CRIMSON, circle(0j, 55))
    crest.fill(YELLOW, *FLOWER)
    return crest


def _tassel() -> Canvas:
    tassel = Canvas()
    tassel.shape(GOLD, "-13,10! -23,60 -28,116! 0,122 28,116! 23,60 13,10!", circle(0j, 17), weight=4.5)
    tassel.pen(RUSSET, 3, *(f"{x / 2},30 {x},114" for x in (-18, -6, 6, 18)))
    tassel.shape(PURPLE, "-15,14! 15,14! 17,26! -17,26!", weight=3)
    return tassel


def _rigging(cloth: Canvas) -> None:
    cloth.shape(GOLD, stroke(ROPE.line, 20, (1, 1)))
    cloth.pen(INK, 3.5, *([ROPE.beside(t, 10), ROPE.beside(t + 0.022, -10)] for t in spread(0, 0.97, 32)))
    tab = Canvas()
    tab.shape(WHITE, "-11,-14! 11,-14! 11,36! 0,44! -11,36!", weight=4)
    tab.fill(GREY, "-11,10! 11,10! 11,20! -11,16!")
    for t in (0.15, 0.34, 0.53, 0.8):
        cloth.stamp(tab, ROPE.at(t), (ROPE.angle(t) - 90) / 2)
    cords = (
        "400,492 400,670",
        "400,668 366,636 338,650 356,678 400,668",
        "400,668 434,636 462,650 444,678 400,668",
        "400,668 378,720 368,790",
        "400,668 422,730 434,816",
    )
    cloth.pen(INK, 21, *cords)
    cloth.pen(YELLOW, 12, *cords)
    cloth.shape(GOLD, circle(KNOT, 13), weight=4)
    tassel = _tassel()
    cloth.stamp(tassel, 368 + 790j, 3)
    cloth.stamp(tassel, 434 + 816j, -3)


def curtain() -> Canvas:
    cloth = Canvas()
    _lining(cloth)
    for top, hem in SWAGS:
        _swag(cloth, Track(top), Track(hem))
    cloth.stamp(_crest(), 140 + 716j, 4, 1.1)
    _rigging(cloth)
    return cloth
