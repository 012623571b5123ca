import sys
from contextlib import ExitStack

import pytest

from hanafuda import KoiKoiRules
from tests.browser.axe import violations
from tests.browser.helpers import PHONE, further, kept
from tests.browser.stand_ins import stand_ins
from tests.browser.test_layout import FAULTS, NO_LIMITS
from tests.cli.test_serve import serving
from tools.friends.brokers import OwnBroker, mosquitto
from tools.friends.sodium import Sodium
from tools.visit import chromium, friends, site
from ui.base.public_relays import PUBLIC_RELAYS
from ui.base.setup import Setup
from ui.storage.setup_links import query_for

TWO_HANDS = query_for(Setup(KoiKoiRules(hands=2)), seed=None)


@pytest.fixture
def open_page(new_page):
    faults = []

    def opened(address, **device):
        page = new_page(at=address, **device)
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(address)
        return page

    yield opened
    assert faults == []


def test_a_whole_game_and_a_rematch_through_the_serve_commands_own_broker(open_page):
    with serving(sys.executable, "-m", "hanafuda", "serve", "--port", "0") as address:
        host = open_page(f"{address}?{TWO_HANDS}&invite&speed=instant&lang=en", service_workers="allow")
        link = friends.link_of(host)
        guest = open_page(friends.with_query(link, "speed=instant&lang=ja"), **PHONE)
        assert friends.link_of(guest) == link and site.settled(guest) == "menu"
        guest.fill("#name-text", "佐々木のおばあちゃん")
        host.get_by_text("佐々木のおばあちゃん").wait_for()
        assert violations(host) == violations(guest) == []
        site.installed(host)  # the worker takes the page that names the relay
        host.click('[data-move="next"]')
        friends.play([host, guest], moves=2)
        for page in (host, guest):
            page.reload()
            page.wait_for_selector("#table")
        friends.play([host, guest])
        (first,), (second,) = (kept(page, "finished")["games"] for page in (host, guest))
        assert first["record"]["moves"] == second["record"]["moves"] and second["people"] == [1]
        for page in (host, guest):
            page.click('[data-act="rematch"]')
        guest.wait_for_selector(".hand [data-card]")


def test_suhara_bana_round_a_table_in_the_middle_on_pages_that_are_no_secure_context(playwright):
    """As on a hall's Wi-Fi. The name leads to this computer, but the browser does not trust it as it does localhost."""
    flags = [*chromium.FRUGAL, "--host-resolver-rules=MAP hall.test 127.0.0.1", "--no-proxy-server"]
    faults = []
    with (
        serving(sys.executable, "-m", "hanafuda", "serve", "--port", "0") as address,
        chromium.launch(playwright, light=True, flags=flags) as browser,
    ):
        middle = site.new_page(browser, address, {}, viewport={"width": 1280, "height": 800})
        phones = [site.new_page(browser, address, {}, **PHONE) for _ in range(2)]
        for page in (middle, *phones):
            page.on("pageerror", lambda error: faults.append(error))
        middle.goto(address.replace("localhost", "hall.test") + "?speed=instant&lang=ja")
        further(middle, "invite")
        middle.click('[data-act="invite suharabana"]')
        middle.click('[data-act="show choices"]')
        middle.locator("input[name=months]").last.check()
        middle.select_option("#months-choice", "1")
        middle.click('[data-act="close"]')
        middle.check("#device-middle")
        for phone, name in zip(phones, ["佐々木のおじいちゃんと孫のたろうとはなこ", "W" * 20], strict=True):
            phone.goto(friends.with_query(friends.link_of(middle), "speed=instant&lang=en"))
            assert friends.link_of(phone) and not phone.evaluate("isSecureContext")
            phone.fill("#name-text", name)
            middle.get_by_text(name).wait_for()
        middle.click('[data-move="next"]')
        friends.play(phones, moves=3)
        assert [page.evaluate(FAULTS, NO_LIMITS) for page in (middle, *phones)] == [[]] * 3
        assert middle.locator(".hand [data-card]").count() == 0 and violations(middle) == []
        phones[0].goto("about:blank")
        middle.locator(".seat.near .absent").wait_for(state="visible")
        phones[0].go_back()
        phones[0].wait_for_selector("#table")
        friends.play(phones)
        records = [phone.evaluate(friends.FINISHED_MOVES) for phone in phones]
    assert records[0] == records[1] != [] and faults == []


@pytest.mark.more
def test_a_whole_game_through_the_guides_mosquitto(open_page):
    with mosquitto() as relay, site.served(relay=relay) as address:
        host = open_page(f"{address}?game=suharabana&months=1&invite&speed=instant")
        guest = open_page(friends.with_query(friends.link_of(host), "speed=instant"))
        friends.link_of(guest)
        host.click('[data-move="next"]')
        friends.play([host, guest])
        assert host.evaluate(friends.FINISHED_MOVES) == guest.evaluate(friends.FINISHED_MOVES)


def test_a_guest_who_was_away_follows_a_new_link_and_one_who_was_removed_does_not(open_page):
    with OwnBroker() as broker, site.served(relay=broker.address) as address:
        host = open_page(f"{address}?game=suharabana&months=1&invite&speed=instant&lang=en", **PHONE)
        old = friends.link_of(host)
        guest, unwanted = (open_page(friends.with_query(old, "speed=instant&lang=en"), **PHONE) for _ in range(2))
        assert friends.link_of(guest) == friends.link_of(unwanted) == old
        unwanted.fill("#name-text", "Stranger")
        guest.goto("about:blank")
        host.click("li:has-text('Stranger') [data-act^='about-seat']")
        for act in ("remove", "yes", "renew-link", "yes"):
            host.click(f"[data-act^='{act}']")
        host.wait_for_selector(f"[data-invite]:not([data-invite='{old}'])")
        unwanted.get_by_text("You no longer have a seat here").wait_for()
        late = open_page(friends.with_query(old, "lang=en"), **PHONE)
        late.get_by_text("This link has been replaced").wait_for()
        guest.goto(friends.with_query(old, "speed=instant&lang=en"))
        guest.wait_for_selector(f"[data-invite='{friends.link_of(host)}']")
        host.click('[data-move="next"]')
        friends.play([host, guest])
        assert host.evaluate(friends.FINISHED_MOVES) == guest.evaluate(friends.FINISHED_MOVES)
        assert unwanted.url.partition("#")[2] == old.partition("#")[2] != guest.url.partition("#")[2]


def test_play_goes_on_after_the_broker_has_restarted_and_in_a_second_tab(open_page):
    with OwnBroker() as broker, site.served(relay=broker.address) as address:
        host = open_page(f"{address}?game=koikoi&invite&speed=instant&lang=en")
        guest = open_page(friends.with_query(friends.link_of(host), "speed=instant&lang=en"))
        friends.link_of(guest)
        host.click('[data-move="next"]')
        friends.play([host, guest], moves=2)
        broker.stop()
        guest.get_by_text("No connection").wait_for()
        broker.start()
        second = host.context.new_page()
        second.goto(host.url)
        host.get_by_text("open in another tab").wait_for()
        hand = guest.locator(".hand [data-card]")
        friends.play([second, guest], until=lambda: hand.count() == 5)
        assert guest.is_visible("#table") and not guest.get_by_text("No connection").count()


def test_a_table_plays_on_when_either_of_its_two_public_relays_stops(new_page):
    """The brokers' names lead to stand-ins on this computer."""
    with ExitStack() as stack:
        brokers = {relay: stack.enter_context(OwnBroker()) for relay in PUBLIC_RELAYS}
        address = stack.enter_context(site.served(relay="public"))
        host, guest = pages = [new_page(at=address) for _ in range(2)]
        for page in pages:
            page.add_init_script(stand_ins({relay: one.address for relay, one in brokers.items()}))

        def open_and_agree(page, link):
            page.goto(link)
            page.get_by_text("test.mosquitto.org").wait_for()
            assert page.evaluate("sockets.length") == 0 and violations(page) == []
            page.click('[data-act="yes"]')
            return friends.link_of(page)

        link = open_and_agree(host, f"{address}?game=koikoi&invite&speed=instant&lang=en")
        open_and_agree(guest, friends.with_query(link, "speed=instant&lang=ja"))
        host.click('[data-move="next"]')
        for broker in brokers.values():
            for page in pages:
                page.wait_for_function("sockets.filter((one) => one.readyState === 1 && one.heard > 4).length === 2")
            broker.stop()
            friends.play(pages, moves=3)
            broker.start()


def test_the_libraries_come_only_with_a_table_and_agree_with_libsodium(open_page):
    with OwnBroker() as broker, site.served(relay=broker.address) as address:
        page = open_page(f"{address}?game=koikoi", service_workers="allow")
        asked = []
        page.context.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url))
        site.settled(page)
        site.installed(page)
        assert not [url for url in asked if "relay" in url or url.startswith("ws")]

        def call(name, *arguments):
            script = """async ([name, given]) => {
                const result = (await hanafudaRelay())[name](...given.map((bytes) => new Uint8Array(bytes)));
                return result instanceof Uint8Array ? [...result] : result;
            }"""
            result = page.evaluate(script, [name, [[*bytes(one)] for one in arguments]])
            return bytes(result) if isinstance(result, list) else result

        sodium, one, other = Sodium(), bytes(range(32)), bytes(range(32, 64))
        public = sodium.public_key(other)
        assert call("publicKey", other) == public and call("agree", one, public) == sodium.agree(one, public)
        assert call("digest", one[:16], b"x") == sodium.digest(one[:16], b"x")
        assert call("sign", other, b"x") == (signature := sodium.sign(other, b"x"))
        assert call("verify", public, b"x", signature) and not call("verify", public, b"y", signature)
        assert sodium.unseal(one, call("seal", one, b"plain", b"topic"), b"topic") == b"plain"
        sealed = sodium.seal(one, b"plain", b"topic")
        assert call("unseal", one, sealed, b"topic") == b"plain" and call("unseal", one, sealed, b"other") is None
        assert call("agree", one, bytes(32)) is call("unseal", one, b"short", b"") is None
