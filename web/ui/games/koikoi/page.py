"""Koi-Koi on the screens around the table."""

from collections.abc import Sequence

from hanafuda.engine.cards import Card, Cards, of_month
from hanafuda.engine.view import View
from hanafuda.games.koikoi import yaku
from hanafuda.games.koikoi.hand import side_of
from hanafuda.games.koikoi.rules import KUROTO_MON, PRESETS, KoiKoiRules
from hanafuda.games.koikoi.titles import MATCHES_COUNTED, POINTS_FOR_A_WIN, TITLES, title, title_points
from ui.base.markup import Content, Html, h
from ui.base.words import t
from ui.games.koikoi.daily import name_of, rules_of_the_day
from ui.games.koikoi.length import in_full, shortened
from ui.games.koikoi.options import SECTIONS, without_the_idle
from ui.games.options import Draft, number_choice
from ui.games.page import SHORT, BasePage
from ui.games.tips import Tips
from ui.table.display import Display
from ui.widgets.controls import field, radios
from ui.widgets.seats import SeatNames


class KoiKoiPage(BasePage[KoiKoiRules]):
    rules_type = KoiKoiRules
    emblem = (Card.BOAR, Card.DEER, Card.BUTTERFLIES)
    lessons = ("koikoi",)
    sections = SECTIONS
    front_presets = ("twelve-months", "basic")

    def display(self, view: View, names: SeatNames) -> Display:
        from ui.games.koikoi.display import display  # the start screen needs no table

        return display(view, names)

    def tips(self, display: Display) -> Tips:
        from ui.games.koikoi.tips import KoiKoiTips  # only a newcomer needs them

        return KoiKoiTips(display)

    def album(self) -> dict[str, Cards]:
        pairs = tuple(card for month in (2, 5, 8, 10) for card in of_month(month)[:2])
        dealt = {"teshi": of_month(3), "double-teshi": of_month(3) + of_month(9), "kuttsuki": pairs}
        return {row.id: row.example for row in yaku.table(KoiKoiRules(tsukifuda=1))} | dealt

    def shortened(self, rules: KoiKoiRules) -> KoiKoiRules:
        return shortened(rules)

    def daily_rules(self, hands: int) -> KoiKoiRules:
        return rules_of_the_day(hands)

    def describe(self, rules: KoiKoiRules) -> list[str]:
        shows = [t("rule.show_cards")] if rules.show_cards else []
        return [name_of(rules), t(f"players.koikoi.{rules.players}"), *shows]

    def is_house(self, rules: KoiKoiRules) -> bool:
        return in_full(rules).preset is None

    def main_choices(self, rules: KoiKoiRules) -> Content:
        preset = in_full(rules).preset
        lengths = {"full": t("koikoi.length.full"), "short": t("koikoi.length.short", hands=SHORT)}
        presets = {name: (h("b", t(f"preset.{name}")), h("small", t(f"preset-about.{name}"))) for name in PRESETS}
        players = {str(count): t(f"players.koikoi.{count}") for count in rules.seatings}
        too_many = [str(count) for count in rules.seatings if count not in rules.seatings_of(preset)]
        showing = radios("show_cards", {"False": t("switch.off"), "True": t("switch.on")}, rules.show_cards)
        purses = {mon: t("mon.count", n=mon) for mon in KUROTO_MON}
        return (
            field(t("options.preset"), h("div.stacked", radios("preset", presets, preset))),
            number_choice("mon", purses, rules.mon) if preset == "kuroto" else None,
            field(t("options.length"), radios("length", lengths, "full" if rules.preset else "short"))
            if preset
            else None,
            field(t("options.players"), radios("players", players, rules.players, too_many)),
            field(t("options.show"), showing, h("p.aside", t("options.show-about"))) if rules.players == 4 else None,
        )

    def partners(self, rules: KoiKoiRules, seat: int) -> list[int]:
        return [other for other in range(rules.players) if other != seat and side_of(other) == side_of(seat)]

    def seat_notes(self, rules: KoiKoiRules, people: tuple[int, ...]) -> list[str]:
        partners = [t("options.partners")] if rules.players == 4 else []
        is_one_side = len({side_of(seat) for seat in people}) == 1
        return partners if is_one_side else [*partners, t("options.no-title")]

    def changed(self, draft: Draft, control: str, text: str) -> Draft:
        if control == "length":
            rules = KoiKoiRules().changed(draft)
            return (shortened(rules) if text == "short" else in_full(rules)).options()
        after = without_the_idle(super().changed(draft, control, text))
        if control == "preset" and (draft["hands"], draft["bouts"]) == (SHORT, 1):
            after = {**after, "hands": SHORT, "bouts": 1}
        if control in ("preset", "players"):
            return {**after, "show_cards": draft["show_cards"] and after["players"] == 4}
        return after

    def title_plaque(self, wins: Sequence[bool]) -> Html:
        points = title_points(wins)
        marks = [*("won" if won else "lost" for won in wins), *["empty"] * (MATCHES_COUNTED - len(wins))]
        tally = t("title.points", points=points, wins=sum(wins), matches=len(wins)) if wins else t("title.none")
        return h(
            "section.plaque",
            h("h2", t("title.heading")),
            h("p.title", t(f"title.name.{title(points)}")),
            h("p.wins", (h(f"i.{mark}") for mark in marks), aria_hidden="true"),
            h("p.aside", tally),
        )

    def title_name(self, wins: Sequence[bool]) -> str:
        return f"title.name.{title(title_points(wins))}"

    def next_title(self, wins: Sequence[bool]) -> Html | None:
        points = title_points(wins) + POINTS_FOR_A_WIN
        if points > max(TITLES):
            return None
        return h("p.aside", t("record.next-title", title=t(f"title.name.{title(points)}"), points=points))


PAGE = KoiKoiPage()
