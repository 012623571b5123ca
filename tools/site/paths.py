from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / "build"
