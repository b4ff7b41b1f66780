// Stands in for the page, under Deno: it starts `python.worker.js` and passes messages on.
// With no permission it can read no file, so `sandbox.py` sends it everything.
// A frame is four bytes of length, and then that many bytes.

/** Runs in the worker before its own script, and leaves it as a browser's would be. */
function likeABrowser() {
  for (const name of ["Deno", "process", "Worker"]) delete self[name];
  for (const name of Object.keys(console)) console[name] = () => {}; // the output is for frames
}

async function read(length) {
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length; ) {
    const count = await Deno.stdin.read(bytes.subarray(filled));
    if (count === null) Deno.exit(); // the command has ended, so no endless loop outlives it
    filled += count;
  }
  return bytes;
}

const receive = async () => read(new DataView((await read(4)).buffer).getUint32(0));
const receiveText = async () => new TextDecoder().decode(await receive());

function send(bytes) {
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, bytes.length);
  for (let rest of [length, bytes])
    while (rest.length) rest = rest.subarray(Deno.stdout.writeSync(rest));
}

const { script, names, sources } = JSON.parse(await receiveText());
const files = {};
for (const name of names) files[name] = new Blob([await receive()]);
const memory = await receive(); // empty for the first Python, which makes it for the rest

const whole = new Blob([`(${likeABrowser})();`, script], { type: "text/javascript" });
const worker = new Worker(URL.createObjectURL(whole), { type: "module" });
const warm = memory.length ? { memory } : null;
worker.postMessage({ task: "start", files, sources, warm }, [memory.buffer]);
const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
if (!data.done) throw new Error(data.failed);
send(data.done.memory ?? new Uint8Array());

worker.onmessage = ({ data }) => send(new TextEncoder().encode(JSON.stringify(data)));
for (;;) worker.postMessage({ task: "run", job: await receiveText() });
