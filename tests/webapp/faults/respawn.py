"""Runs the serve command again each time it dies, without the wait for Python's imports."""

import gc
import os
import sys
import tempfile


def warm_up(template_cache):
    """Does here, once, what each server would do first."""
    from gevent import monkey

    monkey.patch_all(subprocess=False, os=False, signal=False, ssl=False)  # as the command does
    monkey.patch_all = lambda **modules: None  # which it mustn't do a second time
    from tests.shortcuts import build_apps_quickly
    from webapp import create_app
    from webapp.server import serve  # noqa: F401

    build_apps_quickly(template_cache)
    with tempfile.TemporaryDirectory() as data:
        create_app({"DATA": data, "CLOCK": False}).extensions["rooms"].db.close()
    gc.freeze()  # or each child would copy all the memory, by looking at it


if __name__ == "__main__":
    warm_up(sys.argv[1])
    from webapp import cli

    while sys.stdin.readline():
        if not os.fork():
            print(os.getpid(), flush=True)
            os._exit(cli.main(sys.argv[2:]))
        os.wait()
