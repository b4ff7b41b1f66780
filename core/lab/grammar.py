"""Reads a line, and refuses it unless every piece is one that the lab knows."""

import ast
import re
import warnings

from core.game import Refused
from core.lab import limits

MODULES = {
    "taulers": "TaulerSE",
    "iserps": "iter_serps",
    "partides": "PartidaSE",
    "partida": "PartidaSE",
    "match3": "Match3",
}
CLASSES = ("TaulerSE", "PartidaSE", "Match3")
FUNCTIONS = (*CLASSES, "iter_serps", "len", "list", "tuple", "sorted", "iter", "next")
ATTRIBUTES = ("ncaselles", "posicio", "alçada", "amplada")
QUERIES = ("nombre_se", "qui_guanya", "es_interior")
COMMANDS = ("afegir_escala", "afegir_serp", "mou_fitxa", "intercanvia")
RESERVED = frozenset((*MODULES, *FUNCTIONS, "isinstance"))
BLOCK = re.compile(r"(for|while|if|elif|else|def|class|try|except|finally|with)\b")


def parse(line: str) -> ast.stmt:
    """The line's one statement. A comment or a blank line is `pass`."""
    if len(line) > limits.LINE:
        raise _too_long()
    line = line.strip()
    if not line.replace("\t", " ").isprintable():
        raise _not_python()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # or an odd escape would reach the server's terminal
            body = ast.parse(line).body
    except SyntaxError:
        raise (_unknown() if BLOCK.match(line) else _not_python()) from None
    except (RecursionError, MemoryError):  # how the parser says "too deep"
        raise _too_long() from None
    if not body:
        return ast.Pass()
    if len(body) > 1:
        raise _not_python()
    if sum(isinstance(node, ast.expr) for node in ast.walk(body[0])) > limits.PIECES:
        raise _too_long()
    _check_statement(body[0])
    return body[0]


def _check_statement(node: ast.stmt) -> None:
    match node:
        case ast.Import(names) if all(n.name in MODULES and not n.asname for n in names):
            pass
        case ast.ImportFrom(str(module), [ast.alias(name, None)], 0) if (
            module in MODULES and name in (MODULES[module], "*")
        ):
            pass
        case ast.Import() | ast.ImportFrom():
            raise Refused(
                "The lab imports only the course's modules, under their own names: %(names)s.",
                names=", ".join(MODULES),
            )
        case ast.Assign([ast.Name() | ast.Subscript() as target], value):
            _check([target, value])
        case ast.Delete([ast.Name() | ast.Subscript() as target]):
            _check([target])
        case ast.Expr(ast.Call(ast.Attribute(subject, name)) as call) if name in COMMANDS:
            _check([subject, *_arguments(call)])
        case ast.Expr(value):
            _check([value])
        case _:
            raise _unknown()


def _check(nodes: list[ast.expr], depth: int = 0) -> None:
    for node in nodes:
        if depth > limits.DEPTH:
            raise _too_long()
        _check(_parts(node), depth + 1)


def _parts(node: ast.expr) -> list[ast.expr]:
    """The expressions inside one that the lab knows."""
    match node:
        case ast.Constant(None | int() | float() | str()):
            return []
        case ast.Name(name):
            _check_name(name)
            return []
        case ast.Tuple(parts) | ast.List(parts) | ast.BoolOp(_, parts):
            return parts
        case ast.Dict(keys, values) if all(keys):  # `**other` has no key
            return [*filter(None, keys), *values]
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            return [operand]
        case ast.BinOp(left, ast.Add() | ast.Sub(), right) | ast.Subscript(left, right):
            return [left, right]
        case ast.Compare(left, ops, rest) if not any(
            isinstance(op, ast.Is | ast.IsNot) for op in ops
        ):
            return [left, *rest]
        case ast.Attribute(subject, name) if name in ATTRIBUTES:
            return [subject]
        case ast.Call(ast.Name("isinstance"), [subject, ast.Name(name)], []) if name in CLASSES:
            return [subject]
        case ast.Call(ast.Name(name)) if name in FUNCTIONS:
            return _arguments(node)
        case ast.Call(ast.Attribute(ast.Name(module), name)) if MODULES.get(module) == name:
            return _arguments(node)
        case ast.Call(ast.Attribute(subject, name)) if name in QUERIES:
            return [subject, *_arguments(node)]
        case ast.Call(ast.Attribute(_, name)) if name in COMMANDS:
            # So a board changes only as a line's last act, when nothing is left to refuse.
            raise Refused("%(name)s returns nothing. Call it on a line of its own.", name=name)
        case ast.Attribute() | ast.Call(ast.Attribute()):
            raise Refused(
                "After a dot, the lab accepts only the course's names: %(names)s.",
                names=", ".join([*ATTRIBUTES, *(f"{name}()" for name in QUERIES + COMMANDS)]),
            )
    raise _unknown()


def _arguments(call: ast.Call) -> list[ast.expr]:
    if len({keyword.arg for keyword in call.keywords} - {None}) < len(call.keywords):
        raise _unknown()  # `**other`, or a keyword given twice
    return [*call.args, *(keyword.value for keyword in call.keywords)]


def _check_name(name: str) -> None:
    if name in RESERVED:
        raise Refused("The lab keeps the name %(name)s for the course's own use.", name=name)
    if len(name) > limits.NAME or name.startswith("_"):
        raise Refused(
            "A name starts with a letter, and has up to %(most)s characters.", most=limits.NAME
        )


def _unknown() -> Refused:
    return Refused(
        "The lab accepts assignments, comparisons, the course's methods, and calls to %(names)s. "
        "For loops and the rest, use Python itself.",
        names=", ".join(FUNCTIONS),
    )


def _not_python() -> Refused:
    return Refused(
        "The lab accepts one whole Python statement on a line, such as t = TaulerSE(64). "
        "Check the brackets and quotes."
    )


def _too_long() -> Refused:
    return Refused("That line is too long or too deeply nested. Split it into shorter ones.")
