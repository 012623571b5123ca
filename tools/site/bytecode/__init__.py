"""Compiles Python for the browser beforehand. Pyodide itself does it, under Node, since bytecode is per version."""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tools.site.archives import Archive, unzipped, zipped
from tools.site.files import digest
from tools.site.paths import CACHE, ROOT

_HERE = Path(__file__).parent


def precompiled(archives: Mapping[str, Archive]) -> dict[str, Archive]:
    """The archives with bytecode, and under "stdlib" the part of the standard library that they import."""
    sources = {f"{label}/{name}": data for label, files in archives.items() for name, data in files.items()}
    tools = (_HERE / "run.mjs", _HERE / "in_pyodide.py", ROOT / "package-lock.json")
    kept = CACHE / "bytecode" / digest(sources | {file.name: file.read_bytes() for file in tools})
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "sources.zip").write_bytes(zipped(sources))
            subprocess.run(["node", _HERE / "run.mjs", folder, _HERE / "in_pyodide.py"], check=True)
            shutil.rmtree(kept.parent, ignore_errors=True)
            kept.parent.mkdir(parents=True)
            shutil.move(Path(folder) / "compiled.zip", kept)
    compiled: dict[str, Archive] = {}
    for path, data in unzipped(kept.read_bytes()).items():
        label, _, name = path.partition("/")
        compiled.setdefault(label, {})[name] = data
    return compiled
