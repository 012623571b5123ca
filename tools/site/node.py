"""Node and npm, which fetch what the site redistributes. Run as a program, it says if they are missing."""

import shutil
import subprocess
import sys
from pathlib import Path

OLDEST = 20


def require_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        sys.exit(f"Node {OLDEST} or later, with npm, is needed to build the site: see https://nodejs.org")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST:
        sys.exit(f"Node {OLDEST} or later is needed to build the site, and this is {version}.")
    return npm


def install_packages(root: Path) -> None:
    installed = root / "node_modules/.package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (root / "package-lock.json").stat().st_mtime:
        subprocess.run([require_npm(), "ci", "--loglevel=error"], cwd=root, check=True)


if __name__ == "__main__":
    require_npm()
