// Seals what the editor keeps in the browser, so that only its owner and the server can read it.

const { secretbox, randomBytes } = nacl;

/** Gives a value as text: a new nonce and then the box, in base64. */
export function seal(value, key) {
  const nonce = randomBytes(secretbox.nonceLength);
  const plain = new TextEncoder().encode(JSON.stringify(value));
  const box = secretbox(plain, nonce, Uint8Array.from(key));
  return btoa([...nonce, ...box].map((byte) => String.fromCharCode(byte)).join(""));
}

/** Gives the value back, or null if it was sealed with another key. */
export function unseal(text, key) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const cut = secretbox.nonceLength;
  const opened = secretbox.open(bytes.subarray(cut), bytes.subarray(0, cut), Uint8Array.from(key));
  return opened && JSON.parse(new TextDecoder().decode(opened));
}
