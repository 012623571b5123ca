"""What the tools for bots need to know of a game. Each game's `bots` has a subclass."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from hanafuda.engine.cards import Cards
from hanafuda.engine.game import AnyGame
from hanafuda.engine.shuffler import Shuffler
from hanafuda.engine.trail import Trail
from hanafuda.engine.view import View
from hanafuda.engine.yaku import Made, total
from hanafuda.games.observer import Observer
from hanafuda.players.sampler import Sampler


class PileScore(NamedTuple):
    yaku: dict[str, int]
    value: int
    """The value of the yaku together."""
    points: int
    """The points of the cards themselves."""

    @classmethod
    def of(cls, yaku: Sequence[Made], points: int = 0) -> "PileScore":
        return cls({made.id: made.value for made in yaku}, total(yaku), points)


class BotSupport(ABC):
    observer: ClassVar[type[Observer[Any]]] = Observer
    sampler: ClassVar[type[Sampler]] = Sampler

    def __init__(self, view: View) -> None:
        self.view = view

    @staticmethod
    @abstractmethod
    def score(pile: Cards, rules: Any, month: int) -> PileScore:  # noqa: ANN401 - each game's own rules
        """Score one pile by itself, whatever the others hold."""

    @abstractmethod
    def rebuild(self, hands: tuple[Cards, ...], stock: Cards, chance: random.Random) -> AnyGame:
        """Return the game of this view, if the cards lay so."""

    def _hand_fields(self, hands: tuple[Cards, ...], stock: Cards) -> dict[str, Any]:
        view = self.view
        shared = ("rules", "dealer", "order", "turn", "field", "piles", "pending", "log", "result")
        return {
            "hands": hands,
            "stock": stock,
            "pile_before_turn": view.piles_as_turn_began[view.pile_of[view.turn or 0]],
            **{name: getattr(view, name) for name in shared},
        }

    def _game_fields(self, chance: random.Random) -> dict[str, Any]:
        view, shuffler = self.view, Shuffler(chance.getrandbits(53))
        return {
            "rules": view.rules,
            "shuffler": shuffler,
            "score_history": Trail(view.score_history),
            "number": view.number,
            "is_sampled": True,
        }
