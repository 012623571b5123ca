"""The canvas: what is painted later covers what was painted before."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tools.deck.brush import SWELL, Pressure, stroke, swollen
from tools.deck.geometry import Figure, Line, Point, clockwise, curve, loop
from tools.deck.palette import INK
from tools.deck.pathdata import path_data

OUTLINE_WEIGHT = 5.0


@dataclass
class _Path:
    attributes: str
    closed: bool
    lines: list[Line] = field(default_factory=list)

    def __str__(self) -> str:
        return f'<path {self.attributes} d="{path_data(self.lines, closed=self.closed)}"/>'


@dataclass
class _Use:
    motif: "Canvas"
    attributes: str


@dataclass
class _Clip:
    outlines: list[Line]


def _transform(at: Point, angle: float, scale: float, flip: bool, squash: float) -> str:
    x, y = round(at.real), round(at.imag)
    across, along = round(scale * squash * (-1 if flip else 1), 2), round(scale, 2)
    turn = f"rotate({round(angle)})" if round(angle) else ""
    factors = f"{across:g}" if across == along else f"{across:g} {along:g}"
    size = "" if factors == "1" else "scale({})".format(re.sub(r"\b0\.", ".", factors))
    if turn or size:
        return f' transform="{f"translate({x} {y})" if x or y else ""}{turn}{size}"'
    return f' x="{x}" y="{y}"' if x or y else ""


class Canvas:
    """A card, or a motif to stamp on one. Draw a motif about the origin, growing upwards."""

    def __init__(self) -> None:
        self._items: list[_Path | _Use | _Clip | str] = []

    def _add(self, attributes: str, lines: list[Line], *, closed: bool) -> None:
        last = self._items[-1] if self._items else None
        if isinstance(last, _Path) and last.attributes == attributes:
            last.lines += lines
        elif lines:
            self._items.append(_Path(attributes, closed, lines))

    def fill(self, colour: str, *shapes: Figure) -> None:
        """Flat colour with no outline."""
        # Overlapping shapes in one path must wind the same way, or they cut holes in each other.
        self._add(f'fill="{colour}"', [clockwise(loop(shape)) for shape in shapes], closed=True)

    def shape(self, colour: str, *shapes: Figure, weight: float = OUTLINE_WEIGHT, ink: str = INK) -> None:
        """Flat colour with a swelling ink line outside it. Shapes given together share one silhouette."""
        self.fill(ink, *(swollen(shape, weight) for shape in shapes))
        self.fill(colour, *shapes)

    def brush(self, colour: str, width: float, *spines: Figure, pressure: Pressure = SWELL) -> None:
        self.fill(colour, *(stroke(spine, width, pressure) for spine in spines))

    def pen(self, colour: str, width: float, *spines: Figure) -> None:
        """Even lines at half the bytes of a brush's, for hatching too fine to show a taper."""
        attributes = f'fill="none" stroke="{colour}" stroke-width="{width:g}"'
        self._add(attributes, [curve(spine) for spine in spines], closed=False)

    def stamp(
        self,
        motif: "Canvas",
        at: Point = 0j,
        angle: float = 0,
        scale: float = 1,
        *,
        flip: bool = False,
        squash: float = 1,
        colour: str | None = None,
    ) -> None:
        """Print a motif, which is stored once a card however often it is used.

        `squash` narrows it, as if seen aslant; `colour` inks whatever it painted in "currentColor".
        """
        tint = f' color="{colour}"' if colour else ""
        self._items.append(_Use(motif, _transform(at, angle, scale, flip, squash) + tint))

    @contextmanager
    def inside(self, *shapes: Figure) -> Iterator[None]:
        """Clip everything painted in the block to these shapes."""
        self._items.append(_Clip([clockwise(loop(shape)) for shape in shapes]))
        yield
        self._items.append("</g>")

    def markup(self) -> str:
        """The elements of the picture, preceded by the definitions that they need."""
        definitions: list[str] = []
        names: dict[Canvas, str] = {}

        def define(tag: str, content: str) -> str:
            name = f"{len(definitions):x}"
            definitions.append(f'<{tag} id="m{name}">{content}</{tag}>')
            return f"#m{name}"

        def write(item: _Path | _Use | _Clip | str) -> str:
            if isinstance(item, _Use):
                if item.motif not in names:
                    names[item.motif] = define("g", "".join(map(write, item.motif._items)))
                return f'<use href="{names[item.motif]}"{item.attributes}/>'
            if isinstance(item, _Clip):
                name = define("clipPath", f'<path d="{path_data(item.outlines)}"/>')
                return f'<g clip-path="url({name})">'
            return str(item)

        body = "".join(map(write, self._items))
        return f"<defs>{''.join(definitions)}</defs>{body}" if definitions else body
