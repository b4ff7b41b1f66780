"""Works out the expressions of one line that `grammar` has accepted."""

import ast
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from core.game import Refused
from core.iserps import iter_serps
from core.lab import limits
from core.lab.values import Cursor, weigh
from core.match3 import Match3
from core.partides import PartidaSE
from core.taulers import TaulerSE

CLASSES: dict[str, type] = {cls.__name__: cls for cls in (TaulerSE, PartidaSE, Match3)}
FUNCTIONS: dict[str, Callable[..., object]] = {
    function.__name__: function for function in (iter_serps, len, list, tuple, sorted, iter, next)
}
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


class Evaluation:
    """No function or class is ever a value here, so a line can call only what it names."""

    def __init__(self, names: Mapping[str, object]) -> None:
        self._names = names
        self._allowance = limits.WEIGHT
        self._cursors: dict[Cursor, tuple[int, bool]] = {}

    @property
    def weight(self) -> int:
        return limits.WEIGHT - self._allowance

    def value(self, node: ast.expr) -> Any:
        value = self._work_out(node)
        allowance, self._allowance = self._allowance, 0  # a value that is too large uses it all
        self._allowance = weigh(value, allowance)
        self._note_cursors(value)
        return value

    def take_back(self) -> None:
        """Put every iterator that the line used where it was before."""
        for cursor, before in self._cursors.items():
            cursor.position, cursor.finished = before

    def _work_out(self, node: ast.expr) -> object:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                if name not in self._names:
                    raise NameError(f"name {name!r} is not defined")
                return self._names[name]
            case ast.Tuple(items):
                return tuple([self.value(item) for item in items])
            case ast.List(items):
                return [self.value(item) for item in items]
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                return {self.value(key): self.value(value) for key, value in pairs if key}
            case ast.UnaryOp(op, operand):
                return not self.value(operand) if isinstance(op, ast.Not) else -self.value(operand)
            case ast.BinOp(left, op, right):
                return OPERATORS[type(op)](self.value(left), self.value(right))
            case ast.BoolOp(op, operands):
                return self._decide(operands, stop_at=isinstance(op, ast.Or))
            case ast.Compare():
                return self._compare(node)
            case ast.Subscript(subject, key):
                return _unwrapped(self.value(subject))[self.value(key)]
            case ast.Attribute(subject, name):
                return getattr(_unwrapped(self.value(subject)), name)
        assert isinstance(node, ast.Call)
        return self._call(node)

    def _note_cursors(self, value: object) -> None:
        match value:
            case Cursor() if value not in self._cursors:
                self._cursors[value] = value.position, value.finished
            case dict():
                self._note_cursors([*value, *value.values()])
            case list() | tuple():
                for item in value:
                    self._note_cursors(item)

    def _decide(self, operands: list[ast.expr], stop_at: bool) -> object:
        for operand in operands:
            value = self.value(operand)
            if bool(value) == stop_at:
                break
        return value

    def _compare(self, node: ast.Compare) -> bool:
        left = self.value(node.left)
        for op, operand in zip(node.ops, node.comparators, strict=True):
            right = self.value(operand)
            if not OPERATORS[type(op)](left, right):
                return False
            left = right
        return True

    def _call(self, node: ast.Call) -> object:
        function: Callable[..., object]
        match node.func, node.args:
            case ast.Name("isinstance"), [subject, ast.Name(name)]:
                return isinstance(self.value(subject), CLASSES[name])
            case (ast.Name(name) | ast.Attribute(_, name), _) if name in CLASSES | FUNCTIONS:
                function = CLASSES.get(name) or FUNCTIONS[name]
            case _:
                function = self.value(node.func)  # one of the course's methods
        args = [self.value(arg) for arg in node.args]
        keywords = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        _check_size(function, [*args, *keywords.values()])
        result = function(*(map(_unwrapped, args) if function is len else args), **keywords)
        if isinstance(result, Iterator) and not isinstance(result, Cursor):
            return Cursor(result)
        return result


def _unwrapped(value: Any) -> Any:
    """The real iterator, for an operation that fails on it, so that the error names its type."""
    return value.source if isinstance(value, Cursor) else value


def _check_size(function: object, args: list[object]) -> None:
    largest = max((arg for arg in args if isinstance(arg, int)), default=0)
    if function is Match3 and largest > limits.SIDE:
        raise Refused("The lab's boards have up to %(most)s rows and columns.", most=limits.SIDE)
    if function in (TaulerSE, PartidaSE) and largest > limits.SQUARES:
        raise Refused("The lab's boards have up to %(most)s squares.", most=limits.SQUARES)
    if function is PartidaSE:
        check_colours(max((len(a) for a in args if isinstance(a, list | tuple | dict)), default=0))


def check_colours(count: int) -> None:
    if count > limits.COLOURS:
        raise Refused("The lab's games have up to %(most)s colours.", most=limits.COLOURS)
