"""The lines above the hand: what just happened, and what may be done."""

from hanafuda.engine.cards import Card, Cards
from hanafuda.engine.moves import NEXT, Ask, Reason, Verb
from hanafuda.engine.view import View
from ui.base.markup import Content, Html, h
from ui.base.words import card_label, card_name, card_names, sentences, t
from ui.table.commands import Detail, Drawer
from ui.table.display import Prompt
from ui.table.frame import Coach, Frame, Mode
from ui.table.narration import just_happened
from ui.widgets.controls import button, move_button
from ui.widgets.seats import Mood


def question(frame: Frame) -> Prompt:
    view, names = frame.view, frame.names
    if frame.mode is Mode.HANDOVER:
        assert view.turn is not None
        name = names.of(view.turn)
        return Prompt(t("ask.handover", name=name), move_button(NEXT, t("move.take-over", name=name), primary=True))
    if frame.mode is Mode.NOTE:
        return Prompt("", move_button(NEXT, t("learn.on"), primary=True))
    if frame.mode is not Mode.CHOICE:
        active = frame.scene.active
        skip = move_button(NEXT, t("move.skip")) if frame.mode is Mode.WATCHING else None
        return Prompt("" if active is None or active == view.seat else _whose_turn(frame, active), skip)
    if view.pending:
        return Prompt(t("ask.take", card=card_name(view.pending.card)))
    if view.asked == Ask.PLAY:
        instead = frame.display.choices.instead_of_a_card(frame.ringed)
        return Prompt(sentences(_whose_turn(frame, frame.near_seat), t("ask.play")), instead)
    return frame.display.choices.question(frame.ringed)


def prompt(frame: Frame, asked: Prompt) -> Html:
    of_the_task = frame.task.buttons() if frame.task else None
    needs_a_reason = frame.refused and frame.view.why_barred(frame.refused) != Reason.NOT_NOW
    beside = button(t("why"), Drawer(Detail.WHY_REFUSED)) if needs_a_reason else of_the_task
    buttons = h("div.buttons", asked.buttons) if asked.buttons else None
    return h(
        "section.prompt",
        asked.outlook,
        h("div.lines", h("div", _lines(frame, asked)), beside),
        buttons,
        marks={"coached": frame.coach},
        id="prompt",
    )


def coaching(coach: Coach, frame: Frame) -> Html:
    guidance, is_corrected = frame.extras.guidance, coach.correction is not None
    if is_corrected:
        words: Content = sentences(coach.correction, t(f"lesson.{coach.note}.why"))
    else:
        words = h("small", f"{coach.number}/{coach.of}"), " ", t(f"lesson.{coach.note}")
    guide = frame.names.portrait(guidance.guide, Mood.THINKING if is_corrected else Mood.GLAD) if guidance else None
    return h("p.coach", guide, h("span", words), marks={"corrected": is_corrected})


def tip_line(tip: str | None, cue: str | None = None) -> Html | None:
    """Draw a tip. Its `cue` shows only where there is no room for the question under it."""
    return h("p.tip", h("b.cue", cue, " ") if cue else None, tip) if tip else None


def would_take(view: View, card: Card | None) -> Cards:
    """The field cards that a card in the hand would take, or choose from."""
    if card not in view.hand or view.pending:
        return ()
    return tuple(lying for taken in view.captures[view.hand.index(card)] for lying in taken)


def targets_to_tap(frame: Frame) -> Cards:
    """Return the field cards that play the selected card when they are tapped."""
    move = frame.selected
    return would_take(frame.view, move.card) if move and move.verb == Verb.PLAY else ()


def what_it_takes(frame: Frame, card: Card) -> str:
    view = frame.view
    if not (taken := would_take(view, card)):
        return t("pointed.takes-nothing", card=card_name(card))
    one_of = len(view.captures[view.hand.index(card)]) > 1
    takes = t("pointed.takes", card=card_name(card), cards=card_names(taken, one_of))
    return sentences(takes, frame.display.choices.capture_note(card))


def card_in_words(card: Card, frame: Frame) -> str:
    """Describe a card of the hand, for a screen reader."""
    taken = would_take(frame.view, card) if frame.mode is Mode.CHOICE else ()
    takes = t("pointed.can-take", cards=card_names(taken)) if taken else None
    return sentences(card_label(card), takes, frame.display.choices.spoken_mark(card))


def _lines(frame: Frame, asked: Prompt) -> Content:
    if frame.refused and frame.in_question == frame.refused:
        return _standing_question(frame, asked), h("p.note.refusal", frame.display.choices.why_barred(frame.refused))
    again = h("b", t("ask.tap-target" if targets_to_tap(frame) else "ask.tap-again")) if frame.selected else None
    note = _about_pointed(frame)
    if frame.tip and not frame.hint:
        # What follows the tip keeps to one line under a finger, so that the field stays put between two taps.
        below = h("p.note", again or note) if again or note else h("p.asked", asked.text)
        is_for_a_card = frame.mode is Mode.CHOICE and frame.view.asked == Ask.PLAY and not frame.view.pending
        return tip_line(frame.tip, t("turn.yours-short") if is_for_a_card else None), below
    if frame.coach or (again and not note):
        return _standing_question(frame, asked), h("p.note", again) if again else None
    if frame.task and not note:
        return _standing_question(frame, asked)
    if frame.hint and not again and frame.pointed in (None, frame.hint.move.card):
        return h("p.note.hint", h("b", t("hint")), " ", frame.hint.text())
    told = None if asked.stakes or asked.outlook else _latest(frame)
    if note:
        return h("p.told.if-room", told), h("p.note", note, " ", again)
    return h("p.told", told), h("p.asked", asked.text)


def _standing_question(frame: Frame, asked: Prompt) -> Content:
    """Return what must stay in sight until it is answered. "Choose a card" goes without saying."""
    if frame.coach:
        return coaching(frame.coach, frame)
    is_for_a_card = frame.view.asked == Ask.PLAY and frame.view.moves
    return h("p.coach", frame.task.text()) if frame.task else None, None if is_for_a_card else h("p.asked", asked.text)


def _latest(frame: Frame) -> str | None:
    if frame.mode in (Mode.CHOICE, Mode.HANDOVER):
        return just_happened(frame.scene, frame.display)
    company = frame.extras.company
    return (company.held_up if company and frame.mode is Mode.BUSY else None) or frame.beat.caption


def _whose_turn(frame: Frame, seat: int) -> str:
    return t("turn.yours") if frame.names.is_you(seat) else t("turn.of", name=frame.names.of(seat))


def _about_pointed(frame: Frame) -> str | None:
    card, view = frame.pointed, frame.view
    if card is None:
        return None
    if view.asked != Ask.PLAY:
        return t("pointed.card", card=card_name(card)) if frame.selected else None
    return frame.display.choices.note(card) or what_it_takes(frame, card)
