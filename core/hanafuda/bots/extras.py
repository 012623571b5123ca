"""What needs a library that the core does not, and so is imported only when it is called."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from hanafuda.bots.rules import rules_named
from hanafuda.engine.rules import Rules
from hanafuda.games.catalogue import GAMES

if TYPE_CHECKING:
    from hanafuda.bots.environment import Environment


def env(rules: Rules | str = GAMES[0], render_mode: str | None = None) -> "Environment":
    """Return a PettingZoo environment, of the turn-based (AEC) kind."""
    require_extra("pettingzoo", "pettingzoo", "hanafuda.env")
    from hanafuda.bots.environment import Environment

    return Environment(rules_named(rules), render_mode)


def require_extra(extra: str, module: str, user: str) -> None:
    if not find_spec(module):
        raise ModuleNotFoundError(
            f"{user} needs the extra '{extra}': pip install './core[{extra}]', in a clone", name=module
        )
