"""A real game, with its host on this device: it is saved after every move, and there are hints and undo."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import NEXT
from hanafuda.engine.view import View
from hanafuda.host.host import Host, computer_player
from hanafuda.host.local import LocalConnection
from hanafuda.levels import consider, prepare
from hanafuda.players import Level, slices
from ui.base import routes
from ui.base.commands import AGAIN, Command, Start
from ui.base.markup import Content, Html, h
from ui.base.ports import EarlyChoice, State, Still
from ui.base.settings import Labels, Switch
from ui.base.shell import Screen, Shell
from ui.base.words import t
from ui.games.catalogue import describe, page_of
from ui.screens.play import questions
from ui.screens.play.questions import ResignSeat
from ui.screens.play.tips import Tutor
from ui.storage.documents import Claim, Trouble
from ui.storage.saved_data import SavedData
from ui.storage.saves import Purpose, Save
from ui.storage.stakes import stakes_of
from ui.table.commands import Hint, Undo
from ui.table.config import Config, Stop, usual_stop
from ui.table.frame import Advice, Aids, Extras, Frame, Mode, Task
from ui.table.menu import menu_of_a_whole_game
from ui.table.table import Table
from ui.widgets.controls import button
from ui.widgets.seats import SeatNames

_STILL = "still"


class Resign(Command):
    pass


class KeepLabels(Command):
    pass


def give_way(shell: Shell, data: SavedData) -> None:
    """Go to the start screen, and say that another tab has this game now."""
    data.documents.report(Trouble.OTHER_TAB)
    shell.go(routes.Menu())
    shell.draw()


class Occasion(NamedTuple):
    """What sets a special game apart, such as the deal of the day."""

    has_aids: bool = True
    task_at: Callable[[View], Task | None] = lambda _: None
    """Gives what is said at a choice, in place of the last move's story."""
    ending: Callable[[], Screen] | None = None
    """Makes the screen that follows the last result, in place of the final one."""


ORDINARY = Occasion()


class PlayScreen(Screen):
    commands = (Hint, Undo, Resign, ResignSeat, KeepLabels, *AGAIN)
    keeps = "game"
    table: Table

    def __init__(
        self,
        shell: Shell,
        data: SavedData,
        claim: Claim,
        save: Save,
        is_new: bool = False,
        occasion: Occasion = ORDINARY,
    ) -> None:
        self.save, self._shell, self._data, self._claim, self._occasion = save, shell, data, claim, occasion
        people, level = save.setup.people, save.setup.level
        self._still_of: object = None
        self._is_for_a_beginner = level in (Level.GENTLE, Level.BEGINNER) or not data.results.has_played_out(
            but=save.id
        )
        self._tutor = Tutor(data, save, is_wanted=len(people) == 1 and save.purpose is not Purpose.DAILY)
        self._host = host = Host(save.game, people, computer_player(level, people), self._keep_game)
        connect = partial(LocalConnection, host, spawn=shell.page.spawn)
        config = Config(
            shell,
            page_of(save.setup.game),
            SeatNames.at(save.setup),
            is_new,
            extras=self._extras,
            tip_for=self._tutor.text_for,
            stop_at=self._stop_at,
            on_next=self._leave_result,
            last_hand=self._last_hand,
            connect_as=connect,
        )
        self.table = Table(connect(self._sole_seat), config)
        data.documents.settle(Trouble.OTHER_TAB)
        shell.page.ask_to_keep_storage()
        prepare(self.table.frame.view, level)

    @property
    def route(self) -> routes.Route:
        return self.save.route

    def draw(self, notices: Html | None) -> Content:
        self._keep_still()
        self._tutor.note_shown(self.table.frame)
        if self.table.frame.mode is not Mode.FINAL:
            return self.table.draw(), notices
        from ui.screens.play import again, final, keeping  # the first choice need not wait for them

        save = self.save
        anew = button(t("final.again" if save.purpose is Purpose.GAME else "menu.new"), Start(save.setup.game), True)
        notes = (
            h("div.links", self.table.looking_back(), again.offers(self._shell, save)),
            self._shell.way_home or keeping.safeguard_offer(self._shell, self._data, save.id) or self._labels_end(),
        )
        display, tip = self.table.frame.display, self._tutor.text_for(self.table.frame)
        comparison = again.comparison_in(save)
        return final.final_screen(display, save.setup, save, self._data, anew, notes, tip, comparison), notices

    def game_menu(self) -> tuple[str, Content]:
        setup, purpose = self.save.setup, self.save.purpose
        resign = None if self.save.game.over or purpose is Purpose.DAILY else Resign()
        title = t(f"game.{setup.game}" if purpose is Purpose.GAME else f"purpose.{purpose}")
        return title, menu_of_a_whole_game(self.table, describe(setup), resign)

    def act(self, command: Command) -> None:
        match command:
            case Resign() if len(self.table.names.people) > 1:
                self._shell.ask(partial(questions.who_resigns, self.save, self.table.names))
            case Resign():
                self._shell.ask(
                    partial(questions.confirm_resign, self.save), partial(self._resign, self.table.frame.near_seat)
                )
            case ResignSeat(seat):
                self._shell.ask(None)
                self._resign(seat)
            case KeepLabels():
                self._data.prefer("labels", Labels.ON)
            case Hint():
                if self.table.frame.mode is Mode.CHOICE:
                    self._with_aid(lambda: self._shell.page.spawn(self._give_hint()))
            case Undo():
                if self.state is State.CHOICE and self._host.can_undo:
                    self._offer_undo()
            case _:
                from ui.screens.play import again

                again.act(self._shell, self._data, self.save, command)

    def take_up(self, early: EarlyChoice) -> None:
        if early.stamp == self._stamp:
            self._tutor.note_shown(self.table.frame)  # the still had the tip too
            self.table.handling.take_up(early)

    def leave(self) -> None:
        if self.table.frame.mode is Mode.FINAL:
            self._tutor.note_action()
        super().leave()
        self._drop_still()

    def storage_changed(self) -> None:
        if self._claim.is_stale:
            self._give_way()

    @property
    def _sole_seat(self) -> int | None:
        """The only person's seat, or None where people share the device: an onlooker is shown no hand."""
        people = self.save.setup.people
        return people[0] if len(people) == 1 else None

    @property
    def _stamp(self) -> str:
        return f"{zlib.crc32((self._claim.text or '').encode()):08x}"

    def _keep_still(self) -> None:
        """Have a still kept, once for each stored position and each way of showing it."""
        of = self._claim.text, self._data.preferences, self._shell.language
        if of != self._still_of and self.save.purpose is Purpose.GAME:
            self._still_of = of
            is_stored = not (self.save.closed or self._data.documents.unsaved)
            self._shell.page.keep_still(self._data.documents.full_key(_STILL), self._still if is_stored else None)

    def _drop_still(self) -> None:
        self._still_of = None
        self._shell.page.keep_still(self._data.documents.full_key(_STILL), None)

    def _still(self) -> Still:
        people, view = self.save.setup.people, self._host.update(self._sole_seat).view
        stop, display = usual_stop(view, people), page_of(view.game).display(view, self.table.names)
        frame = Frame.at_rest(display, people[0], stop.mode if stop else Mode.BUSY)
        return Still(view.game, self._stamp, self.table.draw(frame))

    def _extras(self) -> Extras:
        chosen = self._data.preferences
        aids = Aids(undo=self._host.can_undo) if self._occasion.has_aids else None
        return Extras(chosen.shows_labels(self._is_for_a_beginner), chosen.chatter is Switch.ON, aids)

    def _labels_end(self) -> Html | None:
        """Draw the note that the cards' labels will stop, at the end of a game that had them automatically."""
        chosen = self._data.preferences
        is_ending = chosen.shows_labels(self._is_for_a_beginner) and self._data.results.has_played_out()
        if not is_ending or chosen.labels is not Labels.AUTO:
            return None
        return h("div.farewell", h("p", t("labels.end")), button(t("labels.keep"), KeepLabels()))

    def _last_hand(self) -> View | None:
        last = self._host.game.last_hand
        return last.view(None) if last else None

    def _stop_at(self, view: View) -> Stop | None:
        if self.save.closed or (view.outcome and not view.result):
            return Stop(Mode.FINAL)
        stop = usual_stop(view, self.save.setup.people)
        return stop._replace(task=self._occasion.task_at(view)) if stop and stop.mode is Mode.CHOICE else stop

    def _leave_result(self) -> None:
        self._tutor.note_action()
        if not self.save.game.over:
            return self.table.send(NEXT)
        self._keep(self.save._replace(closed=True))
        if self._occasion.ending and not self.table.is_closed:
            self._shell.enter(self._occasion.ending())
            return self._shell.draw()
        return self.table.refresh()

    def _keep_game(self, game: AnyGame) -> None:
        self._tutor.note_action()
        self._keep(self.save._replace(game=game, closed=bool(game.outcome and game.outcome.resigned is not None)))

    def _keep(self, save: Save) -> None:
        self.save = save
        self._drop_still()
        if not self._data.keep(self._claim, save):
            self._give_way()
        elif save.closed:
            self._shell.page.tell_embedder("over", save.report())

    def _give_way(self) -> None:
        self.leave()
        give_way(self._shell, self._data)

    def _resign(self, seat: int) -> None:
        if not self.save.game.over:
            self.table.resign(seat)

    def _with_aid(self, aid: Callable[[], None], is_undo: bool = False) -> None:
        """Give an aid, asking first if that changes what the game can do for a title or a rating."""
        save = self.save
        forfeits = is_undo and save.game.is_behind(save.setup.people[0])

        def agreed() -> None:
            self._keep(self.save._replace(aided=True, forfeited=save.forfeited or forfeits))
            if not self.table.is_closed:
                aid()

        if (stakes := stakes_of(save)).name and not save.forfeited and (forfeits or not save.aided):
            self._shell.ask(partial(questions.confirm_aid, stakes, forfeits), agreed)
        else:
            agreed()

    async def _give_hint(self) -> None:
        from ui.games.advice import advice  # most games never need it

        number, display = self._host.number, self.table.frame.display

        def is_wanted() -> bool:
            return self._host.number == number and not self.table.is_closed

        opinion = await slices.decide(consider(display.view), is_wanted)
        if is_wanted():
            hint = Advice(opinion.move, partial(advice, opinion, display))
            self.table.show_hint(hint)
            self._shell.page.announce(hint.text())

    def _offer_undo(self) -> None:
        """Undo the last move, asking first if it was made by somebody else who shares the device."""
        undo, mover = partial(self._with_aid, self._undo, is_undo=True), self._host.last_choice.turn
        if mover is None or len(self.table.names.people) == 1 or mover == self.table.frame.view.seat:
            undo()
        else:
            self._shell.ask(lambda: questions.confirm_undo(self.table.names.of(mover)), undo)

    def _undo(self) -> None:
        self._shell.page.announce(t("undo.done"))
        self._host.undo()
