import json
import random

from tools.visit.site import settled

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def values(page, attribute):
    return page.eval_on_selector_all(f"[{attribute}]", f"all => all.map(one => one.getAttribute('{attribute}'))")


def kept(page, key):
    return json.loads(page.evaluate("key => localStorage[`hanafuda:${location.pathname}:${key}`]", key))


def moves_made(page, game="koikoi"):
    return kept(page, game)["record"]["moves"]


def click(page, selector):
    """A real mouse click, without Playwright's wait for two still frames. `page` may be a frame."""
    box = page.locator(selector).bounding_box()
    getattr(page, "page", page).mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def play_to_the_end(page, seed=0):
    chance = random.Random(seed)
    while (state := settled(page)) == "choice":
        click(page, f'button[data-move="{chance.choice(values(page, "data-move"))}"]')
    assert state == "over"
