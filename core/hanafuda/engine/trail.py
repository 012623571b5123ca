"""What a game gathers as it goes. A tuple would be copied at every move, and held again by every position."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    """A sequence that never changes. A longer one made from it shares its list, and sees more of that list."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._items = [*items]
        self._length = len(self._items)

    def plus(self, item: T) -> "Trail[T]":
        # An empty trail is a default that all games start from, and must not keep the first of them alive.
        items, length = self._items if self._length else [], self._length
        if len(items) == length:
            items.append(item)
        if items[length] is not item and items[length] != item:  # another game went on from here in another way
            items = [*items[:length], item]
        longer: Trail[T] = object.__new__(Trail)
        longer._items, longer._length = items, length + 1
        return longer

    def since(self, start: int) -> list[T]:
        return self._items[start : self._length]

    @property
    def last(self) -> T:
        return self._items[self._length - 1]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail) and self.since(0) == other.since(0)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type, tuple[list[T]]]:
        return Trail, (self.since(0),)

    def __repr__(self) -> str:
        return f"Trail({self.since(0)!r})"
