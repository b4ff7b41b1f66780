"""A screen, as the states that it has shown and when each one arrived."""

import asyncio
from bisect import bisect_left
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from bench.load.wire import Failed, Link, patiently


class State(NamedTuple):
    at: float
    version: int  # of the table
    game: str
    step: int  # of the game
    over: bool = False


Wanted = Callable[[State], bool]


class Screen(Link):
    def __init__(self) -> None:
        super().__init__()
        self._states: list[State] = []  # by version
        self._news = asyncio.Event()
        self._failure: Failed | None = None

    @property
    def state(self) -> State:
        return self._states[-1]

    def show(self, state: State) -> None:
        """A reply and a stream can both bring a state, and the first to arrive counts."""
        index = self._index(state.version)
        if index == len(self._states) or state.at < self._states[index].at:
            self._states.insert(index, state)
            self._news.set()

    def arrival(self, version: int) -> float:
        """When it first showed that version or a newer one."""
        return self._states[self._index(version)].at

    async def until(self, wanted: Wanted) -> None:
        while not (self._states and wanted(self.state)):
            if self._failure:
                raise self._failure
            self._news.clear()
            async with patiently("a screen's update"):
                await self._news.wait()

    def fail(self, failure: Failed) -> None:
        self._failure = self._failure or failure
        self._news.set()

    def _index(self, version: int) -> int:
        return bisect_left(self._states, version, key=attrgetter("version"))


async def all_show(screens: Iterable[Screen], wanted: Wanted) -> None:
    for screen in screens:
        await screen.until(wanted)
