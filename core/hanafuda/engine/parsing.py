"""Reads parsed JSON into typed values, with errors that say where and why.

The core has no dependencies in the browser, so it cannot leave this to a validation library.
"""

import dataclasses
import functools
import json
import reprlib
from collections.abc import Callable, Collection, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import Any, SupportsIndex, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from hanafuda.engine.cards import Card
from hanafuda.engine.moves import Move
from hanafuda.errors import InvalidInput, NewerFormat

T = TypeVar("T")
Variants = Mapping[str, type]
"""A table of classes by their tags."""

_PLAIN = {int: "a whole number", str: "text", bool: "true or false", dict: "an object", list: "a list"}
# Python refuses to print a number of some thousand digits, and sums of these stay far below that.
_MOST_DIGITS = 100
_TOO_LARGE = 10**_MOST_DIGITS


def parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except RecursionError:
        raise InvalidInput("broken JSON: it is nested too deeply") from None
    except ValueError as error:
        raise InvalidInput(f"broken JSON: {error}") from None


def read(shape: type[T], data: object, where: str = "", variants: Variants | None = None) -> T:
    """Read a dataclass, a named tuple, an enum, a move, a tuple, an `X | None` or a plain JSON type.

    Keys that a class does not have are ignored. Where it has subclasses among `variants`, the key `type` says which.
    """
    return cast(T, _read(shape, data, where, variants or {}))


def conform(options: object) -> None:
    """Hold a frozen dataclass that was made in Python to its annotations, and turn text into its enums."""
    hints = _hints(type(options))
    for name, value in vars(options).copy().items():
        if isinstance(value, dict) and dataclasses.is_dataclass(hints[name]):
            value = {known_name(key, fields_of(hints[name]), f"{name} has no"): item for key, item in value.items()}
        object.__setattr__(options, name, _read(hints[name], value, name, {}))


def known_name(written: object, names: Collection[str], complaint: str) -> str:
    """Return the field that a person means, who may write it as an id: `ame_shiko` for `ame-shiko`."""
    name = str(written).replace("-", "_")
    require(name in names, f"{complaint} {written!r}: there are {', '.join(names)}")
    return name


def _read(shape: Any, data: object, where: str, variants: Variants) -> object:  # noqa: ANN401 - any annotation
    if shape is Card or shape is Move:
        text = data if isinstance(data, str) else read(str, data, where)
        try:
            return Card(text) if shape is Card else Move.parse(text)
        except InvalidInput as error:
            raise InvalidInput(f"{where}: {error}") from None
    origin = get_origin(shape) or shape
    if origin is float:
        if isinstance(data, bool) or not isinstance(data, int | float) or not abs(data) < _TOO_LARGE:
            raise _expected("a number", data, where)
        return float(data)
    if origin is int and not isinstance(data, int) and isinstance(data, SupportsIndex):
        data = data.__index__()  # such as NumPy's integers
    if origin in _PLAIN:
        if not isinstance(data, origin) or (origin is int and isinstance(data, bool)):
            raise _expected(_PLAIN[origin], data, where)
        if isinstance(data, int) and abs(data) >= _TOO_LARGE:
            raise InvalidInput(f"{where} has more than {_MOST_DIGITS} digits")
        return data
    if origin in (UnionType, Union):
        (present,) = (option for option in get_args(shape) if option is not NoneType)
        return None if data is None else _read(present, data, where, variants)
    if origin is tuple:
        items, shapes = data if isinstance(data, tuple) else read(list, data, where), get_args(shape)
        if shapes[-1] is ...:
            shapes = shapes[:1] * len(items)
        require(len(items) == len(shapes), f"{where} must have {len(shapes)} entries, not {len(items)}")
        return tuple(_read(shapes[index], item, f"{where}[{index}]", variants) for index, item in enumerate(items))
    if issubclass(shape, Enum):
        if data not in list(shape):
            raise _expected("one of " + ", ".join(member.value for member in shape), data, where)
        return shape(data)
    if isinstance(data, shape):
        return data
    return _read_fields(shape, read(dict, data, where), f"{where}." if where else "", variants)


def _read_fields(shape: type, data: dict[str, object], prefix: str, variants: Variants) -> object:
    if tags := [tag for tag, kind in variants.items() if kind is not shape and issubclass(kind, shape)]:
        tags += (tag for tag, kind in variants.items() if kind is shape)
        if data.get("type") not in tags:
            raise _expected("one of " + ", ".join(tags), data.get("type"), f"{prefix}type")
        shape = variants[str(data["type"])]
    values = {}
    for name, has_default in fields_of(shape).items():
        if name in data:
            values[name] = _read(_hints(shape)[name], data[name], prefix + name, variants)
        elif not has_default:
            raise InvalidInput(f"{prefix}{name} is missing")
    return shape(**values)


def _fields_of(shape: Any) -> dict[str, bool]:  # noqa: ANN401 - a dataclass or a named tuple
    """Return each field's name, and whether it has a default."""
    if dataclasses.is_dataclass(shape):
        return {field.name: field.default is not dataclasses.MISSING for field in dataclasses.fields(shape)}
    return {name: name in shape._field_defaults for name in shape._fields}


fields_of: Callable[[type], dict[str, bool]] = functools.cache(_fields_of)
_hints: Callable[[type], dict[str, Any]] = functools.cache(get_type_hints)


def _expected(wanted: str, data: object, where: str) -> InvalidInput:
    found = json.dumps(data) if data is None or isinstance(data, bool) else reprlib.repr(data)
    return InvalidInput(f"{where + ': ' if where else ''}expected {wanted}, not {found}")


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise InvalidInput(complaint)


def require_between(name: str, value: int | None, lowest: int, highest: int) -> None:
    if value is None or (type(value) is int and lowest <= value <= highest):
        return
    if not lowest <= read(int, value, name) <= highest:
        raise InvalidInput(f"{name} must be from {lowest} to {highest}, not {value}")


def require_version(data: object, newest: int) -> dict[str, object]:
    """Return the data as an object, if its `version` is one that this release reads."""
    fields = read(dict, data)
    version = read(int, fields.get("version"), "version")
    if version > newest:
        raise NewerFormat(f"format version {version} comes from a later release; this one reads up to {newest}")
    require(version >= 1, f"there is no format version {version}")
    return fields
