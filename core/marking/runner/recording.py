"""Notes each step of a pupil's code: its line, the calls under way, and all their values."""

import __future__

from collections.abc import Callable, Collection, Mapping
from inspect import CO_OPTIMIZED
from opcode import opname
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from .guard import Endless, Meter, module_in
from .memory import Memory, Slots, Thing, Value, named, written
from .plain_boards import Scope
from .sketches import Sketcher

MOST_CALLS = 6  # that are shown: the first, and the latest
MOST_NAMES = 30  # in each
NOT_DATA = (ModuleType, type(__future__.annotations))
BEAT = 50  # moments between two signs of life


class Call(NamedTuple):
    """A call under way, or the names outside any function, which have a `number` under 1."""

    number: int
    name: str
    slots: Slots


class Moment(NamedTuple):
    event: str  # "line", "return", "yield", "exception", "passing", "end", "shown" or "failed"
    module: str
    line: int  # 0 if an example has just ended
    value: Value  # that was returned, yielded, raised or shown
    calls: list[int]  # as indexes of `Recorder.parts`, the outermost first
    things: list[int]  # likewise
    callers: list[tuple[str, int]]  # the module and line of each call that is waiting for another
    skipped: int  # calls that are left out, after the outermost
    example: int
    printed: int  # characters so far
    board: int | None  # as an index of the sketches


class Recorder:
    """Describes the steps that it is told of. Whatever two moments have alike is kept once."""

    def __init__(self, modules: Collection[str], sketcher: Sketcher, beat: Callable[[], object]):
        self.moments: list[Moment] = []
        self.parts: dict[Call | Thing, int] = {}
        self._memory, self._sketcher, self._beat = Memory(modules), sketcher, beat

    def note(self, event: str, value: object, place: "Place", printed: int) -> None:
        memory, scopes = self._memory, place.scopes()
        memory.begin()
        calls = [
            Call(
                it.number, it.name, tuple([(name, memory.value(v)) for name, v in it.names.items()])
            )
            for it in scopes
        ]
        gives = event in ("return", "yield")
        shown = memory.value(value) if gives else str(value or "")
        memory.finish()
        *callers, here = [_line_of(it) for _, it in place.frames[-MOST_CALLS:]] or [("", 0)]
        moment = Moment(
            event,
            *here,
            shown,
            [self.parts.setdefault(it, len(self.parts)) for it in calls],
            [self.parts.setdefault(it, len(self.parts)) for it in memory.things.values()],
            callers,
            max(0, len(place.frames) - MOST_CALLS),
            place.example,
            printed,
            self._sketcher.look(scopes, value if gives else None, memory),
        )
        self.moments.append(moment)
        if len(self.moments) % BEAT == 0:
            self._beat()


class Place:
    """Where a run has got to: its example, with the examples' names, and the calls under way."""

    def __init__(self) -> None:
        self.example = 0
        self.names: dict[str, object] = {}
        self.frames: list[tuple[int, FrameType]] = []  # each after the number of its call

    def scopes(self) -> list[Scope]:
        frames = self.frames[:1] + self.frames[1:][1 - MOST_CALLS :]
        scopes = [Scope(0, "", _data(self.names))]
        listed = [self.names, *(it.f_globals for _, it in frames if is_a_module(it))]
        if frames and not any(frames[-1][1].f_globals is it for it in listed):
            latest = frames[-1][1]
            scopes.append(Scope(-1, latest.f_code.co_filename, _data(latest.f_globals)))
        scopes = [it for it in scopes if it.names]
        for number, frame in frames:
            code = frame.f_code
            if is_a_module(frame):  # inside a comprehension, its locals are only that one's
                names = _data(frame.f_globals | dict(frame.f_locals))
                scopes.append(Scope(0, code.co_filename, names))
            else:
                names = dict([it for it in frame.f_locals.items() if _is_plain(it[0])][:MOST_NAMES])
                scopes.append(Scope(number, code.co_qualname.split(">.")[-1], names))
        return scopes


class Watcher(Meter):
    """Counts lines as any meter does, and tells `follow` of each event in the frames it `wants`.

    The run is stopped once `follow` returns False.
    """

    def __init__(
        self,
        wants: Callable[[FrameType], bool],
        follow: Callable[[FrameType, str, object], bool],
        budget: int,
        beat: Callable[[], object],
    ) -> None:
        super().__init__(budget, beat)
        self._wants, self._follow = wants, follow

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        counter = super().on_call(frame, event, argument)
        if not (counter and self._wants(frame)):
            return counter
        self._follow(frame, event, argument)
        return self._on_step

    def _on_step(self, frame: FrameType, event: str, argument: object) -> Any:
        self._on_line(frame, event, argument)
        if not self._follow(frame, event, argument):
            self._left = -1
            raise Endless
        return self._on_step


def is_a_module(frame: FrameType) -> bool:
    return frame.f_code.co_name == "<module>"


def is_the_program(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") == "__main__"


def is_a_function(frame: FrameType) -> bool:
    return bool(frame.f_code.co_flags & CO_OPTIMIZED)


def way_out(frame: FrameType) -> str:
    """Say how a frame is being left: by "return", "yield" or "end", or else ""."""
    instruction = opname[frame.f_code.co_code[frame.f_lasti]]
    if is_a_module(frame):  # an import has a frame for each statement, so its end isn't a step
        return "end" if instruction.startswith("RETURN") and is_the_program(frame) else ""
    if instruction.startswith("RETURN"):
        return "return"
    return "yield" if instruction in ("YIELD_VALUE", "RESUME") else ""


def words_of(error: BaseException) -> str:
    """Write an exception as Python does, but without asking any of the pupil's objects.

    >>> words_of(KeyError("blau")), words_of(ValueError("no", [])), words_of(StopIteration())
    ("KeyError: 'blau'", 'ValueError: no, <list>', 'StopIteration')
    """
    quotes = type(error) is KeyError
    arguments = (
        it[:300] if type(it) is str and not quotes else written(it) or named(it)
        for it in error.args[:3]
    )
    return ": ".join(filter(None, [type(error).__name__, ", ".join(arguments)]))


def _line_of(frame: FrameType) -> tuple[str, int]:
    return module_in(frame.f_code.co_filename), frame.f_lineno or frame.f_code.co_firstlineno


def _data(names: Mapping[str, object]) -> dict[str, object]:
    """Return a module's latest variables, without its functions, classes and imports."""
    found = [
        (name, it)
        for name, it in names.items()
        if not callable(it) and _is_plain(name) and type(it) not in NOT_DATA
    ]
    return dict(found[-MOST_NAMES:])


def _is_plain(name: object) -> bool:
    return type(name) is str and name.isidentifier() and not name.endswith("__")
