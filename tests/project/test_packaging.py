import json
import lzma
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile

from hatchling.builders.wheel import WheelBuilder

from hanafuda.cli.serve import built_site
from hanafuda.games.catalogue import GAMES
from tools.site import archives, packages
from tools.site.paths import ROOT


def test_the_cores_wheel_holds_only_the_core_and_needs_nothing(tmp_path):
    (name := tmp_path / "core.whl").write_bytes(archives.zipped(packages.core_wheel()[1]))
    with zipfile.ZipFile(name) as wheel:
        files = wheel.namelist()
        metadata = wheel.read(next(file for file in files if file.endswith("/METADATA"))).decode()
    assert not [file for file in files if re.search("/cli/|/site/|/bots|/picture/|/judge|__main__|entry_points", file)]
    assert all("extra ==" in need for need in re.findall("Requires-Dist:.*", metadata))
    game = f"import sys; sys.path.insert(0, {str(name)!r}); import hanafuda; hanafuda.Suharabana.new()"
    subprocess.run([sys.executable, "-I", "-S", "-c", game], cwd=tmp_path, check=True)


def test_the_library_alone_serves_bots_with_nothing_else_installed(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT / "core")).build(directory=str(tmp_path), versions=["standard"])
    script = f"""
import sys; sys.path.insert(0, {str(tmp_path / "installed")!r})
import hanafuda
view = (game := hanafuda.Suharabana.new()).view(game.turn)
assert hanafuda.move_values(view) and hanafuda.sample_game(view)._repr_svg_()
assert hanafuda.duel(lambda view: view.moves[0], "gentle", deals=1).hands
try:
    hanafuda.duel("gentle", "gentle", cores=2)
except ModuleNotFoundError as error:
    print(error)
hanafuda.env()
"""
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    done = subprocess.run([sys.executable, "-I", "-S", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert "needs the extra 'pettingzoo'" in done.stderr.splitlines()[-1]
    assert "needs the extra 'parallel'" in done.stdout


def test_the_site_serves_each_games_code_and_weights_apart():
    def names(pattern, unpack=lzma.decompress):
        (file,) = built_site().glob(f"files/*/{pattern}")
        return [*archives.unzipped(unpack(file.read_bytes()))]

    shared = names("hanafuda_core-*.whl", bytes) + names("ui.bin")
    for game in GAMES:
        assert not [name for name in shared if game in name]
        own = names(f"{game}.bin")
        assert all(game in name for name in own) and {name.rpartition(".")[2] for name in own} >= {"pyc"}
        assert any(name.endswith(".bin") for name in own)


def test_every_version_is_locked_and_the_locks_agree():
    def pins(name):
        lines = (ROOT / "requirements" / name).read_text().splitlines()
        return {line.split()[0] for line in lines if not line.lstrip().startswith("#")}

    for project in (ROOT, ROOT / "core"):
        assert {*tomllib.loads((project / "pyproject.toml").read_text())["build-system"]["requires"]} <= pins(
            "site.txt"
        )
        extras = tomllib.loads((project / "pyproject.toml").read_text())["project"]["optional-dependencies"]
        assert {pin for extra in extras.values() for pin in extra} <= pins("dev.txt")
    assert pins("site.txt") <= pins("dev.txt") and all("==" in pin for pin in pins("dev.txt"))
    packages = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    assert all(re.fullmatch(r"[\d.]+", version) for version in packages.values())


def test_make_says_plainly_what_is_missing(tmp_path):
    def complaint(python):
        command = [shutil.which("make"), "prerequisites", f"PYTHON={python}"]
        done = subprocess.run(
            command, cwd=ROOT, env=os.environ | {"PATH": str(tmp_path)}, capture_output=True, text=True
        )
        assert done.returncode
        return done.stdout + done.stderr

    assert "Python 3.11 or later is needed" in complaint("no-such-python")
    assert "Node 20 or later" in complaint(sys.executable)
