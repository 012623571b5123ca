import re
from xml.etree import ElementTree

import pytest

from hanafuda import DECK
from tools.deck.catalogue import SUBJECTS, draw
from tools.site.paths import WEB

FILES = {file.stem: file.read_text(encoding="utf-8") for file in (WEB / "cards").iterdir()}


def test_there_is_one_picture_for_each_id_and_a_back_and_no_two_are_the_same():
    assert FILES.keys() == {*DECK, "back"} and len({*FILES.values()}) == 49


def test_the_deck_is_at_most_600_kb():
    assert sum(len(text.encode()) for text in FILES.values()) <= 600_000


def test_a_card_is_shapes_alone_with_no_font_bitmap_or_outside_file():
    for text in FILES.values():
        tags = {element.tag.rpartition("}")[2] for element in ElementTree.fromstring(text).iter()}
        assert tags <= {"svg", "defs", "g", "use", "path", "rect", "circle", "clipPath"}
        assert not re.search('href="[^#]', text)


@pytest.mark.parametrize("subject", SUBJECTS)
def test_the_files_are_what_the_program_draws(subject):
    assert [card for card, text in draw(subject).items() if FILES[card] != text] == [], "run: make deck"
