"""Which screen and dialog are shown, and their address. This is the screens' `Shell`."""

from collections.abc import Callable
from functools import cached_property, partial

from hanafuda.errors import HanafudaError
from hanafuda.players import Level
from ui.app import dialogs, screens
from ui.app import link as links
from ui.app.config import Config
from ui.app.history import DIALOG, Entry, HistoryKeeper
from ui.app.notices import Notices
from ui.base import routes
from ui.base.commands import Command
from ui.base.downloads import Needs
from ui.base.markup import Html, join
from ui.base.ports import Motion, Page, State
from ui.base.settings import Print, Speed, Switch, Taps
from ui.base.setup import Setup
from ui.base.shell import Screen
from ui.games.catalogue import first_setup
from ui.screens.start.screen import StartScreen
from ui.storage.documents import Documents, Trouble
from ui.storage.saved_data import SavedData


class Navigation:
    def __init__(self, page: Page, config: Config) -> None:
        self.page, self.config, self.query = page, config, config.history.query
        self.link = links.Link()
        self.data = SavedData(Documents(config.storage, links.shelf_in(self.query)))
        self.screen: Screen = StartScreen(self, self.data)
        self.notices = Notices(self.data.documents, config.storage_kind)
        self.history = HistoryKeeper(config.history, page.is_framed)
        self._warning: Html | None = None
        self._dialog: Callable[[], Html] | None = None
        self._on_yes: Callable[[], object] = lambda: None
        self._on_change: Callable[[str, str], None] | None = None
        self._awaited: object = None
        """A token for the work that waits for files to be downloaded."""

    @property
    def speed(self) -> Speed:
        return self.link.speed or self.data.preferences.speed

    @property
    def taps(self) -> Taps:
        return self.data.preferences.taps

    @property
    def language(self) -> str:
        return self.link.language or self.data.preferences.lang or self.page.publisher.language or self.page.language

    @property
    def wants_sound(self) -> bool:
        return self.data.preferences.volume > 0 and self.speed is not Speed.INSTANT

    @property
    def has_large_print(self) -> bool:
        return self.data.preferences.text is Print.LARGE

    @property
    def shows_account(self) -> bool:
        return self.data.preferences.account is Switch.ON

    def show_account(self, is_wanted: bool) -> None:
        self.data.prefer("account", Switch.ON if is_wanted else Switch.OFF)

    @property
    def seed(self) -> int | None:
        return self.link.seed

    @property
    def level(self) -> Level | None:
        return self.link.level

    @property
    def is_kiosk(self) -> bool:
        return self.config.kiosk_home is not None

    @property
    def way_home(self) -> Html | None:
        if self.config.kiosk_home is None:
            return None
        from ui.widgets.qr import way_home  # only a kiosk needs it to start

        return way_home(self._home_code, self.config.kiosk_home)

    @cached_property
    def _home_code(self) -> Html:
        from ui.widgets.qr import qr_code

        return qr_code(self.page, self.config.kiosk_home or "")

    @property
    def has_dialog(self) -> bool:
        return self._dialog is not None

    @property
    def dialog_listener(self) -> Callable[[str, str], None] | None:
        """What hears the open dialog's controls, if the screen does not."""
        return self._on_change if self._dialog else None

    def offers(self, command: Command) -> bool:
        return command.at_kiosk or not self.is_kiosk

    def last_setup(self, game: str) -> Setup:
        setup = save.setup if (save := self.data.save_of(game)) else first_setup(game)
        return setup._replace(level=self.link.level or setup.level)

    def go(self, route: routes.Route) -> None:
        route = route if self.offers(route) else routes.Menu()

        make = partial(screens.screen_for, route, self, self.data, self.config.history.trail)
        open_it = partial(self.open, screens.needs_of(route), make)

        def leave() -> None:
            if self.screen.follow(route):
                self._dialog = None
            elif question := self.screen.question_before_leaving():
                self.ask(lambda: question, open_it)
            else:
                open_it()

        if self.screen.would_lose_edits(route):
            self.ask(dialogs.confirm_discard, leave)
        else:
            leave()

    def invite(self, setup: Setup) -> None:
        self.open(screens.FOR_FRIENDS, partial(screens.new_table, setup, self, self.data))

    def open_class(self, setup: Setup) -> None:
        self.open(screens.FOR_FRIENDS, partial(screens.class_screen, setup, self, self.data))

    def open(self, needs: Needs, make: Callable[[], Screen]) -> None:
        def enter() -> None:
            try:
                self.enter(make())
            except HanafudaError as error:
                self.ask(partial(dialogs.cannot_open, error))

        self.when_fetched(needs, enter)

    def enter(self, screen: Screen) -> None:
        was_playing, route = isinstance(self.screen.route, routes.Play), screen.route
        self.screen.leave()
        self.screen, self._dialog = screen, None
        if not screen.table:  # a new table has already spoken
            self.page.forget_announcements()
        if isinstance(route, routes.Play):
            self.data.prefer("open_game", route.game)
            if not ((save := self.data.save_of(route.game)) and self.link.is_of(save)):
                self.forget_link()
        elif was_playing or self.link.setup:
            self.forget_link()
            if was_playing and Trouble.OTHER_TAB not in self.data.documents.troubles:
                self.data.prefer("open_game", None)

    def ask(
        self,
        dialog: Callable[[], Html] | None,
        on_yes: Callable[[], object] = lambda: None,
        on_change: Callable[[str, str], None] | None = None,
    ) -> None:
        self._dialog, self._on_yes, self._on_change = dialog, on_yes, on_change

    def read(self, page: str, fragment: str) -> None:
        query = f"reading{'&kiosk' if self.is_kiosk else ''}&theme={self.data.preferences.theme}"
        query += "&text=large" if self.has_large_print else ""
        self.ask(partial(dialogs.reading_page, query, page, fragment))

    def warn(self, warning: Html | None) -> None:
        """Show a warning over the screen and its dialog, which stay as they are. None takes it away."""
        self._warning = warning
        self.page.show_warning(warning)
        self.draw()

    def stop_waiting(self) -> None:
        """Give up the screen whose files are still coming."""
        self._awaited = None

    def close(self) -> None:
        """End this visit. Nothing of it is drawn again."""
        self.stop_waiting()
        self.screen.leave()
        self.page.show_warning(None)
        self.page.forget_announcements()

    def answer(self, is_yes: bool) -> None:
        if not self._dialog:
            return
        self._dialog = None
        if is_yes:
            self._on_yes()
        elif self.link.setup and self.screen.route == routes.Menu():  # the link's game was declined
            self.forget_link()

    def draw(self) -> None:
        if not self.page.has_fetched(needs := screens.needs_of(self.screen.route)):
            if not self._awaited:
                self.when_fetched(needs, lambda: None)
            return
        self.screen.pause(bool(self._dialog or self._warning))
        if not self._warning:
            self.show()
            self.page.show_dialog(self._dialog() if self._dialog else None)

    def show(self, motion: Motion | None = None) -> None:
        screen = self.screen
        notices = partial(self.notices.draw, self.link.complaints, screen.is_mid_hand)
        drawn = join(screen.draw(before := notices()))
        if (after := notices()) != before:  # drawing read something that was damaged
            drawn = join(screen.draw(after))
        self.history.keep(self._entries())
        state = State.BUSY if self._awaited else screen.state
        self.page.show(join((drawn, self.notices.not_saved(screen.keeps))), state, motion)

    def when_fetched(self, needs: Needs, work: Callable[[], object]) -> None:
        """Do the work once what it needs is here, and then draw. If it has to wait, only the latest request counts."""

        async def later() -> None:
            try:
                await self.page.fetch_archives(needs)
            except OSError as error:
                return self.page.show_download_failure(str(error))
            if self._awaited is request:
                self._awaited = None
                work()
                self.draw()
            return None

        if self.page.has_fetched(needs):
            self._awaited = None
            work()
        else:
            self._awaited = request = object()
            self.page.spawn(later())

    def forget_link(self, *names: str) -> None:
        """Take parameters out of the address, so that a reload does not bring back what the person has left."""
        self.query = links.without(self.query, *links.SCREEN_PARAMETERS, *(names or links.GAME_PARAMETERS))
        self.link = links.read_link(self.query)._replace(complaints=())

    def _entries(self) -> list[Entry]:
        route, query = self.screen.route, self.query
        # A link to a game is the address of its table, and of no screen on the way there.
        entries = [
            Entry(str(route), links.with_screen(query, None if self.link.setup else route), self.screen.fragment)
        ]
        query = links.without(query, *links.GAME_PARAMETERS) if self.link.setup else query
        parent = self.screen.parent
        while parent:
            entries.insert(0, Entry(str(parent), links.with_screen(query, parent)))
            parent = parent.parent
        # Back gives up waiting for a screen's files, as it closes a dialog.
        return [*entries, entries[-1]._replace(name=DIALOG)] if self._dialog or self._awaited else entries
