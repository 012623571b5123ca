"""Who is at their device, as the host sees it. A last will or a long silence only raises the question."""

from ui.relay.endpoint import IDLE_CALL, PATIENCE

_SILENCE = 2 * IDLE_CALL + PATIENCE


class Presence:
    def __init__(self) -> None:
        self._heard_at: dict[str, float] = {}
        self._called_at: dict[str, float] = {}

    def heard(self, key: str, now: float) -> None:
        self._heard_at[key] = now
        self._called_at.pop(key, None)

    def called(self, key: str, now: float) -> None:
        self._called_at.setdefault(key, now)

    def is_there(self, key: str) -> bool:
        """Whether a guest has been heard on this line, and nothing has raised a doubt since."""
        return key in self._heard_at and key not in self._called_at

    def is_silent(self, key: str, now: float) -> bool:
        """Whether a guest has been silent for so long that it is time to call them."""
        return key not in self._called_at and now - self._heard_at.get(key, 0) > _SILENCE

    def is_awaited(self, key: str, now: float) -> bool:
        return key in self._called_at and not self.is_away(key, now)

    def is_away(self, key: str, now: float) -> bool:
        return now - self._called_at.get(key, now) >= PATIENCE
