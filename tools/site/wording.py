"""The catalogues, compiled for the page, and the brush face cut down to what they need."""

import contextlib
import functools
import html
import io
import re
import string
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib
from fontTools import subset

from tools.site.paths import NODE_MODULES, WEB
from ui import words

BRUSH_KEYS = (
    "app.name",
    "game.",
    "yaku.",
    "say.",
    "ending.",
    "stake.mark.",
    "title.name.",
    "learn.title",
    "learn.play",
    "keeper.title",
    "keeper.sheet",
    "preset.house",
    "record.title",
    "review.title",
)
"""The Japanese entries that are set in the brush face."""


@functools.cache
def catalogues() -> dict[str, polib.POFile]:
    return {file.stem: polib.pofile(str(file)) for file in sorted((WEB / "locales").glob("*.po"))}


def texts() -> dict[str, dict[str, str]]:
    return {language: {entry.msgid: entry.msgstr for entry in po} for language, po in catalogues().items()}


@contextlib.contextmanager
def compiled_for_the_page() -> Iterator[None]:
    """Lets the page's own code speak outside the browser."""
    with tempfile.TemporaryDirectory() as folder:
        words.LOCALES = Path(folder)
        for language, po in catalogues().items():
            (words.LOCALES / f"{language}.mo").write_bytes(po.to_binary())
        yield


def fill_in(page: str) -> str:
    """Replace each `{{key}}` by its wording in every language; the style sheet shows one."""

    def spans(match: re.Match[str]) -> str:
        return "".join(
            f'<span data-only lang="{language}">{html.escape(text[match[1]])}</span>'
            for language, text in texts().items()
        )

    return re.sub(r"\{\{([\w.-]+)\}\}", spans, page)


def brush_face() -> bytes:
    entries = (entry for entry in catalogues()["ja"] if entry.msgid.startswith(BRUSH_KEYS))
    options = subset.Options(flavor="woff2", layout_features=[], hinting=False)
    # The woff is read several times faster than the woff2.
    source = NODE_MODULES / "@fontsource/yuji-syuku/files/yuji-syuku-japanese-400-normal.woff"
    font = subset.load_font(source, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=string.digits + "".join(entry.msgstr for entry in entries))
    subsetter.subset(font)
    subset.save_font(font, face := io.BytesIO(), options)
    return face.getvalue()
