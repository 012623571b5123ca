"""Trains one game's network, on one core, and writes its weights into the package."""

import argparse
import gc
import random
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from tqdm import trange

from hanafuda.games.catalogue import game_type
from tools.train.curricula import CURRICULA, weights_of
from tools.train.forks import Forks
from tools.train.model import Inputs, Lessons, Model
from tools.train.selfplay import SelfPlay

HANDS_AT_ONCE = 500
BATCH = 2048
ROUNDS_REMEMBERED = 24
REUSE = 2
"""How many times a position is learnt from, on average."""
HOUSES = 8
"""The number of sets of house rules that are played at a time. Each round replaces one."""
WEIGHT_DECAY = 0.04
_WARM_UP, _SLOWING = 20, 0.7
"""The rate rises over so many rounds, and loses that share by the last."""


def main() -> None:
    options = _parser().parse_args()
    gc.set_threshold(100_000)  # a round's hands are all alive at once, and are not worth scanning
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # the state of rarely met rows decays to numbers that are very slow
    chance = random.Random(f"fit {options.game} {options.hands}")
    torch.manual_seed(chance.getrandbits(32))
    noise = np.random.default_rng(chance.getrandbits(64))

    curriculum = CURRICULA[options.game]
    if options.preset:
        curriculum = curriculum._replace(
            usual=[game_type(options.game).rules_type.usual(options.preset)], house_share=0
        )
    inputs = Inputs(curriculum.shape)
    model = Model.load(inputs, options.start) if options.start else Model(inputs, options.wide, options.narrow)
    # One network learns. The one that plays and is saved is its running average, which has far less noise.
    learner = model.copy()
    rival = Model.load(inputs, options.against) if options.against else None
    optimiser = torch.optim.AdamW(learner.layers, weight_decay=WEIGHT_DECAY, fused=True)
    houses = deque((curriculum.house_rules(chance) for _ in range(HOUSES)), maxlen=HOUSES)
    memory: deque[tuple[Lessons, Lessons]] = deque(maxlen=ROUNDS_REMEMBERED)

    rounds = options.hands // HANDS_AT_ONCE
    for done in trange(rounds, mininterval=10):
        houses.append(curriculum.house_rules(chance))
        pools = (houses if chance.random() < curriculum.house_share else curriculum.usual for _ in range(HANDS_AT_ONCE))
        dealings = [curriculum.deal(chance.choice(pool), chance) for pool in pools]
        play = SelfPlay(model, dealings, noise, rival)
        memory.append((play.play(), Forks(model, play.forks, rival).play()))

        optimiser.param_groups[0]["lr"] = options.rate * min(1 - _SLOWING * done / rounds, (done + 1) / _WARM_UP)
        values, differences = (_rehearsal(kind, noise) for kind in zip(*memory, strict=True))
        steps = len(values.codes) // BATCH
        for batch, pairs in zip(_batches(values, steps, noise), _batches(differences, steps, noise), strict=True):
            learner.set_gradients(batch, pairs)
            optimiser.step()
        learner.clamp()
        # Each round counts in proportion to its number, so that the weak early ones fade.
        model.approach(learner, 2 / (2 + done + options.learnt // HANDS_AT_ONCE))
        if done % 100 == 0 or done == rounds - 1:
            model.save(options.output or weights_of(options.game))


def _rehearsal(memory: Sequence[Lessons], noise: np.random.Generator) -> Lessons:
    """Return the lessons to learn in one round, drawn from all the rounds that are remembered."""
    parts = [one.take(noise.integers(len(one.codes), size=REUSE * len(one.codes) // len(memory))) for one in memory]
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def _batches(lessons: Lessons, count: int, noise: np.random.Generator) -> Iterator[Lessons]:
    return map(lessons.take, np.array_split(noise.permutation(len(lessons.codes)), count))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("game", choices=CURRICULA)
    parser.add_argument("hands", type=int)
    parser.add_argument("--preset", help="learn this preset alone")
    parser.add_argument("--wide", type=int, default=96, help="the units of the first hidden layer")
    parser.add_argument("--narrow", type=int, default=32, help="the units of the second")
    parser.add_argument("--start", type=Path, metavar="FILE", help="go on from these weights")
    parser.add_argument("--learnt", type=int, default=0, help="the hands that those weights count as, in the average")
    parser.add_argument("--rate", type=float, default=4e-3, help="the learning rate at the start")
    parser.add_argument("--against", type=Path, metavar="FILE", help="learn only to beat these weights, at Koi-Koi")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the weights here instead")
    return parser


if __name__ == "__main__":
    main()
