"""What a table's link holds."""

import base64
import random
import re
import zlib
from dataclasses import dataclass

from hanafuda.engine.parsing import require
from hanafuda.errors import NewerFormat
from ui.base.transport import Crypto, Transport
from ui.relay.messages import require_hex, table_name

SECRET_SIZE = 16
NO_SECRET = "00" * SECRET_SIZE
"""It admits nobody, and someone who has a seat needs none."""
_AT_EVERY_RELAY, _SPREAD = 1, 2
"""The versions of a table's first link, which differ only in the relays at which their tables meet."""
_RENEWED = {_AT_EVERY_RELAY: 3, _SPREAD: 4}
"""The versions of their new links, each of which has an address of its own."""
_ORIGINAL = {renewed: original for original, renewed in _RENEWED.items()}
_RELAYS_OF_A_TABLE = 2
_MOST_AT_ONCE = 8
_LENGTH = 68


@dataclass(frozen=True)
class Invitation:
    secret: str
    """The table's secret, in hexadecimal like every key. Renewing the link changes it."""
    host: str
    """The host's public key."""
    version: int = _AT_EVERY_RELAY

    def __post_init__(self) -> None:
        if self.version not in (*_RENEWED, *_ORIGINAL):
            raise NewerFormat(f"the invitation is of version {self.version}")
        require_hex("secret", self.secret, SECRET_SIZE)
        require_hex("host", self.host, 32)

    @classmethod
    def new(cls, transport: Transport, chance: random.Random, secret_key: bytes) -> "Invitation":
        """Make the invitation of a host with this key."""
        version = _SPREAD if len(transport.relays) > _RELAYS_OF_A_TABLE else _AT_EVERY_RELAY
        return cls(chance.randbytes(SECRET_SIZE).hex(), transport.public_key(secret_key).hex(), version)

    @classmethod
    def read(cls, text: str) -> "Invitation":
        """Read an invitation, and ignore whatever follows it.

        Raises `InvalidInput` if it is cut short or altered, or `NewerFormat`.
        """
        require(len(text) >= _LENGTH, f"an invitation has {_LENGTH} letters, not {len(text)}")
        data = base64.urlsafe_b64decode(text[:_LENGTH])
        require(data[-2:] == _check(data[:-2]), "the invitation is not as it was written")
        return cls(data[1 : 1 + SECRET_SIZE].hex(), data[1 + SECRET_SIZE : -2].hex(), data[0])

    @property
    def text(self) -> str:
        data = bytes([self.version]) + bytes.fromhex(self.secret + self.host)
        return base64.urlsafe_b64encode(data + _check(data)).decode()

    @property
    def fragment(self) -> str:
        return f"table={self.text}"

    @property
    def name(self) -> str:
        return table_name(self.host)

    @property
    def is_renewed(self) -> bool:
        return self.version in _ORIGINAL

    @property
    def original(self) -> "Invitation":
        """What the game's other tables are told of this link. Of a new one, that is only whose table it is."""
        return Invitation(NO_SECRET, self.host, _ORIGINAL[self.version]) if self.is_renewed else self

    def renewed(self, chance: random.Random) -> "Invitation":
        return Invitation(chance.randbytes(SECRET_SIZE).hex(), self.host, _RENEWED[self.original.version])

    def table_id(self, crypto: Crypto) -> str:
        """Return the id under which a device stores the table, whichever link it has."""
        return self.original.address(crypto)

    def address(self, crypto: Crypto) -> str:
        """Return what the relay knows the table by. No link gives the address of a later one."""
        secret = bytes.fromhex(self.secret) if self.is_renewed else b""
        return crypto.digest(bytes.fromhex(self.host), b"hanafuda table" + secret)[:16].hex()

    def relays(self, transport: Transport) -> list[str]:
        """Return those of the site's relays at which the table meets.

        A table that is not spread uses them all, up to eight, and so keeps its own when the list changes.
        """
        if self.original.version == _AT_EVERY_RELAY:
            return [*transport.relays[:_MOST_AT_ONCE]]
        table = bytes.fromhex(self.table_id(transport))

        def weight(relay: str) -> bytes:
            # Without the account, so that a new password moves no table.
            return transport.digest(table, re.sub("//[^/?]*@", "//", relay, count=1).encode())

        return sorted(transport.relays, key=weight, reverse=True)[:_RELAYS_OF_A_TABLE]


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)[:2]
