// Seals what the editor keeps in the browser, so that only its owner and the server can read it.

const key = Uint8Array.from(JSON.parse(document.getElementById("job").textContent).key);
const { secretbox, randomBytes } = nacl;

/** Gives a value as text: a new nonce and then the box, in base64. */
export function seal(value) {
  const nonce = randomBytes(secretbox.nonceLength);
  const box = secretbox(new TextEncoder().encode(JSON.stringify(value)), nonce, key);
  return btoa([...nonce, ...box].map((byte) => String.fromCharCode(byte)).join(""));
}

/** Gives the value back, or null if it was sealed with another key. */
export function unseal(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const cut = secretbox.nonceLength;
  const opened = secretbox.open(bytes.subarray(cut), bytes.subarray(0, cut), key);
  return opened && JSON.parse(new TextDecoder().decode(opened));
}
