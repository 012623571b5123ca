"""The teacher's page: the code, the tables with their people, and the standings."""

from hanafuda.engine.moves import NEXT
from ui.base import routes
from ui.base.commands import Command, Copy, Settings
from ui.base.markup import Content, Html, h
from ui.base.setup import Setup
from ui.base.words import isolated, listed, sentences, signed, t
from ui.games.catalogue import describe
from ui.relay.classroom.hall import Place
from ui.relay.classroom.messages import MOST_PUPILS
from ui.relay.classroom.roster import Entry, ranked
from ui.relay.classroom.teacher import Teacher
from ui.relay.messages import Person, Stage
from ui.screens.classroom import commands
from ui.screens.classroom.notices import ClassLink
from ui.widgets.controls import button, icon_button, move_button, page_head
from ui.widgets.seats import crest


def overview(teacher: Teacher, link: ClassLink, picked: Entry | None) -> Html:
    hall = teacher.hall
    is_over = bool(hall.tables) and len(hall.at_stage(Stage.OVER)) == len(hall.tables)
    return h(
        "main.page.classroom",
        _head(teacher),
        _door(teacher, link),
        h("div.class-result", h("h2", t("classroom.standings")), standings(teacher))
        if is_over
        else _tables(teacher, picked),
        h("footer", _about(teacher, picked) if picked else _onwards(teacher, is_over)),
        marks={"begun": teacher.has_begun},
        id="classroom",
    )


def after_closing(teacher: Teacher) -> Html:
    untold = [name_in_class(teacher, entry) for entry in teacher.untold]
    news = t("classroom.not-told", names=listed(untold)) if untold else t("classroom.all-told")
    return h(
        "main.page.in-class",
        page_head(t("classroom.message.closed"), icon_button("settings", t("settings"), Settings())),
        standings(teacher),
        h("p.awaited", news, role="status"),
        button(t("classroom.forget"), commands.ForgetClass()),
        id="classroom",
    )


def standings(teacher: Teacher) -> Html:
    def row(rank: int, entry: Entry) -> Html:
        wins = h("small", t("classroom.wins", n=entry.wins)) if entry.wins else None
        return h(
            "li",
            h("i", str(rank)),
            h("b", name_in_class(teacher, entry)),
            wins,
            h("span", signed(entry.points), "*" if entry.has_missed else None),
        )

    rows = (row(rank, entry) for rank, entry in ranked(teacher.roster.values()))
    has_missed = any(entry.has_missed for entry in teacher.roster.values())
    about = sentences(t("classroom.standings-about"), t("classroom.standings-missed") if has_missed else None)
    return h("section.standings", h("ol", rows), h("p.aside", about), id="standings")


def name_in_class(teacher: Teacher, entry: Entry) -> str:
    """Return a person's name, with the order in which they came if they have none, or share it."""
    name = isolated(entry.name) or t("classroom.unnamed")
    is_own = entry.name and sum(other.name == entry.name for other in teacher.roster.values()) == 1
    return name if is_own else t("friends.namesake", name=name, which=entry.number)


def _head(teacher: Teacher) -> Html:
    return page_head(t(f"game.{teacher.hall.rules.game}"), icon_button("menu", t("classroom.menu"), Settings()))


def _door(teacher: Teacher, link: ClassLink) -> Html:
    if not teacher.is_announced:
        key = "unreachable" if teacher.is_cut_off else "connecting"
        text = h("h2", t(f"friends.message.{key}")), h("p", t(f"friends.message.{key}.about"))
        return h("section.door.panel", text, role="status")
    come = len(teacher.roster)
    when_open = "renewed" if teacher.invitation.is_renewed else "open"
    state = "locked" if teacher.locked else "full" if come >= MOST_PUPILS else when_open
    return h(
        "section.door",
        link.code,
        h("div", h("p", t(f"classroom.door.{state}")), h("b", t("classroom.come", n=come), role="status")),
        h("input.text", type="text", id="link", value=link.to_pass_on, readonly=True, aria_label=t("share.link")),
        button(t("share.copy"), Copy()),
        h("p.aside", id="copied", role="status"),
        id="invitation",
        data_invite=link.address,
    )


def _tables(teacher: Teacher, picked: Entry | None) -> Html:
    if not teacher.hall.tables:
        return h("p.nobody-yet", t("classroom.empty"))
    return h("div.class-tables", (_table(teacher, number, picked) for number in teacher.hall.tables))


def _table(teacher: Teacher, number: int, picked: Entry | None) -> Html:
    table, title = teacher.hall.tables[number], t("classroom.table", number=number)
    stage, head = table.room.sheet.stage, h("h2", title)
    if table.update and stage is not Stage.LOBBY:
        stands = t("classroom.finished") if stage is Stage.OVER else t("hand.number", number=table.update.view.number)
        watch = h(
            "button.watch",
            t("classroom.watch"),
            data_act=routes.Classroom(teacher.table_id, number),
            aria_label=t("classroom.watch-table", table=title),
        )
        head = h("header", head, h("small", stands), watch)
    seats = (_seat(teacher, Place(number, seat), picked) for seat in range(teacher.hall.rules.players))
    return h("section.class-table", head, seats, id=f"class-table-{number}")


def _seat(teacher: Teacher, place: Place, picked: Entry | None) -> Html:
    person = teacher.hall.person_at(place)
    entry = person and teacher.roster.get(person.key)
    if person and entry:
        note = _note(person)
        content = crest(place.seat), h("b", name_in_class(teacher, entry)), h("small", note) if note else None
    else:
        content = crest(place.seat), h("span", t("seat.computer")), None
    is_picked = bool(entry and picked and entry.key == picked.key)
    command: Command | None = None
    if picked and teacher.may_move(picked.key, place):
        command = commands.MoveTo(*place)
    elif entry and (is_picked or not picked):
        command = commands.Pick("" if is_picked else entry.key)
    marks = {
        "free": not entry,
        "away": bool(person and person.away),
        "target": bool(picked and command and not is_picked),
    }
    seat_id = f"class-seat-{place.table}-{place.seat}"
    if not command:
        return h("p.class-seat", content, marks=marks, id=seat_id)
    return h(
        "button.class-seat", content, marks=marks, id=seat_id, data_act=command, aria_pressed=str(is_picked).lower()
    )


def _note(person: Person) -> str | None:
    return t("friends.stood-in") if person.stood_in else t("friends.away") if person.away else None


def _about(teacher: Teacher, picked: Entry) -> Content:
    """Draw what the teacher can do with the person who is picked, beside moving them to a seat."""
    hall = teacher.hall
    place = hall.places[picked.key]
    person, is_playing = hall.person_at(place), place.table in hall.at_stage(Stage.PLAYING)
    earlier = teacher.earlier_device_of(picked.key)
    return h(
        "div.picked",
        h("p", t("classroom.picked", name=name_in_class(teacher, picked)), role="status"),
        h(
            "div.buttons",
            button(t("classroom.take-over"), commands.TakeOver()) if earlier else None,
            button(t("friends.stand-in"), commands.LetComputerPlay())
            if is_playing and person and not person.stood_in
            else None,
            button(t("classroom.new-table"), commands.ToNewTable()),
            button(t("classroom.remove"), commands.SendAway()),
            button(t("cancel"), commands.Pick()),
        ),
    )


def _onwards(teacher: Teacher, is_over: bool) -> Html:
    hall = teacher.hall
    waiting = hall.at_stage(Stage.LOBBY)
    free = sum(len(hall.tables[number].room.free_seats) for number in waiting)
    start = None
    if is_over:
        start = move_button(NEXT, t("final.again"), primary=True)
    elif waiting:
        label = t("classroom.start-rest", n=len(waiting)) if teacher.has_begun else t("classroom.start")
        start = move_button(NEXT, label, t("friends.computers-fill", n=free) if free else None, primary=True)
    if is_over:
        other = button(t("friends.to-lobby"), commands.CallBack())
    elif teacher.has_begun:
        other = button(t("classroom.standings"), commands.ShowStandings())
    else:
        other = button(
            (h("b", t("friends.rules")), h("small", describe(Setup(hall.rules, level=hall.level)))),
            commands.ShowRules(),
        )
    return h("div.buttons", other, start)
