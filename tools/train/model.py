"""The network of `master.network` in PyTorch, for many positions at once."""

# Numba is installed only for training, so its decorators have no types here.
# mypy: allow-untyped-decorators

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np
import torch
from numpy.typing import NDArray

from hanafuda.players.fast.layout import FIELD_BITS, USUAL_WEIGHT, Shape
from hanafuda.players.master import outputs
from hanafuda.players.master.features import Features
from hanafuda.players.master.network import FIRST_SCALE, LATER_SCALE, Weights

Array = NDArray[Any]
_END, _STRENGTH, _ROWS = range(3)
"""The places in an entry of `Inputs.table`: where it ends (0 until it is read), its strength, and its first row."""
_LONGEST_ENTRY = _ROWS + 7
_MOST_CHANGED = 10
_FORK_WEIGHT = 4
"""How much an error in a fork's difference counts, beside one in a value. It has less noise, and decides moves."""
_SCALES = np.array(outputs.SCALES, np.float32)


class Lessons(NamedTuple):
    """Positions as codes, with the outputs that they should have."""

    codes: Array
    targets: Array

    def take(self, picks: Array) -> "Lessons":
        return Lessons(self.codes.take(picks, 0), self.targets.take(picks, 0))


class Inputs:
    """The input rows of each code of each field. `Features` is asked when a code is first met."""

    def __init__(self, shape: Shape) -> None:
        self._shape, self.features = shape, Features(shape)
        fields = shape.fields + shape.rule_fields
        self.table = np.zeros((fields, 1 << FIELD_BITS, _LONGEST_ENTRY), np.int16)
        self.is_met = np.zeros(self.features.count, np.bool_)

    def rule_codes(self, rule_numbers: Sequence[int]) -> Array:
        return _codes(rule_numbers, self._shape.rule_fields)

    def codes(self, positions: Sequence[int], rule_codes: Array) -> Array:
        codes = np.concatenate([_codes(positions, self._shape.fields), rule_codes], axis=1)
        for field, code in _unread(codes, self.table):
            rows, strength = self.features.read(field, code)
            self.table[field, code, : _ROWS + len(rows)] = _ROWS + len(rows), USUAL_WEIGHT * strength, *rows
            self.is_met[rows] = True
        return codes


class Model:
    def __init__(self, inputs: Inputs, wide: int, narrow: int) -> None:
        self.inputs = inputs
        self.first = 0.03 * torch.randn(inputs.features.count, wide)
        self.first.grad = torch.zeros_like(self.first)
        self.later = [_layer(wide, narrow), _layer(narrow, outputs.COUNT)]

    @classmethod
    def load(cls, inputs: Inputs, file: Path) -> "Model":
        weights = Weights.decode(file.read_bytes())
        model = cls(inputs, weights.wide, weights.narrow)
        model.first.copy_(torch.tensor(weights.first).view_as(model.first) / FIRST_SCALE)
        inputs.is_met |= model.first.any(1).numpy()
        for layer, stored in zip(model.later, (weights.second, weights.third), strict=True):
            layer.data.copy_(torch.tensor(stored).view_as(layer) / LATER_SCALE)
        return model

    @property
    def layers(self) -> list[torch.Tensor]:
        return [self.first, *self.later]

    def copy(self) -> "Model":
        twin = Model(self.inputs, self.first.shape[1], self.later[0].shape[1])
        twin.approach(self, 1)
        return twin

    def save(self, file: Path) -> None:
        # Rows that no position used hold only their random start; as zeros they take no room.
        first = self.first * torch.from_numpy(self.inputs.is_met)[:, None] * FIRST_SCALE
        layers = [layer.round().int().flatten().tolist() for layer in (first, *(x * LATER_SCALE for x in self.later))]
        file.write_bytes(Weights(self.first.shape[1], self.later[0].shape[1], *layers).encode())

    def __call__(self, codes: Array) -> Array:
        """Return the outputs, in the network's units."""
        with torch.no_grad():
            return np.asarray(self._later_layers(self._sums(codes)).numpy() * _SCALES)

    def set_gradients(self, values: Lessons, forks: Lessons) -> None:
        """Set the gradients of one batch's squared error: in each value, and in the difference within each fork."""
        codes, targets = (
            np.concatenate([one, pairs.reshape(-1, one.shape[1])]) for one, pairs in zip(values, forks, strict=True)
        )
        sums, count = self._sums(codes).requires_grad_(), len(values.codes)
        errors = self._later_layers(sums) - torch.from_numpy(targets / _SCALES)
        differences = errors[count::2] - errors[count + 1 :: 2]
        for layer in self.later:
            layer.grad = None
        ((errors[:count].square().sum() + _FORK_WEIGHT * differences.square().sum()) / count).backward()
        gradient = self.first.grad.zero_().numpy()
        _scatter(codes, self.inputs.table, sums.grad.numpy(), gradient)

    def approach(self, other: "Model", share: float) -> None:
        for own, theirs in zip(self.layers, other.layers, strict=True):
            own.data.lerp_(theirs.data, share)

    def clamp(self) -> None:
        for layer in self.layers:
            layer.data.clamp_(-1, 1)

    def _sums(self, codes: Array) -> torch.Tensor:
        return torch.from_numpy(_gather(codes, self.inputs.table, self.first.numpy()))

    def _later_layers(self, values: torch.Tensor) -> torch.Tensor:
        for layer in self.later:
            values = torch.addmm(layer[-1], values.relu(), layer[:-1])
        return values


def _layer(inputs: int, units: int) -> torch.Tensor:
    """Return a layer's weights, with the bias as one more row."""
    return (torch.randn(inputs + 1, units) * inputs**-0.5).requires_grad_()


def _codes(packed: Sequence[int], fields: int) -> Array:
    size = fields * FIELD_BITS // 8
    return np.frombuffer(b"".join([one.to_bytes(size, "little") for one in packed]), "<u2").reshape(-1, fields)


# The first layer is sparse, and these loops are several times quicker at it than PyTorch's `embedding_bag`.


@numba.njit(cache=True)
def _unread(codes: Array, table: Array) -> set[tuple[int, int]]:
    unread = set()
    for sample in range(len(codes)):
        for field in range(codes.shape[1]):
            code = codes[sample, field]
            if (sample == 0 or code != codes[sample - 1, field]) and not table[field, code, _END]:
                unread.add((field, int(code)))
    return unread


@numba.njit(cache=True, fastmath=True)
def _gather(codes: Array, table: Array, weights: Array) -> Array:
    sums = np.empty((len(codes), weights.shape[1]), np.float32)
    running = np.zeros((1, weights.shape[1]), np.float32)
    for sample in range(len(codes)):
        # The options of one hand follow each other, and differ in few fields.
        changed = 0
        for field in range(codes.shape[1]):
            changed += codes[sample, field] != codes[sample - 1, field]
        starts_afresh = sample == 0 or changed > _MOST_CHANGED
        if starts_afresh:
            running[:] = 0
        for field in range(codes.shape[1]):
            code, before = codes[sample, field], codes[sample - 1, field]
            if not starts_afresh and code != before:
                for place in range(_ROWS, table[field, before, _END]):
                    _add(running, 0, weights, table[field, before, place], -table[field, before, _STRENGTH])
            if starts_afresh or code != before:
                for place in range(_ROWS, table[field, code, _END]):
                    _add(running, 0, weights, table[field, code, place], table[field, code, _STRENGTH])
        for unit in range(weights.shape[1]):
            sums[sample, unit] = running[0, unit]
    return sums


@numba.njit(cache=True, fastmath=True)
def _scatter(codes: Array, table: Array, by_sample: Array, by_row: Array) -> None:
    for sample in range(len(codes)):
        for field in range(codes.shape[1]):
            code = codes[sample, field]
            for place in range(_ROWS, table[field, code, _END]):
                _add(by_row, table[field, code, place], by_sample, sample, table[field, code, _STRENGTH])


@numba.njit(inline="always")
def _add(target: Array, into: int, source: Array, row: int, strength: int) -> None:
    factor = np.float32(strength / USUAL_WEIGHT)
    for unit in range(target.shape[1]):
        target[np.uint32(into), unit] += factor * source[np.uint32(row), unit]
