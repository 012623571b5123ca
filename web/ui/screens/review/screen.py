"""The review of one game."""

from functools import partial

from hanafuda.analysis.luck import splits
from hanafuda.analysis.positions import Positions
from hanafuda.analysis.review import Slip, review
from hanafuda.engine.game import AnyGame
from hanafuda.engine.parsing import require_between
from hanafuda.players.opinion import Opinion
from hanafuda.players.slices import in_slices
from ui.base import routes
from ui.base.commands import AGAIN, Command, Differ
from ui.base.markup import Content, Html, h
from ui.base.packing import as_text
from ui.base.shell import Screen, Shell
from ui.base.words import sentences, t
from ui.games.advice import advice, move_name
from ui.games.catalogue import describe, page_of
from ui.screens.play import again
from ui.screens.review.board import board
from ui.screens.review.luck import luck_and_skill
from ui.screens.review.study import KeptStudy, Study
from ui.storage import sharing
from ui.storage.saved_data import SavedData
from ui.storage.saves import Purpose, Save
from ui.table import speech
from ui.table.commands import Detail, Drawer, Explain
from ui.table.display import Display
from ui.table.drawers import explained
from ui.table.ending import who_won, why_over
from ui.table.frame import Frame, Mode
from ui.table.letter import begin_letter
from ui.widgets import dialogs
from ui.widgets.controls import button, dialog, icon_button, page_head, select
from ui.widgets.seats import SeatNames


class Step(Command):
    index: int


class ShowSlip(Command):
    index: int


class Share(Command):
    at_kiosk = False


class SaveGame(Command):
    pass


class TryFromHere(Command):
    pass


class ReviewScreen(Screen):
    commands = (Step, ShowSlip, Share, SaveGame, TryFromHere, Drawer, Explain, Differ, *AGAIN)

    def __init__(
        self,
        shell: Shell,
        data: SavedData,
        save: Save,
        index: int = 0,
        is_sent: bool = False,
        back: routes.Route | None = None,
        is_with_friends: bool = False,
    ) -> None:
        """Open a game's review at a step. In a game that somebody sent, nobody is "you".

        Back leads to the record, unless `back` names another screen. At a table with friends no other game is offered,
        since that would leave the table.
        """
        self._shell, self.save, self._index, self._is_sent = shell, save, index, is_sent
        self.fragment = sharing.game_fragment(save) if is_sent else ""
        self._names = SeatNames((), cast=save.setup.cast) if is_sent else SeatNames.at(save.setup)
        self._positions = Positions(save.game)
        require_between("the step", index, 0, len(self._positions) - 1)
        self._data, self._kept = data, KeptStudy(data.documents, save, self._positions)
        self._study, self._progress = self._kept.load(), 0.0
        self._left, self._back, self._is_with_friends = False, back, is_with_friends
        shell.page.spawn(self._finish_study())

    @property
    def game(self) -> AnyGame:
        # Resigning is no move, and so only the saved game has it.
        return self.save.game if self._index == len(self._positions.moves) else self._positions[self._index]

    @property
    def route(self) -> routes.Route:
        return routes.Replay(self._index) if self._is_sent else routes.Review(self.save.id, self._index)

    @property
    def parent(self) -> routes.Route | None:
        return self._back or super().parent

    def draw(self, notices: Html | None) -> Content:
        slip, moves = self._slip_here(), self._positions.moves
        share = button(t("share.game"), Share()) if self._shell.offers(Share()) else None
        made = moves[self._index] if self._index < len(moves) else None
        return h(
            "main.page.review",
            page_head(t("review.title"), share, back=self.parent),
            self._ending(),
            h("section.panel.remarks", h("h2", t("review.costliest")), self._slips()),
            self._luck(),
            board(self.game, self._display(), self.save.setup.people[0], made, slip.better if slip else None),
            h(
                "footer.stepper",
                h("div.told-here", h("div.caption", self._caption(), tabindex=0), self._retry()),
                self._controls(),
            ),
            id="review",
        ), notices

    def act(self, command: Command) -> None:
        shell, save = self._shell, self.save
        match command:
            case Step(index):
                self._step_to(index)
            case ShowSlip(index):
                self._step_to(index)
                shell.page.reveal("on-turn")
            case Drawer(_, item):
                differ = Differ(Detail.WHY_PAID, item) if shell.offers(Differ()) else None
                shell.ask(lambda: explained(self._display().results.why_paid(item), save.setup.game, differ))
            case Differ():
                seat = save.setup.people[0]
                frame = Frame.at_rest(self._display(seat), seat, Mode.RESULT)
                begin_letter(shell, page_of(save.setup.game), frame, frame.view, command)
            case Explain(term):
                shell.ask(lambda: explained(self._display().glossary.explain(term), save.setup.game))
            case TryFromHere():
                again.play_again(shell, self._data, again.replay_of(save, self.game, Purpose.RETRY))
            case _ if isinstance(command, AGAIN):
                again.act(shell, self._data, save, command)
            case Share():
                shell.ask(partial(self._sharing, sharing.game_fragment(save)))
            case SaveGame():
                name = f"{save.setup.game}-{save.game.number}-hands.json"
                shell.page.download(name, as_text(sharing.game_document(save)) + "\n")

    def change(self, name: str, value: str) -> None:
        self._step_to(self._positions.starts[int(value) - 1])

    def leave(self) -> None:
        self._left = True

    def _display(self, seat: int | None = None) -> Display:
        return page_of(self.game.name).display(self.game.view(seat), self._names)

    def _sharing(self, fragment: str) -> Html:
        title, as_file = t("share.game"), button(t("share.file"), SaveGame())
        if not fragment:
            return dialog(title, h("p", t("share.too-long")), as_file)
        return dialogs.share(title, t("share.game-about"), f"{self._shell.page.site}#{fragment}", as_file)

    def _ending(self) -> Content:
        display = page_of(self.save.game.name).display(self.save.game.view(None), self._names)
        offers = (
            None if self._is_sent or self._is_with_friends else h("div.links", again.offers(self._shell, self.save))
        )
        words = h("div", h("h2", who_won(display)), h("p", why_over(display)), offers)
        comparison = None if self._is_sent else again.comparison_in(self.save)
        ending = h("section.panel.ending", words, display.results.score_sheet())
        return ending, h("div.panel.comparison", comparison) if comparison else None

    def _luck(self) -> Html | None:
        if not (hands := len(self.save.game.booked)):
            return None
        done: Content = h("label", t("luck.working"), h("progress", value=f"{len(self._study.splits) / hands:.2f}"))
        if len(self._study.splits) == hands:
            done = luck_and_skill(self._study.splits, self._display(), self.save.setup.people[0])
        return h("section.panel.luck-and-skill", h("h2", t("luck.title")), done, id="luck")

    def _step_to(self, index: int) -> None:
        had_result, self._index = self.game.result, index
        result = self._display().results.hand_in_words() if self.game.result else ()
        self._shell.page.announce(sentences(self._just_happened(), *result, self._how_it_ended(), self._remark()))
        if result or had_result:
            self._shell.page.reveal("settled" if result else "field")

    async def _finish_study(self) -> None:
        """Work out whatever was not kept from an earlier opening."""
        people = self.save.setup.people
        if self._study.slips is None:
            async for findings in in_slices(review(self._positions, people)):
                if self._left:
                    return
                if findings.done == 1:
                    self._advance(self._study._replace(slips=findings.slips))
                elif int(10 * findings.done) > int(10 * self._progress):
                    self._progress = findings.done
                    self._shell.show()
        async for split in in_slices(splits(self._positions, people[0], len(self._study.splits))):
            if self._left:
                return
            if split:
                self._advance(self._study._replace(splits=(*self._study.splits, split)))
        if not self._left:
            self._shell.page.announce(t("review.ready"))

    def _advance(self, study: Study) -> None:
        self._study = study
        self._kept.store(study)
        self._shell.show()

    def _slip_here(self) -> Slip | None:
        return next((slip for slip in self._study.slips or () if slip.position == self._index), None)

    def _slips(self) -> Content:
        about = h(
            "p.aside",
            t(f"game.{self.game.name}"),
            t("list.dot"),
            describe(self.save.setup),
            t("list.dot"),
            t("review.judge"),
        )
        if self._study.slips is None:
            return about, h("label", t("review.studying"), h("progress", value=f"{self._progress:.1f}"))
        rows = [h("li", self._slip_button(slip)) for slip in self._study.slips]
        return about, h("ol.slips", rows) if rows else h("p", t("review.faultless"))

    def _slip_button(self, slip: Slip) -> Html:
        game, made = self._positions[slip.position], self._positions.moves[slip.position]
        assert game.turn is not None
        cost = self._display().results.estimate(slip.cost)
        return h(
            "button.tile",
            h(
                "span",
                h("small", t("hand.number", number=game.number), t("list.dot"), self._names.of(game.turn)),
                h("b", move_name(made, self._display())),
            ),
            h("span.cost", t("review.cost", amount=cost)),
            data_act=ShowSlip(slip.position),
            aria_current="step" if slip.position == self._index else None,
        )

    def _just_happened(self) -> str:
        return speech.moves(self._positions[self._index].events, self._display())

    def _how_it_ended(self) -> str | None:
        display = self._display()
        return sentences(why_over(display), t("sentence.end", text=who_won(display))) if self.game.over else None

    def _remark(self) -> str | None:
        if not (slip := self._slip_here()):
            return None
        made = self._positions.moves[slip.position]
        opinion = Opinion(slip.better, {made: slip.cost}, slip.taking)
        better = advice(opinion, self._display(self.game.turn), unlike=[made])
        return t("review.better", advice=better)

    def _caption(self) -> Html:
        remark = self._remark()
        return h("p.remark", remark) if remark else h("p", self._how_it_ended() or self._just_happened())

    def _retry(self) -> Html | None:
        game = self.game
        is_a_choice = game.turn in self.save.setup.people and len(game.moves) > 1
        return button(t("again.from-here"), TryFromHere()) if is_a_choice and not self._is_with_friends else None

    def _controls(self) -> Html:
        index, last = self._index, len(self._positions) - 1
        hands = {number: t("hand.number", number=number) for number in range(1, self.save.game.number + 1)}
        return h(
            "div.steps",
            icon_button("first", t("review.first"), Step(0), index > 0),
            icon_button("back", t("review.back"), Step(index - 1), index > 0),
            select("hand", hands, self.game.number, aria_label=t("review.hand")),
            icon_button("forward", t("review.forward"), Step(index + 1), index < last),
            icon_button("last", t("review.last"), Step(last), index < last),
        )
