"""Which screen is shown, and what each button away from the cards does."""

from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from hanafuda import Card, Move
from hanafuda.record import GameName
from ui import link as links
from ui import words
from ui.markup import Html, join
from ui.ports import Motion, Page, State, Storage
from ui.screens import dialogs, menu, options
from ui.screens.notices import notices
from ui.setup import Setup
from ui.stored.belongings import Belongings
from ui.stored.preferences import Preferences, Speed, Switch
from ui.stored.saves import Save
from ui.stored.shelf import Shelf, Trouble
from ui.table import drawers
from ui.table.final import final_screen, report
from ui.table.frame import Frame, Mode
from ui.table.layout import table_screen
from ui.table.sitting import Sitting
from ui.words import Language, t

if TYPE_CHECKING:
    from ui.transfer import Transfer


class App:
    def __init__(self, page: Page, storage: Storage) -> None:
        self._page = page
        self._link = links.read_link(page.query)
        self._shelf = Shelf(storage, self._link.shelf)
        self._kept = Belongings(self._shelf)
        self._sitting: Sitting | None = None
        self._draft: Setup | None = None
        self._dialog: Callable[[], Html] | None = None
        self._on_yes: Callable[[], None] = lambda: None
        self._dismissed: set[Trouble] = set()
        self._update_waits = False

    @property
    def speed(self) -> Speed:
        return self._link.speed or self._kept.preferences.speed

    @property
    def wants_sound(self) -> bool:
        return self._kept.preferences.sound is Switch.ON and self.speed is not Speed.INSTANT

    def start(self, early_taps: list[str]) -> None:
        """`early_taps` are the actions that the start screen took before Python had loaded."""
        self._dress()
        was_open = self._kept.preferences.open_game
        if setup := self._link.setup:
            save = self._kept.saved(setup.game)
            same = save and save.setup == setup and self._link.seed in (None, save.game.shuffler.seed)
            if save and same and (was_open == setup.game or not save.game.over):
                self._sit(save)
            else:
                self._begin(setup, from_link=True)
        elif was_open and not self._link.complaints and (save := self._kept.saved(was_open)):
            self._sit(save)
        for action in early_taps:
            # That screen could not know of an unfinished game.
            verb, _, game = action.partition(" ")
            unfinished = verb == "start" and (save := self._kept.saved(GameName(game))) and not save.game.over
            self.act(f"resume {game}" if unfinished else action)
        self._draw()
        self._page.tell_host("ready", {})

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
            case ["resume", game] if save := self._kept.saved(GameName(game)):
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
                self.ask(lambda: dialogs.settings(self._settings_in_force(), sitting.save if sitting else None))
            case ["resign"] if sitting:
                self.ask(partial(dialogs.confirm_resign, sitting.save), sitting.resign)
            case ["drawer", *which] if sitting:
                self.ask(lambda: drawers.drawer(sitting.frame, *which))
            case ["data" | "export" | "download", *_] as parts:
                self._transfer.act(*parts)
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
                self._update_waits = False
            case _:
                return None
        return self._draw()

    async def open_file(self, size: int, content: Callable[[], Awaitable[bytes]]) -> None:
        await self._transfer.open_file(size, content)
        self._draw()

    def offer_update(self) -> None:
        self._update_waits = True
        if not self._is_mid_hand:
            self._draw()

    def storage_changed(self) -> None:
        """Another tab has written something."""
        if self._sitting and self._shelf.changed_elsewhere(self._sitting.save.setup.game):
            self._give_way()

    # What a sitting and a transfer ask of the app.

    def keep(self, save: Save) -> bool:
        if not self._kept.keep(save):
            self._give_way()
            return False
        if save.closed and self._sitting and self._sitting.save is save:
            self._page.tell_host("over", report(save))
        return True

    def show(self, frame: Frame, motion: Motion | None = None) -> None:
        assert self._sitting
        if frame.mode is Mode.FINAL:
            screen = final_screen(frame, self._sitting.save, self._kept.results)
        else:
            screen = table_screen(frame)
        self._page.show(join([screen, self._notices()]), frame.mode.state, motion)

    def ask(self, question: Callable[[], Html], on_yes: Callable[[], None] = lambda: None) -> None:
        self._dialog, self._on_yes = question, on_yes

    def start_afresh(self) -> None:
        self._leave()
        self._kept = Belongings(self._shelf)
        self._prefer("open_game", None)

    @cached_property
    def _transfer(self) -> "Transfer":
        from ui.transfer import Transfer  # most visits never need it

        return Transfer(self._page, self._shelf, self)

    def _draw(self) -> None:
        if self._sitting:
            self._sitting.pause(self._dialog is not None)
            self.show(self._sitting.frame)
        elif self._draft:
            self._page.show(options.options_screen(self._draft), State.MENU)
        else:
            games = [menu.Entry(self._last_setup(game), self._kept.saved(game)) for game in reversed(GameName)]
            screen = menu.menu_screen(games, self._kept.results, self._language, self._notices())
            self._page.show(screen, State.MENU)
        self._page.show_dialog(self._dialog() if self._dialog else None)

    @property
    def _is_mid_hand(self) -> bool:
        return self._sitting is not None and self._sitting.frame.mode not in (Mode.RESULT, Mode.FINAL)

    def _notices(self) -> Html | None:
        self._dismissed.intersection_update(self._shelf.troubles)
        troubles = [trouble for trouble in self._shelf.troubles if trouble not in self._dismissed]
        return notices(troubles, self._link.complaints, self._update_waits and not self._is_mid_hand)

    def _last_setup(self, game: GameName) -> Setup:
        setup = save.setup if (save := self._kept.saved(game)) else Setup.usual(game)
        return setup.changed("level", self._link.level) if self._link.level else setup

    def _begin(self, setup: Setup, from_link: bool = False) -> None:
        old = self._kept.saved(setup.game)

        def deal() -> None:
            if old and not old.game.over and not self.keep(old.resigned(old.setup.people[0])):
                return
            if self.keep(save := Save.new(setup, self._link.seed)):
                if not from_link:
                    self._forget_link()
                self._sit(save, is_new=True)

        if old and not old.game.over:
            self.ask(partial(dialogs.confirm_replace, old), deal)
        else:
            deal()

    def _sit(self, save: Save, is_new: bool = False) -> None:
        if self._sitting:
            self._sitting.leave()
        if self._link.setup != save.setup or self._link.seed not in (None, save.game.shuffler.seed):
            self._forget_link()
        self._draft = self._dialog = None
        self._shelf.settle(Trouble.OTHER_TAB)
        self._prefer("open_game", save.setup.game)
        self._page.ask_to_keep_storage()
        self._sitting = Sitting(save, self._page, self, is_new)

    def _leave(self) -> None:
        if self._sitting:
            self._prefer("open_game", None)
        self._stand_up()

    def _give_way(self) -> None:
        self._shelf.report(Trouble.OTHER_TAB)
        self._stand_up()
        self._draw()

    def _stand_up(self) -> None:
        if self._sitting:
            self._sitting.leave()
            self._forget_link()
        self._sitting = self._draft = self._dialog = None

    def _forget_link(self, *names: str) -> None:
        """Take parameters out of the address, so that a reload does not bring back what the person has left."""
        query = links.without_parameters(self._page.query, *(names or links.GAME_PARAMETERS))
        self._page.replace_query(query)
        self._link = links.read_link(query)._replace(complaints=())

    def _prefer(self, setting: str, value: str | None) -> None:
        self._kept.prefer(setting, value)
        if setting in ("lang", "speed"):
            self._forget_link(setting)
        self._dress()

    @property
    def _language(self) -> Language:
        return self._link.language or self._kept.preferences.lang or Language(self._page.language)

    def _settings_in_force(self) -> Preferences:
        return self._kept.preferences.changed("lang", self._language).changed("speed", self.speed)

    def _dress(self) -> None:
        words.speak(self._language)
        self._page.dress(self._language, self._kept.preferences.theme, t("app.title"))
