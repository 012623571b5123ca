"""A person's record in one game: the rating, the sums of all games, the last ten, and the album of yaku."""

import contextlib
import time
from collections.abc import Collection

from hanafuda.errors import HanafudaError
from hanafuda.formats.record import read_rules
from hanafuda.games.catalogue import require_game
from ui.base import routes
from ui.base.commands import Data
from ui.base.markup import Content, Html, h
from ui.base.shell import Screen
from ui.base.words import day_name, figure, isolated, listed, signed, t
from ui.games.catalogue import OFFERED, page_of
from ui.screens.record import lifetime
from ui.storage.finished import Finished
from ui.storage.results import Result
from ui.storage.saved_data import SavedData
from ui.storage.saves import Purpose
from ui.widgets.controls import button, file_chooser, page_head, toggle

_SHOWN = 10


class RecordScreen(Screen):
    def __init__(self, data: SavedData, game: str = "") -> None:
        """Show the record in a game, or with none in the one that was last played."""
        self._data, self._chosen = data, game and require_game(game)

    @property
    def route(self) -> routes.Route:
        return routes.Record(self._chosen)

    def draw(self, notices: Html | None) -> Content:
        results, kept = self._data.results, Finished.load(self._data.documents).ids
        game = self._chosen or (results.recent[-1].game if results.recent else OFFERED[0])
        page, sums, wins = page_of(game), results.sums_at(game), results.title.wins
        rows = [_match(result, kept) for result in reversed(results.recent) if result.game == game]
        shown, earlier = rows[:_SHOWN], rows[_SHOWN:]
        title = page.title_plaque(wins)
        return h(
            "main.page",
            page_head(t("record.title")),
            h("nav.toggles.tabs", (toggle(t(f"game.{one}"), routes.Record(one), one == game) for one in OFFERED)),
            h(
                "div.columns.record",
                h(
                    "div",
                    lifetime.rating(game, results.rating_at(game)),
                    h("div.panel", title, page.next_title(wins)) if title else None,
                    lifetime.sums(game, sums),
                ),
                h(
                    "section.panel",
                    h("h2", t("record.matches")),
                    h("ol.history", shown) if shown else h("p.aside", t("recent.none")),
                    h("details", h("summary", t("record.earlier")), h("ol.history", earlier)) if earlier else None,
                ),
            ),
            lifetime.album(game, dict(sums.yaku)),
            h("div.buttons", file_chooser(t("record.open"), "open-game"), button(t("data.title"), Data())),
            id="record",
        ), notices


def _match(result: Result, kept: Collection[object]) -> Html:
    review = button(t("review.open"), routes.Review(result.id)) if result.id in kept else None
    day, change = time.localtime(result.ended), result.rating_change
    line = (
        h("span.aside", day_name(day.tm_mon, day.tm_mday)),
        h(f"b.{result.verdict}", t(f"verdict.{result.verdict}")),
        h("span.scores", " : ".join(map(figure, result.scores))),
    )
    others = listed(isolated(name) or t("record.nameless") for name in result.others)
    notes = (
        others and t("record.with", names=others),
        *_rules(result),
        result.level and t(f"level.{result.level}"),
        result.aided and t("record.aided"),
        result.stood_in and t("record.stood-in"),
        change is not None and t("rating.change", change=signed(change)),
        not review and t("record.not-kept"),
    )
    return h("li", h("p", line, h("small", t("list.dot").join(note for note in notes if note))), review)


def _rules(result: Result) -> list[str]:
    purpose = [] if result.purpose is Purpose.GAME else [t(f"purpose.{result.purpose}")]
    if result.rules is not None and result.purpose is not Purpose.DAILY:
        with contextlib.suppress(HanafudaError):  # a later release's rules need not hide the result
            return [*purpose, *page_of(result.game).describe(read_rules(result.game, result.rules))]
    return purpose
