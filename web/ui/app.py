"""Which screen is shown, and what each button away from the cards does."""

from collections.abc import Callable
from functools import partial

from hanafuda import Card, Move
from hanafuda.record import GameName
from ui import link as links
from ui import words
from ui.markup import Html, join
from ui.ports import Motion, Page, State, Storage
from ui.screens import dialogs, menu, options
from ui.screens.notices import notices
from ui.setup import Setup
from ui.stored.preferences import Preferences, Speed, Switch
from ui.stored.results import Results
from ui.stored.saves import Save
from ui.stored.shelf import Shelf, Trouble
from ui.table import drawers
from ui.table.final import final_screen
from ui.table.frame import Frame, Mode
from ui.table.layout import table_screen
from ui.table.sitting import Sitting
from ui.words import Language, t


class App:
    def __init__(self, page: Page, storage: Storage) -> None:
        self._page = page
        self._shelf = Shelf(storage)
        self._link = links.read_link(page.query)
        self._preferences = Preferences.load(self._shelf)
        self._results = Results.load(self._shelf)
        self._saves: dict[GameName, Save | None] = {}
        self._sitting: Sitting | None = None
        self._draft: Setup | None = None
        self._dialog: Callable[[], Html] | None = None
        self._on_yes: Callable[[], None] = lambda: None
        self._dismissed: set[Trouble] = set()

    @property
    def speed(self) -> Speed:
        return self._link.speed or self._preferences.speed

    @property
    def wants_sound(self) -> bool:
        return self._preferences.sound is Switch.ON and self.speed is not Speed.INSTANT

    def start(self) -> None:
        self._dress()
        was_open = self._preferences.open_game
        if setup := self._link.setup:
            save = self._saved(setup.game)
            same = save and save.setup == setup and self._link.seed in (None, save.game.shuffler.seed)
            if save and same and (was_open == setup.game or not save.game.over):
                self._sit(save)
            else:
                self._begin(setup, from_link=True)
        elif was_open and not self._link.complaints and (save := self._saved(was_open)):
            self._sit(save)
        self._draw()

    def press(self, move: str, by_finger: bool, repeated: bool) -> None:
        if self._sitting:
            self._sitting.press(Move.parse(move), by_finger, repeated)

    def point(self, card: str | None) -> None:
        if self._sitting:
            self._sitting.point(Card(card) if card else None)

    def change(self, name: str, value: str) -> None:
        if self._draft and not self._dialog:
            self._draft = self._draft.changed(name, value)
        else:
            self._prefer(name, value)
        self._draw()

    def act(self, action: str) -> None:
        """Do what a `data-act` button says."""
        sitting = self._sitting
        match action.split():
            case ["card", card] if sitting:
                return sitting.tap(Card(card))
            case ["elsewhere"] if sitting:
                return sitting.tap(None)
            case ["start", game]:
                self._begin(self._last_setup(GameName(game)))
            case ["resume", game] if save := self._saved(GameName(game)):
                self._sit(save)
            case ["options", game]:
                self._draft = self._last_setup(GameName(game))
            case ["deal"] if self._draft:
                self._begin(self._draft)
            case ["again"] if sitting:
                self._forget_link()
                self._begin(sitting.save.setup)
            case ["menu"]:
                self._leave()
            case ["language", language]:
                self._prefer("lang", language)
            case ["settings"]:
                self._dialog = lambda: dialogs.settings(self._settings_in_force(), sitting.save if sitting else None)
            case ["resign"] if sitting:
                self._ask(partial(dialogs.confirm_resign, sitting.save), sitting.resign)
            case ["drawer", *which] if sitting:
                self._dialog = lambda: drawers.drawer(sitting.frame, *which)
            case ["yes"] if self._dialog:
                self._dialog = None
                self._on_yes()
            case ["close"] if self._dialog:
                self._dialog = None
                if not sitting:
                    self._forget_link()
            case ["dismiss"]:
                self._dismissed.update(self._shelf.troubles)
                self._link = self._link._replace(complaints=())
            case _:
                return None
        return self._draw()

    def keep(self, save: Save) -> None:
        """Store a game, and count it if it is over."""
        self._saves[save.setup.game] = save
        save.store(self._shelf)
        self._count(save)

    def show(self, frame: Frame, motion: Motion | None = None) -> None:
        assert self._sitting
        if frame.mode is Mode.FINAL:
            screen = final_screen(frame, self._sitting.save, self._results)
        else:
            screen = table_screen(frame)
        self._page.show(join([screen, self._notices()]), frame.mode.state, motion)

    def _draw(self) -> None:
        if self._sitting:
            self._sitting.pause(self._dialog is not None)
            self.show(self._sitting.frame)
        elif self._draft:
            self._page.show(options.options_screen(self._draft), State.MENU)
        else:
            games = [menu.Entry(self._last_setup(game), self._saved(game)) for game in reversed(GameName)]
            self._page.show(menu.menu_screen(games, self._results, self._language, self._notices()), State.MENU)
        self._page.show_dialog(self._dialog() if self._dialog else None)

    def _notices(self) -> Html | None:
        troubles = (trouble for trouble in self._shelf.troubles if trouble not in self._dismissed)
        return notices(troubles, self._link.complaints)

    def _saved(self, game: GameName) -> Save | None:
        if game not in self._saves:
            self._saves[game] = save = Save.load(self._shelf, game)
            if save:
                # The tab may have been closed between storing the game and counting it.
                self._count(save)
        return self._saves[game]

    def _count(self, save: Save) -> None:
        if save.game.over:
            self._results = Results.load(self._shelf).counting(save)
            self._results.store(self._shelf)

    def _last_setup(self, game: GameName) -> Setup:
        setup = save.setup if (save := self._saved(game)) else Setup.usual(game)
        return setup.changed("level", self._link.level) if self._link.level else setup

    def _begin(self, setup: Setup, from_link: bool = False) -> None:
        old = self._saved(setup.game)

        def deal() -> None:
            if old and not old.game.over:
                self.keep(old.resigned(old.setup.people[0]))
            self.keep(save := Save.new(setup, self._link.seed))
            if not from_link:
                self._forget_link()
            self._sit(save, is_new=True)

        if old and not old.game.over:
            self._ask(partial(dialogs.confirm_replace, old), deal)
        else:
            deal()

    def _sit(self, save: Save, is_new: bool = False) -> None:
        if self._sitting:
            self._sitting.leave()
        if self._link.setup != save.setup or self._link.seed not in (None, save.game.shuffler.seed):
            self._forget_link()
        self._draft = self._dialog = None
        self._prefer("open_game", save.setup.game)
        self._sitting = Sitting(save, self._page, self, is_new)

    def _leave(self) -> None:
        if self._sitting:
            self._sitting.leave()
            self._forget_link()
            self._prefer("open_game", None)
        self._sitting = self._draft = self._dialog = None

    def _ask(self, question: Callable[[], Html], on_yes: Callable[[], None]) -> None:
        self._dialog, self._on_yes = question, on_yes

    def _forget_link(self, *names: str) -> None:
        """Take parameters out of the address, so that a reload does not bring back what the person has left."""
        query = links.without_parameters(self._page.query, *(names or links.GAME_PARAMETERS))
        self._page.replace_query(query)
        self._link = links.read_link(query)._replace(complaints=())

    def _prefer(self, setting: str, value: str | None) -> None:
        self._preferences = self._preferences.changed(setting, value)
        self._preferences.store(self._shelf)
        if setting in ("lang", "speed"):
            self._forget_link(setting)
        self._dress()

    @property
    def _language(self) -> Language:
        return self._link.language or self._preferences.lang or Language(self._page.language)

    def _settings_in_force(self) -> Preferences:
        return self._preferences.changed("lang", self._language).changed("speed", self.speed)

    def _dress(self) -> None:
        words.speak(self._language)
        self._page.dress(self._language, self._preferences.theme, t("app.title"))
