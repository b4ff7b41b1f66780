"""Runs the real server on loopback, as a subprocess."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class Server:
    """`config` sets the app's settings, such as PACE. `popen` goes to `subprocess.Popen`."""

    def __init__(self, data, *arguments, popen=(), **config):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.data = Path(data)
        self.url = f"http://class.test:{self.port}"
        self._arguments, self._popen = arguments, dict(popen)
        self._environment = {f"SERPS_{name}": str(value) for name, value in config.items()}
        self.start()

    def start(self):
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        options = [*address, "--data", str(self.data), "--no-browser", *self._arguments]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "webapp", *options],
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
