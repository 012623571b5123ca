"""Messages about the link, about storage, and about a new release."""

from collections.abc import Iterable, Sequence

from ui.controls import button, icon_button
from ui.link import Complaint
from ui.markup import Html, h
from ui.stored.shelf import Trouble
from ui.words import listed, t


def notices(troubles: Sequence[Trouble], complaints: Iterable[Complaint], update: bool) -> Html | None:
    texts = [*(t(f"trouble.{trouble}") for trouble in troubles), *map(_complaint, complaints)]
    if not (texts or update):
        return None
    body = h(
        "div",
        (h("p", text) for text in texts),
        button(t("data.download"), "data") if {Trouble.DAMAGED, Trouble.NEWER} & {*troubles} else None,
        (h("p", t("update.ready")), h("button.button.primary", t("update.take"), data_reload=True)) if update else None,
    )
    return h("aside.notice", body, icon_button("close", t("close"), "dismiss"), id="notice", role="alert")


def _complaint(complaint: Complaint) -> str:
    name, value, allowed = complaint
    if allowed:
        return t("link.not-one-of", name=name, value=value, allowed=listed(allowed))
    return t(f"link.bad-{name}", value=value)
