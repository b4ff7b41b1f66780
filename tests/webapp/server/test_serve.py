"""The serve command, run as a teacher runs it."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from core.game import Refused
from webapp.server import serve

ROOT = Path(__file__).resolve().parents[3]
pytestmark = pytest.mark.slow

WITHOUT_DNS = """
import os, sys
def stop_at_a_look_up(event, details):
    if event.startswith(("socket.gethostby", "socket.getaddrinfo", "socket.getnameinfo")):
        print(event, details, file=sys.stderr, flush=True)
        os._exit(1)
sys.addaudithook(stop_at_a_look_up)
from webapp.cli import main
main()
"""


@pytest.fixture
def start(tmp_path):
    """Starts the command. Later options override earlier ones."""
    with ExitStack() as running:

        def start(*options, program=("-m", "webapp")):
            usual = ["--host", "127.0.0.1", "--no-browser", "--data", str(tmp_path / "data")]
            process = subprocess.Popen(
                [sys.executable, *program, *usual, *options],
                cwd=ROOT,
                env=os.environ | {"LANGUAGE": "en"},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
            )
            running.enter_context(process)
            running.callback(process.kill)
            return process

        yield start


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


def port_of(server):
    line = server.stdout.readline()
    assert line, server.stderr.read()
    return int(re.search(r"http://127\.0\.0\.1:(\d+)", line)[1])


def complaint(process):
    out, err = process.communicate(timeout=60)
    assert process.returncode != 0 and out == ""
    (line,) = err.splitlines()
    return line


def test_a_busy_default_port_moves_on(start):
    with ExitStack() as held:
        with suppress(OSError):  # held by another program, which does as well
            held.enter_context(socket.create_server(("127.0.0.1", 8000)))
        assert port_of(start()) in range(8001, 8050)


@pytest.mark.exhaustive
def test_it_starts_and_serves_without_asking_dns(start):
    server = start("--port", "0", program=("-c", WITHOUT_DNS))
    with closing(HTTPConnection("127.0.0.1", port_of(server), timeout=60)) as browser:
        browser.request("GET", "/")
        assert b"play-snakes" in browser.getresponse().read()


def test_running_out_of_default_ports_is_refused(monkeypatch, busy_port):
    monkeypatch.setattr(serve, "DEFAULT_PORTS", [busy_port])
    with pytest.raises(Refused, match="--port"):
        serve.listen("127.0.0.1", None)


def test_a_busy_chosen_port_gets_one_line(start, busy_port):
    assert complaint(start("--port", str(busy_port))).startswith(f"Port {busy_port} is busy.")


@pytest.mark.parametrize("port", ["70000", "-1", "eighty"])
@pytest.mark.exhaustive
def test_a_bad_port_gets_one_line_that_names_it(start, port):
    assert port in complaint(start("--port", port))


def test_an_unknown_option_gets_one_line(start):
    assert "--help" in complaint(start("--colour"))


@pytest.mark.exhaustive
def test_an_unwritable_data_folder_gets_one_line(start, tmp_path):
    (tmp_path / "file").touch()  # unlike permissions, this stops an administrator too
    folder = str(tmp_path / "file" / "data")
    assert f"data folder {folder}" in complaint(start("--port", "0", "--data", folder))


def test_a_damaged_database_gets_one_line_and_is_left_as_it_was(start, tmp_path):
    database = tmp_path / "games.sqlite3"
    database.write_text("not a database" * 20)
    assert str(database) in complaint(start("--port", "0", "--data", str(tmp_path)))
    assert database.read_text() == "not a database" * 20


@pytest.mark.skipif(os.name == "nt", reason="Windows can't send Ctrl-C to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_while_a_browser_is_connected(start, stop):
    server = start("--port", "0")
    browser = HTTPConnection("127.0.0.1", port_of(server), timeout=60)
    browser.request("GET", "/")
    assert b"play-snakes" in browser.getresponse().read()
    server.send_signal(stop)
    _, err = server.communicate(timeout=60)
    browser.close()
    assert (server.returncode, err) == (0, "")
