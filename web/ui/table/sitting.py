"""Drives one game: takes the people's moves, makes the computers', and shows what happens."""

import time
from collections.abc import Sequence
from typing import Protocol

from hanafuda import Card, IllegalMove, Move, Suharabana, View
from hanafuda.events import Event
from hanafuda.game import NEXT
from hanafuda.moves import Verb
from hanafuda.players import PLAYOUTS, prepare
from hanafuda.record import Playable
from ui.cast import Cast
from ui.ports import Motion, Page
from ui.stored.preferences import Speed
from ui.stored.saves import Save
from ui.table import thinking
from ui.table.frame import Beat, Frame, Mode
from ui.table.narration import tell
from ui.table.pace import Pace
from ui.table.scene import Scene
from ui.table.staging import beats
from ui.table.variants import variant_of
from ui.words import sentences

_COMPUTER_PAUSE = 350


class Host(Protocol):
    @property
    def speed(self) -> Speed: ...
    @property
    def wants_sound(self) -> bool: ...
    def keep(self, save: Save) -> bool: ...
    def show(self, frame: Frame, motion: Motion | None = None) -> None: ...


class Sitting:
    def __init__(self, save: Save, page: Page, host: Host, is_new: bool) -> None:
        self.save = save
        self._page, self._host = page, host
        self._cast = Cast(save.setup.people)
        self._near_seat = save.setup.people[0]
        self._holder = None if self._is_shared else self._near_seat
        self._pace = Pace()
        self._skipping = self._left = False
        self._untold: list[Event] = []
        self.frame = self._at_rest(Mode.BUSY)
        if is_new:
            opening = variant_of(self.frame.view, self._cast).opening_purses()
            self.frame = self.frame._replace(beat=Beat(Scene.cleared(self.frame.view, opening)))
        prepare(self.frame.view, save.setup.level)
        page.spawn(self._carry_on(self.game.events if is_new else ()))

    @property
    def game(self) -> Playable:
        return self.save.game

    def press(self, move: Move, by_finger: bool, repeated: bool) -> None:
        """A `data-move` button was pressed. `repeated` is the second click of a double click."""
        mode = self.frame.mode
        if mode is Mode.CHOICE and move in self.frame.view.moves:
            if by_finger and move != self.frame.selected:
                self._show(self.frame._replace(pointed=move.card, selected=move, refusal=None))
            elif by_finger or not repeated:
                self._make(move)
        elif move == NEXT and not repeated:
            self._next(mode)

    def tap(self, card: Card | None) -> None:
        """Something that is no move was tapped: a card in the hand, or nothing in particular."""
        if self.frame.mode in (Mode.BUSY, Mode.WATCHING):
            self._pace.hurry()
            self._page.finish_motion()
        elif self.frame.mode is Mode.CHOICE:
            refusal = self._refusal(card) if card else None
            self._show(self.frame._replace(pointed=card, selected=None, refusal=refusal))
            if refusal:
                self._page.announce(variant_of(self.frame.view, self._cast).explain(refusal))

    def point(self, card: Card | None) -> None:
        if self.frame.mode is Mode.CHOICE and card != self.frame.pointed:
            self._show(self.frame._replace(pointed=card, selected=None, refusal=None))

    def pause(self, paused: bool) -> None:
        self._pace.pause(paused)

    def resign(self) -> None:
        if not self.game.over:
            self._keep(self.save.resigned(self._near_seat))
            self.leave()
            self.frame = self._at_rest(Mode.FINAL)

    def leave(self) -> None:
        self._left = True
        self._pace.pause(False)
        self._pace.hurry()

    @property
    def _is_shared(self) -> bool:
        return len(self._cast.people) > 1

    def _next(self, mode: Mode) -> None:
        if mode is Mode.WATCHING:
            self._skipping = True
            self.tap(None)
            self._show(self.frame._replace(mode=Mode.BUSY))
        elif mode is Mode.HANDOVER:
            assert self.game.turn is not None
            self._holder = self._near_seat = self.game.turn
            self._wait_for_person()
        elif mode is Mode.RESULT and self.game.over:
            self._keep(self.save._replace(closed=True))
            self._wait_for_person()
        elif mode is Mode.RESULT:
            self._holder = None if self._is_shared else self._holder
            self._make(NEXT)

    def _make(self, move: Move) -> None:
        self._keep(self.save._replace(game=self.game.apply(move)))
        frame = self.frame._replace(mode=Mode.BUSY, pointed=None, selected=None, refusal=None)
        if move == NEXT:
            view = self._view()
            purses = variant_of(view, self._cast).opening_purses()
            frame = frame._replace(view=view, beat=Beat(Scene.cleared(view, purses)))
        # Drawn at once, so that nothing can be pressed twice.
        self._show(frame)
        self._page.spawn(self._carry_on(self.game.events))

    async def _carry_on(self, events: Sequence[Event]) -> None:
        await self._perform(events)
        while not self._left and (seat := self._computer_to_move()) is not None:
            if self._is_watching:
                self._pace.relax()
            move = await self._computer_move(seat)
            if self._left:
                return
            self._keep(self.save._replace(game=self.game.apply(move)))
            await self._perform(self.game.events)
        if not self._left:
            self._wait_for_person()

    async def _computer_move(self, seat: int) -> Move:
        """It thinks during the pause that its turn begins with anyway."""
        began = time.monotonic()
        if self._is_showing:
            await self._play_beat(self._at_rest(Mode.BUSY).beat)
        # A hand among computers alone is often skipped, and nobody should have to wait for it.
        playouts = 0 if self._is_watching else PLAYOUTS
        move = await thinking.decide(
            self.game.view(seat), self.save.setup.level, playouts, wanted=lambda: not self._left
        )
        if self._is_showing:
            await self._pace.wait(
                self._pace.scaled(_COMPUTER_PAUSE, self._host.speed) - 1000 * (time.monotonic() - began)
            )
        return move

    def _computer_to_move(self) -> int | None:
        seat = self.game.turn
        return None if self.game.result or seat in self._cast.people else seat

    @property
    def _is_watching(self) -> bool:
        order = self.game.current.order if isinstance(self.game, Suharabana) else ()
        return bool(order) and set(order).isdisjoint(self._cast.people)

    @property
    def _is_showing(self) -> bool:
        return not (self._left or self._skipping or self._host.speed is Speed.INSTANT)

    async def _perform(self, events: Sequence[Event]) -> None:
        self._untold += events
        if not self._is_showing:
            return
        after = self._view()
        for beat in beats(self.frame.scene, events, variant_of(after, self._cast)):
            if not self._is_showing:
                return
            await self._play_beat(beat)
        self.frame = self.frame._replace(view=after)

    async def _play_beat(self, beat: Beat) -> None:
        flight, hold = (self._pace.scaled(time, self._host.speed) for time in (beat.flight, beat.hold))
        beat = beat._replace(caption=beat.caption or self.frame.beat.caption)
        mode = Mode.WATCHING if self._is_watching and beat.scene.order and not self.game.result else Mode.BUSY
        self._show(self.frame._replace(mode=mode, beat=beat), Motion(flight, beat.entrances) if flight else None)
        if beat.sound and self._host.wants_sound:
            self._page.sound(beat.sound, 0.8 * flight if beat.sound in ("lay", "slap", "stones") else 0)
        await self._pace.wait(flight + hold)

    def _wait_for_person(self) -> None:
        self._skipping = False
        self._pace.relax()
        if self.save.closed:
            mode = Mode.FINAL
        elif self.game.result:
            mode = Mode.RESULT
        elif self.game.turn != self._holder:
            mode, self._holder = Mode.HANDOVER, None
        else:
            mode = Mode.CHOICE
        self._show(self._at_rest(mode))
        variant = variant_of(self.frame.view, self._cast)
        self._page.announce(sentences(*(tell(event, variant) for event in self._untold)))
        self._untold.clear()

    def _view(self) -> View:
        return self.game.view(self._holder)

    def _at_rest(self, mode: Mode) -> Frame:
        view = self._view()
        scene = Scene.at_rest(view, variant_of(view, self._cast).purses())
        return Frame(view, self._cast, self._near_seat, mode, Beat(scene))

    def _refusal(self, card: Card) -> IllegalMove | None:
        verb = Verb.SHOW if self.game.moves[0].verb is Verb.SHOW else Verb.PLAY
        try:
            self.game.apply(Move(verb, card))
        except IllegalMove as refusal:
            return refusal
        return None

    def _keep(self, save: Save) -> None:
        self.save = save
        self._host.keep(save)

    def _show(self, frame: Frame, motion: Motion | None = None) -> None:
        self.frame = frame
        if not self._left:
            self._host.show(frame, motion)
