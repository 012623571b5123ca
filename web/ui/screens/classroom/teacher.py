"""The teacher's screen: all the tables at a glance, or one of them as an onlooker sees it."""

from collections.abc import Callable
from functools import partial

from hanafuda.engine.moves import Move
from ui.base import routes
from ui.base.commands import Command
from ui.base.markup import Content, Html, h
from ui.base.ports import State
from ui.base.setup import Setup
from ui.base.shell import Screen, Shell
from ui.base.words import t
from ui.games.catalogue import page_of
from ui.relay.classroom.hall import Place
from ui.relay.classroom.teacher import Teacher
from ui.relay.messages import Stage
from ui.screens.classroom import commands
from ui.screens.classroom.classes import Classes
from ui.screens.classroom.keeping import ClassKeeper
from ui.screens.classroom.notices import ClassLink, other_tab
from ui.screens.classroom.overview import after_closing, name_in_class, overview, standings
from ui.screens.classroom.shown import AT_THE_TABLE, ShownTable
from ui.screens.friends import status
from ui.screens.friends.hosts_part import after_choice
from ui.screens.friends.redrawing import Redrawing
from ui.storage.saved_data import SavedData
from ui.widgets.controls import button, dialog
from ui.widgets.dialogs import confirm
from ui.widgets.levels import level_choice


class TeacherScreen(Screen):
    commands = (*commands.TEACHERS, *AT_THE_TABLE)
    keeps = "table"

    def __init__(self, shell: Shell, data: SavedData, classes: Classes, teacher: Teacher) -> None:
        self._shell, self._data, self._classes, self._teacher = shell, data, classes, teacher
        assert isinstance(teacher.owner, ClassKeeper)
        self._keeper = keeper = teacher.owner
        self._link = ClassLink(shell.page, teacher)
        self._shown = ShownTable(shell, data, keeper, self._way_back)
        self._picked, self._watched = "", 0
        self._redrawing = Redrawing(shell)
        keeper.on_table_change = self._table_changed
        classes.show(teacher, self._changed)
        shell.page.keep_awake(True)  # every table waits while this device sleeps

    @property
    def route(self) -> routes.Route:
        return routes.Classroom(self._teacher.table_id, self._watched)

    @property
    def state(self) -> State:
        teacher = self._teacher
        if self.table:
            return self.table.state
        return State.MENU if teacher.is_announced or teacher.is_cut_off or teacher.is_superseded else State.BUSY

    def draw(self, notices: Html | None) -> Content:
        teacher = self._teacher
        if teacher.is_superseded:
            return other_tab(), notices
        strip = status.strip_with(t("friends.strip.cut-off")) if teacher.is_cut_off and teacher.is_announced else None
        if game := self._shown.game:
            title = t("classroom.table", number=self._watched)
            return game.draw(notices), strip or status.strip_with(title, self._overview, t("classroom.all-tables"))
        if teacher.closed:
            return after_closing(teacher), notices, strip
        return overview(teacher, self._link, teacher.roster.get(self._picked)), notices, strip

    def follow(self, route: routes.Route) -> bool:
        is_own = isinstance(route, routes.Classroom) and route.class_id == self._teacher.table_id
        if not is_own or self._teacher.is_superseded:
            return False
        assert isinstance(route, routes.Classroom)
        self._picked, self._watched = "", route.table
        self._show_watched_table()
        return True

    def question_before_leaving(self) -> Html | None:
        if self._teacher.is_superseded or not self._teacher.hall.at_stage(Stage.PLAYING):
            return None
        return confirm(t("classroom.going-about"), t("final.menu"))

    def game_menu(self) -> tuple[str, Content] | None:
        teacher = self._teacher
        if self._shown.game:
            return self._shown.game.game_menu()
        if teacher.closed or teacher.is_superseded:
            return None
        return t("classroom.title"), h(
            "div.rows",
            button(t("classroom.standings"), commands.ShowStandings()) if teacher.roster else None,
            button(t("classroom.call-back"), commands.CallBack()) if teacher.hall.at_stage(Stage.PLAYING) else None,
            button(t("friends.unlock"), commands.UnlockDoor())
            if teacher.locked
            else button(t("friends.lock"), commands.LockDoor()),
            button(t("classroom.renew"), commands.RenewCode()),
            button(t("classroom.close"), commands.CloseClass()),
        )

    def act(self, command: Command) -> None:
        shell, teacher, picked = self._shell, self._teacher, self._picked
        self._picked = ""
        match command:
            case commands.TakePartHere():
                shell.go(self._overview)
            case commands.Pick(key):
                self._picked = key
            case commands.MoveTo(table, seat):
                teacher.move(picked, Place(table, seat))
            case commands.ToNewTable():
                teacher.move(picked, None)
            case commands.LetComputerPlay():
                teacher.stand_in(picked)
            case commands.TakeOver():
                teacher.take_over(picked)
            case commands.SendAway() if entry := teacher.roster.get(picked):
                self._confirm(
                    t("classroom.remove-about", name=name_in_class(teacher, entry)),
                    t("classroom.remove"),
                    partial(teacher.remove, picked),
                )
            case commands.ShowRules():
                shell.ask(self._rules, on_change=self._change_rules)
            case commands.ShowStandings():
                shell.ask(lambda: dialog(t("classroom.standings"), standings(teacher), wide=True))
            case commands.CallBack() if teacher.hall.at_stage(Stage.PLAYING):
                self._confirm(t("classroom.call-back-about"), t("classroom.call-back"), teacher.call_back)
            case commands.CallBack():
                teacher.call_back()
            case commands.LockDoor() | commands.UnlockDoor():
                teacher.lock(command == commands.LockDoor())
            case commands.RenewCode():
                self._confirm(t("classroom.renew-about"), t("classroom.renew"), teacher.renew_code)
            case commands.CloseClass():
                self._confirm(t("classroom.close-about"), t("classroom.close"), teacher.close_class)
            case commands.ForgetClass():
                self._confirm(t("classroom.forget-about"), t("classroom.forget"), self._forget)
            case _:
                self._shown.act(command)

    def change(self, name: str, value: str) -> None:
        if name == "phrases":
            self._data.prefer(name, value)

    def press(self, move: Move, by_finger: bool, repeated: bool) -> None:
        if not (self.table or repeated):
            self._teacher.begin()
            self._shell.draw()

    def pause(self, paused: bool) -> None:
        """Do nothing: a dialog does not stop games that others are playing."""

    def storage_changed(self) -> None:
        self._keeper.storage_changed()

    def leave(self) -> None:
        self._redrawing.has_ended = True
        self._shown.show(None)
        self._shell.page.keep_awake(False)
        self._classes.put_away(self._teacher)

    @property
    def _overview(self) -> routes.Route:
        return routes.Classroom(self._teacher.table_id)

    def _way_back(self) -> Html:
        return button(t("classroom.all-tables"), self._overview, primary=True)

    def _confirm(self, text: str, deed: str, on_yes: Callable[[], object]) -> None:
        self._shell.ask(partial(confirm, text, deed), on_yes)

    def _forget(self) -> None:
        self._teacher.is_dismissed = True
        self._teacher.forget_standings()
        self._shell.go(routes.Menu())

    def _rules(self) -> Html:
        hall = self._teacher.hall
        choices = page_of(hall.rules.game).main_choices(hall.rules)
        return dialog(t("friends.rules"), choices, level_choice(Setup(hall.rules, level=hall.level)))

    def _change_rules(self, name: str, value: str) -> None:
        hall = self._teacher.hall
        self._teacher.choose(*after_choice(hall.rules, hall.level, name, value))

    def _show_watched_table(self) -> None:
        self._shown.show(None if self._teacher.is_superseded else self._teacher.hall.tables.get(self._watched))
        self.table = self._shown.game.table if self._shown.game else None
        self._watched = self._watched if self.table else 0

    def _table_changed(self, number: int) -> None:
        """Follow the watched table at once. The overview follows the others twice a second, by `_changed`."""
        if number == self._watched:
            self._changed()

    def _changed(self) -> None:
        if self._redrawing.has_ended:
            return
        self._show_watched_table()
        self._redrawing.ask()
