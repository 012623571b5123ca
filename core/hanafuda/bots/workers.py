"""Rounds played on several cores. It needs the extra `parallel`.

`multiprocessing.Pool` waits for ever for a worker that has crashed, and can hang when it ends a busy one.
Here each worker has a pipe of its own, and they share no lock.
"""

import contextlib
import multiprocessing
import os
import pickle
import signal
import traceback
from collections.abc import Callable, Generator, MutableSequence
from itertools import cycle
from multiprocessing.connection import Connection
from typing import cast

import cloudpickle

from hanafuda.bots.figures import Round
from hanafuda.bots.progress import Progress, Watcher
from hanafuda.errors import HanafudaError, InvalidInput

_GRACE = 2
"""The seconds in which a worker may end its engines."""
_SECONDS_BETWEEN_LOOKS = 0.1

PlayRound = Callable[[int, Watcher], Round]
SharedProgress = MutableSequence[int]
"""A worker's `Progress` without the seed, in shared memory. In the pipe it would hold up a worker not yet read."""


def rounds_in_order(
    play: PlayRound, seeds: range, watch: Watcher | None, cores: int | None = None
) -> Generator[Round, None, None]:
    """Yield the round of each seed, in order, from so many `cores` or from all.

    Closing the generator ends the workers. `watch` is told, again and again, about the round that is awaited.
    """
    count, packed, workers = min(cores or _all_cores(), len(seeds)), _packed(play), []
    try:
        for index in range(count):
            receiver, sender = multiprocessing.Pipe(duplex=False)
            shared = cast(SharedProgress, multiprocessing.RawArray("q", len(Progress._fields) - 1))
            worker = multiprocessing.Process(
                target=_work, args=(packed, seeds[index::count], shared, receiver, sender), daemon=True
            )
            worker.start()
            workers.append((worker, receiver, shared))
            sender.close()
        for seed, (worker, receiver, shared) in zip(seeds, cycle(workers)):
            while not receiver.poll(_SECONDS_BETWEEN_LOOKS):
                if watch and (now := Progress(seed, *shared[:])).hand:
                    watch(now)
            try:
                played = receiver.recv()
            except EOFError:
                worker.join(_GRACE)
                raise HanafudaError(f"a player's process died, with exit status {worker.exitcode}") from None
            if isinstance(played, BaseException):
                raise played
            yield played
    finally:
        for worker, *_ in workers:
            worker.terminate()
        for worker, *_ in workers:
            worker.join(_GRACE)
            worker.kill()


def _all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _packed(play: PlayRound) -> bytes:
    """Pickle the players, lambdas too. A forked worker could do without, but a duel is to work alike everywhere."""
    try:
        return bytes(cloudpickle.dumps(play))
    except Exception as error:
        raise InvalidInput(f"the players cannot be copied to other cores: {error}. Pass cores=1") from error


def _work(packed: bytes, seeds: range, shared: SharedProgress, receiver: Connection, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl+C
    receiver.close()  # so that the pipe breaks if the parent is killed

    def note(progress: Progress) -> None:
        shared[:] = progress[1:]

    with contextlib.suppress(BrokenPipeError):
        try:
            play = pickle.loads(packed)
            for seed in seeds:
                sender.send(play(seed, note))
        except Exception as error:
            sender.send_bytes(_packed_error(error))


def _packed_error(error: Exception) -> bytes:
    """Pickle an error with its traceback as a note, or only the traceback if the error cannot be rebuilt."""
    told = "".join(traceback.format_exception(error)).rstrip()
    if not isinstance(error, HanafudaError):
        error.add_note(f"On another core:\n{told}")
    try:
        pickle.loads(packed := bytes(cloudpickle.dumps(error)))
    except Exception:
        return pickle.dumps(HanafudaError(f"a player failed:\n{told}"))
    return packed
