import base64
import json
import zlib

import pytest

from hanafuda.errors import HanafudaError
from tests.page.friends import act_like, link_of
from ui.base.words import t
from ui.relay import envelopes
from ui.storage.tables import listed_tables


def seats(device):
    return {person.name: person.seat for person in device.app.screen._keeper.member.notice.sheet.people}


def test_the_link_is_shown_only_once_the_relay_holds_the_lobby(circle):
    circle.relay.is_up = False
    host = circle.host()
    circle.wait(3)
    assert host.values("data-invite") == [] and "No connection" in host.text
    circle.relay.is_up = True
    circle.wait()
    assert link_of(host).startswith(f"{host.site}#table=") and host.state == "menu" and host.moves == ["next"]


def test_a_guest_sees_the_lobby_while_the_host_sleeps_and_has_a_seat_when_it_wakes(circle):
    host = circle.host()
    circle.line_of(host).is_asleep = True
    circle.wait()
    guest = circle.join(link_of(host), "Hana")
    circle.wait(3)
    assert "Waiting for the host" in guest.text and "Hayate" in guest.text and guest.values("data-invite") == []
    circle.line_of(guest).is_asleep, circle.line_of(host).is_asleep = True, False
    circle.wait()
    assert seats(host) == {"": 0, "Hana": 1}
    circle.line_of(guest).is_asleep = False
    circle.wait()
    assert link_of(guest) == link_of(host) and guest.state == "menu" and guest.moves == []


def test_names_stay_text_are_remembered_and_are_never_cut(circle):
    host = circle.host()
    guest = circle.join(link_of(host), "<b>花</b>")
    assert "&lt;b&gt;花&lt;/b&gt;" in host.html
    guest.choose("name", "あ" * 21)
    circle.wait()
    assert "21" in guest.text and "<b>花</b>" in seats(host)
    other = circle.host()
    circle.shut(guest)
    guest.open("", fragment=link_of(other).partition("#")[2])
    circle.wait()
    assert "<b>花</b>" in seats(other)


@pytest.mark.parametrize("pasted", ["{}。", "{}です", "{})", "{}&utm_source=line", "{}thanks"])
def test_a_link_from_a_chat_opens(circle, pasted):
    link = link_of(circle.host())
    assert link_of(circle.join(pasted.format(link))) == link


def test_the_host_moves_people_changes_rules_and_level_and_removes_someone(circle):
    host = circle.host("game=koikoi&players=4")
    first, second = circle.join(link_of(host), "A"), circle.join(link_of(host), "B")
    host.act("about-seat 1").act("swap 1 2").choose("level", "master").act("show choices").choose("players", "2")
    assert "fewer seats" in host.text
    host.act("close")
    circle.wait()
    assert seats(first) == {"": 0, "A": 2, "B": 1} and "Master" in first.text
    assert "Ruby your partner" in first.text
    act_like(host.act("about-seat 1"), "remove").act("yes").act("show choices").choose("players", "2")
    circle.wait()
    assert "no longer have a seat" in second.text and seats(first) == {"": 0, "A": 1}
    circle.reload(second)
    assert "no longer have a seat" in second.text
    assert "friends" not in "".join(second.act("menu").values("data-act"))


@pytest.mark.parametrize("refusal", ["no longer have a seat", "has been replaced", "full"])
def test_a_table_that_has_refused_someone_is_not_listed_though_they_only_closed_the_page(circle, refusal):
    host = circle.host()
    link = link_of(host)
    refused = circle.join(link, "A")
    assert listed_tables(refused.app.data.documents)
    if refusal == "no longer have a seat":
        act_like(host.act("about-seat 1"), "remove").act("yes")
    else:
        if refusal == "has been replaced":
            host.act("renew-link").act("yes")
            circle.wait()
        refused = circle.join(link)
    circle.wait()
    assert refusal in refused.text and not listed_tables(refused.app.data.documents)
    circle.reload(refused)
    assert refusal in refused.text and not listed_tables(refused.app.data.documents)


def test_a_table_that_a_newcomer_cannot_read_is_not_listed(circle, monkeypatch):
    def unreadable(*_):
        raise HanafudaError("a later format")

    link = link_of(circle.host())
    monkeypatch.setattr("ui.relay.guest.message_in", unreadable)
    newcomer = circle.device().open("speed=instant", fragment=link.partition("#")[2])
    circle.wait(0.5)  # before it asks again, which stores the table too
    assert t("friends.message.host-is-newer") in newcomer.text and not listed_tables(newcomer.app.data.documents)


def test_a_full_or_locked_table_is_watched_and_a_seat_that_comes_free_is_taken(circle):
    host = circle.host()
    host.act("lock")
    guest = circle.join(link_of(host), "A")
    assert "locked" in guest.text and guest.values("data-invite") == []
    host.act("unlock")
    circle.wait()
    late = circle.join(link_of(host), "B")
    assert seats(host) == {"": 0, "A": 1} and "full" in late.text
    guest.act("leave-table").act("yes")
    circle.wait(2)
    assert seats(host) == {"": 0, "B": 1} and not guest.app.data.documents.keys("table-")


def test_a_new_link_shuts_out_the_old_one_and_keeps_the_seated(circle):
    host = circle.host("game=suharabana")
    old = link_of(host)
    guest = circle.join(old, "A")
    assert "replaces the old one" not in host.text
    host.act("renew-link").act("yes")
    circle.wait()
    assert "replaces the old one" in host.text
    late = circle.join(old)
    assert "has been replaced" in late.text and link_of(guest) == link_of(host) != old
    late.follow_fragment(link_of(host).partition("#")[2])
    circle.wait()
    late.choose("name", "B")
    circle.wait()
    assert seats(host) == {"": 0, "A": 1, "B": 2}


def test_an_old_link_shows_no_table_while_the_host_is_away(circle):
    host = circle.host()
    old = link_of(host)
    host.act("renew-link").act("yes")
    circle.wait(2)
    circle.shut(host)
    late = circle.join(old)
    circle.wait(3)
    assert "or have a new link" in late.text


def test_a_closed_table_says_so_also_to_someone_who_comes_later(circle):
    host = circle.host()
    link = link_of(host)
    guest = circle.join(link)
    host.act("leave-table").act("yes")
    circle.wait()
    assert "is closed" in guest.text and "is closed" in circle.join(link).text
    assert not host.app.data.documents.keys("table-") and 'id="menu"' in host.html


def test_each_thing_that_keeps_a_link_from_opening_is_named(circle):
    host = circle.host()
    link = link_of(host)
    assert "cut short" in circle.join(link[:-1]).text and "cut short" in circle.join(link[:-9] + "A" * 9).text
    later = b"\77" + base64.urlsafe_b64decode(link[-68:])[1:-2]
    later += zlib.crc32(later).to_bytes(4)[:2]
    assert "too old" in circle.join("#table=" + base64.urlsafe_b64encode(later).decode()).text
    circle.shut(host)
    circle.relay.restart()
    guest = circle.join(link)
    circle.wait(3)
    assert "not known" in guest.text and guest.state == "menu"
    circle.relay.is_up = False
    circle.relay.restart()
    circle.wait(3)
    assert "cannot be reached" in guest.text
    assert "not on this device" in circle.device().open("screen=friends+abc").text


@pytest.mark.parametrize(("later", "said"), [("Request", "too new"), ("Letter", "too old")])
def test_a_release_that_does_not_fit_the_hosts_is_named(circle, monkeypatch, later, said):
    written = envelopes.written

    def in_a_later_format(message):
        return json.dumps(json.loads(written(message)) | {"version": 1 + (type(message).__name__ == later)}).encode()

    monkeypatch.setattr(envelopes, "written", in_a_later_format)
    assert said in circle.join(link_of(circle.host())).text


def test_a_site_without_a_relay_offers_no_table_and_says_why(circle, device):
    assert not [command for command in device.open("").values("data-act") if command.startswith("invite")]
    assert "open-table" not in device.act("options koikoi").values("data-act")
    assert "named no relay" in device.open("game=koikoi&invite").text
    assert "named no relay" in device.open("", fragment=link_of(circle.host()).partition("#")[2]).text


def test_nothing_connects_until_a_table_is_made_and_back_hangs_up(circle):
    device = circle.device().open("")
    device.act("options suharabana").choose("players", "5")
    assert circle.relay.lines == []
    device.act("open-table")
    circle.wait()
    assert len(circle.relay.lines) == 1 and device.html.count("Free seat<") == 4
    link = link_of(device)
    device.back()
    assert circle.relay.lines == []
    act_like(device, "friends")
    circle.wait()
    assert link_of(device) == link


def test_a_reload_of_an_inviting_link_keeps_its_table(circle):
    host = circle.host("game=koikoi&seed=1")
    link = link_of(host)
    circle.reload(host)
    assert link_of(host) == link and "invite" not in host.query and "seed" not in host.query


def test_the_link_that_is_passed_on_leaves_the_browser_of_a_chat_app(circle):
    host = circle.host()
    host.can_share = True
    link = link_of(host.act("lock").act("unlock"))
    host.act("copy").act("share-link")
    assert host.copied == host.coded == host.shared[1] == link.replace("#", "?openExternalBrowser=1#") != link
    guest = circle.join(link, query="openExternalBrowser=1")
    assert link_of(guest) == link and "openExternalBrowser" not in guest.text
