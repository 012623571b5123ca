"""Redraws the cards in web/cards and, when all are drawn, the icons and the contact sheet in docs/images."""

import argparse
from pathlib import Path

from tools.deck.catalogue import BACK, SUBJECTS, draw
from tools.deck.icons import write_icons
from tools.deck.sheet import write_sheet

ROOT = Path(__file__).resolve().parents[2]
CARDS = ROOT / "web" / "cards"
CONTACT_SHEET = ROOT / "docs" / "images" / "deck.png"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.deck", description=__doc__)
    parser.add_argument("subjects", nargs="*", metavar="PLANT", help=f"draw only these: {', '.join(SUBJECTS)}")
    parser.add_argument("--preview", type=Path, metavar="FILE.png", help="also render them large and at 40 px")
    options = parser.parse_args()
    if unknown := [subject for subject in options.subjects if subject not in SUBJECTS]:
        parser.error(f"no such plant: {', '.join(unknown)} (choose from {', '.join(SUBJECTS)})")

    CARDS.mkdir(parents=True, exist_ok=True)
    cards: dict[str, str] = {}
    for subject in options.subjects or SUBJECTS:
        drawn = draw(subject)
        for card_id, text in drawn.items():
            (CARDS / f"{card_id}.svg").write_bytes(text.encode())
        sizes = ", ".join(f"{card_id} {len(text):,}" for card_id, text in drawn.items())
        print(f"{subject}: {sum(map(len, drawn.values())):,} bytes ({sizes})")
        cards |= drawn

    if options.preview:
        write_sheet(options.preview, list(cards.values()), (440, 4), (100, 16), (40, 36))
    if not options.subjects:
        write_icons(ROOT / "web" / "icons")
        write_sheet(CONTACT_SHEET, [text for card_id, text in cards.items() if card_id != BACK], (130, 12))


if __name__ == "__main__":
    main()
