// The libraries of play between devices, for ui/browser/transport.py. A page of an earlier release may load this
// file, so what it exports never changes without a new name for it (see tools/site/build.py).
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { blake2b } from "@noble/hashes/blake2.js";
import { Relay } from "./relay-dialling.js";

const TICK = 500;

const orNothing = (work) => (...given) => {
  try {
    return work(...given);
  } catch {
    return undefined;
  }
};
const cipher = (key, context) => managedNonce(xchacha20poly1305)(key, context);

export const publicKey = (secret) => ed25519.getPublicKey(secret);
export const sign = (secret, message) => ed25519.sign(message, secret);
export const verify = orNothing((key, message, signature) => ed25519.verify(signature, message, key));
export const agree = orNothing((secret, key) =>
  x25519.getSharedSecret(ed25519.utils.toMontgomerySecret(secret), ed25519.utils.toMontgomery(key)),
);
export const digest = (key, message) => blake2b(message, { key, dkLen: 32 });
export const seal = (key, plain, context) => cipher(key, context).encrypt(plain);
export const unseal = orNothing((key, sealed, context) => cipher(key, context).decrypt(sealed));

/** A line to one relay. `will` is a topic under `hanafuda/ADDRESS/`, and so says which table the line is for. */
export function connect(address, will, hear) {
  const ticking = setInterval(() => hear("tick"), TICK);
  const line = Relay.at(address).open(will, hear);
  return {
    listen: (topics) => line.listen(topics),
    publish: (topic, payload, retain) => line.publish(topic, payload, retain),
    close() {
      clearInterval(ticking);
      line.close();
    },
  };
}
