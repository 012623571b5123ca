"""Several devices with pages, and a relay between them."""

import random
import re
from html import unescape

from tests.page.device import Device
from tools.friends.mock_relay import MockRelay


class Circle:
    def __init__(self):
        self.relay, self.devices = MockRelay(random.Random(0)), []

    def device(self):
        self.devices.append(device := Device())
        device.transport = self.relay
        return device

    def host(self, query="game=koikoi&preset=hayate"):
        device = self.device().open(f"{query}&invite&speed=instant")
        self.wait()
        return device

    def join(self, link, name=None, query="speed=instant"):
        device = self.device().open(query, fragment=link.partition("#")[2])
        self.wait()
        if name:
            device.choose("name", name)
            self.wait()
        return device

    def wait(self, seconds=1):
        for _ in range(int(seconds * 2)):
            self.relay.run(0.5)
            for device in self.devices:
                device.settle()

    def lines_of(self, device):
        owners = ((line, line.user.owner) for line in self.relay.lines)
        return [line for line, owner in owners if getattr(owner, "_whole", owner)._page is device]

    def line_of(self, device):
        return self.lines_of(device)[0]

    def shut(self, device):
        """The tab is gone without a word."""
        for line in self.lines_of(device):
            line.cut()
            line.close()

    def reload(self, device):
        self.shut(device)
        device.open()
        self.wait()

    def play_until(self, condition, devices=None):
        chance = random.Random(0)
        for _ in range(1000):
            for device in devices or self.devices:
                if condition():
                    return
                if device.state == "choice":
                    device.press(chance.choice(device.moves))
                self.wait(0.5)
        raise AssertionError("it never came to that")

    def play_to_the_end(self, *devices):
        self.play_until(lambda: all(device.state == "over" for device in devices), devices)


def link_of(device):
    (link,) = device.values("data-invite")
    return unescape(link)


def act_like(device, beginning):
    return device.act(next(command for command in device.values("data-act") if command.startswith(beginning)))


def hand_of(device):
    return re.findall(' id="hand-([^"]+)"', device.html)
