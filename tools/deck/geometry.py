"""Points and lines. A point is a complex number, x right and y down; a line is a dense list of points.

Angles are degrees clockwise from straight up, the way a plant grows.
"""

import cmath
import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

Point = complex
Line = list[Point]
# Text such as "0,0 40,-30! 90,0" is a smooth curve through those points, with a corner at each "!".
Figure = str | Sequence[Point]

SAMPLE_SPACING = 3


def heading(angle: float) -> Point:
    return cmath.rect(1, math.radians(angle - 90))


def angle_of(direction: Point) -> float:
    return math.degrees(cmath.phase(direction * 1j))


def unit(vector: Point) -> Point:
    return vector / abs(vector) if vector else 0j


def dot(a: Point, b: Point) -> float:
    return a.real * b.real + a.imag * b.imag


def cubic_at(start: Point, first: Point, second: Point, end: Point, t: float) -> Point:
    s = 1 - t
    return s * s * s * start + 3 * s * s * t * first + 3 * s * t * t * second + t * t * t * end


def spline(knots: Sequence[Point], corners: Sequence[int] = (), *, closed: bool = False) -> Line:
    """A smooth line through the knots, breaking at those whose index is in `corners`."""
    count = len(knots)

    def tangent(index: int) -> Point:
        if index in corners or (not closed and index in (0, count - 1)):
            return 0j
        return unit(unit(knots[index] - knots[index - 1]) + unit(knots[(index + 1) % count] - knots[index]))

    points: Line = []
    for index in range(count if closed else count - 1):
        following = (index + 1) % count
        start, end = knots[index], knots[following]
        chord, reach = unit(end - start), abs(end - start) * 0.35
        leaving, arriving = tangent(index), tangent(following)
        # A free end mirrors the tangent at the other end, so the span is an arc and does not go limp.
        leaving = leaving or chord * chord * arriving.conjugate() or chord
        arriving = arriving or chord * chord * leaving.conjugate()
        steps = max(6, round(abs(end - start) / SAMPLE_SPACING))
        first, second = start + leaving * reach, end - arriving * reach
        points += [cubic_at(start, first, second, end, step / steps) for step in range(steps)]
    return points if closed else [*points, knots[-1]]


def points(text: str) -> list[Point]:
    """The bare points of "x,y x,y ...", with no curve through them."""
    pairs = (word.rstrip("!").split(",") for word in text.split())
    return [complex(float(x), float(y)) for x, y in pairs]


def curve(figure: Figure, *, closed: bool = False) -> Line:
    if not isinstance(figure, str):
        return list(figure)
    corners = [index for index, word in enumerate(figure.split()) if word.endswith("!")]
    return spline(points(figure), corners, closed=closed)


def loop(figure: Figure) -> Line:
    return curve(figure, closed=True)


def circle(centre: Point, radius: float) -> Line:
    steps = max(24, round(radius * 2))
    return [centre + radius * heading(360 * step / steps) for step in range(steps)]


def placed(line: Line, at: Point = 0j, angle: float = 0, scale: float = 1, *, flip: bool = False) -> Line:
    """The line flipped left to right, scaled and turned about the origin, then moved to `at`."""
    turn = cmath.rect(scale, math.radians(angle))
    return [at + turn * (-point.conjugate() if flip else point) for point in line]


def clockwise(outline: Line) -> Line:
    area = math.fsum((a.conjugate() * b).imag for a, b in pairwise([*outline, outline[0]]))
    return outline if area >= 0 else outline[::-1]


def spread(start: float, stop: float, count: int) -> list[float]:
    """Evenly spaced values, both ends included."""
    return [start + (stop - start) * index / max(1, count - 1) for index in range(count)]


class Track:
    """A line measured by length, for setting things along it: `t` is 0 at its start and 1 at its end."""

    def __init__(self, figure: Figure) -> None:
        self.line = curve(figure)
        self._distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(self.line))]
        self.length = self._distances[-1]

    def at(self, t: float) -> Point:
        distance = min(max(t, 0), 1) * self.length
        index = min(bisect_right(self._distances, distance), len(self.line) - 1)
        before, after = self._distances[index - 1], self._distances[index]
        share = (distance - before) / (after - before) if after > before else 0
        return self.line[index - 1] + (self.line[index] - self.line[index - 1]) * share

    def direction(self, t: float) -> Point:
        step = 1.5 / self.length
        return unit(self.at(t + step) - self.at(t - step))

    def angle(self, t: float) -> float:
        return angle_of(self.direction(t))

    def beside(self, t: float, distance: float) -> Point:
        """The point that far to the right of the line, facing along it."""
        return self.at(t) + self.direction(t) * 1j * distance

    def part(self, start: float, stop: float) -> Line:
        steps = max(8, round(abs(stop - start) * self.length / SAMPLE_SPACING))
        return [self.at(t) for t in spread(start, stop, steps)]
