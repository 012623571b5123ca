"""The catalogues, compiled for the page, and the brush face cut down to what they need."""

import html
import re
import string
from pathlib import Path

import polib
from fontTools import subset

from tools.site.paths import NODE_MODULES, WEB

BRUSH_KEYS = (
    "app.name",
    "game.",
    "yaku.",
    "say.",
    "ending.",
    "stake.mark.",
    "mark.",
    "title.name.",
)
"""The entries that are set in the brush face."""


def catalogues() -> dict[str, polib.POFile]:
    return {file.stem: polib.pofile(str(file)) for file in sorted((WEB / "locales").glob("*.po"))}


def fill_in(page: str) -> str:
    """Replace each `{{key}}` by its wording in every language; the style sheet shows one."""
    texts = {language: {entry.msgid: entry.msgstr for entry in po} for language, po in catalogues().items()}

    def spans(match: re.Match[str]) -> str:
        return "".join(
            f'<span data-only lang="{language}">{html.escape(text[match[1]])}</span>'
            for language, text in texts.items()
        )

    return re.sub(r"\{\{([\w.-]+)\}\}", spans, page)


def write_brush_face(target: Path) -> None:
    entries = (entry for po in catalogues().values() for entry in po if entry.msgid.startswith(BRUSH_KEYS))
    options = subset.Options(flavor="woff2", layout_features=[], hinting=False)
    # The woff is read several times faster than the woff2.
    source = NODE_MODULES / "@fontsource/yuji-syuku/files/yuji-syuku-japanese-400-normal.woff"
    font = subset.load_font(source, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=string.digits + "".join(entry.msgstr for entry in entries))
    subsetter.subset(font)
    subset.save_font(font, target, options)
