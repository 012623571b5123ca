"""The app's icons: a cherry blossom on red."""

from pathlib import Path

import resvg_py

_PETAL = "M0-3C-13-8-13-22-4-26L0-21 4-26C13-22 13-8 0-3Z"


def _icon(corner: int, scale: float) -> str:
    petals = "".join(f'<path d="{_PETAL}" transform="rotate({72 * turn})"/>' for turn in range(5))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 -32 64 64">'
        f'<rect x="-32" y="-32" width="64" height="64" rx="{corner}" fill="#b5301f"/>'
        f'<g fill="#fbf3df" transform="scale({scale}) translate(0 1.5)">{petals}<circle r="4.5" fill="#d9a93a"/></g>'
        "</svg>\n"
    )


def write_icons(folder: Path) -> None:
    rounded = _icon(13, 1)
    (folder / "icon.svg").write_bytes(rounded.encode())
    # Apple rounds the corners itself, and a mask may cut all but the middle 80%.
    for name, drawing in {
        "any-192": rounded,
        "any-512": rounded,
        "apple-180": _icon(0, 0.92),
        "maskable-512": _icon(0, 0.76),
    }.items():
        (folder / f"{name}.png").write_bytes(resvg_py.svg_to_bytes(svg_string=drawing, width=int(name[-3:])))
