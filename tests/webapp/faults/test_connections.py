"""Phones that stall, vanish or come and go cost the real server nothing lasting."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.server import Server
from tests.webapp.faults.phones import Phone, until

pytestmark = pytest.mark.slow
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
posix = pytest.mark.skipif(os.name == "nt", reason="needs signals and file limits")
QUIET = {"stderr": subprocess.PIPE}


def open_files(server):
    return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))


def kilobytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1])


def complaints(server):
    server.process.kill()
    return server.process.stderr.read()


def lobby(server):
    host = Phone(server.port)
    return host, host.open("/host/snakes")


@linux
@pytest.mark.exhaustive
def test_a_phone_that_stops_reading_holds_up_nobody_and_is_dropped(tmp_path):
    with Server(tmp_path, popen=QUIET, PATIENCE=1) as server:
        idle = open_files(server)
        host, address = lobby(server)
        Phone(server.port).join(host, address, "Anna")
        with host.stream(f"{address}/wall", buffer=1024), host.stream(f"{address}/wall") as reading:

            def dropped():
                for command in "start", "end", "lobby":  # each redraws the whole wall
                    host.command(address, command)
                    assert reading.recv(2**20)
                return open_files(server) == idle + 1

            until(dropped)
        assert complaints(server) == ""


def test_idle_and_half_sent_requests_are_dropped(tmp_path):
    post = b"POST /new/snakes HTTP/1.1\r\nContent-Type: application/x-www-form-urlencoded\r\n"
    halves = [
        b"",
        b"GET /",
        post,
        post + b"Content-Length: 99\r\n\r\nab",
        b"GET / HTTP/1.1\r\n\r\n",
    ]
    with Server(tmp_path, popen=QUIET, PATIENCE=1) as server, ExitStack() as stack:
        address = "127.0.0.1", server.port
        lines = [stack.enter_context(socket.create_connection(address, 20)) for _ in halves]
        for line, half in zip(lines, halves, strict=True):
            line.sendall(half)
        assert Phone(server.port).token
        for line in lines:
            with line.makefile("rb") as replies:
                assert not replies.read().startswith(b"HTTP/1.1 500")  # returns once it is closed
        assert complaints(server) == ""


@linux
@pytest.mark.exhaustive
def test_memory_stays_flat_over_ten_thousand_connections(tmp_path):
    with Server(tmp_path, popen=QUIET) as server:
        idle = open_files(server)
        host, address = lobby(server)
        pupil = Phone(server.port)
        pupil.join(host, address, "Anna")

        def come_and_go(times):
            for _ in range(times):
                pupil.stream(address).close()
            assert open_files(server) < idle + 20  # without waiting for a write to find them out
            host.command(address, "settings")
            until(lambda: open_files(server) == idle)
            return kilobytes(server)

        settled = come_and_go(500)
        assert come_and_go(10_000) - settled < 1000  # 100 bytes each would show
        assert complaints(server) == ""


@posix
@pytest.mark.parametrize("hard", [256, 1024])
@pytest.mark.exhaustive
def test_a_low_limit_on_open_files_is_raised_or_lived_with(tmp_path, hard):
    import resource

    low = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, hard))}
    with Server(tmp_path, popen=QUIET | low, STREAMS_EACH=999) as server, ExitStack() as stack:
        room = int(re.search(r"room for (\d+) live screens", server.greeting)[1])
        assert hard / 2 < room < hard
        host, address = lobby(server)
        for _ in range(min(room, 170)):
            stack.enter_context(host.stream(f"{address}/wall"))
        if room < 170:
            assert host.ask(f"{address}/wall?stream").status == 429
            for _ in range(30):
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            assert host.ask("/").getheader("Connection") == "close"
        Phone(server.port).join(host, address, "Anna")
        assert complaints(server) == ""


@posix
def test_ctrl_c_stops_it_with_streams_open(tmp_path):
    with Server(tmp_path, popen=QUIET) as server:
        host, address = lobby(server)
        with host.stream(f"{address}/wall"), host.stream(f"{address}/desk", buffer=1024):
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(timeout=20) == 0  # the streams would never end
        assert server.process.stderr.read() == ""
    assert not (tmp_path / "games.sqlite3-wal").exists()  # the one file is the whole backup
