"""The start screen's ways to everything but a new game: study, friends, reading, and the tables that wait."""

from collections.abc import Iterable
from itertools import starmap
from typing import NamedTuple

from hanafuda.engine.cards import Card
from ui.base import routes
from ui.base.commands import Command, Invite, OpenClass, Read
from ui.base.markup import Html, h, join
from ui.base.words import isolated, listed, page_address, t
from ui.games.catalogue import OFFERED, page_of
from ui.storage.classes import ClassListing
from ui.storage.days import Days, days_before, is_waiting, today
from ui.storage.saved_data import SavedData
from ui.storage.saves import DAILY, Save
from ui.storage.tables import TABLE, Ending, Listing
from ui.widgets.controls import icon_button
from ui.widgets.pictures import picture


class RemoveTable(Command):
    table: str


class Way(NamedTuple):
    card: Card
    name: str
    about: str | Html
    command: Command
    is_used: bool
    """Whether the person has been there, so that it stands on the start screen itself."""


def ways_of(data: SavedData) -> list[Way]:
    def holds(key: str) -> bool:
        return data.documents.text(key) is not None

    results, daily = data.results, data.save_of(DAILY)
    titles = (page_of(game).title_name(results.title.wins) for game in OFFERED if results.title.wins)
    record = next((t(title) for title in titles if title), t("record.about"))
    news = _daily_news(Days.load(data.documents), daily)
    has_studied = any(lesson != routes.FIRST_HAND for lesson in data.preferences.lessons)
    return [
        Way(Card.WARBLER, t("learn.title"), t("learn.about"), routes.Learn(), has_studied),
        Way(Card.GEESE, t("friends.play"), t("friends.about"), Invite(), bool(data.documents.keys(TABLE))),
        Way(Card.CURTAIN, t("classroom.title"), t("classroom.about"), OpenClass(), is_used=False),
        Way(Card.CRANE, t("purpose.daily"), news, routes.Daily(), bool(daily) or holds(Days.KEY)),
        Way(Card.POET, t("puzzles.title"), t("puzzles.about"), routes.Puzzles(), holds("puzzles")),
        Way(Card.CUP, t("record.title"), record, routes.Record(), bool(results.recent)),
        Way(Card.BRIDGE, t("keeper.title"), t("keeper.about"), routes.Scorekeeper(), holds("scorekeeper")),
    ]


def tiles(ways: Iterable[Way], label: str) -> Html | None:
    def tile(way: Way) -> Html:
        text = h("span", h("b", way.name), way.about if isinstance(way.about, Html) else h("small", way.about))
        marks = {"with-relay": isinstance(way.command, Invite | OpenClass)}
        return h("button.tile", picture(way.card, silent=True), text, marks=marks, data_act=way.command)

    drawn = [*map(tile, ways)]
    return h("nav.ways", drawn, aria_label=label) if drawn else None


def _daily_news(days: Days, save: Save | None) -> str | Html:
    """Return the text of the daily deal's tile. Unlike the other tiles' descriptions, news stays on a small screen."""
    is_begun = save is not None and is_waiting(save, days)
    streak = days.streak(save.day if save and is_begun and save.day == days_before(today(), 1) else today())
    stands = t("daily.begun") if is_begun else t("daily.done") if days.on(today()).gains else None
    lines = [line for line in (stands, t("daily.streak", n=streak) if streak else None) if line]
    return join(h("small.news", line) for line in lines) if lines else t("daily.about")


def reading(may_lead_away: bool) -> Html:
    def link(page: str) -> Html:
        return h("a", t(f"pages.{page}"), href=page_address(page), data_act=Read(page))

    def opener(page: str) -> Html:
        return h("button", t(f"pages.{page}"), data_act=Read(page))

    pages = map(link, (*OFFERED, "deck", "print")) if may_lead_away else map(opener, (*OFFERED, "deck"))
    return h("div.reading", pages, opener("licences"))


def waiting(tables: dict[str, Listing], classes: dict[str, ClassListing], rematch: Save | None) -> Html | None:
    def tile(table: str, listing: Listing) -> Html:
        game, others = listing.game, listed(isolated(name) for name in listing.others if name)
        title = t("tables.with", names=others) if others else t("tables.one")
        about = [t(f"game.{game}")] if game else []
        if listing.ending is Ending.CLOSING:
            names = listed(isolated(name) or t("friends.somebody") for name in listing.others)
            title = t("friends.message.closing")
            about.append(t("tables.unanswered", names=names) if names else t("tables.unsent"))
        elif listing.ending:
            about.append(t("tables.moved" if listing.ending is Ending.MOVED else "tables.leaving"))
        else:
            about.append(t("hand.number", number=listing.hand) if listing.hand else t("tables.between-games"))
        card = page_of(game).emblem[0] if game else Card.CUP
        text = h("span", h("b", title), h("small", t("list.dot").join(about)))
        way_in = h("button.tile", picture(card, silent=True), text, data_act=routes.Friends(table))
        if listing.hand:  # a game in play is left at its table, which says what that costs
            return way_in
        return h("div.removable", way_in, icon_button("close", t("tables.remove", table=title), RemoveTable(table)))

    drawn = [*starmap(_class_tile, classes.items()), *starmap(tile, tables.items())]
    if rematch and not rematch.game.over:
        game, hand = rematch.setup.game, t("hand.number", number=rematch.game.number)
        text = h("span", h("b", t(f"purpose.{rematch.purpose}")), h("small", t(f"game.{game}"), t("list.dot"), hand))
        drawn.append(h("button.tile", picture(page_of(game).emblem[0], silent=True), text, data_act=routes.Rematch()))
    return h("nav.tiles.tables", drawn, aria_label=t("tables.heading")) if drawn else None


def _class_tile(class_id: str, listing: ClassListing) -> Html:
    is_teachers = listing.pupils is not None
    about = [t(f"game.{listing.game}"), *([t("classroom.come", n=listing.pupils)] if is_teachers else [])]
    about += [t("classroom.tile.ended")] if listing.has_ended else []
    if listing.untold and is_teachers:
        about = [t("classroom.tile.ended"), t("tables.unanswered", names=t("classroom.come", n=listing.untold))]
    elif listing.untold:
        about.append(t("classroom.tile.leaving"))
    title = t("classroom.tile.teacher" if is_teachers else "classroom.tile.pupil")
    text = h("span", h("b", title), h("small", t("list.dot").join(about)))
    return h("button.tile", picture(Card.CURTAIN, silent=True), text, data_act=routes.Classroom(class_id))
