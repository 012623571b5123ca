"""The settings, and the questions that are asked before a game is given up."""

from hanafuda.koikoi.titles import counts_for_title
from hanafuda.record import GameName
from ui.controls import button, dialog, field, radios
from ui.markup import Html, h
from ui.screens.menu import describe
from ui.stored.preferences import Preferences, Speed, Switch, Theme
from ui.stored.saves import Save
from ui.words import Language, t


def settings(chosen: Preferences, playing: Save | None) -> Html:
    """At the table it is the game's menu too."""
    languages = {str(language): h("span", t(f"language.{language}"), lang=language) for language in Language}
    fields = (
        field(t("settings.speed"), radios("speed", {speed: t(f"speed.{speed}") for speed in Speed}, chosen.speed)),
        field(t("settings.sound"), radios("sound", {state: t(f"switch.{state}") for state in Switch}, chosen.sound)),
        field(t("settings.theme"), radios("theme", {theme: t(f"theme.{theme}") for theme in Theme}, chosen.theme)),
        field(t("settings.language"), radios("lang", languages, chosen.lang)),
        button(t("data.title"), "data"),
    )
    if not playing:
        return dialog(t("settings"), fields)
    buttons = (
        button(t("drawer.log"), "drawer log"),
        button(t("drawer.scores"), "drawer scores"),
        button(t("table.leave"), "menu"),
        None if playing.game.over else button(t("resign"), "resign"),
    )
    return dialog(
        t(f"game.{playing.setup.game}"), h("p.aside", describe(playing.setup)), h("div.buttons", buttons), fields
    )


def confirm_resign(save: Save) -> Html:
    buttons = button(t("resign.no"), "close", primary=True), button(t("resign"), "yes")
    return dialog(t("resign.question"), h("p", t("resign.about")), _title_warning(save), h("div.buttons", buttons))


def confirm_replace(old: Save) -> Html:
    name = old.setup.game
    buttons = button(t("replace.no"), f"resume {name}", primary=True), button(t("replace.yes"), "yes")
    about = h("p", t("replace.about", game=t(f"game.{name}"), number=old.game.number))
    return dialog(t("replace.question"), about, _title_warning(old), h("div.buttons", buttons))


def _title_warning(save: Save) -> Html | None:
    counts = save.setup.game is GameName.KOIKOI and counts_for_title(save.setup.people)
    return h("p", t("resign.title")) if counts else None
