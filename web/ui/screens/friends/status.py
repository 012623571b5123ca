"""What keeps a table from going on: a strip above it, or a page in its place."""

from collections.abc import Collection

from ui.base import routes
from ui.base.commands import Command, Settings
from ui.base.markup import Content, Html, h
from ui.base.words import isolated, listed, t
from ui.relay.guest import Guest
from ui.relay.hosting import Hosting
from ui.relay.member import Member
from ui.relay.messages import Stage
from ui.screens.friends.commands import (
    AboutSeat,
    CarryOn,
    FollowOffer,
    LeaveTable,
    Noted,
    Panel,
    PlayHere,
    Show,
    TakeSeatBack,
)
from ui.screens.friends.keeping import ending_of
from ui.screens.friends.lobby import no_seat
from ui.screens.friends.people import name_of, sheet_of
from ui.widgets.controls import button, icon_button, page_head


def message_screen(key: str, *more: Content, title: str = "") -> Html:
    """Draw a message in the table's place. `key` is under `friends.message.`."""
    return h(
        "main.page.narrow.table-message",
        page_head(title or t("friends.play"), icon_button("settings", t("settings"), Settings())),
        h("div.panel", h("h2", t(f"friends.message.{key}")), h("p", t(f"friends.message.{key}.about")), role="status"),
        more,
        button(t("final.menu"), routes.Menu()),
        id="table-message",
    )


def obstacle(member: Member) -> str | None:
    """The message that stands in the table's place."""
    if member.is_superseded:
        return "other-tab"
    if member.request.leaves:
        is_over = isinstance(member, Hosting) or (member.notice and member.notice.closed)
        return ending_of(member) or ("shut" if is_over else "left")
    if member.notice and member.notice.closed:
        return "no-link" if member.lacks_link else "moved" if member.onward else "closed"
    if isinstance(member, Guest) and member.obstacle:
        return member.obstacle
    if member.lacks_link:
        return "no-link"
    if member.notice:
        return None
    return "unreachable" if member.is_cut_off else "unknown" if member.is_host_away else "connecting"


def ways_on(member: Member, message: str) -> Content:
    """Draw the buttons that go with the message which stands in a table's place."""
    match message:
        case "other-tab":
            return button(t("friends.play-here"), PlayHere(), primary=True)
        case "moved":
            return button(t("friends.follow"), FollowOffer(), primary=True)
        case "closed" if isinstance(member, Guest) and member.can_carry_on:
            return button(t("friends.new-table"), CarryOn())
        case "host-is-newer" | "host-is-older" if member.me:
            return button(t("friends.leave"), LeaveTable())
    return None


def strip(member: Member, noted: Collection[str] | None = None) -> Html | None:
    """Draw the strip.

    A screen that takes `Noted` and `Panel.CUT_OFF` gives `noted`: the keys of the leavers that need no more mention.
    """
    gone = [] if noted is None else [person for person in sheet_of(member).left if person.key not in noted]
    if found := _news(member, explains=noted is not None):
        return strip_with(*found)
    if gone and sheet_of(member).stage is not Stage.OVER:  # the final screen says it beside its button
        return strip_with(t("friends.strip.left", names=listed(map(name_of, gone))), Noted(), t("friends.strip.noted"))
    return None


def strip_in_review(member: Member, game_id: str) -> Html | None:
    """Draw what has happened at the table since its game of this id was opened for review."""
    sheet = sheet_of(member)
    asked = [name_of(person) for person in sheet.playing if person.wants_rematch and person.key != member.key]
    if message := obstacle(member):
        text = t(f"friends.message.{message}")
    elif sheet.id != game_id and sheet.stage is Stage.PLAYING:
        text = t("friends.strip.begun")
    elif member.request.asks_rematch(sheet):
        text = t("friends.strip.rematch")
    elif asked:
        text = t("friends.rematch-asked", names=listed(asked))
    else:
        return None
    return strip_with(text, routes.Friends(member.table_id), t("friends.strip.back"))


def strip_with(text: str, command: Command | None = None, label: str = "") -> Html:
    line = h("span", text)
    label = label or t("friends.strip.take-back" if command == TakeSeatBack() else "friends.strip.more")
    content = h("button", line, h("u", label), data_act=command) if command else h("p", line)
    return h("aside.table-strip", content, id="table-strip", role="status")


def _news(member: Member, explains: bool) -> tuple[str, Command | None] | None:
    sheet, me = sheet_of(member), member.me
    if member.is_cut_off:
        return t("friends.strip.cut-off"), Show(Panel.CUT_OFF) if explains else None
    if isinstance(member, Guest):
        if member.onward:
            return t("friends.strip.offer"), Show(Panel.OFFER)
        if member.is_host_away:
            return t("friends.strip.host-away"), Show(Panel.HOST_AWAY)
        if me and me.stood_in:
            return t("friends.strip.stood-in"), TakeSeatBack()
        if not me and sheet.stage is not Stage.LOBBY:
            return no_seat(member), Show(Panel.PEOPLE)
    if isinstance(member, Hosting) and member.update and not (view := member.update.view).outcome:
        for person in sheet.playing:
            if person.away and (not person.has_read if view.result else person.seat == view.turn):
                return t("friends.strip.away", name=name_of(person)), AboutSeat(person.seat)
        if member.visitors and (sheet.left or any(person.away for person in sheet.people)):
            name = isolated(next(reversed(member.visitors.values())).name) or t("friends.somebody")
            return t("friends.strip.visitor", name=name), Show(Panel.PEOPLE)
    return None
