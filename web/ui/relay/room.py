"""The host's truth: who sits where, and the game. It knows nothing of the relay."""

import contextlib
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from hanafuda.engine.game import AnyGame
from hanafuda.engine.moves import NEXT, Move
from hanafuda.engine.rules import Rules
from hanafuda.engine.shuffler import Shuffler
from hanafuda.engine.view import View
from hanafuda.errors import HanafudaError
from hanafuda.formats.messages import Action
from hanafuda.games.catalogue import game_type
from hanafuda.host.host import Host, computer_player
from hanafuda.players import Level
from ui.relay.hands import first_hands, latest_hand, left_to, replayed
from ui.relay.messages import KEPT_GAMES, MOST_REMOVED, Farewells, HandRecord, Notice, Person, Request, Sheet, Stage


def new_game_id(chance: random.Random) -> str:
    return chance.randbytes(8).hex()


class Room:
    def __init__(
        self, notice: Notice, hands: tuple[HandRecord, ...], in_play: HandRecord | None, chance: random.Random
    ) -> None:
        """Set the room up, replaying any game that has begun. Raises `InvalidInput` if the hands are no game."""
        self.notice, self.hands, self._chance = notice, hands, chance
        self.host: Host | None = None
        if self.sheet.stage is not Stage.LOBBY:
            self._open(replayed(self.sheet, [*self._finished, *filter(None, [in_play])], chance))

    @property
    def sheet(self) -> Sheet:
        return self.notice.sheet

    @sheet.setter
    def sheet(self, sheet: Sheet) -> None:
        self.notice = replace(self.notice, sheet=sheet)
        if self.host:
            self.host.people = tuple(person.seat for person in sheet.playing)

    @property
    def in_play(self) -> HandRecord | None:
        """The record of the hand in play, which never leaves this device."""
        if self.host and not (self.host.game.result or self.host.game.over):
            return latest_hand(self.sheet, self.host.game, self._finished)
        return None

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in range(self.sheet.rules.players) if not self.sheet.at(seat)]

    def may_take(self, seat: int, name: str) -> bool:
        """Whether a new device can have a seat. Someone of its name may have seen another's cards in this game."""
        sheet = self.sheet
        seen = {one.seat for one in (*sheet.people, *sheet.left) if name and one.name.casefold() == name.casefold()}
        return sheet.stage is not Stage.PLAYING or not seen or seat in seen

    def admit(self, key: str) -> bool:
        """Give a person the first free seat while the lobby is open, and return whether they have a seat."""
        if self.sheet.stage is Stage.LOBBY and not self.notice.locked and self.free_seats:
            self.seat(key, self.free_seats[0])
        return self.sheet.person(key) is not None

    def seat(self, key: str, seat: int, name: str = "") -> None:
        people = (*self.sheet.people, Person(key, seat, name, missed=self._played_at(seat)))
        self.sheet = replace(self.sheet, people=people, left=self._left_but(seat))
        sent_away = tuple(one for one in self.notice.sent_away if one != key)
        barred = tuple(one for one in self.notice.barred if one != key)
        self.notice = replace(self.notice, sent_away=sent_away, barred=barred)

    def unseat(self, key: str) -> None:
        self.sheet = replace(self.sheet, people=tuple(person for person in self.sheet.people if person.key != key))

    def see_off(self, key: str) -> None:
        """Free the seat of someone who has gone for good. Whoever asked for a rematch with them is asked again."""
        if person := self.sheet.person(key):
            self.unseat(key)
            left = (*self.sheet.left, Person(key, person.seat, person.name))
            self.sheet = replace(self.sheet.changing(None, wants_rematch=False), left=left)

    def send_away(self, key: str) -> None:
        """Put someone whom the host removes into the notice, so that their word on where the game is stops counting."""
        sent_away = dict.fromkeys((*self.notice.sent_away, key))
        self.notice = replace(self.notice, sent_away=tuple(sent_away)[-MOST_REMOVED:])
        self.bar(key)

    def bar(self, *keys: str) -> None:
        barred = dict.fromkeys((*self.notice.barred, *keys))
        self.notice = replace(self.notice, barred=tuple(barred)[-MOST_REMOVED:])

    def show_farewells(self, farewells: Farewells) -> None:
        """Put those of this game's people into the notice, so that a guest can take them to another table."""
        keys = {person.key for person in (*self.sheet.people, *self.sheet.left)}
        self.notice = replace(self.notice, farewells=tuple(one for one in farewells if one.key in keys))

    def swap(self, one: int, other: int) -> None:
        if self.sheet.stage is Stage.LOBBY:
            seats, missed = {one: other, other: one}, self._played_at(one)
            people = (
                replace(person, seat=seats[person.seat], missed=missed) if person.seat in seats else person
                for person in self.sheet.people
            )
            self.sheet = replace(self.sheet, people=tuple(people), left=self._left_but(one, other))

    def choose(self, rules: Rules, level: Level) -> None:
        """Set the rules and the level. Rules with too few seats for those who have come are not taken."""
        sheet = self.sheet
        if sheet.stage is Stage.LOBBY and not sheet.carried_on and len(sheet.people) <= rules.players:
            self.sheet = replace(sheet, options=rules.options(), left=())
            for person in sheet.people:
                if person.seat >= rules.players:
                    self.swap(person.seat, self.free_seats[0])
        self.sheet = replace(self.sheet, level=level)

    def grant(self, key: str, request: Request) -> None:
        """Carry out as much of a request as this person may do now. The rest is passed over, with no reason given."""
        person = self.sheet.person(key)
        assert person
        stood_in = 0 if request.reclaims == person.stood_in else person.stood_in
        self.sheet = self.sheet.changing(
            key, name=request.name, phrase=request.phrase, said=request.said, stood_in=stood_in
        )
        if not self.host or request.game != self.sheet.id:
            return
        if self.host.game.over:
            self.sheet = self.sheet.changing(key, wants_rematch=request.asks_rematch(self.sheet))
        elif request.resigns:
            self.host.act(person.seat, Action(self.host.number, None))
        elif request.answers == self.host.number and self.host.game.result:
            self.sheet = self.sheet.changing(key, has_read=True)
        elif request.answers == self.host.number:
            with contextlib.suppress(HanafudaError):
                self.host.act(person.seat, Action(request.answers, Move.parse(request.move)))

    def move_for_computer(self, move: Move) -> None:
        assert self.host
        game = self.host.game
        if (person := self.sheet.at(game.turn)) and game.number not in person.missed:
            self.sheet = self.sheet.changing(person.key, missed=(*person.missed, game.number))
        self.host.move_for_computer(move)

    def go_on(self) -> bool:
        """Deal the next hand or the next game, if everybody is ready for it."""
        playing = self.sheet.playing
        if not self.host or not playing or self.notice.closed:
            return False
        if self.host.game.over and all(person.wants_rematch for person in playing):
            self.return_to_lobby()
            self.begin()
            return True
        if self.host.game.result and not self.host.game.over and all(person.has_read for person in playing):
            self.host.act(playing[0].seat, Action(self.host.number, NEXT))
            return True
        return False

    def begin(self) -> None:
        sheet = self.sheet
        if sheet.stage is not Stage.LOBBY or not sheet.people:
            return
        self.sheet = replace(sheet, stage=Stage.PLAYING, left=sheet.left if sheet.hands else ())
        if sheet.hands:
            self._open(left_to(self._chance, replayed(sheet, self._finished, self._chance)).apply(NEXT))
        else:
            self._open(game_type(sheet.game).start(sheet.rules, Shuffler(0, chance=self._chance)))

    def return_to_lobby(self) -> None:
        if self.sheet.stage is Stage.OVER:
            ended = self.sheet.changing(None, has_read=False, wants_rematch=False, phrase="")
            sheet = ended.afresh(new_game_id(self._chance))
            earlier = (*self.notice.earlier, ended)[-KEPT_GAMES:]
            self.host, self.notice = None, replace(self.notice, sheet=sheet, earlier=earlier)
            self.hands = tuple(hand for hand in self.hands if any(hand.game == kept.id for kept in earlier))

    @property
    def _finished(self) -> list[HandRecord]:
        return first_hands(self.sheet, self.hands)

    def _left_but(self, *seats: int) -> tuple[Person, ...]:
        return tuple(person for person in self.sheet.left if person.seat not in seats)

    def _played_at(self, seat: int) -> tuple[int, ...]:
        """Return the numbers of the finished hands, and that of the hand in play if this seat has moved in it."""
        hands = self.sheet.hands
        if self.host and (hand := self.in_play):
            game = self.host.game
            before_moves = islice(game.earlier_in_hand(), sum(move != str(NEXT) for move in hand.moves))
            hands += any(earlier.turn == seat for earlier in before_moves)
        return tuple(range(1, hands + 1))

    def _open(self, game: AnyGame) -> None:
        people = [person.seat for person in self.sheet.playing]
        self.host = Host(left_to(self._chance, game), people, self._think, self._moved)
        # Counted from the record, so that it is the same after a reload.
        is_resigned = game.outcome and game.outcome.resigned is not None
        self.host.number = len(game.made) + (1 if is_resigned else 0)
        if game.result and self.sheet.hands < game.number:  # a hand that was won as it was dealt
            self._moved(game)

    def _think(self, view: View) -> Iterator[Move]:
        return computer_player(self.sheet.level, [person.seat for person in self.sheet.playing])(view)

    def _moved(self, game: AnyGame) -> None:
        sheet = self.sheet.changing(None, has_read=False)
        if game.result or game.over:
            self.hands = (*self.hands, latest_hand(sheet, game, self._finished))
            sheet = replace(sheet, hands=sheet.hands + 1, stage=Stage.OVER if game.over else Stage.PLAYING)
        self.sheet = sheet
