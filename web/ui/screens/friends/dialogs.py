"""The dialogs of a table with friends."""

from ui.base.commands import Close
from ui.base.markup import Content, Html, h
from ui.base.settings import Switch
from ui.base.words import isolated, listed, t
from ui.games.catalogue import page_of
from ui.relay.guest import Guest
from ui.relay.hands import first_hands
from ui.relay.hosting import Hosting
from ui.relay.member import Member
from ui.relay.messages import Stage
from ui.screens.friends.commands import CarryOn, FollowOffer, HandSeat, Phrase, Remove, Say, StandIn, Swap
from ui.screens.friends.people import door, name_of, seat_list, sheet_of, would_forfeit
from ui.screens.play.questions import loss_warning
from ui.storage.stakes import Stakes
from ui.widgets.controls import button, dialog, field, radios
from ui.widgets.dialogs import question
from ui.widgets.seats import crest


def people(member: Member, naming: Html, invitation: Html | None) -> Html:
    visitors = member.visitors.values() if isinstance(member, Hosting) else ()
    watching = listed(isolated(one.name) or t("friends.somebody") for one in visitors)
    return dialog(
        t("friends.people"),
        seat_list(member),
        h("p.aside", t("friends.watching", names=watching)) if watching else None,
        naming if member.me or isinstance(member, Guest) else None,
        invitation,
        door(member),
    )


def phrases(shown: Switch) -> Html:
    switch = radios("phrases", {state: t(f"switch.{state}") for state in Switch}, shown)
    buttons = h("div.buttons.phrases", (button(t(f"phrase.{phrase}"), Say(phrase)) for phrase in Phrase))
    return dialog(t("friends.say"), buttons, field(t("friends.others-phrases"), switch))


def rules(member: Member) -> Html:
    sheet = sheet_of(member)
    return dialog(t("rules.in-force"), page_of(sheet.game).rules_in_words(sheet.rules))


def choices(member: Member) -> Html:
    sheet = sheet_of(member)
    return dialog(t("friends.rules"), page_of(sheet.game).main_choices(sheet.rules))


def seat_choices(host: Hosting, seat: int) -> Html:
    sheet, person = host.room.sheet, host.room.sheet.at(seat)
    is_guest = person is not None and person.key != host.key

    def swap(other: int) -> Html:
        there = sheet.at(other)
        label = t("friends.swap", name=name_of(there)) if there else t("friends.move", seat=t(f"seat.name.{other}"))
        return button(h("span.who", crest(other), label), Swap(seat, other))

    offered: list[Content] = []
    if person and sheet.stage is Stage.LOBBY:
        offered += (swap(other) for other in range(sheet.rules.players) if other != seat)
    if person and is_guest and sheet.stage is Stage.PLAYING and not person.stood_in:
        offered += button(t("friends.stand-in"), StandIn(person.key)), h("p.aside", t("friends.stand-in-about"))
    for key, visitor in host.visitors_for(seat).items():
        name = isolated(visitor.name) or t("friends.somebody")
        offered.append(button(t("friends.hand-seat", name=name), HandSeat(seat, key)))
    if person and is_guest:
        offered.append(button(t("friends.remove"), Remove(person.key)))
    return dialog(name_of(person) if person else t(f"seat.name.{seat}"), h("div.rows", offered))


def too_few_seats() -> Html:
    return dialog(t("options.seats"), h("p", t("friends.too-few-seats")), button(t("close"), Close(), primary=True))


def cut_off(member: Member) -> Html:
    if not member.is_cut_off:
        return dialog(t("friends.connected"), button(t("close"), Close(), primary=True))
    lines = t("friends.cut-off-about"), t("friends.relay-down")
    title = t("friends.message.unreachable")
    return dialog(title, (h("p", line) for line in lines), button(t("close"), Close(), primary=True))


def host_away(guest: Guest) -> Html:
    if guest.onward:
        return offer(guest)
    if guest.is_cut_off:
        return cut_off(guest)
    sheet, can_carry_on = sheet_of(guest), guest.can_carry_on and guest.is_host_away
    if sheet.stage is Stage.OVER:
        about, deed = t("friends.new-table-about"), t("friends.new-table")
    else:
        about = t("friends.carry-on-about", number=len(first_hands(sheet, guest.hands)) + 1)
        deed = t("friends.carry-on")
    return dialog(
        t("friends.strip.host-away" if guest.is_host_away else "friends.host-back"),
        h("p", t("friends.host-away-about")) if guest.is_host_away else None,
        h("p", about) if can_carry_on else None,
        h(
            "div.buttons",
            button(t("friends.wait" if guest.is_host_away else "close"), Close(), primary=True),
            button(deed, CarryOn()) if can_carry_on else None,
        ),
    )


def offer(guest: Guest) -> Html:
    if not (onward := guest.onward):
        return dialog(t("friends.stays"), button(t("close"), Close(), primary=True))
    writer = sheet_of(guest).person(onward.by)
    name = name_of(writer) if writer else t("friends.somebody")
    about = t("friends.offer-new-game" if onward.is_new_game else "friends.offer-about", name=name)
    if onward.origin != guest.invitation.name:
        about = t("friends.offer-elsewhere")
    buttons = button(t("friends.follow"), FollowOffer(), primary=True), button(t("friends.wait"), Close())
    return dialog(t("friends.strip.offer"), h("p", about), h("div.buttons", buttons))


def confirm_resigning(stakes: Stakes) -> Html:
    lines = [t("friends.resign-about"), *loss_warning(stakes)]
    return question(t("resign.question"), lines, t("resign.no"), t("resign"))


def confirm_leaving(member: Member) -> Html:
    is_host = isinstance(member, Hosting)
    deed, about = (
        t("friends.close" if is_host else "friends.leave"),
        t("friends.close-about" if is_host else "friends.leave-about"),
    )
    later = [t("friends.told-later")] if member.is_cut_off or member.is_host_away else []
    return question(deed, [about, *later, *loss_warning(Stakes(title=would_forfeit(member)))], t("cancel"), deed)
