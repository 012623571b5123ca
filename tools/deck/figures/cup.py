"""The shallow lacquer sake cup, seen from above to show the 寿 in its bowl. The origin is the middle of its mouth."""

from tools.deck.brush import Pressure
from tools.deck.geometry import Line, Point, circle, curve
from tools.deck.palette import CORAL, CRIMSON, GOLD, INK, VERMILION, YELLOW
from tools.deck.svg import Canvas

FORESHORTENING = 0.5
BOWL = "-214,14! -170,78 -90,118 0,128 90,118 170,78 214,14!"
FOOT = "-58,110! -58,134 -63,154! 0,166 63,154! 58,134 58,110!"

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
    vessel.brush(GOLD, 8, "-58,147 0,158 58,147", pressure=(0.6, 1, 0.6))
    vessel.shape(CRIMSON, BOWL, weight=6)
    vessel.shape(GOLD, _oval(218), weight=5.5)
    vessel.shape(VERMILION, _oval(201, 1j), weight=3)
    with vessel.inside(_oval(201, 1j)):
        vessel.fill(CRIMSON, _oval(204))
        vessel.fill(VERMILION, _oval(198, 18 + 12j))
    vessel.brush(CORAL, 10, "176,-16 170,28 112,70")
    for colour, offset in ((INK, 4 + 5j), (YELLOW, 1j)):
        for spine, pressure in KOTOBUKI:
            laid_flat = [complex(point.real, point.imag * 0.8) + offset for point in curve(spine)]
            vessel.brush(colour, 17, laid_flat, pressure=pressure)
    return vessel
