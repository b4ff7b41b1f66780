// Rids the browser of connections that the Wi-Fi has killed without a word.
//
// A browser keeps up to six open for later, and can't tell that they are dead, so each new request
// would be lost in the next of them. A script can't close a connection, but it can keep them all
// busy with a tiny request each, and a browser closes the connection of a request that is called off.

const MOST = 6;
const PATIENCE = 500; // ms. A live one that takes longer is closed too, and only has to be reopened

export async function dropDeadConnections() {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), PATIENCE);
  const request = { method: "HEAD", cache: "no-store", signal: limit.signal };
  const probe = (_, n) => fetch(`${import.meta.url}?${n}`, request);
  await Promise.allSettled(Array.from({ length: MOST }, probe));
}
