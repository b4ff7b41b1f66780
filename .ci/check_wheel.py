"""Checks an installed copy from outside the checkout. Run it with that copy's Python."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

ALIASES = [
    ("taulers", "core.taulers", "TaulerSE"),
    ("iserps", "core.iserps", "iter_serps"),
    ("partides", "core.partides", "PartidaSE"),
    ("partida", "core.partides", "PartidaSE"),
    ("match3", "core.match3", "Match3"),
]
DOCTESTS = ["tests-taulerSE.txt", "tests-iserps.txt", "tests-partidaSE.txt", "tests-match3.txt"]
PATIENCE = 60  # seconds


def check_files() -> None:
    for alias, module, name in ALIASES:
        assert getattr(import_module(alias), name) is getattr(import_module(module), name), alias
    assert import_module("webapp.course.catalogue").built_in()["match3"].checks
    doctests = import_module("webapp.web.folders").resource("doctests")
    assert doctests.is_relative_to(Path(sys.prefix).resolve()), f"{doctests} isn't installed"
    for name in DOCTESTS:
        assert ">>>" in (doctests / name).read_text(encoding="utf-8"), name


@contextmanager
def serving() -> Iterator[str]:
    program = Path(sysconfig.get_path("scripts")) / "serps-i-joies"
    command = [program, "--host", "127.0.0.1", "--port", "0", "--data", "data", "--no-browser"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=environment, encoding="utf-8"
    ) as server:
        watchdog = Timer(PATIENCE, server.kill)
        watchdog.start()
        try:
            yield find(r"(http://127\.0\.0\.1:\d+)", server.stdout.readline())
        finally:
            watchdog.cancel()
            server.terminate()


def check_pages(address: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def fetch(path: str, **form: str) -> bytes:
        body = urlencode(form).encode() if form else None
        request = Request(address + path, body, {"Accept-Language": "ca"})
        with browser.open(request, timeout=PATIENCE) as reply:
            return reply.read()

    home = fetch("/").decode()
    assert "Serps i escales" in home, "the home page isn't in Catalan"
    token = find(r'name="csrf_token"[^>]*value="([^"]+)"', home)
    for kind, mark in ("snakes", "data-token="), ("gems", "data-gem="):
        assert f'data-action="play-{kind}"' in home, f"the home page doesn't offer {kind}"
        page = fetch(f"/new/{kind}", csrf_token=token).decode()
        assert mark in page, f"{kind} has no board"
        files = set(re.findall(r'(?:src|href)="(/static/[^"#]+)', page))
        assert files, f"{kind} links no static file"
        for path in files:
            assert fetch(path), f"{path} is empty"
    kit = json.loads(find(r'id="kit".*?>(.*?)</script>', fetch("/workshop/partida").decode()))
    assert sum(len(fetch(kit["folder"] + name)) for name in kit["files"]) > 10**7, "no Python"
    assert "jobs.py" in kit["runner"], "the runner is missing"


def check_marking() -> None:
    Path("Núria").mkdir()
    shutil.copy(import_module("core.match3").__file__, "Núria")
    command = [sys.executable, "-I", "-m", "webapp", "check", "Núria", "--only", "Match3", "--json"]
    [pupil] = json.loads(subprocess.check_output(command))
    assert pupil["marks"] == {"Match3": 10}, pupil


def find(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    assert found, f"{pattern} isn't in {text!r}"
    return found[1]


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        check_files()
        with serving() as address:
            check_pages(address)
        check_marking()
    print("The installed copy serves both games, and marks.")
