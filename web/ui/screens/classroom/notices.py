"""What a class says in place of its tables, and the link that leads to it."""

from ui.base import routes
from ui.base.commands import Settings
from ui.base.markup import Content, Html, h
from ui.base.outside import to_pass_on
from ui.base.ports import Page
from ui.base.words import t
from ui.relay.endpoint import Endpoint
from ui.screens.classroom.commands import TakePartHere
from ui.widgets.controls import button, icon_button, page_head
from ui.widgets.qr import qr_code


def message_screen(key: str, *more: Content) -> Html:
    """Draw a message as the whole page. `key` is under `classroom.message.`."""
    text = h("h2", t(f"classroom.message.{key}")), h("p", t(f"classroom.message.{key}.about"))
    return h(
        "main.page.narrow.table-message",
        page_head(t("classroom.title"), icon_button("settings", t("settings"), Settings())),
        h("div.panel", text, role="status"),
        more,
        button(t("final.menu"), routes.Menu()),
        id="table-message",
    )


def other_tab() -> Html:
    return message_screen("other-tab", button(t("classroom.here"), TakePartHere(), primary=True))


class ClassLink:
    """A class's present link, and its QR code, which is slow to make."""

    def __init__(self, page: Page, part: Endpoint) -> None:
        self._page, self._part = page, part
        self._codes: dict[str, Html] = {}

    @property
    def fragment(self) -> str:
        return f"class={self._part.invitation.text}"

    @property
    def address(self) -> str:
        return f"{self._page.site}#{self.fragment}"

    @property
    def to_pass_on(self) -> str:
        return to_pass_on(self.address)

    @property
    def code(self) -> Html:
        if (link := self.to_pass_on) not in self._codes:
            self._codes = {link: qr_code(self._page, link)}
        return self._codes[link]
