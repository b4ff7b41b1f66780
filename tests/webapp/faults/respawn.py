"""Runs the serve command again each time it dies, without the wait for Python's imports."""

import os
import sys

if __name__ == "__main__":
    from gevent import monkey

    monkey.patch_all(subprocess=False, os=False, signal=False)
    from tests.launcher import share_compiled_templates
    from webapp import cli
    from webapp.app import build_app  # noqa: F401
    from webapp.games.registry import Games
    from webapp.server import serve  # noqa: F401

    Games()
    share_compiled_templates(sys.argv[1])
    while sys.stdin.readline():
        if not os.fork():
            print(os.getpid(), flush=True)
            os._exit(cli.main(sys.argv[2:]))
        os.wait()
