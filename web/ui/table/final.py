"""The end of a game."""

from ui.controls import button
from ui.markup import Html, h
from ui.screens.menu import describe, title_plaque
from ui.stored.results import Results
from ui.stored.saves import Save
from ui.table.chart import score_chart
from ui.table.frame import Frame
from ui.table.variants import variant_of
from ui.words import t


def final_screen(frame: Frame, save: Save, results: Results) -> Html:
    outcome, cast, setup = frame.view.outcome, frame.cast, save.setup
    assert outcome
    variant = variant_of(frame.view, cast)
    heading = t("ending.won", names=cast.names(outcome.winners)) if outcome.winners else t("ending.tied")
    why = variant.why_over() if outcome.resigned is None else t("over.resigned", name=cast.name(outcome.resigned))
    buttons = (
        button(t("final.again"), "again", primary=True),
        button(t("review.open"), f"review {save.id}"),
        button(t("final.menu"), "menu"),
    )
    return h(
        "main.final",
        h(
            "header",
            h("p.aside", t(f"game.{setup.game}"), t("list.dot"), describe(setup)),
            h("h1", heading),
            h("p", why),
        ),
        h("div.panel", variant.score_sheet(), title_plaque(results) if save.counts_for_title else None),
        h("div.panel", chart) if (chart := score_chart(variant)) else None,
        h("footer.buttons", buttons),
        id="final",
    )
