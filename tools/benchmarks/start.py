"""From opening a game's link to the first choice, beside the same app on stock PyScript and Pyodide."""

import argparse
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from tools.benchmarks.stock import build_stock
from tools.visit import chromium, site

LINK = "?game=koikoi&seed=1&speed=instant"
_BROWSERS_OWN_START = 1500
_NOTE_TIMES = """new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "choice") window.firstChoice ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""


def visit(playwright: Playwright, profile: str, link: str, slowed: int, installs: bool) -> float:
    """Seconds, in a newly started browser with this profile."""
    with playwright.chromium.launch_persistent_context(profile, executable_path=chromium.find(playwright)) as context:
        context.set_default_timeout(site.PATIENCE)
        page = context.pages[0]
        page.add_init_script(_NOTE_TIMES)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        page.wait_for_timeout(_BROWSERS_OWN_START)
        page.goto(link)
        site.settled(page)
        if installs:
            site.installed(page)
        return float(page.evaluate("firstChoice")) / 1000


def start_screen(page: Page, address: str) -> float:
    page.wait_for_timeout(_BROWSERS_OWN_START)
    page.goto(address)
    page.wait_for_selector('[data-act="start koikoi"]')
    paint = page.wait_for_function("performance.getEntriesByName('first-contentful-paint')[0]?.startTime").json_value()
    # The buttons take taps from DOMContentLoaded on.
    return max(float(paint), float(page.evaluate("performance.getEntries()[0].domContentLoadedEventEnd"))) / 1000


def report_start_screen(playwright: Playwright, address: str, runs: int) -> None:
    browser = chromium.launch(playwright)
    times = []
    for _ in range(runs):
        page = site.new_page(browser, address, {})
        times.append(start_screen(page, address))
        page.context.close()
    print(f"start screen: {statistics.median(times):.2f} s")
    browser.close()


def main() -> None:
    parser = argparse.ArgumentParser(prog="make benchmark NAME=start", description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of so many is given (default: %(default)s)")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_stock(Path(folder))
        with site.served() as ours, site.served(Path(folder)) as stock:
            report_start_screen(playwright, ours, runs)
            for slowed in (1, 4):
                times: dict[tuple[str, str], list[float]] = defaultdict(list)
                for address in (ours, stock) * runs:
                    with tempfile.TemporaryDirectory() as profile:
                        for which in ("first", "later"):
                            times[which, address].append(
                                visit(playwright, profile, address + LINK, slowed, installs=address == ours)
                            )
                for which in ("first", "later"):
                    here, there = (statistics.median(times[which, address]) for address in (ours, stock))
                    print(f"CPU ÷{slowed}, {which} visit: {here:.2f} s, stock {there:.2f} s, ratio {here / there:.2f}")


if __name__ == "__main__":
    main()
