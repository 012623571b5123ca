"""The lobby before a game: the link, the seats and the rules."""

from hanafuda.engine.moves import NEXT
from ui.base.commands import Settings
from ui.base.markup import Content, Html, h
from ui.base.words import t
from ui.games.catalogue import describe
from ui.relay.guest import Guest
from ui.relay.hosting import Hosting
from ui.relay.member import Member
from ui.screens.friends.commands import Panel, Show
from ui.screens.friends.people import door, seat_list, setup_of, sheet_of
from ui.widgets.controls import button, field, icon_button, move_button, page_head, radios
from ui.widgets.levels import level_choice


def lobby_screen(member: Member, invitation: Html | None, naming: Html) -> Html:
    sheet = sheet_of(member)
    is_host = isinstance(member, Hosting)
    is_middle = is_host and not member.me
    why = h("b", t("friends.message.unreachable")), h("p.aside", t("friends.no-link-yet"), " ", t("friends.relay-down"))
    waiting = h("section.invitation.awaited", h("div", why) if member.is_cut_off else h("p", t("friends.opening")))
    return h(
        "main.options.lobby",
        page_head(t(f"game.{sheet.game}"), icon_button("settings", t("settings"), Settings())),
        (invitation or waiting) if is_host else None,
        h(
            "div.company",
            None if is_middle else naming,
            field(t("options.seats"), seat_list(member)),
            _rules(member),
            None if is_host else invitation,
            _device(member),
            door(member),
        ),
        h("footer", _onwards(member)),
        marks={"middle": is_middle},
        id="lobby",
    )


def _rules(member: Member) -> Content:
    sheet = sheet_of(member)
    setup, is_host = setup_of(sheet, member.seat), isinstance(member, Hosting)
    change = button(t("friends.change-rules"), Show(Panel.CHOICES)) if is_host and not sheet.carried_on else None
    return (
        field(
            t("friends.rules"),
            h("p", describe(setup)),
            h("p.aside", t("friends.carried-on", number=sheet.hands + 1)) if sheet.carried_on else None,
            h("div.buttons", button(t("rules.in-force"), Show(Panel.RULES)), change),
        ),
        level_choice(setup) if is_host and setup.has_computers else None,
    )


def _device(member: Member) -> Content:
    note = h("p.aside", t("friends.host-holds-cards"))
    if not isinstance(member, Hosting):
        return note
    is_full = not member.me and not member.room.free_seats
    roles = {"seat": t("friends.device.seat"), "middle": t("friends.device.middle")}
    choice = radios("device", roles, "seat" if member.me else "middle", ["seat"] if is_full else ())
    return field(t("friends.device"), choice, note)


def _onwards(member: Member) -> Html:
    sheet = sheet_of(member)
    if isinstance(member, Guest):
        return h("p.awaited", t("friends.host-starts") if member.me else no_seat(member), role="status")
    if not sheet.people:
        return h("p.awaited", t("friends.nobody-yet"), role="status")
    free = sheet.rules.players - len(sheet.people)
    return move_button(NEXT, t("options.deal"), t("friends.computers-fill", n=free) if free else None, primary=True)


def no_seat(guest: Guest) -> str:
    if not guest.was_turned_away:
        return t("friends.asking")
    if guest.notice and guest.notice.locked:
        return t("friends.locked")
    sheet = sheet_of(guest)
    return t("friends.begun" if len(sheet.people) < sheet.rules.players else "friends.full")
