"""Runs the real server on loopback, as a subprocess."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class Port:
    """A free port. On Linux it stays reserved, so no other test takes it during a restart."""

    def __init__(self):
        self._holder = socket.socket()
        self._holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._holder.bind(("127.0.0.1", 0))
        self.number = self._holder.getsockname()[1]
        if sys.platform != "linux":  # elsewhere it would keep the server out too
            self.release()

    def release(self):
        self._holder.close()


class Server:
    """`config` sets the app's settings, such as PACE. `popen` goes to `subprocess.Popen`.

    `command` is the module to run, with any arguments that come before the server's options.
    """

    def __init__(self, data, *arguments, command=("webapp",), popen=(), **config):
        self._port = Port()
        self.port = self._port.number
        self.data = Path(data)
        self.url = f"http://class.test:{self.port}"
        self._command, self._arguments, self._popen = command, arguments, dict(popen)
        self._environment = {f"SERPS_{name}": str(value) for name, value in config.items()}
        self.start()

    def start(self):
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        options = [*address, "--data", str(self.data), "--no-browser", *self._arguments]
        self.process = subprocess.Popen(
            [sys.executable, "-m", *self._command, *options],
            cwd=ROOT,
            env=os.environ | self._environment | {"LANGUAGE": "en"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **self._popen,
        )
        self.greeting = ""
        while not re.search("Ctrl-C", self.greeting):
            line = self.process.stdout.readline()
            assert line, f"the server stopped after saying {self.greeting!r}"
            self.greeting += line

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        self._port.release()
