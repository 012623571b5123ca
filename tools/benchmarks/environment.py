"""Steps a second of each game's PettingZoo environment, beside PettingZoo's own card games, with random legal moves.

Those need: pip install rlcard==1.2.0 pygame-ce
"""

import random
import time
from typing import Any

import numpy as np
from pettingzoo.classic.rlcard_envs import leduc_holdem, texas_holdem, texas_holdem_no_limit

import hanafuda
from hanafuda.games.catalogue import GAMES

ROUNDS, STEPS = 20, 1000


def seconds_for_a_round(env: Any, chance: random.Random) -> float:  # noqa: ANN401 - any environment
    """A step observes and moves. Resets, and the steps that only take leave of an agent, take time but do not count."""
    began, steps = time.process_time(), 0
    while steps < STEPS:
        observation, _, terminated, truncated, _ = env.last()
        is_over = terminated or truncated
        env.step(None if is_over else chance.choice(np.flatnonzero(observation["action_mask"])))
        steps += not is_over
        if not env.agents:
            env.reset()
    return time.process_time() - began


def main() -> None:
    envs: dict[str, Any] = {game: hanafuda.env(game) for game in GAMES}
    peers = {peer.__name__.rpartition(".")[-1]: peer for peer in (texas_holdem, texas_holdem_no_limit, leduc_holdem)}
    for name, peer in peers.items():
        envs |= {name: peer.env(), f"{name}, without its wrappers": peer.raw_env()}
    seconds, chance = dict.fromkeys(envs, 0.0), random.Random(0)
    for seed in range(ROUNDS):
        for name, env in envs.items():
            env.reset(seed=seed)
            seconds[name] += seconds_for_a_round(env, chance)
    fastest = min(peers, key=seconds.__getitem__)
    for name, taken in seconds.items():
        print(f"{name}: {ROUNDS * STEPS / taken:,.0f} steps a second, {seconds[fastest] / taken:.2f} of {fastest}")


if __name__ == "__main__":
    main()
