"""The end of a game: everyone before the garden, the winner in the middle."""

from ui.base import routes
from ui.base.markup import Content, Html, h
from ui.base.settings import Switch
from ui.base.setup import Setup
from ui.base.words import brushed, t
from ui.games.catalogue import describe, page_of
from ui.screens.play.counting import how_it_counted
from ui.screens.play.plaque import rating_plaque
from ui.storage.results import Results
from ui.storage.saved_data import SavedData
from ui.storage.saves import Save
from ui.storage.stakes import Stakes, stakes_of
from ui.table.display import Display
from ui.table.ending import who_won, why_over
from ui.table.prompt import tip_line
from ui.table.reactions import parting_words
from ui.widgets.controls import button
from ui.widgets.pictures import picture
from ui.widgets.room import garden, petals
from ui.widgets.seats import Mood


def final_screen(
    display: Display,
    setup: Setup,
    save: Save | None,
    data: SavedData,
    again: Content,
    notes: Content,
    tip: str | None = None,
    comparison: Content = None,
    leads_away: bool = True,
) -> Html:
    """Draw the end of a game. There is no `save` for someone who only watched."""
    outcome, month, page, results = display.view.outcome, display.seats.month, page_of(setup.game), data.results
    assert outcome
    is_won = outcome.resigned not in setup.people and not {*outcome.winners}.isdisjoint(setup.people)
    stakes, wins = stakes_of(save) if save else Stakes(), results.title.wins
    title = page.title_name(wins) if save and results.title.was_raised_by(save.id) else None
    plaque = page.title_plaque(wins) if stakes.title and not title else None
    rating = _rating(save, results) if save and stakes.rating else None
    decided = display.results.what_decided() if outcome.resigned is None else None
    scores = h(
        "div.panel",
        h("p.aside.described", t(f"game.{setup.game}"), t("list.dot"), describe(setup)),
        h("p", why_over(display)),
        h("p.decided", decided) if decided else tip_line(tip),
        display.results.score_sheet(),
        h("p.aside.counted", how_it_counted(save, results)) if save else None,
        h("div.plaques", plaque, rating) if plaque or rating else None,
        comparison,
    )
    buttons = (
        again,
        button(t("review.open"), routes.Review(save.id)) if save and leads_away else None,
        button(t("final.menu"), routes.Menu()) if leads_away else None,
    )
    return h(
        "main.final.room",
        garden(month),
        petals(month) if is_won else None,
        h(
            "header",
            h("div.emblem", map(picture, page.emblem), aria_hidden="true") if is_won else None,
            h("h1", who_won(display)),
            _gathered(display, outcome.winners, data.preferences.chatter is Switch.ON),
        ),
        h("section.new-title", h("h2", t("final.new-title")), h("p", brushed(title))) if title else None,
        h("div.papers", scores, h("div.panel.afterwards", notes) if notes else None),
        h("footer.buttons", buttons),
        marks={"won": is_won},
        id="final",
    )


def _rating(save: Save, results: Results) -> Html | None:
    result, rating = results.result_of(save.id), results.rating_at(save.setup.game)
    return rating_plaque(rating, result.rating_change if result else None) if rating.games else None


def _gathered(display: Display, winners: tuple[int, ...], is_chatty: bool) -> Content:
    names, seats = display.names, range(len(display.view.scores))
    others = [seat for seat in seats if seat not in winners]
    speaker = next((seat for seat in (*winners, *others) if names.figure(seat)), None)

    def sitter(seat: int) -> Html:
        mood = Mood.GLAD if seat in winners else Mood.SORRY if winners else Mood.CALM
        name = h("b", names.own_name(seat) or names.of(seat))
        return h("li", names.portrait(seat, mood), name, marks={"winner": seat in winners})

    words = None
    if is_chatty and winners and speaker is not None:
        words = h(
            "p.parting",
            t("friends.said", name=names.of(speaker), phrase=parting_words(names, speaker, speaker in winners)),
        )
    half = len(others) // 2
    return h("ul.gathered", map(sitter, (*others[:half], *winners, *others[half:]))), words
