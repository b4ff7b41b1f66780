// Fetches Python's files, however long that takes. The browser keeps them for good.

const RETRY = 3000;
const SILENCE = 20_000; // ms without a byte, in the middle of a file

/** Each file by name. `report(state, bytes)` is told how it is going. */
export async function download({ folder, files }, report) {
  const received = {};
  const whole = async (name) => {
    const count = (bytes) => {
      received[name] = bytes;
      report(
        "loading",
        Object.values(received).reduce((sum, each) => sum + each),
      );
    };
    for (;;) {
      try {
        return [name, await fetchCounting(folder + name, count)];
      } catch {
        report("offline");
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  };
  report("waiting");
  return Object.fromEntries(await Promise.all(files.map(whole)));
}

async function fetchCounting(address, count) {
  const limit = new AbortController();
  const reply = await fetch(address, { signal: limit.signal }); // which may wait for its turn
  if (!reply.ok) throw new Error(reply.statusText);
  const reader = reply.body.getReader();
  const pieces = [];
  for (let bytes = 0; ;) {
    const timer = setTimeout(() => limit.abort(), SILENCE);
    const { value, done } = await reader.read().finally(() => clearTimeout(timer));
    if (done) return new Blob(pieces);
    pieces.push(value);
    count((bytes += value.length));
  }
}
