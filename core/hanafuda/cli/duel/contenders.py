"""The command's A and B: a level, a Python function, or an outside engine."""

import contextlib
import pkgutil
import re
import shutil
import signal
import sys
import traceback
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NoReturn

from hanafuda.bots.duels import MOST_HANDS, Bot, bot_for, play_round, require_most_hands
from hanafuda.bots.figures import Round
from hanafuda.bots.progress import Progress, Watcher
from hanafuda.cli import advice
from hanafuda.cli.duel.engine import Engine
from hanafuda.engine.moves import Move
from hanafuda.engine.parsing import require, require_between
from hanafuda.engine.rules import Rules
from hanafuda.engine.view import View
from hanafuda.errors import HanafudaError, InvalidInput
from hanafuda.players import MOST_PLAYOUTS, Level

_FUNCTION = re.compile(r"(?P<module>[^\s:]+?)(?P<file>\.py)?:(?P<name>[\w.]+)")


class Stopped(SystemExit):
    """The signal that the duel is over, and this process is to unwind."""


@dataclass(frozen=True)
class Contenders:
    names: tuple[str, str]
    rules: Rules
    playouts: int
    timeout: int
    most_hands: int = MOST_HANDS

    def __post_init__(self) -> None:
        require_between("playouts", self.playouts, 0, MOST_PLAYOUTS)
        require_between("the timeout", self.timeout, 1, 86_400)
        require_most_hands(self.most_hands)
        for name in self.names:
            _function(name)

    def play_round(self, seed: int, watch: Watcher) -> Round:
        with contextlib.ExitStack() as engines:
            first, second = (self._player(name, engines) for name in self.names)
            try:
                return play_round(first, second, self.rules, self.most_hands, seed, watch)
            except HanafudaError as error:
                raise HanafudaError("\n".join([str(error), *getattr(error, "__notes__", ())])) from None

    def require_an_answer(self, now: Progress, waited: float) -> None:
        """Raise if a function has had too long over a move. An engine is timed where it is asked, and a level ends."""
        if waited > self.timeout and _function(name := self.names[now.player]):
            raise HanafudaError(
                f"{name} gave no answer in {self.timeout} s (--timeout allows more).\n"
                f"That was in hand {now.hand} of the game with seed {now.seed}."
            )

    def _player(self, name: str, engines: contextlib.ExitStack) -> Bot:
        if name in tuple(Level):
            return bot_for(name, self.playouts)
        if function := _function(name):
            return partial(_guarded, name, function)
        # A worker that is ended must unwind, or its engine would live on.
        engines.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, _unwind))
        engine = engines.enter_context(Engine(name, self.timeout))
        return lambda view: engine.ask(advice.question_about(view), view.moves)


def _unwind(*_: object) -> NoReturn:
    raise Stopped


def _function(name: str) -> Bot | None:
    """Return what `module:function` or `folder/file.py:function` names. A module is looked for in this folder first."""
    if not (named := _FUNCTION.fullmatch(name)) or shutil.which(name):
        return None
    path = Path(named["module"]).absolute()
    if str(path.parent) not in sys.path:
        sys.path.insert(0, str(path.parent))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            function: Bot = pkgutil.resolve_name(f"{path.name}:{named['name']}")
    except Exception as error:
        raise InvalidInput(f"{name} cannot be loaded: {type(error).__name__}: {error}") from None
    require(callable(function), f"{name} is not a function")
    return function


def _guarded(name: str, function: Bot, view: View) -> Move | str:
    try:
        # Standard output is for the figures.
        with contextlib.redirect_stdout(sys.stderr):
            return function(view)
    except Stopped:
        raise
    except (Exception, SystemExit) as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        told = "".join(traceback.format_exception(type(error), error, frames))
        raise HanafudaError(f"{name} failed:\n{told.rstrip()}") from None
