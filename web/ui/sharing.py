"""Handing on a finished game, and opening what somebody else has sent."""

from functools import partial
from typing import TYPE_CHECKING

from hanafuda import HanafudaError
from ui.controls import button
from ui.house.screen import HouseRules
from ui.review.screen import Review
from ui.screens import data
from ui.setup import Setup
from ui.stored import shared
from ui.stored.saves import Save
from ui.stored.shelf import as_text
from ui.words import t

if TYPE_CHECKING:
    from ui.app import App


def act(app: "App", verb: str, game_id: str) -> None:
    screen = app.screen
    try:
        save = screen.save if isinstance(screen, Review) else app.kept.finished(game_id)
    except HanafudaError as error:
        return app.ask(partial(data.cannot_open, error))
    if verb == "review":
        app.go(Review(app, save))
    elif verb == "share":
        link = f"{app.page.site}#replay={shared.packed(shared.game_document(save))}"
        as_file = button(t("share.file"), f"save-game {game_id}")
        app.ask(partial(data.share, t("share.game"), t("share.game-about"), link, as_file))
    elif verb == "save-game":
        app.page.download(
            f"{save.setup.game}-{save.game.number}-hands.json", as_text(shared.game_document(save)) + "\n"
        )
    return None


def open_link(app: "App", kind: str, packed: str) -> None:
    try:
        document = shared.unpacked(packed)
        if kind == "rules":
            rule_set = shared.read_rules(document)
            app.go(HouseRules(app, Setup(rule_set.checked), rule_set.name), keeps_link=True)
        else:
            open_game(app, shared.read_game(document))
    except HanafudaError as error:
        app.ask(partial(data.cannot_open, error))


def open_game(app: "App", save: Save) -> None:
    app.forget_link()
    app.go(Review(app, save, is_own=False), keeps_link=True)
