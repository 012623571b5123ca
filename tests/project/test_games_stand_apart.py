"""Outside its two folders, a game is named only in the catalogues of the core and of the page."""

import ast
import re
import shutil
import subprocess
import sys

from hanafuda.games.catalogue import GAMES
from tools.site.paths import ROOT

LISTS = ("core/hanafuda/games/catalogue.py", "web/ui/games/catalogue.py")
TOY_SPEC = '        case "toy":\n            from hanafuda.games.toy.spec import SPEC\n'


def test_a_third_game_needs_nothing_else(tmp_path):
    for folder in ("core", "web", "tools", "tests"):
        built = {str(ROOT / "core/hanafuda"): ["site"]}
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=lambda place, _, built=built: built.get(place, []))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for part, listing in zip(("core", "page"), LISTS, strict=True):
        games = {"core": "core/hanafuda/games", "page": "web/ui/games"}[part]
        shutil.copytree(ROOT / "tests/third_game" / part, tmp_path / games / "toy")
        text = (ROOT / listing).read_text("utf-8")
        text = text.replace("    return SPEC", TOY_SPEC + "    return SPEC")
        (tmp_path / listing).write_text(re.sub(r"(?m)^([A-Z]+ = \[.*)\]$", r'\1, "toy"]', text), "utf-8")
    checks = [sys.executable, "-m", "pytest", "--quiet", "tests/third_game/checks.py"]
    done = subprocess.run(checks, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_shared_code_names_no_game():
    # The public names are each game's classes, the verbs are all games', and the scorekeeper is for one game.
    # The record says which games it rates, and which one earns a title. Its migration knows their old ratings.
    apart = "/scorekeeper/", "hanafuda/__init__", "engine/moves.py", "storage/rating.py", "storage/stakes.py"
    apart += ("storage/migrations.py",)
    own = re.compile("|".join((*(f"/games/{game}/" for game in GAMES), *apart, *LISTS)))
    a_game = re.compile("|".join(game[:6] for game in GAMES), re.IGNORECASE)
    naming = []
    for file in [*ROOT.glob("core/hanafuda/**/*.py"), *ROOT.glob("web/ui/**/*.py")]:
        if not own.search(file.as_posix()) and a_game.search(ast.unparse(ast.parse(file.read_text("utf-8")))):
            naming.append(file.name)
    for file in [*ROOT.glob("web/scripts/**/*.js"), *ROOT.glob("web/styles/*")]:
        naming += [file.name] * bool(a_game.search(file.read_text("utf-8")))
    assert naming == []
