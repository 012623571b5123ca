"""How small text may be, and a script that finds smaller text on a page."""

from pathlib import Path

SMALL_TEXT = (Path(__file__).parent / "small_text.js").read_text(encoding="utf-8")


def least_text(text, width, height):
    if text == "normal":
        return 12
    return 20 if min(width, height) >= 800 else 14
