"""The lacquer sake cup, tipped towards us to show the 寿 in its bowl. The origin is the middle of its mouth."""

from tools.deck.brush import Pressure
from tools.deck.geometry import Line, Point, circle, curve
from tools.deck.palette import CORAL, CRIMSON, GOLD, INK, VERMILION, YELLOW
from tools.deck.svg import Canvas

FORESHORTENING = 0.64
BOWL = "-214,14! -176,100 -96,158 0,174 96,158 176,100 214,14!"
FOOT = "-74,150! -76,180 -84,204! 0,224 84,204! 76,180 74,150!"

# In writing order: three bars, the sweep through them, then the bar, hook and dot of 寸.
KOTOBUKI: tuple[tuple[str, Pressure], ...] = (
    ("-62,-62 0,-66 66,-74", (0.9, 0.7, 0.8, 1.05)),
    ("-50,-32 0,-35 54,-42", (0.85, 0.65, 0.7, 0.95)),
    ("-98,2 0,-5 102,-9", (1, 0.7, 0.8, 1.2)),
    ("2,-98 -8,-40 -40,30 -100,84", (1.15, 0.9, 1, 0.8, 0.05)),
    ("-24,32 30,27 88,24", (0.7, 0.65, 0.8, 1.05)),
    ("46,6 49,46 46,92", (0.9, 0.85, 1, 1.1)),
    ("46,93 30,89 12,78", (1, 0.7, 0.05)),
    ("-14,48 -3,56 4,68", (0.3, 0.9, 1.1)),
)


def _oval(radius: float, centre: Point = 0j) -> Line:
    return [centre + complex(point.real, point.imag * FORESHORTENING) for point in circle(0j, radius)]


def cup() -> Canvas:
    vessel = Canvas()
    vessel.shape(CRIMSON, FOOT, weight=6)
    vessel.brush(GOLD, 8, "-78,196 0,214 78,196", pressure=(0.6, 1, 0.6))
    vessel.shape(CRIMSON, BOWL, weight=6)
    vessel.brush(VERMILION, 13, "-170,96 -110,140 -20,160")
    vessel.shape(GOLD, _oval(218), weight=5.5)
    vessel.shape(VERMILION, _oval(201, 1j), weight=3)
    with vessel.inside(_oval(201, 1j)):
        vessel.fill(CRIMSON, _oval(204))
        vessel.fill(VERMILION, _oval(198, 18 + 12j))
    vessel.brush(CORAL, 10, "176,-20 170,36 112,90")
    for colour, width in ((INK, 26), (YELLOW, 17)):
        for spine, pressure in KOTOBUKI:
            line = [point * 1.05 + 4j for point in curve(spine)]
            vessel.brush(colour, 1, line, pressure=[17 * share + width - 17 for share in pressure])
    return vessel
