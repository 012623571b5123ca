"""The way into a class: it reaches the relay, and then gives way to the teacher's screen or a pupil's."""

from hanafuda.errors import HanafudaError, NewerFormat
from ui.base import routes
from ui.base.markup import Content, Html
from ui.base.ports import State
from ui.base.setup import Setup
from ui.base.shell import Screen, Shell
from ui.base.transport import Transport
from ui.base.words import t
from ui.relay.classroom.teacher import Teacher
from ui.relay.invitation import Invitation
from ui.screens.classroom.classes import Classes
from ui.screens.classroom.notices import message_screen
from ui.screens.classroom.pupil import PupilScreen
from ui.screens.classroom.teacher import TeacherScreen
from ui.screens.friends import status
from ui.screens.friends.connecting import Connecting
from ui.storage.saved_data import SavedData


class EntranceScreen(Screen):
    def __init__(
        self, shell: Shell, data: SavedData, way_in: Setup | routes.Classroom | str, is_afresh: bool = True
    ) -> None:
        """Open a new class, a stored one, or that of a link's text."""
        self._shell, self._data, self._is_afresh = shell, data, is_afresh
        self._route = way_in if isinstance(way_in, routes.Classroom) else routes.Classroom("link")
        self._connecting: Connecting | None = None
        self._way_in: Setup | Invitation | str = way_in if isinstance(way_in, Setup) else self._route.class_id
        if isinstance(way_in, str):
            self.fragment = f"class={way_in}"
            try:
                self._way_in = Invitation.read(way_in)
            except HanafudaError as error:
                self._fault = "host-is-newer" if isinstance(error, NewerFormat) else "cut-short"
                return
        self._fault = ""
        self._connecting = Connecting(shell, data, self._enter)

    @property
    def route(self) -> routes.Route:
        return self._route

    @property
    def state(self) -> State:
        return State.BUSY if self._message == "connecting" else State.MENU

    def draw(self, notices: Html | None) -> Content:
        if self._fault == "not-kept":
            return message_screen(self._fault), notices
        return status.message_screen(self._message, title=t("classroom.title")), notices

    def leave(self) -> None:
        if self._connecting:
            self._connecting.cancel()

    @property
    def _message(self) -> str:
        return self._fault or (self._connecting.message if self._connecting else "")

    def _come_again(self) -> None:
        self._shell.enter(EntranceScreen(self._shell, self._data, self.fragment.removeprefix("class=")))

    def _enter(self, transport: Transport) -> None:
        classes = Classes.of(self._shell, self._data, transport)
        if isinstance(part := classes.part_in(self._way_in, self._is_afresh), Teacher):
            self._shell.enter(screen := TeacherScreen(self._shell, self._data, classes, part))
            screen.follow(self._route)
        elif part:
            # Someone who scans the code while their goodbye is unheard comes in again once it has been.
            is_coming_back = self._is_afresh and isinstance(self._way_in, Invitation) and part.owes_goodbye
            once_out = self._come_again if is_coming_back else None
            self._shell.enter(PupilScreen(self._shell, self._data, classes, part, once_out))
        else:
            self._fault = "not-kept"
