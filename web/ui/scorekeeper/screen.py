"""Which of the scorekeeper's pages is shown, and what its buttons do."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from hanafuda.suharabana.scoring import Entry
from ui.controls import button, icon_button, page_head
from ui.markup import Content, Html, h
from ui.scorekeeper import entering, names, sheet
from ui.scorekeeper.answer import answer_page
from ui.scorekeeper.book import Book
from ui.screen import Screen
from ui.screens import dialogs
from ui.words import t

if TYPE_CHECKING:
    from ui.app import App


class Page(StrEnum):
    NAMES = "names"
    ENTRY = "entry"
    ANSWER = "answer"
    SHEET = "sheet"


class Scorekeeper(Screen):
    _page: Page
    _place: int
    """Whose cards are being entered, as a place in the order of play."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._open_book()
        app.page.keep_awake(True)

    @property
    def parameters(self) -> dict[str, str]:
        return {"scorekeeper": ""}

    def draw(self) -> Html:
        book, page = self._book, self._page
        content: Content
        if page is Page.NAMES:
            title, content = t("keeper.title"), names.names_form(book.evening, self._refused)
        elif page is Page.ENTRY and book.entry:
            fault = book.refusal(book.entry) if self._refused else None
            title, content = t("hand.number", number=book.index + 1), self._form(book.entry).draw(fault)
        elif page is Page.ANSWER:
            title, content = t("hand.number", number=self._shown + 1), answer_page(book, self._shown)
        else:
            title, content = t("keeper.sheet"), sheet.sheet_page(book)
        to_sheet = button(t("keeper.sheet"), "sheet") if page in (Page.ENTRY, Page.ANSWER) else None
        head = page_head(title, to_sheet, icon_button("settings", t("settings"), "settings"))
        return h("main.options.page.narrow.keeper", head, content, id=f"keeper-{page}")

    def change(self, name: str, value: str) -> None:
        book, self._refused = self._book, False
        if book.is_stale:
            self._open_book()
        elif self._page is Page.NAMES:
            book.keep(names.changed(book.evening, name, value))
        elif book.entry:
            self._place = 0 if name == "way" else self._place
            book.enter(entering.changed(book.entry, name, value))

    def act(self, *action: str) -> bool:
        book, self._refused = self._book, False
        match action:
            case ["menu"]:
                return False
            case _ if book.is_stale:
                self._open_book()
            case ["enter", verb, which] if book.entry:
                book.enter(self._form(book.entry).tapped(verb, which))
            case ["player", place]:
                self._place = int(place)
            case ["settle"] if book.entry:
                self._settle(book.entry)
            case ["begin"]:
                self._begin()
            case ["next-hand"]:
                self._enter(book.open_next_hand)
            case ["correct", index]:
                self._enter(partial(book.open_correction, int(index)))
            case ["hand", index]:
                self._page, self._shown = Page.ANSWER, int(index)
            case ["sheet" | "names" as page]:
                self._page = Page(page)
            case _:
                return self._act_on_the_sheet(*action)
        return True

    def storage_changed(self) -> None:
        if self._book.is_stale:
            self._open_book()
            self.app.ask(None)
            self.app.draw()

    def leave(self) -> None:
        self.app.page.keep_awake(False)

    def _act_on_the_sheet(self, *action: str) -> bool:
        book = self._book
        match action:
            case ["strike", index]:
                question = t("keeper.strike-question", number=int(index) + 1)
                self._confirm(question, t("keeper.strike"), partial(book.strike, int(index)), Page.SHEET)
            case ["new-evening"]:
                self._confirm(t("keeper.new-question"), t("keeper.new"), book.clear, Page.NAMES)
            case ["print"]:
                self.app.page.print_page()
            case ["csv"]:
                self.app.page.download(f"suharabana-{book.day}.csv", sheet.as_csv(book.hands, book.cast))
            case _:
                return False
        return True

    def _open_book(self) -> None:
        self._book = book = Book(self.app.kept.shelf)
        self._shown, self._place, self._refused = len(book.hands) - 1, 0, False
        if book.evening.began is None or names.names_fault(book.evening):
            self._page = Page.NAMES
        elif book.entry:
            self._page = Page.ENTRY
        else:
            self._page = Page.ANSWER if book.hands and not book.fault else Page.SHEET

    def _form(self, entry: Entry) -> entering.Form:
        book = self._book
        return entering.Form(entry, book.ledger_before(book.index), book.evening.rules, book.cast, self._place)

    def _begin(self) -> None:
        book = self._book
        self._refused = bool(names.names_fault(book.evening))
        if not self._refused:
            self.app.page.ask_to_keep_storage()
            book.begin()
            self._page = Page.SHEET
            if not book.evening.hands:
                self._enter(book.open_next_hand)

    def _enter(self, open_hand: Callable[[], None]) -> None:
        self._page, self._place = Page.ENTRY, 0
        open_hand()

    def _settle(self, entry: Entry) -> None:
        self._refused = bool(self._book.refusal(entry))
        if not self._refused:
            self._page, self._shown = Page.ANSWER, self._book.index
            self._book.settle(entry)

    def _confirm(self, question: str, yes: str, change: Callable[[], None], then: Page) -> None:
        def agreed() -> None:
            self._page = then
            change()

        self.app.ask(partial(dialogs.confirm, question, yes), agreed)
