"""Asks a pupil's bot for its moves.

Each answer follows from its question alone. The bot's modules are run afresh for it, with the
same number of lines, a clock that stands still, and a seed that is made from the question.
"""

import ast
import builtins
import random
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from itertools import chain, repeat
from types import CodeType, ModuleType
from typing import Any, NoReturn

from .guard import BEAT, Crash, Endless, fault_of, replaced
from .replay import fingerprint
from .running import SoFar, Terminal, at_a_terminal

LINE, RETURNING = "__line__", "__returning__"  # two built-ins, which `counted` has the code call
RUNAWAYS = "Endless", "MemoryError", "RecursionError"  # the faults that are slow to come to
MOST_WASTED = 1_000_000  # lines allowed to such calls, one after another. Then the job ends early
MOST_PRINTED = 1000  # characters that are kept of one call

# JSON has no tuples, and its keys are texts. These make new copies of the originals.
ARGUMENTS: dict[str, Callable[..., tuple[object, ...]]] = {
    "tria_jugada": lambda rows, swaps: (rows, [(tuple(p), tuple(q)) for p, q in swaps]),
    "tria_dau": lambda jumps, last, mine, theirs, dice: (
        {int(start): end for start, end in jumps.items()},
        *(last, mine, theirs, tuple(dice)),
    ),
}


@dataclass(frozen=True)
class Questions:
    """A job, as `core/bots/answers.py` writes it."""

    module: str
    function: str
    lines: int
    shared: Sequence[object]
    questions: Sequence[Sequence[object]]
    prints: bool = False
    follows: int | None = None  # the index of a question that hung, whose lines are to be told


def seed_for(arguments: tuple[object, ...]) -> int:
    """Return the seed that `random` has when a bot's modules are run for these arguments."""
    return fingerprint(repr(arguments))


class Booth(Terminal):
    """A terminal with nobody at it, where no time passes."""

    def __init__(self) -> None:
        super().__init__(SoFar(0))
        self.printed = ""

    def write(self, text: str) -> int:
        self.printed += text[: MOST_PRINTED - len(self.printed)]
        return len(text)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return ""

    def sleep(self, seconds: float, /) -> None:
        pass

    def time(self) -> float:
        return 0.0


class Bot:
    def __init__(self, sources: Mapping[str, str], beat: Callable[..., object]) -> None:
        self.sources, self._beat = sources, beat
        self._compiled: dict[str, CodeType | Exception] = {}
        self._builtins: dict[str, Any] = {}
        self._returned_at = 0

    def answers(self, job: Questions) -> Iterator[dict[str, object]]:
        booth, wasted = Booth(), 0
        with at_a_terminal(booth), _seeded_generators():
            self._builtins = vars(builtins) | {"__import__": self._import, RETURNING: self._note}
            for n, question in enumerate(job.questions):
                booth.printed = ""
                self._builtins[LINE] = self._counter(job.lines, is_followed=n == job.follows)
                answer = self._answer(job, ARGUMENTS[job.function](*job.shared, *question))
                yield answer | {"printed": booth.printed} if job.prints else answer
                fault = answer.get("fault")
                ran_away = isinstance(fault, Crash) and fault.kind in RUNAWAYS
                wasted = wasted + job.lines if ran_away else 0
                if wasted >= MOST_WASTED:
                    return

    def _answer(self, job: Questions, arguments: tuple[object, ...]) -> dict[str, object]:
        random.seed(seed_for(arguments))
        self._returned_at = 0
        try:
            value = getattr(self._import(job.module), job.function)(*arguments)
            return {"value": reprlib.repr(value), "line": self._returned_at}
        except Endless as error:
            return {"fault": _at_own_line(error, job.module)}
        except BaseException as error:  # sys.exit() is a mistake like any other
            return {"fault": fault_of(error)}
        finally:
            for name in self.sources:
                sys.modules.pop(name, None)

    def _counter(self, lines: int, is_followed: bool) -> Callable[[], object]:
        """Return what each line calls. It gives True `lines` times, and then raises for ever.

        It is made of `itertools`, since a function of ours would take longer than the line does.
        """

        def stretches() -> Iterator[Iterator[bool]]:
            for start in range(0, lines, BEAT):
                yield repeat(True, min(BEAT, lines - start))
                self._beat()

        def stop() -> NoReturn:
            raise Endless

        def tell_and_count() -> object:
            frame = sys._getframe(1)
            self._beat(frame.f_code.co_filename.removesuffix(".py"), frame.f_lineno)
            return count()

        count = chain(chain.from_iterable(stretches()), iter(stop, None)).__next__
        return tell_and_count if is_followed else count

    def _note(self, value: object, line: int) -> object:
        self._returned_at = line
        return value

    def _import(self, name: str, *how: Any, **more: Any) -> ModuleType:
        """Import as Python does, but ten times as fast, since every question does it again."""
        if name not in self.sources:
            return __import__(name, *how, **more)
        if name not in sys.modules:
            module = sys.modules[name] = ModuleType(name)
            vars(module).update(__builtins__=self._builtins, __file__=f"{name}.py")
            exec(self._code(name), vars(module))
        return sys.modules[name]

    def _code(self, name: str) -> CodeType:
        if name not in self._compiled:
            try:
                tree = counted(ast.parse(self.sources[name], f"{name}.py"))
                self._compiled[name] = compile(tree, f"{name}.py", "exec", dont_inherit=True)
            except Exception as error:
                self._compiled[name] = error
        if isinstance(code := self._compiled[name], Exception):
            raise code.with_traceback(None)
        return code


def _at_own_line(error: Endless, module: str) -> Crash:
    """Blame the bot's own line. Its lines tend to run out inside an earlier exercise's function."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == f"{module}.py"]
    fault = fault_of(error)
    return replace(fault, module=module, line=lines[-1]) if lines else fault


def _seeded_generators() -> AbstractContextManager[None]:
    """Have a `random.Random()` without a seed take one from `random`, and not from the computer."""
    reseed = random.Random.seed

    def seed(generator: random.Random, a: int | None = None, version: int = 2) -> None:
        reseed(generator, random.random() if a is None else a, version)

    return replaced(random.Random, "seed", seed)


def counted(tree: ast.Module) -> ast.Module:
    """Have code count its own lines, which is several times as fast as tracing it.

    >>> print(ast.unparse(counted(ast.parse("for row in rows: total += sum(n for n in row)"))))
    __line__()
    for row in rows:
        __line__()
        total += sum((n for n in row if __line__()))
    """
    for node in list(ast.walk(tree)):
        match node:
            case ast.comprehension():
                node.ifs.insert(0, _call(LINE, node.target))
            case ast.Lambda():
                both = ast.BoolOp(ast.And(), [_call(LINE, node), node.body])
                node.body = ast.copy_location(both, node)
            case ast.Module() | ast.stmt() | ast.ExceptHandler() | ast.match_case():
                for name, block in ast.iter_fields(node):
                    if name in ("body", "orelse", "finalbody"):
                        block[:] = [new for old in block for new in _with_calls(old)]
    for function in tree.body:
        if isinstance(function, ast.FunctionDef) and function.name in ARGUMENTS:
            _note_returns(function)
    return ast.fix_missing_locations(tree)


def _with_calls(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Expr(ast.Constant(str())) | ast.ImportFrom(module="__future__"):
            return [statement]  # these have to come first
    return [ast.copy_location(ast.Expr(_call(LINE, statement)), statement), statement]


def _note_returns(function: ast.FunctionDef) -> None:
    """Have `return x` be `return __returning__(x, line)`, and so the function's end too."""
    function.body.append(ast.copy_location(ast.Return(), function))
    for node in ast.walk(function):
        if isinstance(node, ast.Return):
            value = node.value or ast.Constant(None)
            node.value = _call(RETURNING, node, value, ast.Constant(node.lineno))


def _call(name: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(arguments), []), place)
