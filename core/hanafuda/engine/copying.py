"""`dataclasses.replace` and `functools.cached_property`, made lean for hands and games, which every move copies."""

from functools import cache, cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as replace

    derived = cached_property
else:
    _new, _set = object.__new__, object.__setattr__

    @cache
    def _derived_names(kind: type) -> list[str]:
        return [name for name in dir(kind) if isinstance(getattr(kind, name, None), derived | cached_property)]

    class derived:
        """A cached property that `replace` does not hand on. Unlike Python 3.11's own, it takes no lock."""

        def __init__(self, work_out):  # noqa: ANN001, ANN204 - typed as the original
            self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

        def __get__(self, value, kind=None):  # noqa: ANN001, ANN204
            return self if value is None else value.__dict__.setdefault(self._name, self._work_out(value))

    def replace(value, /, **changes):  # noqa: ANN001, ANN003, ANN201
        """Return a copy with these changes. The class must have no `__post_init__`."""
        copy, state = _new(kind := type(value)), {**value.__dict__, **changes}
        for name in _derived_names(kind):
            state.pop(name, None)
        _set(copy, "__dict__", state)
        return copy
