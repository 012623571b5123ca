import json
import multiprocessing
import re
import shlex
import subprocess
import sys
from dataclasses import asdict, replace

import pytest

import hanafuda
from hanafuda.bots.figures import gain_a_hand, share_won
from hanafuda.cli.duel import rules_for
from hanafuda.cli.main import main
from hanafuda.games.koikoi.rules import PRESETS

JUDGE = f"{shlex.quote(sys.executable)} -m hanafuda judge"


def duel_in_a_new_process(*arguments):
    command = [sys.executable, "-m", "hanafuda", "duel", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


@pytest.fixture
def duel(bots, capfd, monkeypatch):
    """The command, run from the folder of `bots`. It runs in this process, which spares a start of Python."""
    monkeypatch.chdir(bots)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(*arguments):
        return subprocess.CompletedProcess(arguments, main(["duel", *arguments]), *capfd.readouterr())

    yield run
    sys.modules.pop("mine", None)


@pytest.fixture
def figures(duel):
    def run(*arguments):
        done = duel(*arguments, "--json")
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    return run


def engine(body):
    return shlex.join([sys.executable, "-uS", "-c", f"import sys, time\nfor line in sys.stdin: {body}"])


@pytest.mark.parametrize(
    ("game", "sides"),
    [("--preset=twelve-months", 2), ("--players=4", 2), ("--game=suharabana --rule=months=2 --players=5", 5)],
)
def test_on_duplicate_deals_a_player_is_exactly_level_with_itself(figures, game, sides):
    result = figures("regular", "regular", "--deals=5", *game.split())
    assert result["deals"] >= 5 and result["hands"] == sides * result["deals"]
    assert result["won"]["mean"] == pytest.approx(1 / sides)
    assert abs(result["gain"]["mean"]) <= (0 if sides == 2 else 1)  # the final count rounds


def test_changing_places_changes_the_sign_and_a_seed_repeats(duel, figures):
    terms = ("--preset=twelve-months", "--deals=24", "--seed=3")
    one, other = figures("regular", "beginner", *terms), figures("beginner", "regular", *terms)
    assert (one["deals"], one["hands"], one["matches"]) == (24, 48, 4)
    assert one["gain"]["mean"] == -other["gain"]["mean"] != 0
    assert one["gain"]["low"] < one["gain"]["mean"] < one["gain"]["high"]
    assert f"gain a hand: {one['gain']['mean']:+.2f} (95%" in duel("regular", "beginner", *terms).stdout


@pytest.fixture
def bots(tmp_path):
    source = """
import os, sys, time
from hanafuda import sample_game
def first(view): return view.moves[0]
def chatty(view): print("hm"); return str(view.moves[0])
def silent(view): pass
def broken(view): return view.nothing
def clumsy(view): sample_game(view).apply("next")
def quitter(view): sys.exit()
def endless(view):
    while True: time.sleep(1)
def crasher(view): os._exit(3)
"""
    (tmp_path / "mine.py").write_text(source)
    return tmp_path


def test_a_function_plays_as_it_does_in_python_and_progress_is_shown(figures, bots):
    terms = ("beginner", "--game=hachihachi", "--rule=months=3", "--deals=6", "--seed=2")
    in_python = hanafuda.duel(lambda view: view.moves[0], "beginner", hanafuda.HachiHachiRules(months=3), 6, 2)
    assert figures("mine:first", *terms) == {"players": ["mine:first", "beginner"], **asdict(in_python)}
    done = duel_in_a_new_process(f"{bots}/mine.py:chatty", *terms)
    assert f"{in_python.gain.mean:+.2f}" in done.stdout and "hm" not in done.stdout.split()
    assert "6/6" in done.stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("yours:first", "No module named 'yours'"),
        ("mine:second", "no attribute 'second'"),
        ("mine:sys", "is not a function"),
        ("mine:silent", "unknown move 'None'. It could choose from: play"),
        ("mine:broken", "in broken"),
        ("mine:clumsy", "'next' is not allowed"),
        ("mine:quitter", "SystemExit"),
        ("mine:crasher", "died, with exit status 3"),
        ("mine:silent", "That was seat 0, in hand 1 of the game with seed 0"),
    ],
)
def test_a_function_that_fails_gets_a_clear_error(duel, name, cause):
    done = duel(name, "beginner", "--deals=1")
    assert done.returncode == 1 and cause in done.stderr and "multiprocessing" not in done.stderr


def test_a_function_that_never_answers_is_named_and_ended(duel):
    done = duel("mine:first", "mine:endless", "--deals=1", "--timeout=1")
    assert done.returncode == 1 and "mine:endless gave no answer in 1 s" in done.stderr and "seed 0" in done.stderr
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    "game",
    [
        "--rule=hands=1",
        "--rule=hands=1 --players=4",
        "--game=suharabana --rule=months=1",
        "--game=hanaawase --rule=months=3 --players=2",
        "--game=hachihachi --rule=months=3",
    ],
)
def test_an_engine_is_given_the_view_and_the_moves_in_any_game(figures, game):
    body = (
        "import json; q = json.loads(line); assert q['view']['hand_sizes']; print(json.dumps({'move': q['moves'][0]}))"
    )
    terms = ("beginner", "--deals=1", *game.split())
    assert figures(engine(body), *terms)["gain"] == figures("mine:first", *terms)["gain"]


def test_an_engine_is_told_the_house_rules(duel):
    body = "import json; print(json.dumps({'error': json.loads(line)['view']['rules']['sake']}))"
    assert "an error: alone" in duel(engine(body), "beginner", "--deals=1", "--rule=sake=alone").stderr


def test_a_preset_names_its_game():
    assert rules_for(None, "fudawiki", None, []) == hanafuda.SuharaRules.usual("fudawiki")
    assert rules_for(None, None, None, []) == hanafuda.KoiKoiRules()


def test_the_judge_is_an_engine(figures):
    assert figures(JUDGE, "beginner", "--rule=sake=alone", "--rule=hands=2", "--deals=1")["hands"] == 4


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (engine("sys.exit(3)"), "died, with exit status 3"),
        (engine("""print('{"move": "next"}')"""), "illegal move 'next'"),
        (engine("print('hello')"), "which is no move"),
        (engine("""print('{"error": "too hard"}')"""), "an error: too hard"),
        ("mastre", "is not a level (gentle, beginner"),
    ],
    ids=["dies", "illegal", "babbles", "complains", "missing"],
)
def test_an_engine_that_fails_gets_a_clear_error(duel, command, cause):
    done = duel("beginner", command, "--deals=1", "--timeout=60")
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr


HANGS = engine("time.sleep(600)")


@pytest.mark.parametrize("command", [HANGS, shlex.join(["sh", "-c", f"{HANGS}; true"])], ids=["alone", "in a script"])
def test_an_engine_that_hangs_gets_a_clear_error_and_is_ended(command):
    # The duel's output stays open, and this test with it, for as long as the engine lives.
    done = duel_in_a_new_process("beginner", command, "--deals=1", "--timeout=1")
    assert done.returncode == 1 and "no answer in 1 s" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--deals=0", "deals must be from 1"),
        ("--most-hands=0", "most_hands must be from 1"),
        ("--game=suharabana --preset=basic", "basic"),
        ("--game=hanaawase --preset=basic", "hanaawase has no presets"),
        ("--preset=twelve-months --players=4", "for two players"),
        ("--rule=jokers=2", "unknown rule 'jokers'"),
        ('--rule=values={"gokou":20}', "values has no 'gokou'"),
        ("--rule=sake=plenty", "sake: expected one of"),
    ],
)
def test_terms_that_cannot_be_are_named(duel, arguments, cause):
    done = duel("beginner", "regular", *arguments.split())
    assert done.returncode == 1 and cause in done.stderr


def test_changing_one_value_leaves_the_presets_others():
    values = rules_for("koikoi", "twelve-months", None, ['values={"goko":20}', 'values={"ame-shiko":9}']).values
    assert values == replace(PRESETS["twelve-months"].values, goko=20, ame_shiko=9)


def test_the_intervals_agree_with_the_tables():
    gain = gain_a_hand([[value] for value in range(1, 11)])
    assert (gain.low, gain.high) == pytest.approx((3.334, 7.666), abs=0.01)
    won = share_won([1] * 60 + [0] * 40)
    assert (won.low, won.high) == pytest.approx((0.502, 0.691), abs=0.001)


@pytest.mark.parametrize(
    ("terms", "rule"), [("--rule=mon=999", "'hands'"), ("--game=suharabana", "'months'")], ids=["koikoi", "suharabana"]
)
def test_a_match_that_goes_on_and_on_is_stopped(duel, terms, rule):
    done = duel("regular", "regular", "--deals=1", "--most-hands=3", terms)
    assert done.returncode == 1 and "not over after 3 hands" in done.stderr and rule in done.stderr


def test_in_python_too_and_a_match_of_just_that_length_counts():
    seen = []
    with pytest.raises(hanafuda.HanafudaError, match="not over after 3 hands"):
        hanafuda.duel("gentle", "gentle", hanafuda.KoiKoiRules(mon=999), 1, most_hands=3, progress=seen.append)
    assert {now.hand for now in seen} == {1, 2, 3} and len({now.moves for now in seen}) == len(seen) > 20
    assert hanafuda.duel("gentle", "gentle", hanafuda.KoiKoiRules(mon=999, hands=3), 1, most_hands=3).hands == 6


@pytest.mark.parametrize("kind", ["level", "function", "engine"])
def test_progress_shows_within_a_match(kind, bots, monkeypatch, capsys):
    first = {
        "level": "gentle",
        "function": f"{bots}/mine.py:first",
        "engine": engine("import json; print(json.dumps({'move': json.loads(line)['moves'][0]}))"),
    }[kind]
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr("hanafuda.cli.duel._SECONDS_BETWEEN_REPORTS_TO_A_LOG", 0)
    monkeypatch.setattr("hanafuda.bots.workers._SECONDS_BETWEEN_LOOKS", 0.005)
    assert main(["duel", first, "gentle", "--deals=1", "--rule=mon=999", "--most-hands=40"]) == 1
    assert len({*re.findall(r"0/1 .*?side 1/2, hand (\d+), \d+ moves", capsys.readouterr().err)}) > 1
