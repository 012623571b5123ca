"""What every game's options have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, ClassVar, Self

from hanafuda.engine.parsing import known_name, read
from hanafuda.errors import InvalidInput


class Rules:
    """A frozen dataclass of options, each with a default. A link chooses only a preset, the players and the months."""

    game: ClassVar[str]
    presets: ClassVar[tuple[str, ...]] = ()
    seatings: ClassVar[tuple[int, ...]]
    """The numbers of players."""
    lengths: ClassVar[Sequence[int]] = ()
    """What the option `months` may be, where there is one."""

    players: int

    # Yaku tables are looked up by their rules at every move, so the hash is kept. A slot keeps it out of `vars`.
    __slots__ = ("_hash",)
    _hash: int

    def __init_subclass__(cls) -> None:
        cls.__hash__ = Rules.__hash__  # type: ignore[method-assign]  # or `dataclass` would write its own

    def __hash__(self) -> int:
        try:
            return self._hash
        except AttributeError:
            object.__setattr__(self, "_hash", hash(frozenset(vars(self).items())))
            return self._hash

    def __getstate__(self) -> dict[str, Any]:
        """Leave the hash out of a copy, since another process hashes text in another way."""
        return vars(self)

    def options(self) -> dict[str, Any]:
        """Return the options by name, as in a record."""
        return asdict(self)  # type: ignore[call-overload,no-any-return]

    def changed(self, changes: Mapping[str, object]) -> Self:
        """Return these rules with changes, given as in a record. An option that is a table keeps its other entries."""
        return read(type(self), _merged(self.options(), changes, "unknown rule"))

    @property
    def preset(self) -> str | None:
        """The preset that these rules are, if they are one."""
        return None

    @classmethod
    def seatings_of(cls, preset: str | None) -> tuple[int, ...]:
        return cls.seatings

    @classmethod
    def usual(cls, preset: str | None = None, players: int | None = None) -> Self:
        if preset is not None:
            raise InvalidInput(f"{cls.game} has no presets")
        return cls(**({} if players is None else {"players": players}))


def _merged(old: dict[str, Any], changes: Mapping[str, object], complaint: str) -> dict[str, object]:
    merged = dict(old)
    for written, new in changes.items():
        name = known_name(written, old, complaint)
        is_table = isinstance(old[name], dict) and isinstance(new, dict)
        merged[name] = _merged(old[name], read(dict, new), f"{name} has no") if is_table else new
    return merged


class ConflictingRules(InvalidInput):
    """Options that cannot stand together. `conflict` is the game's word for why."""

    def __init__(self, conflict: str, detail: str) -> None:
        super().__init__(detail)
        self.conflict = conflict
