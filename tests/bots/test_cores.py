"""`hanafuda.duel` on several cores."""

import multiprocessing
import os
import threading
import time

import pytest

import hanafuda
from hanafuda import HanafudaError, IllegalMove, InvalidInput, KoiKoiRules

SHORT = KoiKoiRules(hands=2)


@pytest.mark.parametrize(("method", "cores"), [(None, "all"), (None, 3), ("spawn", 2)])
def test_lambdas_give_the_same_figures_on_any_number_of_cores(monkeypatch, method, cores):
    monkeypatch.setattr("hanafuda.bots.workers.multiprocessing", multiprocessing.get_context(method))
    place = -1
    terms = (lambda view: view.moves[place], "beginner", SHORT, 9, 4)
    assert hanafuda.duel(*terms, cores=cores) == hanafuda.duel(*terms)
    assert not multiprocessing.active_children()


def test_the_matches_are_shared_out_and_progress_is_told_here(tmp_path):
    def bot(view):
        (tmp_path / str(os.getpid())).touch()
        while not (tmp_path / "told").exists():
            time.sleep(0.01)
        return view.moves[0]

    def progress(now):
        seen.append(now)
        (tmp_path / "told").touch()

    seen = []
    hanafuda.duel(bot, bot, KoiKoiRules(hands=1), deals=4, progress=progress, cores=2)
    assert len({file.name for file in tmp_path.iterdir()} - {"told", str(os.getpid())}) == 2
    assert (seen[0].seed, seen[0].hand, seen[0].moves) == (0, 1, 0)


def holding(what):
    return lambda view: what and view.moves[0]


def odd_failure(view):
    raise RuntimeError("out of ideas", threading.Lock())


@pytest.mark.parametrize(
    ("bot", "cores", "error", "cause"),
    [
        (lambda view: view.nothing, 2, AttributeError, r"(?s)with seed 0.*in <lambda>"),
        (lambda view: "next", 2, IllegalMove, r"(?s)first player's move: 'next' is not allowed.*with seed 0"),
        (lambda view: os._exit(3), 2, HanafudaError, "died, with exit status 3"),
        (odd_failure, 2, HanafudaError, "out of ideas"),
        (holding(threading.Lock()), 2, InvalidInput, "cannot be copied.*lock"),
        ("gentle", 0, InvalidInput, "cores must be from 1"),
        ("gentle", "every", InvalidInput, "cores, if it is not 'all'"),
    ],
)
def test_what_goes_wrong_is_named(bot, cores, error, cause):
    with pytest.raises(error, match=cause):
        hanafuda.duel(bot, "gentle", SHORT, deals=4, cores=cores)
    assert not multiprocessing.active_children()
