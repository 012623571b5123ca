"""Whoever has a seat follows a table to its new link, whatever is done at the old address."""

import pytest

from hanafuda import KoiKoiRules
from tests.relay.company import Company
from tests.relay.party import Party
from ui.relay.guest import Obstacle
from ui.relay.topics import table_in


def shut_old_addresses(relay, *links):
    """Wipe what lies at these links' addresses, and let nothing more pass there."""
    addresses, publish = {link.address(relay) for link in links}, relay.publish
    relay.retained = {topic: data for topic, data in relay.retained.items() if table_in(topic) not in addresses}
    relay.publish = lambda topic, *rest: table_in(topic) in addresses or publish(topic, *rest)


def test_a_game_goes_on_in_mid_hand_with_a_move_that_was_on_its_way():
    party = Party(KoiKoiRules(hands=2, bouts=1)).begin()
    party.play_until(
        lambda: party.game.number == 2 and party.guest.update.view.turn == 1 and not party.guest.update.view.result
    )
    sheet, made = party.host.notice.sheet, len(party.game.made)
    party.host.renew_link()
    party.devices[1].play()
    party.relay.run(1)
    assert party.guest.notice.sheet == sheet and len(party.game.made) == made + 1
    party.play_until(lambda: all(device.games for device in party.devices))
    assert [[*device.games] for device in party.devices] == [[sheet.id]] * 2


@pytest.mark.parametrize("links", [1, 6])
def test_a_guest_who_returns_the_next_day_finds_the_game_with_no_host_and_no_old_address(links):
    party = Party(KoiKoiRules(hands=2, bouts=1)).begin()
    party.guest.close()
    party.host.stand_in(party.guest.key)
    party.play_until(lambda: party.devices[0].games, party.devices[:1])
    for _ in range(links):
        shut_old_addresses(party.relay, party.host.invitation)
        party.host.renew_link()
        party.relay.run(1)
    party.host.close()
    party.relay.run(24 * 3600)
    party.guest.open()
    party.relay.run(4)
    assert party.guest.invitation == party.host.invitation and party.guest.seat == 1
    assert party.devices[1].games.keys() == party.devices[0].games.keys()


def test_a_link_that_was_made_offline_reaches_the_guest_after_both_have_reloaded_and_the_relay_has_forgotten():
    party = Party().begin()
    shut_old_addresses(party.relay, party.host.invitation)
    party.relay.is_up = False
    party.relay.restart()
    party.host.renew_link()
    for device in party.devices:
        device.restart()
    party.relay.is_up = True
    party.relay.run(6)
    assert party.guest.invitation == party.host.invitation and party.host.present == [party.guest.key]
    assert not any(party.guest._envelopes.mailbox(party.host.key) in line._will for line in party.relay.lines)


def test_old_answers_that_are_repeated_do_not_keep_a_guest_at_the_old_address():
    party = Party().begin()
    party.relay.run(300)
    answers = [sent for sent in party.relay.traffic if sent.topic.endswith(f"{party.guest.key}/host")]
    shut_old_addresses(party.relay, party.host.invitation)
    party.host.renew_link()
    party.devices[1].restart()
    for topic, payload in answers[:8]:
        party.relay.run(1)
        party.guest.received(topic, payload, True)
    assert party.guest.invitation == party.host.invitation


def test_an_offer_of_an_earlier_link_does_not_lead_a_guest_back():
    party = Party().begin()
    party.host.renew_link()
    party.relay.run(1)
    earlier = party.host._forwarding._offer
    party.host.renew_link()
    party.relay.run(1)
    party.guest._follow_link(earlier)
    assert party.guest.invitation == party.host.invitation


def test_the_old_link_shows_nothing_and_each_who_has_it_is_told_why():
    party = Party(KoiKoiRules(players=4), guests=2)
    old, unwanted = party.host.invitation, party.devices[2].member
    unwanted.close()
    party.host.renew_link()
    party.host.remove(unwanted.key)
    party.relay.run(1)
    unwanted.open()
    late = party.join(old)
    assert (late.obstacle, late.notice) == (Obstacle.LINK_RENEWED, None)
    assert unwanted.is_removed and unwanted.invitation == old


def test_a_sleeper_hears_that_the_table_was_closed_and_a_leaver_is_heard():
    host, sleeper, leaver, *_ = (company := Company()).devices
    company.only(host)
    shut_old_addresses(company.relay, host.member.invitation)
    host.member.renew_link()
    leaver.leave()
    company.only(host, leaver)
    company.run(6)
    assert not (host.member.has_seated(leaver.member.key) or leaver.whereabouts.owing)
    host.leave()
    company.only(host, sleeper)
    company.run(6)
    assert sleeper.member.notice.closed


def test_guests_on_either_side_of_a_new_link_carry_the_game_on_together():
    host, a, sleeper, *_ = (company := Company()).devices
    company.only(host, a)
    host.member.renew_link()
    company.run(4)
    newcomer = company.replace(host, 4)
    company.carry_on(a, sleeper, newcomer)
    assert company.meet(host, a, sleeper, newcomer) is a
