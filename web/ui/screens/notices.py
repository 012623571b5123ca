"""Messages about the link and about storage."""

from collections.abc import Iterable

from ui.controls import icon_button
from ui.link import Complaint
from ui.markup import Html, h
from ui.stored.shelf import Trouble
from ui.words import listed, t


def notices(troubles: Iterable[Trouble], complaints: Iterable[Complaint]) -> Html | None:
    texts = [*(t(f"trouble.{trouble}") for trouble in troubles), *map(_complaint, complaints)]
    if not texts:
        return None
    paragraphs = h("div", (h("p", text) for text in texts))
    return h("aside.notice", paragraphs, icon_button("close", t("close"), "dismiss"), id="notice", role="alert")


def _complaint(complaint: Complaint) -> str:
    name, value, allowed = complaint
    if allowed:
        return t("link.not-one-of", name=name, value=value, allowed=listed(allowed))
    return t(f"link.bad-{name}", value=value)
