from ui.app import App
from ui.browser.page import BrowserPage
from ui.browser.storage import LocalStorage

page = BrowserPage()
page.run(App(page, LocalStorage()))
