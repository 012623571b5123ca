"""A small network that foresees a hand's result, quick in pure Python.

A layer's weights for one input are packed side by side into one big integer, so that a single addition or
multiplication serves all the units at once.
"""

import functools
import struct
import zlib
from collections.abc import Callable, Sequence
from itertools import compress
from operator import getitem, mul
from pathlib import Path
from typing import NamedTuple

from hanafuda.players.fast.layout import Shape
from hanafuda.players.master import outputs
from hanafuda.players.master.features import Features

FIRST_SCALE, LATER_SCALE = 127, 512
"""The integers that stand for a weight of 1, which is the largest. With these, no sum overflows its lane."""
_WIDTHS = struct.Struct("<2H")


class Weights(NamedTuple):
    """A network's layers, row after row. A later layer's last row is its bias."""

    wide: int
    narrow: int
    first: Sequence[int]
    second: Sequence[int]
    third: Sequence[int]

    def encode(self) -> bytes:
        later = [*self.second, *self.third]
        numbers = struct.pack(f"<{len(later)}h{len(self.first)}b", *later, *self.first)
        return zlib.compress(_WIDTHS.pack(self.wide, self.narrow) + numbers, 9)

    @classmethod
    def decode(cls, file: bytes) -> "Weights":
        data = memoryview(zlib.decompress(file))
        wide, narrow = _WIDTHS.unpack_from(data)
        split = (wide + 1) * narrow
        layers = struct.Struct(f"<{split + (narrow + 1) * outputs.COUNT}h")
        later = layers.unpack_from(data, _WIDTHS.size)
        return cls(wide, narrow, data[_WIDTHS.size + layers.size :].cast("b"), later[:split], later[split:])


class _Lanes:
    """Signed numbers side by side in an integer."""

    def __init__(self, count: int, code: str) -> None:
        self._format = struct.Struct(f"<{count}{code}")
        self._top = 8 * struct.calcsize(code) - 1
        self.signs = sum(1 << (self._top + 1) * lane + self._top for lane in range(count))

    def pack(self, values: Sequence[int]) -> int:
        return (int.from_bytes(self._format.pack(*values), "little") ^ self.signs) - self.signs

    def rectified(self, raised: int) -> tuple[int, ...]:
        """Return the numbers, with 0 for the negative ones. `raised` has had `signs` added."""
        positive = raised & self.signs
        return self._format.unpack((raised & positive - (positive >> self._top)).to_bytes(self._format.size, "little"))


class _Memo(dict[int, int]):
    """A function's values, as a dictionary: looking one up is quicker than a cached call."""

    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, key: int) -> int:
        self[key] = value = self._function(key)
        return value


class Network:
    """The evaluator of one game."""

    foresees = True

    def __init__(self, shape: Shape, weights: Weights) -> None:
        self._features, self._weights = Features(shape), weights
        self._wide, self._narrow = _Lanes(weights.wide, "h"), _Lanes(weights.narrow, "i")
        self._codes, self._rule_codes = struct.Struct(f"<{shape.fields}H"), struct.Struct(f"<{shape.rule_fields}H")
        self._packed_rows = _Memo(lambda row: self._wide.pack(self._row(row)))
        sums = [_Memo(functools.partial(self._sum, field)) for field in range(shape.fields + shape.rule_fields)]
        self._sums, self._rule_sums = sums[: shape.fields], sums[shape.fields :]
        *self._second, bias = map(self._narrow.pack, _rows(weights.second, weights.narrow))
        self._second_bias = bias * FIRST_SCALE + self._narrow.signs

    def valuer(self, rule_numbers: int, worths: Sequence[float]) -> Callable[[int], float]:
        """Return a function that values a position under some rules, given what each output is worth."""
        scaled = [worth * scale / LATER_SCALE for worth, scale in zip(worths, outputs.SCALES, strict=True)]
        *last, last_bias = (sum(map(mul, row, scaled)) for row in _rows(self._weights.third, outputs.COUNT))
        last = [weight / (FIRST_SCALE * LATER_SCALE) for weight in last]
        rule_codes = self._rule_codes.unpack(rule_numbers.to_bytes(self._rule_codes.size, "little"))
        first_bias = sum(map(getitem, self._rule_sums, rule_codes), self._wide.signs)
        unpack, size, sums = self._codes.unpack, self._codes.size, self._sums
        second, second_bias = self._second, self._second_bias
        wide_of, narrow_of = self._wide.rectified, self._narrow.rectified

        def value(position: int) -> float:
            wide = wide_of(sum(map(getitem, sums, unpack(position.to_bytes(size, "little"))), first_bias))
            narrow = narrow_of(sum(map(mul, filter(None, wide), compress(second, wide)), second_bias))
            return float(sum(map(mul, narrow, last), last_bias))

        return value

    def _row(self, row: int) -> Sequence[int]:
        return self._weights.first[self._weights.wide * row : self._weights.wide * (row + 1)]

    def _sum(self, field: int, code: int) -> int:
        rows, strength = self._features.read(field, code)
        if strength == 1:
            return sum(map(self._packed_rows.__getitem__, rows))
        return sum(self._wide.pack([round(strength * weight) for weight in self._row(row)]) for row in rows)


def _rows(layer: Sequence[int], width: int) -> list[Sequence[int]]:
    return [layer[start : start + width] for start in range(0, len(layer), width)]


@functools.cache
def load(file: Path, shape: Shape) -> Network:
    return Network(shape, Weights.decode(file.read_bytes()))
