// Keeps Python's memory, as it is before any pupil's code has run, for this browser's later visits.
//
// Starting from it takes a tenth of the time. Without it, Python only starts more slowly, so a
// store that is missing, full or damaged is no error. The worker can't reach this store.

const PATIENCE = 5000; // ms for a store that doesn't answer
const SHELF = "snapshots";
const LATEST = "latest"; // only one is kept, since it takes 30 MB

/** Gives the memory that was kept under this very label, or null. */
export function keptSnapshot(label) {
  const read = ask("readonly", (shelf) => shelf.get(LATEST)).then((kept) =>
    kept.label === label && kept.sum === checksum(kept.memory) ? kept.memory : null,
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  return Promise.race([read.catch(() => null), late]);
}

export function keepSnapshot(label, memory) {
  const kept = { label, memory, sum: checksum(memory) };
  ask("readwrite", (shelf) => shelf.put(kept, LATEST)).catch(() => null);
}

async function ask(mode, request) {
  const opening = indexedDB.open("python");
  opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
  const database = await resultOf(opening);
  try {
    return await resultOf(request(database.transaction(SHELF, mode).objectStore(SHELF)));
  } finally {
    database.close();
  }
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A plain HTTP page has no `crypto.subtle`, and this only has to notice an accident. */
function checksum(memory) {
  const words = new Int32Array(memory.buffer);
  let sum = words.length;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return sum;
}
