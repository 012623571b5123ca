"""How a stranger shows that they have had a seat at one of a game's tables."""

from ui.base.transport import Crypto
from ui.relay.messages import Pedigree, Voucher

LONGEST_PEDIGREE = 16
_REMEMBERED = 64


class Pedigrees:
    """Those that a device signs for its guests, and those that it has been shown and found true."""

    def __init__(self, crypto: Crypto, first_host: str, secret_key: str) -> None:
        self._crypto, self._first_host, self._secret_key = crypto, first_host, bytes.fromhex(secret_key)
        self._signed: dict[str, Voucher] = {}
        self._shown: dict[str, Pedigree] = {}

    def voucher_for(self, key: str) -> Voucher:
        if key not in self._signed:
            self._signed[key] = Voucher(key, self._crypto.sign(self._secret_key, self._words(key)).hex())
        return self._signed[key]

    def of(self, key: str) -> Pedigree:
        return self._shown.get(key, ())

    def note(self, key: str, pedigree: Pedigree) -> None:
        """Keep a pedigree if it leads from the first host to this key."""
        if not 0 < len(pedigree) <= LONGEST_PEDIGREE or pedigree[-1].key != key or pedigree == self.of(key):
            return
        signers = self._first_host, *(voucher.key for voucher in pedigree)
        if all(map(self._is_signed, signers, pedigree)):
            self._shown[key] = pedigree
            if len(self._shown) > _REMEMBERED:
                del self._shown[next(iter(self._shown))]

    def _is_signed(self, signer: str, voucher: Voucher) -> bool:
        return self._crypto.verify(bytes.fromhex(signer), self._words(voucher.key), bytes.fromhex(voucher.signature))

    def _words(self, key: str) -> bytes:
        return f"seat {self._first_host} {key}".encode()
