"""All wording, from the gettext catalogues in web/locales."""

import gettext
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

from hanafuda import Card

LOCALES = Path(__file__).parent.parent / "locales"


class Language(StrEnum):
    JA = "ja"
    EN = "en"


_catalogue = gettext.NullTranslations()


def speak(language: Language) -> None:
    global _catalogue
    with (LOCALES / f"{language}.mo").open("rb") as file:
        _catalogue = gettext.GNUTranslations(file)


def t(key: str, /, **values: object) -> str:
    """The wording for a key. A value named `n` chooses between singular and plural."""
    count = values.get("n")
    text = _catalogue.ngettext(key, key, count) if isinstance(count, int) else _catalogue.gettext(key)
    if text == key:
        raise KeyError(f"no wording for {key}")
    return text.format(**values)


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
