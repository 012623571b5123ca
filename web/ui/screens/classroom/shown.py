"""The one table of a class whose cards this device shows."""

from collections.abc import Callable

from ui.base.commands import Command
from ui.base.markup import Content
from ui.base.shell import Shell
from ui.relay.member import Member
from ui.relay.messages import Stage
from ui.screens.friends import dialogs
from ui.screens.friends.commands import Say, Show, TakeSeatBack
from ui.screens.friends.game import SharedGame
from ui.screens.friends.keeping import Keeper
from ui.screens.friends.people import sheet_of
from ui.storage.saved_data import SavedData

AT_THE_TABLE = (Show, Say, TakeSeatBack)
"""The commands that `ShownTable.act` takes."""


class ShownTable:
    def __init__(self, shell: Shell, data: SavedData, keeper: Keeper, at_the_end: Callable[[], Content]) -> None:
        self.game: SharedGame | None = None
        self._shell, self._data, self._keeper, self._at_the_end = shell, data, keeper, at_the_end
        self._member: Member | None = None

    def show(self, member: Member | None) -> None:
        """Show a member's game as it is now, if it has begun."""
        if member and not (member.update and sheet_of(member).stage is not Stage.LOBBY):
            member = None
        if self.game and member is self._member and self.game.is_current:
            return self.game.refresh()
        if self.game or member:
            self._shell.ask(None)
        if self.game:
            self.game.close()
        self._member, self.game = member, None
        if member:
            game_id = sheet_of(member).id
            self.game = SharedGame(
                self._shell,
                self._data,
                member,
                lambda: self._keeper.recorded(game_id),
                in_class=True,
                at_the_end=self._at_the_end,
            )
        return None

    def act(self, command: Command) -> None:
        member = self._member
        match command:
            case Show():
                self._shell.ask(lambda: dialogs.phrases(self._data.preferences.phrases))
            case Say(phrase) if member:
                self._shell.ask(None)
                member.say(phrase)
            case TakeSeatBack() if member and member.me:
                member.want(reclaims=member.me.stood_in)
