"""The dialogs for exporting and importing."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from hanafuda import NewerFormat
from ui.controls import button, dialog, field
from ui.markup import Content, Html, h
from ui.screens.menu import describe
from ui.stored.backup import Backup, Document
from ui.stored.evening import Evening
from ui.stored.finished import Finished
from ui.stored.results import Results
from ui.stored.rule_sets import RuleSets
from ui.stored.saves import Save
from ui.stored.shelf import Aside
from ui.words import listed, t


class Fault(StrEnum):
    TOO_LARGE = "too-large"
    DAMAGED = "damaged"
    NEWER = "newer"
    NO_ROOM = "no-room"

    @classmethod
    def of(cls, error: Exception) -> "Fault":
        return cls.NEWER if isinstance(error, NewerFormat) else cls.DAMAGED


def file_chooser(label: str, element_id: str) -> Html:
    return h("label.button.file", label, h("input", type="file", id=element_id))


def saved_data(aside: Sequence[Aside]) -> Html:
    chooser = file_chooser(t("data.import"), "import")
    rows = (
        h("div.aside-row", h("span", file_name(item), lang="en"), button(t("data.download"), f"download {item.key}"))
        for item in aside
    )
    return dialog(
        t("data.title"),
        field(t("data.aside"), h("p.aside", t("data.aside-about")), rows) if aside else None,
        h("p", t("data.about")),
        h("div.buttons", button(t("data.export"), "export", primary=True), chooser),
    )


def file_name(item: Aside) -> str:
    return f"hanafuda-{item.key.replace(':', '-')}.json"


def confirm_import(backup: Backup, present: Mapping[str, Document]) -> Html:
    rows = [
        _row(_heading(document), _summary(present.get(name)), _summary(document))
        for name, document in backup.documents.items()
    ]
    head = h("tr", h("td"), h("th", t("import.now"), scope="col"), h("th", t("import.then"), scope="col"))
    return dialog(
        t("import.question"),
        (h("table.replaced", h("thead", head), h("tbody", rows)), h("p", t("import.rest"))) if rows else None,
        h("p", t("import.aside", n=len(backup.aside))) if backup.aside else None,
        h("div.buttons", button(t("cancel"), "close", primary=True), button(t("import.yes"), "yes")),
    )


def import_done() -> Html:
    return dialog(t("data.title"), h("p", t("import.done")), button(t("close"), "close", primary=True))


def import_failed(fault: Fault, cause: str | None = None) -> Html:
    return dialog(
        t("import.failed"),
        h("p", t(f"import.fault.{fault}"), role="alert"),
        h("p.aside.cause", cause, lang="en") if cause else None,
        h("p", t("import.unchanged")),
        button(t("back"), "data", primary=True),
    )


def cannot_open(error: Exception) -> Html:
    return dialog(
        t("share.failed"),
        h("p", t(f"share.fault.{Fault.of(error)}"), role="alert"),
        h("p.aside.cause", str(error), lang="en"),
        button(t("close"), "close", primary=True),
    )


def share(title: str, about: str, link: str, *buttons: Html) -> Html:
    return dialog(
        title,
        h("p", about),
        h("input.text", type="text", id="link", value=link, readonly=True, aria_label=t("share.link")),
        h("div.buttons", button(t("share.copy"), "copy", primary=True), buttons),
        h("p.aside", id="copied", role="status"),
    )


def _row(heading: str, *cells: Content) -> Html:
    return h("tr", h("th", heading, scope="row"), (h("td", cell) for cell in cells))


def _heading(document: Document) -> str:
    if isinstance(document, Save):
        return t(f"game.{document.setup.game}")
    return {
        Results: t("recent.heading"),
        Finished: t("import.kept-games"),
        RuleSets: t("preset.house"),
        Evening: t("keeper.title"),
    }.get(type(document), t("settings"))


def _summary(document: Document | None) -> Content:
    if isinstance(document, Save):
        game = document.game
        return h("p", t("import.finished") if game.over else t("hand.number", number=game.number)), h(
            "small", describe(document.setup)
        )
    if isinstance(document, Results):
        return t("import.results", n=len(document.recent))
    if isinstance(document, Finished):
        return t("import.results", n=len(document.games))
    if isinstance(document, RuleSets):
        return listed(rule_set.name for rule_set in document.sets) or t("import.nothing")
    if isinstance(document, Evening):
        return h("p", t("keeper.hands", n=len(document.hands))), h("small", listed(filter(None, document.players)))
    return t("import.settings" if document else "import.nothing")
