import pytest
from playwright.sync_api import sync_playwright

from tools.visit import chromium, site
from tools.visit.positions import stored


# By module: while Playwright is running, its event loop keeps other tests from running theirs.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    return chromium.launch(playwright, light=True)


@pytest.fixture(scope="session")
def address():
    with site.served() as address:
        yield address


@pytest.fixture
def visit(browser, address):
    """Opens the site without installing it. An error in the console or a request to elsewhere fails the test."""
    pages, faults = [], []

    def open_page(query="", save=None, **device):
        page = site.new_page(browser, address, stored(save) if save else {}, service_workers="block", **device)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
        page.goto(f"{address}?{query}")
        site.settled(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []
