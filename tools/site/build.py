"""Puts the site together."""

import json
import shutil
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.site import node, runtime, sounds, wording
from tools.site.paths import ROOT, WEB


def build(site: Path) -> None:
    """Write the site into a new folder."""
    node.install_packages(ROOT)
    shutil.copytree(WEB / "cards", site / "cards")
    shutil.copytree(WEB / "styles", site / "styles")
    for name in ("main.py", "boot.js", "icon.svg"):
        shutil.copy(WEB / name, site)
    page = wording.fill_in((WEB / "index.html").read_text(encoding="utf-8"))
    (site / "index.html").write_text(page, encoding="utf-8")
    wording.write_brush_face(site / "styles/brush.woff2")
    sounds.write_sounds(site / "sounds")
    runtime.copy_runtime(site)
    _write_ui(site / "ui.zip")
    (wheel,) = WheelBuilder(str(ROOT / "core")).build(directory=str(site), versions=["standard"])
    config = {
        "interpreter": "./pyodide/pyodide.mjs",
        "packages": [f"./{Path(wheel).name}"],
        "files": {"./ui.zip": "./*"},
        "js_modules": {"main": {"./morphdom.js": "morphdom"}},
        "plugins": ["!error"],
    }
    (site / "pyscript.json").write_text(json.dumps(config, indent=2), encoding="utf-8")


def _write_ui(target: Path) -> None:
    files = {file.relative_to(WEB).as_posix(): file.read_bytes() for file in sorted(WEB.glob("ui/**/*.py"))}
    files |= {f"locales/{language}.mo": po.to_binary() for language, po in wording.catalogues().items()}
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in files.items():
            # ZipInfo's fixed date keeps the archive the same from build to build.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
