"""The back: gold on red lacquer, the same either way up."""

from tools.deck.frame import HEIGHT, WHOLE_CARD, WIDTH
from tools.deck.geometry import Line, circle, heading, placed, points
from tools.deck.palette import CRIMSON, GOLD
from tools.deck.svg import Canvas

DEEP_LACQUER = "#7f141b"
OLD_GOLD = "#c8702c"
CENTRE = complex(WIDTH, HEIGHT) / 2
RING_RADIUS = 62


def _overlaps(radius: float) -> list[Line]:
    """Shippō: the four lenses where a ring overlaps its neighbours."""
    arc = [radius * heading(angle) for angle in range(0, 90, 3)]
    lens = arc + [radius * (1 - 1j) - point for point in arc]
    return [placed(lens, angle=angle) for angle in range(0, 360, 90)]


def _panel(inset: float) -> Line:
    """A border about the origin, its corners scooped out."""
    across, down = WIDTH / 2 - inset, HEIGHT / 2 - inset
    corners = [complex(x.real * across, x.imag * down) for x in points("1,-1 1,1 -1,1 -1,-1")]
    return [
        corner + 30 * heading(270 + 90 * index - angle)
        for index, corner in enumerate(corners)
        for angle in range(0, 91, 10)
    ]


def _lattice() -> Canvas:
    ring = Canvas()
    ring.fill(DEEP_LACQUER, *_overlaps(RING_RADIUS))
    ring.fill(OLD_GOLD, "0,-13! 4,-4! 13,0! 4,4! 0,13! -4,4! -13,0! -4,-4!")
    row, lattice = Canvas(), Canvas()
    for column in range(-2, 3):
        row.stamp(ring, 2 * RING_RADIUS * column)
    for rank in range(-4, 5):
        lattice.stamp(row, 2j * RING_RADIUS * rank)
    return lattice


def _crest() -> Canvas:
    """The hanabishi in one ring of the lattice. In line only: a solid disc would pass for August's moon."""
    crest = Canvas()
    crest.fill(DEEP_LACQUER, circle(0j, 186))
    crest.pen(GOLD, 3, [*circle(0j, 186), -186j])
    crest.fill(CRIMSON, *_overlaps(172))
    crest.pen(GOLD, 6, *([*lens, lens[0]] for lens in _overlaps(172)))
    petal = Canvas()
    petal.fill(GOLD, "0,-5! -27,-32 -29,-48 -17,-55! -14,-70 0,-86! 14,-70 17,-55! 29,-48 27,-32")
    petal.brush(DEEP_LACQUER, 5, "0,-14 0,-60")
    for angle in range(0, 360, 90):
        crest.stamp(petal, angle=angle, scale=1.12)
    crest.fill(DEEP_LACQUER, circle(0j, 19))
    crest.fill(GOLD, circle(0j, 12))
    return crest


def card() -> Canvas:
    design = Canvas()
    border = _panel(52)
    with design.inside(border):
        design.stamp(_lattice())
    design.pen(GOLD, 6, [*border, border[0]])
    design.stamp(_crest())
    back = Canvas()
    back.fill(CRIMSON, WHOLE_CARD)
    back.stamp(design, CENTRE)
    return back
