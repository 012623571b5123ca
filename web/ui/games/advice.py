"""A move and its reason, in words: for a hint, a puzzle and the review."""

from collections.abc import Iterable

from hanafuda.engine.moves import Move
from hanafuda.levels import computer_for
from hanafuda.players.motives import Motive
from hanafuda.players.opinion import Opinion
from ui.base.words import card_name, sentences, t
from ui.table.display import Display

_NOTICEABLE = 0.05


def move_name(move: Move, display: Display) -> str:
    return card_name(move.card) if move.card else display.choices.verb_name(move.verb)


def _move_in_words(move: Move, display: Display) -> str:
    if move.card:
        return t(f"advice.card.{move.verb}", card=card_name(move.card))
    return t("advice.word", move=display.choices.verb_name(move.verb))


def advice(opinion: Opinion, display: Display, unlike: Iterable[Move] = ()) -> str:
    """Put a move into words, with a fact that speaks for it or, where there is none, with its value.

    `display` holds the view of the player who is to move. A fact is left out if it speaks as well for one of the moves
    in `unlike`.
    """
    motive = computer_for(display.view).motives().of(opinion.move, opinion.taking, unlike)
    return sentences(
        _move_in_words(opinion.move, display),
        t("advice.taking", card=card_name(opinion.taking)) if opinion.taking else None,
        reason(motive, display) if motive else _lead(opinion, display),
    )


def reason(motive: Motive, display: Display) -> str:
    ground, yaku, pile, number = motive
    return t(
        f"ground.{ground}",
        yaku=display.piles.yaku_name(yaku) if yaku else "",
        name="" if pile is None else display.names.listed(display.view.seats_of(pile)),
        number=number,
    )


def _lead(opinion: Opinion, display: Display) -> str | None:
    if not opinion.behind:
        return None
    other, lead = min(opinion.behind.items(), key=lambda item: item[1])
    name = move_name(other, display)
    if lead < _NOTICEABLE:
        return t("advice.level", other=name)
    return t("advice.lead", other=name, amount=display.results.estimate(lead))
