"""How long `master` thinks in Chromium, and the gaps between frames meanwhile, with every pause switched off."""

import argparse
import random
import statistics

from playwright.sync_api import sync_playwright

from tools.visit import chromium, site

MOVES = 100
LINKS = (
    "game=koikoi&preset=twelve-months",
    "game=koikoi&preset=kuroto&players=4",
    "game=suharabana",
    "game=hanaawase",
    "game=hachihachi&players=4",
)
# Every move is saved at once, so a computer's move lasts from one save to the next while the page stays busy.
_WATCH = """() => {
  Object.assign(window, {thoughts: [], gaps: []});
  const busy = () => document.documentElement.dataset.state === "busy";
  let saved = 0, drawn = 0;
  const real = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (busy() && text.includes("record")) thoughts.push(performance.now() - saved);
    saved = performance.now();
    real.call(this, key, text);
  };
  requestAnimationFrame(function frame(now) {
    if (busy() && drawn) gaps.push(now - drawn);
    drawn = busy() ? now : 0;
    requestAnimationFrame(frame);
  });
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowed", type=int, default=1, help="slow the CPU so many times")
    slowed = parser.parse_args().slowed
    chance = random.Random(0)
    with site.served() as address, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for link in LINKS:
            page = site.new_page(browser, address, {}, viewport={"width": 360, "height": 640})
            page.goto(f"{address}?{link}&level=master&speed=instant&seed=1")
            site.settled(page)
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            page.evaluate(_WATCH)
            while page.evaluate("thoughts.length") < MOVES and site.settled(page) == "choice":
                # The person never drops: in a hand among computers alone they make no playouts.
                chance.choice(page.locator("[data-move]:not([data-move=drop], [data-move=pass])").all()).click()
            thoughts, gaps = page.evaluate("[thoughts, gaps]")
            print(
                f"{link}: {len(thoughts)} moves, median {statistics.median(thoughts):.0f} ms,"
                f" 95% within {statistics.quantiles(thoughts, n=20)[-1]:.0f} ms;"
                f" {len(gaps)} frames, worst gap {max(gaps):.0f} ms, {sum(gap > 50.5 for gap in gaps)} over 50 ms"
            )
            page.context.close()


if __name__ == "__main__":
    main()
