"""How a stranger shows that they have had a seat at one of a game's tables."""

from collections.abc import Iterable

from ui.base.transport import Crypto
from ui.relay.messages import Pedigree, Signed

LONGEST_PEDIGREE = 16
_REMEMBERED = 64


class Pedigrees:
    """Those that a device signs for its guests, and those that it has been shown and found true."""

    def __init__(self, crypto: Crypto, first_host: str, secret_key: str) -> None:
        self._crypto, self._first_host, self._secret_key = crypto, first_host, bytes.fromhex(secret_key)
        self._signed: dict[str, Signed] = {}
        self._shown: dict[str, tuple[str, ...]] = {}

    def voucher_for(self, key: str) -> Signed:
        if key not in self._signed:
            self._signed[key] = Signed(key, self._crypto.sign(self._secret_key, self._words(key)).hex())
        return self._signed[key]

    def chain_of(self, key: str) -> tuple[str, ...] | None:
        """Return the keys from someone who sat at the first table to this one, if a true pedigree has shown them."""
        return () if key == self._first_host else self._shown.get(key)

    def note(self, key: str, pedigree: Pedigree, founders: Iterable[str]) -> None:
        """Keep a pedigree if it leads to this key from the first host, or from one of that table's guests."""
        keys = tuple(voucher.key for voucher in pedigree)
        if not 0 < len(keys) <= LONGEST_PEDIGREE or keys[-1] != key or self._shown.get(key, ())[-len(keys) :] == keys:
            return
        root = next((one for one in (self._first_host, *founders) if self._is_signed(one, pedigree[0])), None)
        if root and all(map(self._is_signed, keys, pedigree[1:])):
            self._shown[key] = keys if root == self._first_host else (root, *keys)
            if len(self._shown) > _REMEMBERED:
                del self._shown[next(iter(self._shown))]

    def _is_signed(self, signer: str, voucher: Signed) -> bool:
        return self._crypto.verify(bytes.fromhex(signer), self._words(voucher.key), bytes.fromhex(voucher.signature))

    def _words(self, key: str) -> bytes:
        return f"seat {self._first_host} {key}".encode()
