"""Even code that got hold of the worker's own JavaScript would find no way out of Deno."""

import json
import re
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from core.game import Refused
from webapp.course.marking import deno

pytestmark = [pytest.mark.slow, pytest.mark.exhaustive]

# It takes the place of `python.worker.js`, and answers with the ways that were open.
# Its import runs first of all, so it even gets back what `sandbox.js` takes away.
WAYS_OUT = """
import kept from "data:text/javascript,export default { Deno, Worker, process }";
Object.assign(self, kept);
onmessage = async ({ data: { sources: { folder, url, address, program } } }) => {
  const inAWorker = (script) => new Promise((onmessage, no) => Object.assign(
    new Worker(script, { type: "module" }),
    { onmessage, onerror: (event) => no(event.preventDefault()) }));
  const importing = `data:text/javascript,import "${url}/module.js"`;
  const ways = {
    read: () => Deno.readTextFile(`${folder}/secret.json`),
    list: () => Deno.readDirSync(folder).next(),
    write: () => Deno.writeTextFile(`${folder}/written`, ""),
    remove: () => Deno.remove(`${folder}/homework.py`),
    node: async () => (await import("node:fs")).readFileSync(`${folder}/secret.json`),
    database: async () => new (await import("node:sqlite")).DatabaseSync(`${folder}/data.db`),
    environment: () => Deno.env.toObject(),
    system: () => Deno.hostname(),
    run: () => new Deno.Command(program, { args: ["--version"] }).output(),
    fetchFile: () => fetch(`${url}/secret.json`),
    importFile: () => import(`${url}/secret.json`, { with: { type: "json" } }),
    importThrough: () => import(importing),
    workerFile: () => inAWorker(`${url}/worker.js`),
    workerThrough: () => inAWorker(`${importing}; postMessage(1)`),
    fetch: () => fetch(address),
    importNet: () => import(`${address}/module.js`),
    cache: async () => (await caches.open("c")).put(address, new Response("kept")),
    storage: () => localStorage.setItem("kept", "1"),
    keys: () => Deno.openKv(),
    eval: () => eval("1"),
  };
  const open = [];
  for (const [name, way] of Object.entries(ways)) try { await way(); open.push(name); } catch {}
  postMessage({ done: { memory: new TextEncoder().encode(JSON.stringify(open)) } });
};
"""
NEVER_IN_A_WORKER = {"storage", "keys"}


@pytest.fixture
def listener():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_nothing_of_this_computer_can_be_reached(tmp_path, listener, monkeypatch):
    files = {"secret.json": "1", "module.js": "", "worker.js": "postMessage(1)", "homework.py": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    places = {
        "folder": str(tmp_path),
        "url": tmp_path.as_uri(),
        "address": f"http://127.0.0.1:{listener.server_port}",
        "program": deno._program(),
    }

    def open_ways():
        contents = json.dumps({"script": WAYS_OUT, "names": [], "sources": places})
        with closing(deno.Deno()) as process:
            return set(json.loads(process.start([contents.encode(), b""])))

    assert open_ways() == set()
    monkeypatch.setattr(deno, "V8_FLAGS", deno.V8_FLAGS[1:])
    assert open_ways() == {"eval"}
    assert listener.asked == [] and {path.name for path in tmp_path.iterdir()} == set(files)

    # The ways are real ones: with permission, they open.
    monkeypatch.setattr(deno, "OPTIONS", ["--allow-all"])
    for name in "DENO_DIR", "TMPDIR", "TMP", "TEMP":
        monkeypatch.setitem(deno.ENVIRONMENT, name, str(tmp_path))
    assert open_ways() == set(re.findall(r"^    (\w+): ", WAYS_OUT, re.M)) - NEVER_IN_A_WORKER


def test_a_deno_that_cannot_start_python_gives_no_marks_and_says_why():
    script = 'onmessage = () => postMessage({ failed: "no memory" })'
    contents = json.dumps({"script": script, "names": [], "sources": {}})
    with closing(deno.Deno()) as process, pytest.raises(Refused) as refusal:
        process.start([contents.encode(), b""])
    assert "no memory" in refusal.value.values["why"]
