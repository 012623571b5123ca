"""Lines that swell and taper, returned as outlines to be filled."""

import math
from collections.abc import Sequence

from tools.deck.geometry import (
    SAMPLE_SPACING,
    Figure,
    Line,
    Point,
    Track,
    clockwise,
    dot,
    heading,
    loop,
    placed,
    spread,
    unit,
)

# Pressure: shares of the full width, at even steps from a stroke's start to its end.
Pressure = Sequence[float]
SWELL: Pressure = (0, 0.8, 1, 0.7, 0)
TAPER: Pressure = (1, 0.85, 0.55, 0)
LIMB: Pressure = (1, 0.72, 0.45)
EVEN: Pressure = (1, 1)

SHADED_SIDE = heading(150)


def _pressure_at(pressure: Pressure, t: float) -> float:
    padded = [2 * pressure[0] - pressure[1], *pressure, 2 * pressure[-1] - pressure[-2]]
    position = t * (len(pressure) - 1)
    index = min(int(position), len(pressure) - 2)
    u = position - index
    a, b, c, d = padded[index : index + 4]
    return max(0, b + u * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a))) / 2)


def _round_end(centre: Point, left: Point) -> Line:
    if abs(left) < 1.5:
        return []
    return [placed([left], centre, angle)[0] for angle in range(15, 180, 15)]


def stroke(spine: Figure, width: float, pressure: Pressure = SWELL) -> Line:
    """The outline of one pull of the brush: also a stem, a leaf, a feather or a leg."""
    track = Track(spine)
    steps = spread(0, 1, max(12, round(track.length / SAMPLE_SPACING)))
    ribs = [(track.at(t), track.direction(t) * -0.5j * width * _pressure_at(pressure, t)) for t in steps]
    return [
        *(centre + left for centre, left in ribs),
        *_round_end(*ribs[-1]),
        *(centre - left for centre, left in reversed(ribs)),
        *_round_end(ribs[0][0], -ribs[0][1]),
    ]


def swollen(figure: Figure, weight: float) -> Line:
    """The outer edge of an ink line round a shape: heavy on the shaded side, and never quite even."""
    line = clockwise(loop(figure))
    line = [point for index, point in enumerate(line) if abs(point - line[index - 1]) > 0.01]

    def push(point: Point, normal: Point) -> Point:
        waver = math.sin(point.real / 31 + point.imag / 43)
        return normal * weight * (1 + 0.38 * dot(normal, SHADED_SIDE) + 0.16 * waver)

    edge: Line = []
    for index, point in enumerate(line):
        arriving, leaving = unit(point - line[index - 1]), unit(line[(index + 1) % len(line)] - point)
        outward, straightness = unit(arriving + leaving) * -1j, dot(arriving, leaving)
        if straightness > 0.8:
            edge.append(point + push(point, outward))
            continue
        mitre = min(2.2, 1 / max(0.1, math.sqrt(abs(1 + straightness) / 2)))
        convex = dot(arriving * 1j, leaving) > -0.01
        apex = [point + push(point, unit(arriving - leaving)) * mitre] if convex else []
        edge += [point + push(point, arriving * -1j), *apex, point + push(point, leaving * -1j)]
    return edge
