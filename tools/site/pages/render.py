"""Fills in the templates in web/pages."""

import re
from collections.abc import Iterator, Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tools.site import scripts, wording
from tools.site.files import Files
from tools.site.pages.styles import style_sheet
from tools.site.pages.vocabulary import vocabulary
from tools.site.paths import WEB
from ui import words
from ui.words import Language

PAGES = ("suharabana", "koikoi", "deck")
FILE_NAMES = {Language.JA: "index.html", Language.EN: "en.html"}

_SECTION = re.compile(r'<section id="(?P<id>[\w-]+)"[^>]*>\s*<h(?P<level>[23])>(?P<heading>.*?)</h[23]>')


def write_pages(files: Files) -> None:
    """`files` must already hold the cards, the icons and the brush face."""
    files.add("pages.css", style_sheet(f"../../{files['brush.woff2']}").encode())
    files.add("pages.js", scripts.bundle("pages.js", ["--target=es2017"]))
    for path, html in rendered(files):
        (files.site / path).parent.mkdir(exist_ok=True)
        (files.site / path).write_text(html, encoding="utf-8")


def rendered(addresses: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each page's path in the site, and its HTML."""
    with wording.compiled_for_the_page():
        for language, file_name in FILE_NAMES.items():
            words.speak(language)
            templates = Environment(
                loader=FileSystemLoader(WEB / "pages"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
            )
            templates.globals |= vocabulary(language, addresses) | {"PAGES": PAGES}
            for page in PAGES:
                prose = templates.get_template(f"{page}.{language}.html").module
                body = Markup(prose)
                contents = [match.groupdict() for match in _SECTION.finditer(body)]
                html = templates.get_template("layout.html").render(
                    page=page, prose=prose, body=body, contents=contents
                )
                yield f"{page}/{file_name}", re.sub(r"\n\s+", "\n", html)
