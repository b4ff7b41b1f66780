// Runs Python away from the page. The server sends this script with a policy that allows no
// network, so the page hands it every file. See `CONFINED` in `webapp/web/delivery.py`.

// What the policy doesn't cover: storage, and other ways to reach a page.
const TAKEN_AWAY = [
  "indexedDB",
  "caches",
  "navigator",
  "BroadcastChannel",
  "Notification",
  "webkitRequestFileSystem",
  "webkitRequestFileSystemSync",
  "webkitResolveLocalFileSystemURL",
  "webkitResolveLocalFileSystemSyncURL",
];
const MOST_PAGES = 4096; // of memory, 64 KB each
const MOST_BEATS = 5000; // in a job, so that a loop inside Python's own library ends too
// What pupils often import. Each takes up to a second the first time, so they are in the snapshot.
const COMMON = "copy, dataclasses, datetime, doctest, itertools, math, random, string, time, typing";
// Every browser on an iPhone or an iPad, whatever it is called, and Safari on a Mac.
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

const load = (file) => import(URL.createObjectURL(new Blob([file], { type: "text/javascript" })));
let runner, beats;

const TASKS = {
  /** Fails in an old browser, before it has downloaded anything. */
  async probe() {
    await load("(class { static {} })"); // as in Pyodide, which Safari can read from 16.4
    new WebAssembly.Tag({ parameters: [] });
  },

  /** The first start takes seconds. It gives a `warm` for later ones: its code and its memory. */
  async start({ files, sources, warm }) {
    const module =
      warm?.module ?? (await WebAssembly.compile(await files["pyodide.asm.wasm"].arrayBuffer()));
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports),
    });
    limitMemory();
    if (IS_WEBKIT) refuseWasmGC();
    const { loadPyodide } = await load(files["pyodide.mjs"]);
    self.fetch = async (address) => new Response(files[String(address).split("/").pop()]);
    const pyodide = await loadPyodide({
      indexURL: "https://python.invalid/", // never asked; Deno needs a whole address
      createPyodideModule: (await load(files["pyodide.asm.mjs"])).default,
      jsglobals: Object.create(null), // `import js` finds nothing
      env: { PYTHONHASHSEED: "0" }, // so that a set's order, and with it a mark, is the same everywhere
      ...(warm ? { _loadSnapshot: warm.memory } : { _makeSnapshot: true }),
    });
    if (!warm) {
      pyodide.FS.mkdir("runner");
      for (const [name, source] of Object.entries(sources))
        pyodide.FS.writeFile(`runner/${name}`, source);
      pyodide.runPython(`import runner.jobs, ${COMMON}`);
    }
    const taken = warm ? { module } : { module, memory: pyodide.makeMemorySnapshot() }; // before any pupil's code
    runner = pyodide.pyimport("runner.jobs").Runner(beat);
    for (const name of [...TAKEN_AWAY, "fetch"]) takeAway(name);
    return taken;
  },

  run({ job }) {
    beats = 0;
    for (const reply of runner.do(job)) postMessage({ reply });
  },
};

onmessage = async ({ data }) => {
  try {
    postMessage({ done: (await TASKS[data.task](data)) ?? true });
  } catch (error) {
    postMessage({ failed: String(error) });
  }
};

/** Tells the page that a job is still at work, however slow the computer is, and maybe where. */
function beat(module, line) {
  if (line) postMessage({ alive: true, place: { module, line } });
  else if (beats++ < MOST_BEATS) postMessage({ alive: true });
}

/** Python then raises MemoryError, long before a Chromebook would lose the tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength / 65536 + pages > MOST_PAGES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** WebKit's wasm-gc can crash Pyodide on iOS 18 (pyodide#5428).
 * Pyodide tries two small modules that need it, and uses JavaScript for any that is refused. */
function refuseWasmGC() {
  const refusal = new WebAssembly.CompileError("wasm-gc is turned off");
  WebAssembly.compile = () => Promise.reject(refusal); // only the first is compiled in this way
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      const [features] = Module.customSections(module, "target_features");
      if (new TextDecoder().decode(features).includes("gc")) throw refusal;
      return module;
    },
  });
}

function takeAway(name) {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) delete scope[name];
}
