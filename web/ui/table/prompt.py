"""The lines above the hand: what just happened, and what may be done."""

from hanafuda.game import NEXT
from hanafuda.moves import Verb
from ui.controls import move_button
from ui.markup import Content, Html, h
from ui.table.cards import would_take
from ui.table.frame import Frame, Mode
from ui.table.narration import just_happened
from ui.table.variants.base import Question, Variant
from ui.words import card_name, listed, sentences, t


def question(frame: Frame, variant: Variant) -> Question:
    view, cast = frame.view, frame.cast
    if frame.mode is Mode.HANDOVER:
        assert view.turn is not None
        name = cast.name(view.turn)
        return Question(t("ask.handover", name=name), move_button(NEXT, t("move.take-over", name=name), primary=True))
    if frame.mode is not Mode.CHOICE:
        active = frame.scene.active
        skip = move_button(NEXT, t("move.skip")) if frame.mode is Mode.WATCHING else None
        return Question("" if active is None or active == view.seat else _whose_turn(frame, active), skip)
    if view.pending:
        return Question(t("ask.take", card=card_name(view.pending.card)), None)
    if view.moves[0].verb is Verb.SHOW:
        return Question(t("ask.show"), None)
    if view.moves[0].verb is Verb.PLAY:
        return Question(sentences(_whose_turn(frame, frame.near_seat), t("ask.play")), None)
    return variant.question(frame.selected)


def prompt(frame: Frame, variant: Variant, asked: Question) -> Html:
    lines: Content
    if frame.refusal:
        lines = h("p.note.refusal", variant.explain(frame.refusal))
    elif note := _about_pointed(frame, variant):
        lines = h("p.note", note, " ", h("b", t("ask.tap-again")) if frame.selected else None)
    elif frame.selected:
        lines = h("p.note", h("b", t("ask.tap-again")))
    else:
        waiting = frame.mode in (Mode.CHOICE, Mode.HANDOVER)
        told = just_happened(frame.scene, variant) if waiting else frame.beat.caption
        lines = h("p.told", None if asked.stakes else told), h("p.asked", asked.text)
    buttons = h("div.buttons", asked.buttons) if asked.buttons else None
    return h("section.prompt", h("div.lines", lines), buttons, id="prompt")


def _whose_turn(frame: Frame, seat: int) -> str:
    return t("turn.yours") if frame.cast.is_you(seat) else t("turn.of", name=frame.cast.name(seat))


def _about_pointed(frame: Frame, variant: Variant) -> str | None:
    card, view = frame.pointed, frame.view
    if card is None:
        return None
    if view.moves[0].verb is not Verb.PLAY:
        return t("pointed.card", card=card_name(card)) if frame.selected else None
    if note := variant.card_note(card):
        return note
    if not (taken := would_take(frame)):
        return t("pointed.takes-nothing", card=card_name(card))
    names = list(dict.fromkeys(map(card_name, taken)))
    one_of = len(view.captures[view.hand.index(card)]) > 1
    return t("pointed.takes", card=card_name(card), cards=t("list.or").join(names) if one_of else listed(names))
