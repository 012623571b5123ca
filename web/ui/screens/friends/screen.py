"""A table with friends as a screen: a message, the lobby or the table, whichever is due."""

import random
from functools import partial

from hanafuda.engine.moves import Move
from hanafuda.errors import HanafudaError, NewerFormat
from ui.base import routes
from ui.base.commands import Command
from ui.base.markup import Content, Html
from ui.base.outside import to_pass_on
from ui.base.ports import State
from ui.base.setup import Setup
from ui.base.shell import Screen, Shell
from ui.base.transport import Transport
from ui.base.words import t
from ui.relay.guest import Guest
from ui.relay.hosting import Hosted, Hosting
from ui.relay.invitation import Invitation
from ui.relay.member import Member
from ui.relay.messages import Stage
from ui.screens.friends import commands, dialogs, hosts_part, status
from ui.screens.friends.commands import Panel
from ui.screens.friends.connecting import Connecting
from ui.screens.friends.game import SharedGame
from ui.screens.friends.keeping import TableKeeper
from ui.screens.friends.lobby import lobby_screen
from ui.screens.friends.naming import Naming
from ui.screens.friends.people import invitation_panel, sheet_of, stakes_at, would_forfeit
from ui.screens.friends.redrawing import Redrawing
from ui.screens.friends.tables import Tables
from ui.screens.review.screen import ReviewScreen
from ui.storage.results import Results
from ui.storage.saved_data import SavedData
from ui.storage.saves import Save
from ui.widgets.qr import qr_code


class FriendsScreen(Screen):
    commands = (*commands.EVERYBODYS, *commands.HOSTS, *ReviewScreen.commands)
    keeps = "table"
    _tables: Tables

    def __init__(self, shell: Shell, data: SavedData, way_in: Setup | Invitation | str, message: str = "") -> None:
        """Open a new table, that of a link, or a stored one by its id. With a `message`, nothing is opened."""
        self._shell, self._data, self._way_in = shell, data, way_in
        self._refusal = message
        self._obstacle: str | None = None
        self._was_called_back = False
        self._keeper: TableKeeper | None = None
        self._game: SharedGame | None = None
        self._review: ReviewScreen | None = None
        """The review of a finished game. It is a page of this screen, so that its reader stays at the table."""
        self._noted: set[str] = set()
        """The keys of those who have left, and of whom the person has been told."""
        self._naming = Naming(data, data.preferences.name, self._rename)
        self._codes: dict[str, Html] = {}
        self._redrawing, self._has_dialog = Redrawing(shell, self._move_on_if_due), False
        self.fragment = way_in.fragment if isinstance(way_in, Invitation) else ""
        self._connecting = None if message else Connecting(shell, data, self._take_part)

    @classmethod
    def for_link(cls, shell: Shell, data: SavedData, text: str) -> "FriendsScreen":
        try:
            return cls(shell, data, Invitation.read(text))
        except HanafudaError as error:
            screen = cls(shell, data, "link", "host-is-newer" if isinstance(error, NewerFormat) else "cut-short")
            screen.fragment = f"table={text}"
            return screen

    @property
    def route(self) -> routes.Route:
        return self._review.route if self._review else self._table_route

    @property
    def parent(self) -> routes.Route | None:
        return self._review.parent if self._review else super().parent

    @property
    def state(self) -> State:
        if self._review:
            return State.MENU
        if self._game:
            return self._game.table.state
        member = self._keeper.member if self._keeper else None
        if not member or (message := status.obstacle(member)):
            return State.BUSY if (message if member else self._message) == "connecting" else State.MENU
        is_answered = member.is_announced if isinstance(member, Hosting) else member.me is not None
        is_refused = member.is_cut_off or member.is_host_away or (isinstance(member, Guest) and member.was_turned_away)
        return State.MENU if is_answered or is_refused else State.BUSY

    def draw(self, notices: Html | None) -> Content:
        if not self._has_dialog:
            self._redrawing.note_drawn()
        if not self._keeper:
            return status.message_screen(self._message), notices
        member = self._keeper.member
        if self._review:
            return self._review.draw(notices), status.strip_in_review(member, self._review.save.id)
        if message := status.obstacle(member):
            is_asking = message in ("connecting", "unknown", "unreachable")
            naming = self._naming.draw() if is_asking else None
            return status.message_screen(message, status.ways_on(member, message), naming), notices
        if self._game:
            return self._game.draw(notices), status.strip(member, self._noted)
        return lobby_screen(member, self._invitation(), self._naming.draw()), notices, status.strip(member, self._noted)

    def follow(self, route: routes.Route) -> bool:
        if self._review and route == self._table_route:
            self._close_review()
            self._changed()
            return True
        if not (isinstance(route, routes.Review) and self._game and (save := self._finished_game())):
            return False
        self._review = ReviewScreen(self._shell, self._data, save, back=self.route, is_with_friends=True)
        self._clear_game()
        return True

    def game_menu(self) -> tuple[str, Content] | None:
        return self._game.game_menu() if self._game else None

    def act(self, command: Command) -> None:
        if not self._keeper:
            return
        member = self._keeper.member
        match command:
            case _ if self._review and isinstance(command, ReviewScreen.commands):
                self._review.act(command)
            case commands.PlayHere():
                self._shell.enter(FriendsScreen(self._shell, self._data, member.table_id))
            case commands.CarryOn() if isinstance(member, Guest) and member.can_carry_on and not member.is_superseded:
                self._open(self._tables.whereabouts.carry_on(member))
            case commands.FollowOffer() if member.onward and not (member.is_superseded or member.request.leaves):
                if not member.lacks_link:
                    self._open(self._tables.whereabouts.follow(member))
            case commands.LeaveTable() if not member.is_superseded:
                self._shell.ask(partial(dialogs.confirm_leaving, member), partial(self._leave_for_good, member))
            case _ if status.obstacle(member):
                self._shell.ask(None)
            case commands.Show(panel):
                self._shell.ask(partial(self._panel, panel))
            case commands.ShareLink():
                self._shell.page.share_link(
                    t("friends.share-text", game=t(f"game.{sheet_of(member).game}")), to_pass_on(self._link)
                )
            case commands.Say(phrase):
                self._shell.ask(None)
                member.say(phrase)
            case commands.TakeSeatBack() if member.me:
                member.want(reclaims=member.me.stood_in)
            case commands.Rematch():
                member.ask_for_rematch()
            case commands.GiveUp() if member.seat is not None:
                question = partial(dialogs.confirm_resigning, stakes_at(member))
                self._shell.ask(question, partial(self._resign, sheet_of(member).id))
            case commands.Noted():
                self._noted |= {person.key for person in sheet_of(member).left}
            case _ if isinstance(command, commands.HOSTS) and isinstance(member, Hosting):
                hosts_part.act(self._shell, member, command)

    def change(self, name: str, value: str) -> None:
        member = self._keeper.member if self._keeper else None
        if self._review:
            self._review.change(name, value)
        elif name == "phrases":
            self._data.prefer(name, value)
        elif name == "name":
            self._naming.change(value)
        elif isinstance(member, Hosting) and not self._game:
            hosts_part.change(self._shell, member, name, value)

    def press(self, move: Move, by_finger: bool, repeated: bool) -> None:
        if self._game:
            self._game.table.handling.press(move, by_finger, repeated)
        elif self._keeper and isinstance(host := self._keeper.member, Hosting) and not repeated:
            with host.changing() as room:
                room.begin()
            self._shell.draw()

    def pause(self, paused: bool) -> None:
        """Note whether a dialog is open. It does not stop the game, which others are playing."""
        self._has_dialog = paused

    def storage_changed(self) -> None:
        if self._keeper:
            self._keeper.storage_changed()

    def leave(self) -> None:
        self._redrawing.has_ended = True
        if self._connecting:
            self._connecting.cancel()
        self._clear_game()
        self._close_review()
        self._shell.page.keep_awake(False)
        if self._keeper:
            if self._keeper.member.request.rematch:  # or the next game would begin without this person
                self._keeper.member.want(rematch=False)
            self._tables.put_away(self._keeper.member)

    @property
    def _table_route(self) -> routes.Route:
        if self._keeper:
            return routes.Friends(self._keeper.member.table_id)
        return routes.Friends(self._way_in if isinstance(self._way_in, str) else "link")

    @property
    def _link(self) -> str:
        return f"{self._shell.page.site}#{self.fragment}"

    @property
    def _message(self) -> str:
        """What stands in the table's place until it is open."""
        return self._refusal or (self._connecting.message if self._connecting else "")

    def _take_part(self, transport: Transport) -> None:
        self._tables = Tables.of(self._shell, self._data, transport)
        if member := self._first_member():
            self._open(self._tables.whereabouts.latest(member))
        else:
            self._refusal = "not-kept"

    def _first_member(self) -> Member | None:
        way_in, tables = self._way_in, self._tables
        if isinstance(way_in, Setup):
            name = self._data.preferences.name
            return tables.new(Hosted.new(tables.transport, random.SystemRandom(), way_in.rules, way_in.level, name))
        return tables.invited(way_in) if isinstance(way_in, Invitation) else tables.whereabouts.take(way_in)

    def _open(self, member: Member) -> None:
        """Show a table. The one before it has been put away."""
        if self._keeper:
            self._shell.ask(None)
            self._clear_game()
        assert isinstance(member.owner, TableKeeper)
        self._keeper = member.owner
        self._noted = {person.key for person in member.notice.sheet.left} if member.notice else set()
        self._tables.show(member, self._changed)
        self._shell.page.keep_awake(isinstance(member, Hosting))  # the game waits while its host sleeps
        self._changed()

    def _move_on_if_due(self) -> None:
        """Go where the person has already said that they want to be."""
        member = self._keeper.member if self._keeper and not self._review else None
        if not member or member.is_superseded:
            return
        if member.is_redirected:
            self._open(self._tables.whereabouts.follow(member))
            self._shell.page.announce(t("friends.message.moved"))
        elif isinstance(self._way_in, Invitation) and status.obstacle(member) == "left":
            self._tables.put_away(member)
            self._open(self._tables.newcomer(self._way_in))

    def _rename(self, name: str) -> None:
        if self._keeper:
            self._keeper.member.want(name=name)

    def _resign(self, game_id: str) -> None:
        if self._keeper and sheet_of(self._keeper.member).id == game_id:
            self._keeper.member.want(resigns=True)

    def _leave_for_good(self, member: Member) -> None:
        if would_forfeit(member):
            Results.change(self._data.documents, lambda results: results.with_a_title_loss(sheet_of(member).id))
        self._way_in = member.table_id
        member.leave()
        self._shell.go(routes.Menu())

    def _changed(self) -> None:
        if self._redrawing.has_ended or not self._keeper:
            return
        member, had_game = self._keeper.member, self._game
        obstacle, had_obstacle = status.obstacle(member), self._obstacle
        self._obstacle = obstacle
        # A reload must not take someone who has left to a new seat.
        is_gone = member.request.leaves and not isinstance(self._way_in, Invitation)
        self.fragment = "" if is_gone else member.invitation.fragment
        is_playing = not (obstacle or self._review) and member.update and sheet_of(member).stage is not Stage.LOBBY
        if self._game and not (is_playing and self._game.is_current):
            self._clear_game()
        if self._game:
            self._game.refresh()
        elif is_playing:
            self._game = SharedGame(self._shell, self._data, member, self._finished_game)
            self.table = self._game.table
        self._call_back_if_due(member)
        is_new_obstacle = obstacle != had_obstacle and obstacle not in (None, "connecting", "unknown", "unreachable")
        if not self._review and (had_game is not self._game or is_new_obstacle):
            self._shell.ask(None)
        self._redrawing.ask()

    def _call_back_if_due(self, member: Member) -> None:
        """Tell the reader of a review, by a sound, that the next game has begun."""
        is_due = self._review is not None and sheet_of(member).stage is Stage.PLAYING
        if is_due and not self._was_called_back and self._shell.wants_sound:
            self._shell.page.sound("turn", 0)
        self._was_called_back = is_due

    def _close_review(self) -> None:
        if self._review:
            self._review.leave()
        self._review = None

    def _clear_game(self) -> None:
        if self._game:
            self._game.close()
        self._game = self.table = None

    def _finished_game(self) -> Save | None:
        assert self._keeper
        member = self._keeper.member
        game_id = sheet_of(member).id
        return self._keeper.recorded(game_id) if game_id in member.counted else None

    def _invitation(self) -> Html | None:
        """Draw the invitation. The host's waits until the relay has the lobby, so that it works at once."""
        assert self._keeper
        member, link = self._keeper.member, self._link
        if not (member.is_announced if isinstance(member, Hosting) else member.me):
            return None
        if link not in self._codes:
            self._codes = {link: qr_code(self._shell.page, to_pass_on(link))}
        return invitation_panel(link, self._codes[link], self._shell.page.can_share, member.invitation.is_renewed)

    def _panel(self, panel: Panel) -> Html:
        assert self._keeper
        member = self._keeper.member
        match panel:
            case Panel.PHRASES:
                return dialogs.phrases(self._data.preferences.phrases)
            case Panel.CUT_OFF:
                return dialogs.cut_off(member)
            case Panel.RULES:
                return dialogs.rules(member)
            case Panel.CHOICES:
                return dialogs.choices(member)
            case Panel.HOST_AWAY if isinstance(member, Guest):
                return dialogs.host_away(member)
            case Panel.OFFER if isinstance(member, Guest):
                return dialogs.offer(member)
        return dialogs.people(member, self._naming.draw(), self._invitation())
