"""Who sits where, and the link that brings more."""

from dataclasses import replace

from hanafuda.engine.game import AnyGame
from ui.base.commands import Copy
from ui.base.markup import Content, Html, h
from ui.base.outside import to_pass_on
from ui.base.setup import Setup
from ui.base.words import isolated, t
from ui.games.catalogue import page_of
from ui.relay.guest import Guest
from ui.relay.hosting import Hosting
from ui.relay.member import Member
from ui.relay.messages import Person, Sheet, Stage
from ui.screens.friends.commands import AboutSeat, LeaveTable, Lock, RenewLink, ShareLink, Unlock
from ui.storage.saves import Save
from ui.storage.stakes import Stakes, stakes_under
from ui.widgets.controls import button, icon_button
from ui.widgets.seats import SeatNames, crest


def sheet_of(member: Member) -> Sheet:
    assert member.notice
    return member.notice.sheet


def setup_of(sheet: Sheet, seat: int | None) -> Setup:
    rules = sheet.rules
    names = tuple(person.name if (person := sheet.at(place)) else None for place in range(rules.players))
    return Setup(rules, () if seat is None else (seat,), sheet.level, names)


def save_of(sheet: Sheet, seat: int, game: AnyGame) -> Save:
    """Return a finished game as it goes into a seat's record. It was also played with those who left before its end."""
    person, everybody = sheet.at(seat), _with_leavers(sheet)
    missed = person.missed if person else ()
    return Save(sheet.id, setup_of(everybody, seat), game, True, carried_on=sheet.carried_on, missed=missed)


def names_at(member: Member, with_leavers: bool = False) -> SeatNames:
    sheet = _with_leavers(sheet_of(member)) if with_leavers else sheet_of(member)
    names = [_told_apart(person) if (person := sheet.at(seat)) else None for seat in range(sheet.rules.players)]
    called = (
        t("friends.namesake", name=name, which=t(f"seat.name.{seat}")) if name and names.count(name) > 1 else name
        for seat, name in enumerate(names)
    )
    return SeatNames(() if member.seat is None else (member.seat,), tuple(called), setup_of(sheet, member.seat).cast)


def name_of(person: Person) -> str:
    return isolated(_told_apart(person))


def _with_leavers(sheet: Sheet) -> Sheet:
    return replace(sheet, people=(*sheet.people, *sheet.left))


def _told_apart(person: Person) -> str:
    """Return a person's name, or their seat's colour if they gave none or could be taken for the reader, "You"."""
    colour = t(f"seat.name.{person.seat}")
    return colour if person.name.casefold() in ("", t("seat.you").casefold()) else person.name


def invitation_panel(link: str, code: Html, can_share: bool, is_renewed: bool) -> Html:
    """Draw the invitation to `link`. `code` is the QR code of the link as it is passed on."""
    buttons = (
        button(t("friends.send"), ShareLink(), primary=True) if can_share else None,
        button(t("share.copy"), Copy(), primary=not can_share),
    )
    return h(
        "section.invitation",
        code,
        h("p", t("friends.invite-anew" if is_renewed else "friends.invite-about")),
        h("input.text", type="text", id="link", value=to_pass_on(link), readonly=True, aria_label=t("share.link")),
        h("div.buttons", buttons),
        h("p.aside", id="copied", role="status"),
        id="invitation",
        data_invite=link,
    )


def seat_list(member: Member) -> Content:
    sheet = sheet_of(member)
    rules, is_host = sheet.rules, isinstance(member, Hosting)

    def row(seat: int) -> Html:
        person = sheet.at(seat)
        name = name_of(person) if person else t("friends.free" if sheet.stage is Stage.LOBBY else "seat.computer")
        is_mine = person and person.key == member.key
        has_visitors = isinstance(member, Hosting) and member.visitors_for(seat)
        leavers = [t("friends.strip.left", names=name_of(one)) for one in sheet.left if one.seat == seat]
        has_choices = (sheet.stage is Stage.LOBBY or not is_mine) if person else has_visitors
        return h(
            "li",
            crest(seat),
            h("span", h("b", name), h("small", t("list.dot").join((*leavers, *_about(member, person))))),
            icon_button("more", t("friends.about-seat", name=name), AboutSeat(seat))
            if is_host and has_choices
            else None,
            marks={"free": not person},
        )

    notes = page_of(sheet.game).seat_notes(rules, (member.seat or 0,))
    return h("ol.seat-list", map(row, range(rules.players))), (h("p.aside", note) for note in notes)


def door(member: Member) -> Html:
    """Draw the buttons for locking the table, and for leaving it."""
    if not isinstance(member, Hosting):
        return h("div.buttons", button(t("friends.leave"), LeaveTable()) if member.me else None)
    return h(
        "div.buttons",
        button(t("friends.unlock"), Unlock()) if member.notice.locked else button(t("friends.lock"), Lock()),
        button(t("friends.renew"), RenewLink()),
        button(t("friends.close"), LeaveTable()),
    )


def _about(member: Member, person: Person | None) -> list[str]:
    if not person:
        return [t("friends.free-about")] if sheet_of(member).stage is Stage.LOBBY else []
    sheet, colour, is_host = sheet_of(member), t(f"seat.name.{person.seat}"), person.key == member.invitation.host
    partners = [] if member.seat is None else page_of(sheet.game).partners(sheet.rules, member.seat)
    facts = (
        (name_of(person) != colour, colour),
        (person.key == member.key, t("seat.you")),
        (person.seat in partners, t("friends.partner")),
        (is_host, t("friends.host")),
        (is_away(member, person), t("friends.away")),
        (person.stood_in, t("friends.stood-in")),
    )
    return [text for holds, text in facts if holds]


def is_away(member: Member, person: Person) -> bool:
    return person.key != member.key and (member.is_host_away if person.key == member.invitation.host else person.away)


def stakes_at(member: Member) -> Stakes:
    sheet = sheet_of(member)
    if not member.me or member.me.missed or sheet.carried_on:
        return Stakes()
    return stakes_under(sheet.rules, is_one_side=True, is_solo=len(sheet.people) + len(sheet.left) == 1)


def would_forfeit(member: Member) -> bool:
    """Whether leaving now would forfeit a match that could go on. Nobody loses for another's absence."""
    if not member.notice or member.notice.closed or member.onward:
        return False
    sheet = sheet_of(member)
    is_stuck = isinstance(member, Guest) and member.obstacle is not None
    is_held_up = is_stuck or member.is_cut_off or any(is_away(member, person) for person in sheet.playing)
    return sheet.stage is Stage.PLAYING and stakes_at(member).title and not is_held_up
