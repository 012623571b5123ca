"""How smoothly the table moves in Chromium: the gaps between frames while cards are in flight."""

import statistics

from playwright.sync_api import sync_playwright

from tools.visit import chromium, site

MOVES = 12
_WATCH = """() => {
  window.gaps = [];
  let last = 0, wasFlying = false;
  requestAnimationFrame(function frame(now) {
    const flying = document.getAnimations().some((one) => one.id === "flight" && one.playState === "running");
    if (flying && wasFlying) gaps.push(now - last);
    [last, wasFlying] = [now, flying];
    requestAnimationFrame(frame);
  });
}"""


def main() -> None:
    with site.served() as address, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for width, height in ((360, 640), (1280, 800)):
            page = site.new_page(browser, address, {}, viewport={"width": width, "height": height})
            page.goto(f"{address}?game=koikoi&seed=1&level=regular")
            site.settled(page)
            page.evaluate(_WATCH)
            for _ in range(MOVES):
                page.locator("[data-move]").first.click()
                site.settled(page)
            gaps = page.evaluate("gaps")
            on_time = sum(gap < 20 for gap in gaps) / len(gaps)
            rate = 1000 / statistics.fmean(gaps)
            print(f"{width}x{height}: {rate:.1f} frames a second, {on_time:.1%} on time, worst gap {max(gaps):.0f} ms")
            page.context.close()


if __name__ == "__main__":
    main()
