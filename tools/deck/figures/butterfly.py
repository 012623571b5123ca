"""Swallowtail butterflies, head up, drawn about the thorax."""

from tools.deck.brush import TAPER, stroke
from tools.deck.geometry import Track, circle, points, spread
from tools.deck.palette import BLUE, GOLD, INK, ORANGE, STRAW, VERMILION, YELLOW
from tools.deck.svg import Canvas

FOREWING = (
    "4,-30! 44,-82 110,-122 176,-138 200,-124 190,-102! 191,-88 180,-78! 182,-62 170,-54! 172,-38 160,-30! "
    "162,-14 151,-6! 147,12 126,18 60,10 4,2!"
)
HINDWING = (
    "4,-10! 70,-6 128,10! 140,36 130,50! 134,76 118,84! 118,106 104,114! 108,140 120,166 110,174 98,154 86,128! "
    "70,138 58,126! 40,134 28,116! 12,60"
)


def _wings() -> Canvas:
    """The right-hand pair: black, with the colour let into them."""
    wings = Canvas()
    wings.fill(INK, HINDWING)
    wings.fill("currentColor", "12,4! 60,8 104,20! 100,50 76,82 38,96! 22,54")
    wings.pen(INK, 4, "12,4 60,26 102,46", "12,4 50,44 84,74", "14,10 36,54 60,92")
    wings.pen(BLUE, 15, *([at, at + 1] for at in points("114,38 104,68 84,94")))
    wings.pen("currentColor", 6, "130,30 128,40", "124,62 119,73", "109,92 102,102", "80,120 70,124")
    wings.fill(VERMILION, circle(47 + 111j, 13), "12,4! 56,12! 42,22! 50,40! 32,34! 30,52!")
    wings.fill(INK, circle(47 + 111j, 4))
    wings.fill(INK, FOREWING)
    wings.fill("currentColor", "16,-24! 52,-74 108,-110 158,-122! 143,-66 121,6! 64,1 16,-6!")
    wings.fill(VERMILION, "16,-24! 28,-44 44,-66! 46,-42! 64,-40! 52,-24! 64,-10! 16,-6!")
    wings.pen(INK, 3.5, "14,-14 66,-36 96,-70! 150,-93", "86,-54 142,-64", "70,-38 134,-38", "44,-24 127,-16")
    wings.brush(INK, 14, "48,-76 58,-60 66,-44", "78,-98 88,-82 94,-64", "112,-116 118,-102 120,-88", pressure=TAPER)
    wings.pen("currentColor", 10, *([at, at + 3] for at in points("175,-116 168,-94 160,-71 152,-48 144,-26 135,-4")))
    return wings


WINGS = _wings()


def _body(insect: Canvas, abdomen: str, *antennae: str) -> None:
    insect.brush(INK, 5, *antennae, pressure=(1, 0.7, 0.7, 0.7, 2))
    belly = Track(abdomen)
    insect.shape(STRAW, stroke(abdomen, 22, (0.7, 1, 0.9, 0.2)), "0,-42 13,-28 13,-4 0,12 -13,-4 -13,-28", weight=4)
    insect.brush(INK, 10, "0,-46 0,-16 0,14", belly.line)
    insect.pen(INK, 3, *([belly.beside(t, -10), belly.beside(t, 10)] for t in spread(0.15, 0.7, 5)))
    insect.fill(INK, circle(-50j, 14))
    insect.fill(VERMILION, circle(-8 - 53j, 4.5), circle(8 - 53j, 4.5))


def gliding() -> Canvas:
    """From above, with the wings spread."""
    insect = Canvas()
    insect.stamp(WINGS, colour=YELLOW)
    # Banking foreshortens the far pair.
    insect.stamp(WINGS, 0j, 8, flip=True, squash=0.72, colour=YELLOW)
    _body(insect, "0,6 0,50 0,96", "4,-54 16,-96 42,-132", "-4,-54 -16,-96 -42,-132")
    return insect


def alighting() -> Canvas:
    """From the side, with the wings raised to the right and the legs reaching down to the left."""
    insect = Canvas()
    insect.stamp(WINGS, -2 - 14j, -32, 0.94, squash=0.8, colour=GOLD)
    insect.stamp(WINGS, 4 + 0j, 6, colour=ORANGE)
    insect.pen(INK, 4, "-10,-28 -36,-42! -58,-32", "-12,-16 -42,-14! -60,4", "-10,-4 -34,12! -44,38")
    _body(insect, "0,6 -2,50 -16,92", "-2,-56 -10,-100 -34,-138", "-6,-56 -30,-90 -66,-112")
    return insect
