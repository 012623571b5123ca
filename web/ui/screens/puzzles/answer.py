"""The answer to a puzzle: the facts that speak for it, and every move's value."""

from hanafuda.engine.moves import Move
from hanafuda.levels import computer_for
from hanafuda.players.opinion import Opinion
from ui.base.commands import Close
from ui.base.markup import Html, h
from ui.base.words import card_name, sentences, signed, t, tenths
from ui.games.advice import advice, move_name, reason
from ui.screens.puzzles.collection import Answer, Puzzle, decimals_of
from ui.table.display import Display
from ui.widgets.controls import button, dialog
from ui.widgets.pictures import picture


def solution(puzzle: Puzzle, display: Display) -> str:
    """The best move, with a reason that holds for no other."""
    best, *others = puzzle.answers
    behind = {other.move: best.worth - other.worth for other in others}
    return advice(Opinion(best.move, behind, puzzle.taking), display, unlike=behind)


def answer_dialog(puzzle: Puzzle, chosen: Move, display: Display, onwards: Html) -> Html:
    best, view = puzzle.answers[0], display.view
    motives = computer_for(view).motives()

    def row(answer: Answer) -> Html:
        move, against = answer.move, motives.against(answer.move)
        note = display.choices.note(move.card) if move.card in view.hand else None
        facts = sentences(note, reason(against, display) if against else None)
        own = h("span.chip", t("puzzles.yours")) if move == chosen else None
        name = h("span", h("b", move_name(move, display)), " ", own, h("small", facts) if facts else None)
        return h(
            "tr",
            h("th", h("div", picture(move.card, silent=True) if move.card else None, name), scope="row"),
            h("td", tenths(round(10 * answer.worth)) if decimals_of(view.game) else signed(round(answer.worth))),
            h("td", f"{answer.gains}%"),
            marks={"best": answer is best},
        )

    barred = (
        h("p.aside", card_name(card), t("list.dot"), note)
        for card, _ in view.barred
        if best.move.card and not view.pending and (note := display.choices.note(card))
    )
    heads = (h("th", t(f"puzzles.column.{name}"), scope="col") for name in ("worth", "gains"))
    return dialog(
        t("puzzles.right" if chosen == best.move else "puzzles.wrong"),
        h("p.aside", t(f"theme-name.{puzzle.theme}")),
        h("p", solution(puzzle, display)),
        h("div.buttons", button(t("puzzles.look"), Close()), onwards),
        h(
            "table.answers",
            h("caption", t(f"puzzles.values.{view.game}"), " ", t("puzzles.method")),
            h("thead", h("tr", h("td"), heads)),
            h("tbody", map(row, puzzle.answers)),
        ),
        barred,
    )
