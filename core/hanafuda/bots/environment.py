"""A game as a PettingZoo environment. It needs the extra `pettingzoo`."""

import operator
import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from hanafuda.engine.cards import DECK
from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import NEXT, WITH_A_CARD, Move, Verb
from hanafuda.engine.parsing import require
from hanafuda.engine.picture import as_text, rows_of
from hanafuda.engine.rules import Rules
from hanafuda.engine.view import View
from hanafuda.errors import InvalidInput
from hanafuda.games.catalogue import new_game, spec_of

Observation = dict[str, Any]
_FLOAT, _FLAG = np.dtype(np.float32), np.dtype(np.int8)
_LARGEST = np.finfo(np.float32).max


def every_move(game: str) -> tuple[Move, ...]:
    verbs = (Verb.PLAY, Verb.TAKE, *spec_of(game).verbs)
    with_a_card = (Move(verb, card) for verb in verbs if verb in WITH_A_CARD for card in DECK)
    return (*with_a_card, *(Move(verb) for verb in verbs if verb not in WITH_A_CARD))


def _actions(count: int) -> spaces.Space[Any]:
    return spaces.Discrete(count)


class Environment(AECEnv[str, Observation, int | None]):
    """A PettingZoo environment in which an episode is a whole game.

    Each hand's gains are the rewards, and the next hand is dealt by itself.
    """

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        require(render_mode in (None, "ansi"), f"render_mode must be 'ansi' or None, not {render_mode!r}")
        self.metadata = {"name": f"{rules.game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.rules, self.render_mode = rules, render_mode
        self.moves = every_move(rules.game)
        """The move that each action stands for."""
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.agents = []
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._new_observer, self._chance = spec_of(rules.game).bot_support().observer, random.Random()
        self._game: AnyGame | None = None
        self._observer = self._new_observer(example := new_game(rules, 0))
        shape = np.frombuffer(self._observer.observe(example, 0), _FLOAT).shape
        self.action_spaces = {agent: _actions(len(self.moves)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> AnyGame:
        """The game in play, with its hidden cards."""
        if self._game is None:
            raise InvalidInput("call reset() first")
        return self._game

    def view(self, agent: str) -> View:
        seat = self._seat_of(agent)
        return self.game.view(seat)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(seed := operator.index(seed))
        self.agents = [*self.possible_agents]
        while True:
            self._unpaid = [0] * len(self.agents)
            self._go_on(new_game(self.rules, self._chance.getrandbits(53) if seed is None else seed))
            if not self.game.over:  # a short game can be won as it is dealt
                break
            seed = None
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        seat, game, mask = self._seat_of(agent), self.game, bytearray(len(self.moves))
        for move in game.moves if seat == game.turn else ():
            mask[self._actions[move]] = 1
        numbers = self._observer.observe(game, seat)
        return {"observation": np.frombuffer(numbers, _FLOAT), "action_mask": np.frombuffer(mask, _FLAG)}

    def step(self, action: int | None) -> None:
        game = self.game
        if not self.agents:
            raise InvalidInput("the episode is over: call reset()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= (index := operator.index(action)) < len(self.moves):
            raise InvalidInput(f"{agent} is to move, and needs an action from 0 to {len(self.moves) - 1}, not {action}")
        game = self._go_on(game.apply(self.moves[index]))
        self._cumulative_rewards[agent] = 0
        if any(self._unpaid) or any(self.rewards.values()):
            self.rewards, self._unpaid = dict(zip(self.agents, self._unpaid, strict=True)), [0] * len(self.agents)
            self._accumulate_rewards()
        if game.outcome:
            self.terminations = dict.fromkeys(self.agents, True)

    def render(self) -> str | None:
        return as_text(rows_of(self.game.view(None), self.game.current.hands)) if self.render_mode else None

    def close(self) -> None:
        """Do nothing, since the environment holds nothing that needs closing."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self._seats:
            raise InvalidInput(f"there is no agent {agent!r}: there are {', '.join(self._seats)}")
        return self._seats[agent]

    def _go_on(self, game: AnyGame) -> AnyGame:
        """Deal on to the next position in which somebody has to choose, and return it."""
        while game.current.result:
            self._unpaid = [unpaid + game.last_gain(seat) for seat, unpaid in enumerate(self._unpaid)]
            if game.over:
                break
            game = game.apply(NEXT)
        if game.as_dealt is None:  # a hand that nobody has moved in
            self._observer = self._new_observer(game)
        self._game = game
        if (turn := game.turn) is not None:
            self.agent_selection = self.possible_agents[turn]
        return game
