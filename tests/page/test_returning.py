from tests.page.friends import act_like, hand_of, link_of


def test_someone_who_gave_up_their_seat_is_offered_that_one_and_no_other(circle):
    host = circle.host("game=koikoi&players=4")
    link = link_of(host)
    kim = circle.join(link, "Kim")
    host.press("next")
    circle.wait()
    kim.act("settings").act("show people").act("leave-table").act("yes")
    circle.wait()
    kim.open("speed=instant", fragment=link.partition("#")[2])
    circle.wait(2)
    assert "The host can give you a seat" in kim.text and "Kim has no seat" in host.text
    host.act("show people")
    assert "No longer at the table: Kim" in host.text
    assert [one for one in host.values("data-act") if "seat" in one] == ["about-seat 1"]
    hosting = host.app.screen._keeper.member
    hosting.hand_seat(2, *hosting.visitors)
    assert not hosting.room.sheet.at(2)
    act_like(host.act("about-seat 1"), "hand-seat")
    circle.wait()
    assert hand_of(kim)


def test_a_review_at_the_table_offers_no_game_that_would_leave_it(circle):
    host = circle.host()
    guest = circle.join(link_of(host))
    host.press("next")
    circle.play_to_the_end(host, guest)
    act_like(host, "review")
    for _ in range(6):
        assert "try-from-here" not in host.values("data-act")
        host.act([one for one in host.values("data-act") if one.startswith("step")][-2])
