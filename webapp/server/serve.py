"""Serves the app with gevent, which can hold a stream open for every screen."""

import ctypes
import errno
import gc
import os
import signal
import socket
import sys
import webbrowser
from argparse import Namespace
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress

import gevent
import greenlet
from flask import Flask

from core.game import Refused
from webapp.server import connections, network, shares
from webapp.store import remains
from webapp.store.database import Database
from webapp.store.faults import Fault
from webapp.web import limits
from webapp.web.language import _

DEFAULT_PORTS = range(8000, 8050)  # not 5000, which macOS holds
LEISURE = 300  # seconds without a change, after which nobody is taken to be playing


def serve(options: Namespace, create_app: Callable[[Mapping[str, object]], Flask]) -> None:
    make_threads_give_way()
    listener = listen(options.host, options.port)
    config = {
        "DATA": options.data,
        "LISTENING_ON": options.host,
        "PUBLIC_URL": options.public_url,
        "KEEP_DAYS": options.keep_days,
        "CLAIM_AT_ONCE": True,
    }
    app = create_app({name: value for name, value in config.items() if value})
    stopwatch = shares.Stopwatch()
    greenlet.settrace(stopwatch.note_switch)
    shares.install(app, stopwatch.lap)
    room = connections.make_room()
    app.config["STREAMS"] = min(app.config["STREAMS"], room * 3 // 4)  # the rest are for moves
    server = connections.Server(listener, app, room - app.config["STREAMS"], app.config["PATIENCE"])
    app.extensions["wake"]()
    db: Database = app.extensions["rooms"].db
    db.scrub()
    gc.freeze()  # or each full collection would walk all that was imported, and hold up a move
    server.start()
    for stop in signal.SIGINT, signal.SIGTERM:  # before saying that Ctrl-C stops it
        gevent.signal_handler(stop, server.close)

    port = listener.getsockname()[1]
    address = network.url("localhost" if options.host in network.EVERYWHERE else options.host, port)
    teacher_path = app.config["TEACHER_PATH"]
    site = network.sites(app.config, address)[0]
    print(_("Serps i Joies is ready: %(address)s", address=address))
    if not site.private:
        print(_("For the class, on this network: %(address)s", address=site.url))
    print(_("The teacher's link (keep it to yourself): %(link)s", link=site.url + teacher_path))
    print(_("Games are saved in %(folder)s", folder=app.config["DATA"]))
    if days := app.config["KEEP_DAYS"]:
        print(_("Days until an unused game and its names are deleted: %(days)s", days=days))
    if room * 3 // 4 < limits.DEFAULTS["STREAMS"]:
        print(_("This system has room for %(most)s live screens.", most=app.config["STREAMS"]))
    print(_("Press Ctrl-C to stop."))
    if not options.no_browser:  # in a real thread, since some browsers don't return
        gevent.get_hub().threadpool.spawn(webbrowser.open, address + teacher_path)

    tidying = gevent.spawn(_keep_tidy, db)
    server.serve_forever(stop_timeout=0)
    tidying.kill()
    _clear_remains(db, rest=0)
    db.scrub(at_leisure=True)
    db.close()


def make_threads_give_way() -> None:
    """Make a thread of slow work hand over soon, and keep NumPy to one core."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform == "win32":
        # Python waits there in whole milliseconds, so half of one would be no wait at all.
        # And Windows stretches a wait to 15.6 ms, unless it is asked for a finer timer.
        ctypes.windll.winmm.timeBeginPeriod(1)
        sys.setswitchinterval(0.001)
    else:
        sys.setswitchinterval(0.0005)


def _keep_tidy(db: Database) -> None:
    """Clear away what deleted rooms have left, and scrub the file in lulls."""
    quiet = 0
    while True:
        before = db.changes
        _clear_remains(db, rest=0.01)
        gevent.sleep(1)
        quiet = quiet + 1 if db.changes == before else 0
        if db.owes_scrub and quiet:
            db.scrub(at_leisure=quiet % LEISURE == 0)


def _clear_remains(db: Database, rest: float) -> None:
    with suppress(Fault):  # which the store has reported
        while remains.clear_a_piece(db):
            gevent.sleep(rest)


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket on the chosen port, or on the first default one that is free."""
    # Windows reserves ranges of ports, and answers "access denied" for them.
    busy = (errno.EADDRINUSE, errno.EACCES) if port is None else (errno.EADDRINUSE,)
    for candidate in DEFAULT_PORTS if port is None else [port]:
        try:
            if host == "0.0.0.0":
                # macOS and Windows would grant a port that another program holds on localhost
                # alone, and the printed address would open that program.
                _listener("127.0.0.1", candidate).close()
            return _listener(host, candidate)
        except (OSError, OverflowError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) not in busy:
                raise Refused(
                    "Can't listen on %(host)s, port %(port)s: %(why)s.",
                    host=host,
                    port=candidate,
                    why=str(error).rstrip("."),
                ) from error
    raise Refused("Port %(port)s is busy. Choose another with --port.", port=candidate)


def _listener(host: str, port: int) -> socket.socket:
    with ExitStack() as on_failure:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = on_failure.enter_context(socket.socket(family))
        if os.name != "nt":  # on Windows this would share a busy port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listener.bind((host, port))
        listener.listen(1024)
        on_failure.pop_all()
    return listener
