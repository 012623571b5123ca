"""Trains one game's network, on one core, and writes its weights into the package."""

import argparse
import gc
import random
from collections import deque
from pathlib import Path

import numpy as np
import torch
from tqdm import trange

from hanafuda.games.catalogue import game_type
from tools.train.curricula import CURRICULA, weights_of
from tools.train.model import Array, Inputs, Model
from tools.train.selfplay import SelfPlay

HANDS_AT_ONCE = 500
BATCH = 2048
ROUNDS_REMEMBERED = 24
REUSE = 3
"""How many times a position is learnt from, on average."""
HOUSES = 8
"""The number of sets of house rules that are played at a time. Each round replaces one."""
WEIGHT_DECAY = 0.04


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
    rival = Model.load(inputs, options.against) if options.against else None
    optimiser = torch.optim.AdamW([model.first, *model.later], weight_decay=WEIGHT_DECAY, fused=True)
    houses = deque((curriculum.house_rules(chance) for _ in range(HOUSES)), maxlen=HOUSES)
    memory: deque[tuple[Array, Array]] = deque(maxlen=ROUNDS_REMEMBERED)

    rounds = options.hands // HANDS_AT_ONCE
    for done in trange(rounds, mininterval=10):
        houses.append(curriculum.house_rules(chance))
        pools = (houses if chance.random() < curriculum.house_share else curriculum.usual for _ in range(HANDS_AT_ONCE))
        dealings = [curriculum.deal(chance.choice(pool), chance) for pool in pools]
        memory.append(SelfPlay(model, dealings, noise, rival).play())

        optimiser.param_groups[0]["lr"] = options.rate * min(1 - done / rounds, (done + 1) / 20)
        picks = [noise.integers(len(codes), size=REUSE * len(codes) // len(memory)) for codes, _ in memory]
        codes, targets = (
            np.concatenate([part[side].take(pick, 0) for part, pick in zip(memory, picks, strict=True)])
            for side in (0, 1)
        )
        for batch in np.array_split(noise.permutation(len(codes)), len(codes) // BATCH):
            model.set_gradients(codes.take(batch, 0), targets.take(batch, 0))
            optimiser.step()
        model.clamp()
        if done % 100 == 0 or done == rounds - 1:
            model.save(options.output or weights_of(options.game))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("game", choices=CURRICULA)
    parser.add_argument("hands", type=int)
    parser.add_argument("--preset", help="learn this preset alone")
    parser.add_argument("--wide", type=int, default=96, help="the units of the first hidden layer")
    parser.add_argument("--narrow", type=int, default=32, help="the units of the second")
    parser.add_argument("--start", type=Path, metavar="FILE", help="go on from these weights")
    parser.add_argument("--rate", type=float, default=4e-3, help="the learning rate at the start")
    parser.add_argument("--against", type=Path, metavar="FILE", help="learn only to beat these weights, at Koi-Koi")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the weights here instead")
    return parser


if __name__ == "__main__":
    main()
