"""The storm: lightning out of black cloud in a red sky, and the thunder god's hoop of drums."""

from itertools import pairwise

from tools.deck.brush import EVEN, stroke
from tools.deck.frame import WHOLE_CARD
from tools.deck.geometry import Line, circle, heading, points, spline, spread, unit
from tools.deck.palette import CORAL, CRIMSON, GOLD, INK, RUSSET, SLATE, STRAW, VERMILION, YELLOW
from tools.deck.svg import Canvas


def _drum() -> Canvas:
    """A studded drum, its head painted with three whirling commas."""
    drum = Canvas()
    drum.shape(RUSSET, "0,-100! 48,-98 104,-66 126,0 104,66 48,98 0,100!", weight=6)
    drum.shape(GOLD, circle(0j, 100), weight=6)
    drum.shape(STRAW, circle(0j, 76), weight=4)
    drum.pen(INK, 9, *([heading(angle) * 90, heading(angle + 1) * 90] for angle in range(0, 360, 20)))
    comma = Canvas()
    whirl = ((0, 36), (40, 47), (80, 58), (120, 64), (160, 67))
    comma.brush(INK, 34, spline([heading(angle) * radius for angle, radius in whirl]), pressure=(1, 0.6, 0.3, 0.14, 0))
    comma.fill(INK, circle(-32j, 22))
    for angle in (0, 120, 240):
        drum.stamp(comma, angle=angle)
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
    """A forked bolt, each branch narrowing to a point."""
    forks = (
        ("420,130! 300,330! 404,352! 218,520! 300,548! 96,760!", 66),
        ("370,346! 530,392! 440,476! 570,540!", 38),
        ("290,548! 384,574! 340,610! 410,650!", 22),
    )
    pieces: list[Line] = []
    for figure, width in forks:
        bends = points(figure)
        # Each bend is mitred along the bisector of the two runs that meet there.
        runs = [unit(b - a) for a, b in pairwise(bends)]
        ribs = [
            1j * unit(before + after) * min(2.2, 2 / abs(before + after)) * half
            for before, after, half in zip(
                [runs[0], *runs], [*runs, runs[-1]], spread(width / 2, 1, len(bends)), strict=True
            )
        ]
        edge = [bend + rib for bend, rib in zip(bends, ribs, strict=True)]
        edge += [bend - rib for bend, rib in zip(bends, ribs, strict=True)][::-1]
        pieces.append(edge)
    card.shape(YELLOW, *pieces, weight=6)


def storm() -> Canvas:
    card = Canvas()
    card.fill(VERMILION, WHOLE_CARD)
    card.brush(CRIMSON, 13, *(f"{x},0 {x - 250},1000" for x in spread(70, 830, 19)))
    card.fill(INK, "0,0! 610,0! 610,200! 0,120!", "0,930! 610,840! 610,1000! 0,1000!")
    _lightning(card)
    billow = _billow()
    for at, size in ((550 + 236j, 0.95), (230 + 150j, 0.9), (410 + 150j, 1.1), (540 + 80j, 1), (320 + 46j, 1)):
        card.stamp(billow, at, 10, size)
    for at, size in ((550 + 810j, 1), (60 + 930j, 1), (460 + 930j, 1.2), (230 + 980j, 1)):
        card.stamp(billow, at, -14, size, flip=True)
    card.shape(GOLD, stroke("-10,830 110,850 320,790 490,660 620,560", 14, EVEN))
    drum = _drum()
    card.stamp(drum, 500 + 650j, -30, 0.62)
    card.stamp(drum, 96 + 846j, -10, 0.6)
    card.stamp(drum, 312 + 780j, -20, 1.14)
    return card
