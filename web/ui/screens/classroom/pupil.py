"""A pupil's screen: a message, the wait at their table, or its game."""

from collections.abc import Callable

from ui.base import routes
from ui.base.commands import Command, Settings
from ui.base.markup import Content, Html, h
from ui.base.ports import State
from ui.base.shell import Screen, Shell
from ui.base.words import t
from ui.games.catalogue import describe
from ui.relay.classroom.messages import Admission
from ui.relay.classroom.pupil import Pupil
from ui.relay.guest import Guest, Obstacle
from ui.screens.classroom import commands
from ui.screens.classroom.classes import Classes
from ui.screens.classroom.notices import ClassLink, message_screen, other_tab
from ui.screens.classroom.shown import AT_THE_TABLE, ShownTable
from ui.screens.friends import status
from ui.screens.friends.commands import TakeSeatBack
from ui.screens.friends.naming import Naming
from ui.screens.friends.people import seat_list, setup_of, sheet_of
from ui.screens.friends.redrawing import Redrawing
from ui.screens.friends.shelf import keeper_of
from ui.storage.saved_data import SavedData
from ui.widgets.controls import button, field, fold, icon_button, page_head
from ui.widgets.dialogs import confirm


class PupilScreen(Screen):
    commands = (*commands.PUPILS, *AT_THE_TABLE)
    keeps = "table"

    def __init__(
        self, shell: Shell, data: SavedData, classes: Classes, pupil: Pupil, once_out: Callable[[], None] | None = None
    ) -> None:
        self._shell, self._data, self._classes, self._pupil, self._once_out = shell, data, classes, pupil, once_out
        self._link = ClassLink(shell.page, pupil)
        self._naming = Naming(data, pupil.request.name, pupil.rename)
        self._shown = ShownTable(shell, data, keeper_of(pupil), _at_the_end)
        self._redrawing = Redrawing(shell, self._move_on_if_due)
        classes.show(pupil, self._changed)
        self._changed()

    @property
    def route(self) -> routes.Route:
        return routes.Classroom(self._pupil.table_id)

    @property
    def state(self) -> State:
        if self.table:
            return self.table.state
        return State.BUSY if self._message == "connecting" else State.MENU

    def draw(self, notices: Html | None) -> Content:
        guest = self._seated
        if not guest:
            return self._instead_of_a_table(), notices
        page = self._shown.game.draw(notices) if self._shown.game else (self._waiting_room(guest), notices)
        return page, _strip(guest)

    def game_menu(self) -> tuple[str, Content] | None:
        if not self._seated:
            return None
        title, content = self._shown.game.game_menu() if self._shown.game else (t("classroom.title"), None)
        return title, (content, button(t("classroom.leave"), commands.LeaveClass()))

    def act(self, command: Command) -> None:
        match command:
            case commands.TakePartHere():
                self._shell.go(self.route)
            case commands.LeaveClass():
                self._shell.ask(lambda: confirm(t("classroom.leave-about"), t("classroom.leave")), self._pupil.leave)
            case commands.ForgetClass():
                self._pupil.is_dismissed = True
                self._shell.go(routes.Menu())
            case _:
                self._shown.act(command)

    def change(self, name: str, value: str) -> None:
        if name == "phrases":
            self._data.prefer(name, value)
        elif name == "name":
            self._naming.change(value)

    def pause(self, paused: bool) -> None:
        """Do nothing: a dialog does not stop a game that others are playing."""

    def storage_changed(self) -> None:
        keeper_of(self._pupil).storage_changed()

    def leave(self) -> None:
        self._redrawing.has_ended = True
        self._shown.show(None)
        self._classes.put_away(self._pupil)

    @property
    def _message(self) -> str | None:
        """The message that stands in the table's place."""
        pupil = self._pupil
        if pupil.is_superseded:
            return "other-tab"
        if pupil.is_too_old or (
            pupil.guest and pupil.guest.obstacle in (Obstacle.HOST_IS_NEWER, Obstacle.HOST_IS_OLDER)
        ):
            return "too-old"
        if pupil.request.leaves and pupil.admission is not Admission.CLOSED:
            return "left" if pupil.is_out else "leaving"
        if pupil.admission and pupil.admission is not Admission.SEATED:
            return pupil.admission
        if pupil.guest and pupil.guest.me:
            return None
        is_unanswered = pupil.is_teacher_away or (pupil.guest and pupil.guest.is_host_away)
        return "unreachable" if pupil.is_cut_off else "no-teacher" if is_unanswered else "connecting"

    @property
    def _seated(self) -> Guest | None:
        return None if self._message else self._pupil.guest

    def _instead_of_a_table(self) -> Html:
        naming = self._naming.draw()
        match message := self._message:
            case "other-tab":
                return other_tab()
            case "connecting" | "unreachable":
                return status.message_screen(message, naming, title=t("classroom.title"))
            case "leaving":
                return message_screen(message, button(t("classroom.forget"), commands.ForgetClass()))
            case "no-teacher" | Admission.FULL | Admission.LOCKED:
                is_listed = self._pupil.admission is Admission.SEATED
                leave = button(t("classroom.leave"), commands.LeaveClass()) if is_listed else None
                return message_screen(message, naming, leave)
        return message_screen(str(message))

    def _waiting_room(self, guest: Guest) -> Html:
        assert self._pupil.placement
        sheet, link = sheet_of(guest), self._link
        return h(
            "main.options.lobby.in-class",
            page_head(
                t("classroom.table", number=self._pupil.placement.table), icon_button("menu", t("settings"), Settings())
            ),
            self._naming.draw(),
            field(t("options.seats"), seat_list(guest)),
            field(t(f"game.{sheet.game}"), h("p", describe(setup_of(sheet, guest.seat)))),
            fold("code", t("classroom.pass-on"), h("div.neighbours-code", link.code, data_invite=link.address)),
            h("footer", h("p.awaited", t("classroom.teacher-starts"), role="status")),
            id="lobby",
        )

    def _move_on_if_due(self) -> None:
        if self._once_out and self._message == "left":
            self._once_out()

    def _changed(self) -> None:
        if self._redrawing.has_ended:
            return
        self.fragment = self._link.fragment
        self._shown.show(self._seated)
        self.table = self._shown.game.table if self._shown.game else None
        self._redrawing.ask()


def _at_the_end() -> Content:
    """Draw the wait for the next game. The way out is quiet, since whoever takes it keeps their table waiting."""
    way_out = h("button.button.quiet", t("final.menu"), data_act=routes.Menu())
    return h("p.awaited", t("classroom.teacher-goes-on")), way_out


def _strip(guest: Guest) -> Html | None:
    if guest.is_cut_off:
        return status.strip_with(t("friends.strip.cut-off"))
    if guest.is_host_away:
        return status.strip_with(t("classroom.teacher-away"))
    if guest.me and guest.me.stood_in:
        return status.strip_with(t("friends.strip.stood-in"), TakeSeatBack())
    return None
