"""All wording, from the gettext catalogues in web/locales."""

import functools
import gettext
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

from hanafuda import Card
from ui.markup import Html, h, join

LOCALES = Path(__file__).parent.parent / "locales"


class Language(StrEnum):
    JA = "ja"
    EN = "en"


_spoken = Language.EN


@functools.cache
def _catalogue(language: Language) -> gettext.GNUTranslations:
    with (LOCALES / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


def t(key: str, /, **values: object) -> str:
    """The wording for a key. A value named `n` chooses between singular and plural."""
    count, catalogue = values.get("n"), _catalogue(_spoken)
    text = catalogue.ngettext(key, key, count) if isinstance(count, int) else catalogue.gettext(key)
    if text == key:
        raise KeyError(f"no wording for {key}")
    return text.format(**values)


def brushed(key: str) -> Html:
    """A name in Japanese, for the brush face, and beside it in the person's language."""
    japanese = h("span.brush", _catalogue(Language.JA).gettext(key), lang=Language.JA)
    return japanese if _spoken is Language.JA else join((japanese, " ", h("span.gloss", t(key))))


def page_address(page: str) -> str:
    """Of a static page, in the language spoken."""
    return f"{page}/{'index' if _spoken is Language.JA else 'en'}.html"


def listed(items: Iterable[str]) -> str:
    return t("list.separator").join(items)


def sentences(*parts: str | None) -> str:
    return t("sentence.join", first="", second="").join(filter(None, parts))


def card_name(card: Card) -> str:
    return t(f"card.{card}")


def card_label(card: Card) -> str:
    return t("card-label", card=card_name(card), month=t(f"month.{card.month}"), kind=t(f"kind.{card.kind}"))


def hai_count(count: int) -> str:
    """The counter's sound follows the number: 1パイ, 2ハイ, 3バイ, 6パイ."""
    sound = {0: "pai", 1: "pai", 3: "bai", 6: "pai"}.get(count % 10, "hai") if count else "hai"
    return t(f"hai.{sound}", count=count)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


def figure(number: int) -> str:
    return str(number).replace("-", "−")
