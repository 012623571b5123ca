"""Other people's work that the site serves itself: PyScript, Pyodide, micropip and morphdom."""

import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tools.site.paths import CACHE, NODE_MODULES, ROOT

# PyScript imports its plugins even where the configuration switches them off.
_PYSCRIPT_CHUNKS = ("core", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_PYSCRIPT_FILES = ("core.js", "pyodide_graph-*.js", *(f"{chunk}-*.js" for chunk in _PYSCRIPT_CHUNKS))
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_NOT_SERVED = ("ws", "@types/emscripten")


def copy_runtime(site: Path) -> None:
    _copy(NODE_MODULES / "@pyscript/core/dist", _PYSCRIPT_FILES, site / "pyscript")
    _copy(NODE_MODULES / "pyodide", _PYODIDE_FILES, site / "pyodide")
    shutil.copy(NODE_MODULES / "morphdom/dist/morphdom-esm.js", site / "morphdom.js")

    # npm's Pyodide names micropip without shipping it, and PyPI's wheel has another hash.
    lock = json.loads((NODE_MODULES / "pyodide/pyodide-lock.json").read_bytes())
    entry = lock["packages"]["micropip"]
    micropip = _download(entry["file_name"])
    shutil.copy(micropip, site / "pyodide")
    lock["packages"] = {"micropip": entry | {"sha256": hashlib.sha256(micropip.read_bytes()).hexdigest()}}
    (site / "pyodide/pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    (site / "notices.txt").write_text(_notices(micropip), encoding="utf-8-sig")


def _copy(source: Path, patterns: tuple[str, ...], target: Path) -> None:
    target.mkdir()
    for pattern in patterns:
        (file,) = source.glob(pattern)
        shutil.copy(file, target)


def _download(wheel_name: str) -> Path:
    wheel = CACHE / wheel_name
    if not wheel.exists():
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", f"--dest={CACHE}"]
        subprocess.run([*pip, *options, "-r", ROOT / "requirements/browser.txt"], check=True)
    return wheel


def _notices(micropip: Path) -> str:
    texts = {"Hanafuda": (ROOT / "LICENSE").read_bytes()}
    for file in sorted([*NODE_MODULES.glob("*/LICENSE*"), *NODE_MODULES.glob("@*/*/LICENSE*")]):
        if (package := file.parent.relative_to(NODE_MODULES).as_posix()) not in _NOT_SERVED:
            texts[package] = file.read_bytes()
    with zipfile.ZipFile(micropip) as wheel:
        texts |= {name: wheel.read(name) for name in wheel.namelist() if "/LICENSE" in name}
    sections = (f"\n\n{'=' * 80}\n{name}\n\n{text.decode()}" for name, text in texts.items())
    return (ROOT / "NOTICES.md").read_text(encoding="utf-8") + "".join(sections)
