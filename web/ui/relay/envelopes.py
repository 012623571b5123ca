"""Messages as bytes: tagged, padded, sealed to their topic, and signed where many hold the key."""

import contextlib
import functools
import json
import re
import zlib
from dataclasses import replace
from typing import TypeVar

from hanafuda.engine.parsing import parse_json, read, require, require_version
from hanafuda.errors import HanafudaError, InvalidInput, NewerFormat
from hanafuda.formats.wire import tag_of
from ui.base.transport import Crypto
from ui.relay.invitation import Invitation
from ui.relay.messages import VERSION, Letter, Request

LARGEST = 64 * 1024
LARGEST_REQUEST = 2048
_LARGEST_UNPACKED = 16 * LARGEST
_MOST_PACKED = 8
"""How many times as long as its envelope a private message may be."""
_BLOCK = 256
_PRIVATE_ROOM = 1024
"""The bytes that a private message is padded to, which is twice what any needs.

It keeps a letter under 4 KiB, above which Mosquitto is slow.
"""
_VIEWS_ROOM = 512
"""The bytes that a letter leaves for its view, whatever else it holds, so that its length still tells no card."""
_HIDDEN = b"00" * 32
"""It stands for a key that the readers are not to know. Nobody can have it."""
_SIGNATURE = 64
T = TypeVar("T")


def written(message: object) -> bytes:
    fields = {"version": VERSION, "type": _tag_of(type(message)), **vars(message)}
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False, default=vars).encode(errors="replace")


def message_in(text: bytes, *kinds: type[T]) -> T:
    """Read a message of one of these kinds. Raises `InvalidInput` or `NewerFormat`."""
    fields = require_version(parse_json(text), VERSION)
    for kind in kinds:
        if fields.get("type") == _tag_of(kind):
            return read(kind, fields)
    raise InvalidInput("type: not a message that is expected here")


def packed(message: object, hidden: str = "") -> bytes:
    """Compress and pad a message. It must be public at the table, since its length depends on what it says.

    The key `hidden` is left out wherever it stands. A reader who knows it can give it to `unpacked`.
    """
    text = written(message)
    return _padded(zlib.compress(text.replace(hidden.encode(), _HIDDEN) if hidden else text), _BLOCK)


def unpacked(data: bytes, hidden: str = "") -> bytes:
    text = _split(data, _LARGEST_UNPACKED)[0]
    return text.replace(_HIDDEN, hidden.encode()) if hidden else text


def _split(data: bytes, largest: int) -> tuple[bytes, bytes]:
    """The first message, unpacked, and what follows its padding."""
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(data, largest)
    except zlib.error as error:
        raise InvalidInput(str(error)) from None
    require(stream.eof, "the message is too large")
    return text, stream.unused_data.lstrip(b" ")


def _padded(data: bytes, block: int) -> bytes:
    return data + b" " * (-len(data) % block)


class Envelopes:
    """Seals and opens one device's messages at one table. What does not open is returned as None."""

    def __init__(self, crypto: Crypto, secret_key: str) -> None:
        self._crypto, self._secret_key = crypto, bytes.fromhex(secret_key)
        self.key = crypto.public_key(self._secret_key).hex()
        self._shared_with = functools.lru_cache(64)(self._agree)

    def for_one(self, topic: str, reader: str, message: object, enclosed: bytes = b"") -> bytes:
        """Seal a message for one reader. It is padded so that its length tells no card."""
        data = zlib.compress(written(message))
        if isinstance(message, Letter):
            data = data.ljust(len(zlib.compress(written(replace(message, view={})))) + _VIEWS_ROOM)
        plain = _padded(data, _PRIVATE_ROOM) + enclosed
        return self._seal(self._shared_with(reader) or b"", topic, plain)

    def from_one(self, topic: str, writer: str, payload: bytes) -> tuple[bytes, bytes] | None:
        """Open what one writer has sealed, and return the message and what it encloses."""
        if (shared := self._shared_with(writer)) and (plain := self._unseal(shared, topic, payload)):
            with contextlib.suppress(InvalidInput):
                return _split(plain, _MOST_PACKED * len(payload))
        return None

    def request_in(self, topic: str, writer: str, payload: bytes) -> Request | None:
        """Open what any device has written to a host. Raises `NewerFormat`."""
        may_be_one = re.fullmatch("[0-9a-f]{64}", writer) and writer != self.key and len(payload) <= LARGEST_REQUEST
        if not (may_be_one and (opened := self.from_one(topic, writer, payload))):
            return None
        try:
            return message_in(opened[0], Request)
        except NewerFormat:
            raise
        except HanafudaError:
            return None

    def for_all(self, topic: str, invitation: Invitation, data: bytes) -> bytes:
        signature = self._crypto.sign(self._secret_key, topic.encode() + b"\n" + data)
        return self._seal(bytes.fromhex(invitation.secret), topic, signature + data)

    def from_host(self, topic: str, invitation: Invitation, payload: bytes) -> bytes | None:
        if plain := self._unseal(bytes.fromhex(invitation.secret), topic, payload):
            signature, data = plain[:_SIGNATURE], plain[_SIGNATURE:]
            if self._crypto.verify(bytes.fromhex(invitation.host), topic.encode() + b"\n" + data, signature):
                return data
        return None

    def for_game(self, topic: str, first: Invitation, message: object) -> bytes:
        """Seal a message for whoever has had a link to any table of a game. All those know its first host."""
        return self._seal(bytes.fromhex(first.host), topic, packed(message))

    def from_game(self, topic: str, first: Invitation, payload: bytes) -> bytes | None:
        return self._unseal(bytes.fromhex(first.host), topic, payload)

    def mailbox(self, other: str) -> str:
        """Return an address that only this device and one other can work out."""
        shared = self._shared_with(other) or self._secret_key  # with what is no key, nothing is shared
        return self._crypto.digest(shared, b"hanafuda mailbox")[:16].hex()

    def _agree(self, other: str) -> bytes | None:
        return self._crypto.agree(self._secret_key, bytes.fromhex(other))

    def _seal(self, secret: bytes, topic: str, plain: bytes) -> bytes:
        require(secret, "that is no key")
        return self._crypto.seal(self._crypto.digest(secret, topic.encode()), plain, topic.encode())

    def _unseal(self, secret: bytes, topic: str, payload: bytes) -> bytes | None:
        if not 0 < len(payload) <= LARGEST:
            return None
        return self._crypto.unseal(self._crypto.digest(secret, topic.encode()), payload, topic.encode())


def _tag_of(kind: type) -> str:
    """The `type` that a message has between devices."""
    return "wish" if kind is Request else tag_of(kind)
