"""What a first visit downloads, gzipped."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from hanafuda.cli.serve import built_site
from tools.visit import chromium, site


def megabytes(files: Iterable[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1e6


def measure(browser: Browser, address: str) -> tuple[float, float]:
    """Until the first choice, with every card counted; and in all."""
    page, asked = site.new_page(browser, address, {}, service_workers="block"), {built_site() / "index.html"}
    page.on("request", lambda request: asked.add(built_site() / request.url.removeprefix(address)))
    page.goto(f"{address}?game=suharabana&seed=1&level=master&speed=instant")
    site.settled(page)
    page.context.close()
    return megabytes({*asked, *built_site().glob("files/*/*.svg")}), megabytes(built_site().rglob("*"))


def main() -> None:
    with site.served() as address, sync_playwright() as playwright:
        print("{:.3f} MB by the first choice, {:.3f} MB in all".format(*measure(chromium.launch(playwright), address)))


if __name__ == "__main__":
    main()
