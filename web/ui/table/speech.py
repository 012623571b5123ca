"""What a screen reader is told, unasked."""

from collections.abc import Iterable

from hanafuda.events import Event
from ui.table.frame import Frame, Mode
from ui.table.narration import tell
from ui.table.prompt import question
from ui.table.variants import variant_of
from ui.table.variants.base import Variant
from ui.words import sentences, t


def moves(events: Iterable[Event], variant: Variant) -> str:
    return sentences(*(tell(event, variant) for event in events))


def arrival(untold: Iterable[Event], frame: Frame) -> str:
    """When the table stops for a person. The final screen is read from its heading, which gets the focus."""
    variant = variant_of(frame.view, frame.cast)
    if frame.mode is Mode.FINAL:
        return ""
    now = sentences(*variant.result_in_words()) if frame.mode is Mode.RESULT else None
    if frame.coach:
        return sentences(moves(untold, variant), now, t(f"lesson.{frame.coach.note}"))
    return sentences(moves(untold, variant), now or question(frame, variant).text)
