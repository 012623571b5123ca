"""Turns dense lines into short SVG path data: as few curves as fit, in whole relative coordinates."""

import math
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from tools.deck.geometry import Line, Point, cubic_at, dot, unit

TOLERANCE = 0.8
CORNER_COSINE = 0.75
FIT_SAMPLES = 24

# The points after the pen's: one for a straight line, two for a quadratic curve, three for a cubic.
Segment = tuple[Point, ...]


def _snapped(point: Point, grid: int = 1) -> Point:
    return complex(round(point.real * grid) / grid, round(point.imag * grid) / grid)


def _quadratic_handles(line: Line, times: list[float]) -> tuple[Point, Point]:
    pull, weight = 0j, 1e-12
    for point, t in zip(line, times, strict=True):
        s = 1 - t
        pull += 2 * s * t * (point - s * s * line[0] - t * t * line[-1])
        weight += 4 * s * s * t * t
    return (line[0] + 2 * pull / weight) / 3, (line[-1] + 2 * pull / weight) / 3


def _cubic_handles(line: Line, times: list[float]) -> tuple[Point, Point]:
    aa = ab = bb = 0.0
    pull_a = pull_b = 0j
    for point, t in zip(line, times, strict=True):
        s = 1 - t
        a, b = 3 * s * s * t, 3 * s * t * t
        rest = point - s * s * s * line[0] - t * t * t * line[-1]
        aa, ab, bb = aa + a * a, ab + a * b, bb + b * b
        pull_a, pull_b = pull_a + a * rest, pull_b + b * rest
    determinant = aa * bb - ab * ab
    if determinant < 1e-9:
        return _quadratic_handles(line, times)
    return (bb * pull_a - ab * pull_b) / determinant, (aa * pull_b - ab * pull_a) / determinant


def _one_segment(line: Line) -> Segment | None:
    start, end = line[0], line[-1]
    distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(line))]
    even = [distance / distances[-1] for distance in distances]
    stride = 1 + len(line) // FIT_SAMPLES
    line, even = [*line[:-1:stride], end], [*even[:-1:stride], 1]
    if all(abs(start + (end - start) * t - p) < TOLERANCE / 2 for p, t in zip(line, even, strict=True)):
        return (end,)
    for solve in (_quadratic_handles, _cubic_handles):
        times = even
        previous = math.inf
        for _ in range(6):
            first, second = solve(line, times)
            misses = [p - cubic_at(start, first, second, end, t) for p, t in zip(line, times, strict=True)]
            worst = max(map(abs, misses))
            if worst < TOLERANCE:
                return ((3 * first - start) / 2, end) if solve is _quadratic_handles else (first, second, end)
            if worst > min(8, previous * 0.9):
                break
            previous = worst
            # Slide each sample to the nearest place on the curve, and fit again.
            speeds = [
                3 * ((1 - t) * ((1 - t) * (first - start) + 2 * t * (second - first)) + t * t * (end - second))
                for t in times
            ]
            times = [
                min(1, max(0, t + dot(miss, speed) / (dot(speed, speed) + 1)))
                for t, miss, speed in zip(times, misses, speeds, strict=True)
            ]
    return None


def _segments(run: Line) -> Iterator[Segment]:
    while len(run) > 1:
        best: Segment = (run[1],)
        fits, fails, trial = 2, len(run) + 1, len(run)
        while fails - fits > 1 + fits // 8:
            if segment := _one_segment(run[:trial]):
                best, fits = segment, trial
            else:
                fails = trial
            trial = (fits + fails) // 2
        yield best
        run = run[fits - 1 :]


def _smooth_runs(line: Line) -> Iterator[Line]:
    start = 0
    for index in range(1, len(line) - 1):
        arriving, leaving = line[index] - line[index - 1], line[index + 1] - line[index]
        # A long step is the side of a polygon: it has no samples to hold a curve straight.
        if dot(unit(arriving), unit(leaving)) < CORNER_COSINE or max(abs(arriving), abs(leaving)) > 12:
            yield line[start : index + 1]
            start = index
    yield line[start:]


def _command(letter: str, offsets: Iterable[Point]) -> str:
    return letter + " ".join(f"{int(p.real)} {int(p.imag)}" for p in offsets).replace(" -", "-")


def path_data(lines: Iterable[Line], *, closed: bool = True) -> str:
    commands: list[str] = []
    pen = 0j
    for raw in lines:
        # Snapping first hides the last-digit differences between one platform's sines and another's.
        fine = [_snapped(point, 64) for point in ([*raw, raw[0]] if closed else raw)]
        line = [fine[0], *(b for a, b in pairwise(fine) if a != b)]
        start = _snapped(line[0])
        commands.append(_command("m", [start - pen]))
        pen = start
        for run in _smooth_runs(line):
            for segment in _segments(run):
                offsets = [_snapped(point) - pen for point in segment]
                if any(offsets):
                    commands.append(_command("lqc"[len(offsets) - 1], offsets))
                pen += offsets[-1]
    return "".join(commands)
