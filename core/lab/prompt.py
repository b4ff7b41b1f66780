"""A prompt: it keeps names, carries out statements, and says what Python would print."""

import ast
import re
from typing import Any, NamedTuple

from core.game import Refused
from core.lab import grammar, limits
from core.lab.evaluation import Evaluation, check_colours
from core.lab.values import show

# What Python, or a broken precondition, can raise from a line that the lab accepts.
EXCEPTIONS = (
    AttributeError,
    LookupError,
    NameError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)
ADDRESS = re.compile(r"<core\.([\w.]+ object) at 0x\w+>")


class Result(NamedTuple):
    output: str
    error: bool = False


class Lab:
    """The course's names need no import, although importing them is fine.

    >>> lab = Lab()
    >>> lab.run("m = Match3(4, 5)")
    Result(output='', error=False)
    >>> lab.run("len(m), m[9, 9]").output
    '(0, -1)'
    >>> lab.run("m[9, 9] = 1")
    Result(output='IndexError: position (9, 9) is outside the board', error=True)
    """

    def __init__(self) -> None:
        self.names: dict[str, object] = {}
        self.weight = 0  # of all the values handled so far: a measure of the work done

    def run(self, line: str) -> Result:
        """Carry out one line, or raise `Refused` and change nothing."""
        statement = grammar.parse(line)
        evaluation = Evaluation(self.names)
        try:
            value = self._carry_out(statement, evaluation)
        except Refused:
            evaluation.take_back()
            raise
        except EXCEPTIONS as error:
            message = ADDRESS.sub(r"<\1>", str(error))
            return Result(type(error).__name__ + (f": {message}" if message else ""), error=True)
        finally:
            self.weight += evaluation.weight
        return Result("" if value is None else show(value))

    def _carry_out(self, statement: ast.stmt, evaluation: Evaluation) -> object:
        match statement:
            case ast.Expr(expression):
                return evaluation.value(expression)
            case ast.Assign([ast.Name(name)], expression):
                if name not in self.names and len(self.names) >= limits.NAMES:
                    raise Refused(
                        "The lab holds up to %(most)s names. Reuse one, or remove one with del.",
                        most=limits.NAMES,
                    )
                self.names[name] = evaluation.value(expression)
            case ast.Assign([ast.Subscript(subject, key)], expression):
                value = evaluation.value(expression)  # Python, too, starts on the right
                _assign(evaluation.value(subject), evaluation.value(key), value)
            case ast.Delete([ast.Name(name) as target]):
                evaluation.value(target)  # for its NameError
                del self.names[name]
            case ast.Delete([ast.Subscript(subject, key)]):
                del _changeable(evaluation.value(subject))[evaluation.value(key)]
        return None


def _assign(subject: Any, key: object, value: object) -> None:
    """Only numbers go into what exists, so no value can ever contain itself."""
    if isinstance(subject, dict):
        if not (isinstance(key, str) and isinstance(value, int)):
            raise _cannot_change()
        check_colours(len(subject) + (key not in subject))
    _changeable(subject)[key] = value


def _changeable(subject: Any) -> Any:
    if isinstance(subject, list):
        raise _cannot_change()
    return subject


def _cannot_change() -> Refused:
    return Refused(
        "The lab changes only gems and positions, as in m[0, 0] = 5 or p.posicio['blau'] = 7."
    )
