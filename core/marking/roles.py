"""Finds the squares and gems in a check's lines. They are a user's text: read, and never run."""

import ast
import warnings
from collections.abc import Iterator, Sequence

from core.marking.runner.trials import Trial
from core.marking.tables import BoardTable

LONGEST = 2000  # characters of a line or a value that is worth drawing
UNREADABLE = (SyntaxError, ValueError, TypeError, RecursionError, MemoryError, OverflowError)


def roles_in(table: BoardTable, trials: Sequence[Trial]) -> dict[str, object]:
    """Return the latest value of each role. Every "gem" joins the "row".

    >>> table = BoardTable("snakes", {"salta": ["jumps", "square"]})
    >>> roles_in(table, [Trial("salts = {3: 11}"), Trial("salta(salts, 3)")])
    {'jumps': {3: 11}, 'square': 3}
    """
    roles: dict[str, object] = {}
    for name, values in _uses(trials):
        found = list(zip(table.given.get(name, ()), values, strict=False))
        roles |= {role: value for role, value in found if value is not None}
        if gems := [value for role, value in found if role == "gem"]:
            roles["row"] = gems
    return roles


def answer_in(table: BoardTable, trial: Trial) -> str:
    """Say what a trial's value means, by its outermost name that has a meaning.

    >>> answer_in(BoardTable("snakes", answer={"casella": "square"}), Trial("f.casella"))
    'square'
    """
    if not trial.source:
        return table.answer.get("print", "")
    match _statements(trial.source):
        case [*_, ast.Expr(value)]:
            return table.answer.get(_name(value), "")
    return ""


def literal(text: str) -> object:
    """Return the value that a text spells, or None.

    >>> literal("[(0, 1)]"), literal("<generator object>")
    ([(0, 1)], None)
    """
    match _statements(text.strip()):
        case [ast.Expr(value)]:
            return _value(value, {})
    return None


def _uses(trials: Sequence[Trial]) -> Iterator[tuple[str, list[object]]]:
    """Yield each name that is called or assigned, with the values that it is given."""
    variables: dict[str, object] = {}
    for trial in trials:
        yield "input", [literal(line) for line in trial.typed.splitlines()[:10]]
        for statement in _statements(trial.source):
            for call in (it for it in ast.walk(statement) if isinstance(it, ast.Call)):
                yield _name(call), [_value(it, variables) for it in call.args]
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    variables[name] = _value(value, variables)
                case ast.Assign([ast.Attribute(attr=name)], value):
                    yield name, [_value(value, variables)]


def _statements(source: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source).body if len(source) <= LONGEST else []
    except UNREADABLE:
        return []


def _value(node: ast.expr, variables: dict[str, object]) -> object:
    try:
        return variables.get(node.id) if isinstance(node, ast.Name) else ast.literal_eval(node)
    except UNREADABLE:
        return None


def _name(node: ast.expr) -> str:
    """Return the name that an expression is about. `fila[0], fila[1]` is about `fila`."""
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
        case ast.Tuple([ast.Subscript(ast.Name(name)), *_]):
            return name
        case ast.ListComp(ast.Subscript(ast.Name(name))):
            return name
    return ""
