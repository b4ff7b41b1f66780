"""What a Python worker is made of, in a browser or under Deno: Pyodide's files and the runner."""

from importlib.resources import files

from webapp.web import folders

VERSION = "314.0.8"
FOLDER = folders.resource("static") / "vendor" / "pyodide"
FILES = (
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide.asm.mjs",
    "pyodide.mjs",
    "pyodide-lock.json",
)
WORKER = folders.resource("static") / "js" / "course" / "workshop" / "python.worker.js"


def runner_sources() -> dict[str, str]:
    runner = files("core.marking.runner").iterdir()
    return {it.name: it.read_text("utf-8") for it in runner if it.name.endswith(".py")}
