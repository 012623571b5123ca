"""A swallowtail butterfly from above, head up, 380 across. The stamp's colour inks its wings."""

from tools.deck.brush import TAPER
from tools.deck.geometry import circle, points
from tools.deck.palette import BLUE, INK, STRAW, VERMILION
from tools.deck.svg import Canvas


def _wings() -> Canvas:
    """The right-hand pair: black, with the colour let into them."""
    wings = Canvas()
    wings.fill(
        INK,
        "4,-10! 70,-6 128,10! 140,36 130,50! 134,76 118,84! 118,106 104,114! 114,146 128,176 116,182 102,156 86,128! 70,138 58,126! 40,134 28,116! 12,60",
    )
    wings.fill("currentColor", "12,4! 60,8 104,20! 100,50 76,82 38,96! 22,54")
    wings.pen(INK, 4, "12,4 60,26 102,46", "12,4 50,44 84,74", "14,10 36,54 60,92")
    wings.pen(BLUE, 14, *([at, at + 1] for at in points("114,38 104,68 84,94")))
    wings.pen("currentColor", 6, "130,30 128,40", "124,62 119,73", "109,92 102,102", "80,120 70,124")
    wings.fill(VERMILION, circle(47 + 111j, 13))
    wings.fill(INK, circle(47 + 111j, 4))
    wings.fill(INK, "4,-30! 44,-82 110,-122 176,-134 194,-118 180,-76 164,-34 144,10 126,18 60,10 4,2!")
    wings.fill("currentColor", "16,-24! 52,-74 108,-108 154,-120! 140,-66 118,4! 64,0 16,-6!")
    wings.pen(INK, 4, "14,-14 66,-36 96,-70! 146,-92", "86,-54 140,-64", "70,-38 132,-38", "44,-24 124,-16")
    wings.brush(INK, 14, "48,-76 58,-60 66,-44", "78,-98 88,-82 94,-64", "112,-116 118,-102 120,-88", pressure=TAPER)
    wings.brush(VERMILION, 16, "14,-18 30,-34 50,-52", pressure=TAPER)
    wings.pen("currentColor", 11, *([at, at + 3] for at in points("173,-116 166,-94 158,-71 150,-48 143,-26 135,-4")))
    wings.brush(INK, 5, "4,-54 16,-96 42,-132", pressure=(1, 0.7, 0.7, 0.7, 2))
    return wings


def butterfly() -> Canvas:
    insect = Canvas()
    wings = _wings()
    insect.stamp(wings)
    insect.stamp(wings, flip=True)
    insect.shape(STRAW, "0,0 10,20 11,56 0,98! -11,56 -10,20", "0,-42 13,-28 13,-4 0,12 -13,-4 -13,-28", weight=4)
    insect.brush(INK, 11, "0,-46 0,20 0,96", pressure=(1, 1.2, 0.6, 0.6, 0.2))
    insect.pen(INK, 3, *(f"-11,{y} 0,{y + 3} 11,{y}" for y in range(12, 70, 14)))
    insect.fill(INK, circle(-50j, 14))
    insect.fill(VERMILION, circle(-8 - 53j, 4.5), circle(8 - 53j, 4.5))
    return insect
