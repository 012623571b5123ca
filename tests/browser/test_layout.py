from pathlib import Path

import pytest

from tests.browser.crowded import POSITIONS

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
SIZES = [
    (360, 640),
    (640, 360),
    (390, 844),
    (844, 390),
    (700, 700),
    (768, 1024),
    (1024, 768),
    (1280, 800),
    (2560, 1440),
]


@pytest.mark.parametrize("position", POSITIONS)
def test_the_table_fits_with_nothing_covered(visit, position):
    page = visit("", POSITIONS[position](), reduced_motion="reduce")
    faults = {}
    for language in ("ja", "en"):
        page.click('[data-act="settings"]')
        page.check(f"#lang-{language}")
        page.keyboard.press("Escape")
        page.mouse.move(0, 0)
        page.evaluate("document.fonts.ready")
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FAULTS):
                faults[f"{language} {width}x{height}"] = found
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


def test_the_check_notices_a_table_that_does_not_fit(visit):
    page = visit("", POSITIONS["17 on the field, two seats"](), viewport={"width": 280, "height": 400})
    faults = " ".join(page.evaluate(FAULTS))
    assert "scrolls" in faults and "off the screen" in faults
