"""The storm: lightning out of black cloud in a red sky, and the thunder god's hoop of drums."""

from tools.deck.brush import EVEN, stroke
from tools.deck.frame import WHOLE_CARD
from tools.deck.geometry import circle, heading, spline, spread
from tools.deck.palette import CRIMSON, GOLD, INK, RUSSET, SLATE, STRAW, VERMILION, YELLOW
from tools.deck.sky import cloud
from tools.deck.svg import Canvas


def _drum() -> Canvas:
    """A studded drum, its head painted with three whirling commas."""
    drum = Canvas()
    drum.shape(RUSSET, "0,-100! 48,-98 104,-66 126,0 104,66 48,98 0,100!", weight=6)
    drum.shape(GOLD, circle(0j, 100), weight=6)
    drum.shape(STRAW, circle(0j, 76), weight=4)
    drum.pen(INK, 9, *([heading(angle) * 90, heading(angle + 1) * 90] for angle in range(0, 360, 20)))
    comma = Canvas()
    tail = spline([heading(angle) * radius for angle, radius in ((0, 35), (40, 48), (85, 59), (130, 65), (165, 66))])
    comma.brush(INK, 48, tail, pressure=(1, 0.62, 0.34, 0.16, 0))
    comma.fill(INK, circle(-35j, 26))
    for angle in (0, 120, 240):
        drum.stamp(comma, angle=angle)
    return drum


def storm() -> Canvas:
    card = Canvas()
    card.fill(VERMILION, WHOLE_CARD)
    card.pen(CRIMSON, 9, *(f"{x},0 {x - 250},1000" for x in spread(70, 830, 21)))
    card.fill(INK, "0,0! 610,0! 610,220! 0,150!", "0,860! 610,800! 610,1000! 0,1000!")
    card.shape(
        YELLOW,
        "400,150! 268,372! 352,362! 196,574! 268,560! 130,790! 380,498! 306,510! 490,290! 396,302! 510,150!",
        weight=7,
    )
    card.shape(YELLOW, "430,330! 520,420! 476,436! 580,560! 524,450! 572,430! 460,310!", weight=6)
    cloud(
        card, (540, 200, 130), (200, 170, 130), (380, 130, 150), (540, 800, 130), (80, 860, 130), colour=INK, curl=SLATE
    )
    card.shape(GOLD, stroke("-10,900 120,830 320,790 500,650 620,560", 14, EVEN))
    drum = _drum()
    card.stamp(drum, 496 + 650j, -30, 0.68)
    card.stamp(drum, 98 + 850j, -10, 0.68)
    card.stamp(drum, 316 + 800j, -20, 1.16)
    return card
