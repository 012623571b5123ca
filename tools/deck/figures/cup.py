"""The lacquer sake cup, tipped to show the 寿 in its bowl. The origin is the middle of its mouth."""

from tools.deck.brush import Pressure
from tools.deck.geometry import Line, Point, circle, curve
from tools.deck.palette import CORAL, CRIMSON, GOLD, INK, VERMILION, YELLOW
from tools.deck.svg import Canvas

FORESHORTENING = 0.64
BOWL = "-214,14! -176,100 -96,158 0,174 96,158 176,100 214,14!"
FOOT = "-74,150! -76,180 -84,204! 0,224 84,204! 76,180 74,150!"

# In writing order: three bars, the sweep through them, then the bar, hook and dot of 寸.
KOTOBUKI: tuple[tuple[str, Pressure], ...] = (
    ("-62,-60 -44,-57 10,-64 66,-73", (0.1, 1, 0.7, 0.65, 0.95, 0.8)),
    ("-52,-29 -36,-27 6,-33 52,-40", (0.1, 0.85, 0.6, 0.55, 0.85, 0.6)),
    ("-112,6 -90,9 0,-4 88,-10 114,-4", (0.1, 1.15, 0.75, 0.6, 0.75, 1.25, 0.7)),
    ("-6,-102 3,-86 -10,-30 -48,42 -112,88", (0.2, 1.3, 0.95, 0.95, 0.95, 0.65, 0)),
    ("-22,36 -6,37 44,29 96,28", (0.1, 0.85, 0.6, 0.65, 1.05, 0.7)),
    ("44,4 52,16 54,56 48,98", (0.2, 1, 0.8, 0.9, 1.15, 0.9)),
    ("48,98 34,96 16,88", (1, 0.7, 0)),
    ("-16,50 -1,55 10,65", (0, 0.9, 1.1)),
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
    for spine, pressure in KOTOBUKI:
        vessel.brush(INK, 20, [point + 4 + 6j for point in curve(spine)], pressure=pressure)
    for spine, pressure in KOTOBUKI:
        vessel.brush(YELLOW, 19, [point + 2j for point in curve(spine)], pressure=pressure)
    return vessel
