"""Takes up the goodbyes that stored tables and classes still owe. The code for friends is fetched only for them."""

import contextlib

from hanafuda.games.catalogue import GAMES
from ui.base.downloads import Feature, Needs
from ui.base.shell import Shell
from ui.storage.classes import classes_that_owe
from ui.storage.saved_data import SavedData
from ui.storage.tables import tables_that_owe


def resume_goodbyes(shell: Shell, data: SavedData) -> None:
    async def resume() -> None:
        with contextlib.suppress(OSError):  # they wait for the next visit
            await shell.page.fetch_archives(Needs(GAMES, [Feature.SCREENS, Feature.FRIENDS]))
            from ui.screens.classroom.classes import Classes
            from ui.screens.friends.tables import Tables

            await Tables.say_goodbyes(shell, data)
            await Classes.say_goodbyes(shell, data)

    if tables_that_owe(data.documents) or classes_that_owe(data.documents):
        shell.page.spawn(resume())
