"""Runs slow work where it can't freeze other people's games."""

import threading
from collections.abc import Callable
from contextvars import copy_context
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_one_at_a_time = threading.Semaphore()  # each busy thread slows the one that serves moves


def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `work` and wait for it. Never from inside a transaction: this yields."""
    from gevent import get_hub, monkey

    if not monkey.is_module_patched("threading"):
        return work(*args, **kwargs)  # `flask run` has given this request a thread already
    outcome: list[T] = []
    failure: list[Exception] = []

    def attempt() -> None:
        try:
            outcome.append(work(*args, **kwargs))
        except Exception as error:  # gevent's pool would print it, even a plain refusal
            failure.append(error)

    with _one_at_a_time:
        get_hub().threadpool.apply(copy_context().run, (attempt,))
    if failure:
        raise failure[0]
    return outcome[0]
