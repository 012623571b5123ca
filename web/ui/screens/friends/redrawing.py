"""Draws the page once for a run of changes."""

from collections.abc import Callable

from ui.base.shell import Shell


class Redrawing:
    def __init__(self, shell: Shell, before: Callable[[], None] = lambda: None) -> None:
        """`before` is work that a change may call for, but that must not be done in the middle of it."""
        self.has_ended = False
        self._shell, self._before, self._is_due = shell, before, False

    def ask(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._shell.page.spawn(self._draw())

    def note_drawn(self) -> None:
        """Note that the page has been drawn meanwhile, for another reason."""
        self._is_due = False

    async def _draw(self) -> None:
        if not self.has_ended:
            self._before()
        is_due, self._is_due = self._is_due, False
        if is_due and not self.has_ended:
            self._shell.draw()
