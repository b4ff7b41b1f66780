"""Makes every small slip in a solution, one at a time."""

import ast
import copy
from typing import NamedTuple

OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mod, ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
FUNCTIONS = {"min": "max", "max": "min", "sorted": "list", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    function: str  # in which the slip is, if any
    change: str  # the first line that differs
    source: str


def mutants_of(source):
    tree = _bare(ast.parse(source))
    original = ast.unparse(tree)
    seen = {original}
    for number, node in enumerate(ast.walk(tree)):
        functions = [it for it in ast.walk(tree) if isinstance(it, ast.FunctionDef)]
        function = next((it for it in functions if node in ast.walk(it)), None)
        for slip in _slips(node, _siblings(tree, function)):
            changed = copy.deepcopy(tree)
            target = list(ast.walk(changed))[number]
            text = ast.unparse(ast.fix_missing_locations(_Replacing(target, slip).visit(changed)))
            if text not in seen:
                seen.add(text)
                lines = zip(original.split("\n"), text.split("\n"), strict=False)
                change = next(f"{a.strip()} -> {b.strip()}" for a, b in lines if a != b)
                yield Mutant(function.name if function else "", change, text)


class _Replacing(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def _bare(tree):
    """Take out what does nothing in a test: annotations, docstrings and trials."""
    tree.body = [it for it in tree.body if "__main__" not in ast.unparse(it).partition("\n")[0]]
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            del node.body[0]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.AnnAssign):
            node.annotation = ast.Constant("")
    return tree


def _siblings(tree, function):
    """List the groups of names that are easy to mix up: parameters, f and c, and attributes."""
    scope = list(ast.walk(function or tree))
    groups = [[it.arg for it in scope if isinstance(it, ast.arg) and it.arg != "self"]]
    stored = [it for it in scope if isinstance(getattr(it, "ctx", None), ast.Store)]
    groups += [[ast.unparse(it) for it in node.elts] for node in stored if hasattr(node, "elts")]
    groups.append([ast.unparse(it.target) for it in scope if hasattr(it, "iter")])
    attributes = (it for it in ast.walk(tree) if isinstance(it, ast.Attribute))
    groups.append([ast.unparse(it) for it in attributes if isinstance(it.ctx, ast.Store)])
    return [sorted(set(group)) for group in groups]


def _slips(node, siblings):
    def but(**fields):
        return type(node)(**vars(node) | fields)

    def code(text):
        return ast.parse(text).body[0].value

    match node:
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                for other in OPERATORS.get(type(op), []):
                    yield but(ops=[*ops[:n], other(), *ops[n + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            yield from (but(op=other()) for other in OPERATORS.get(type(op), []))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (code(f"({value + by})") for by in (1, -1))
        case ast.Constant(str(value)) if value:
            yield ast.Constant(value[1:])
        case ast.Call(ast.Name(name)) if name in FUNCTIONS:
            yield but(func=ast.Name(FUNCTIONS[name]))
        case ast.Call(ast.Name("range"), args):
            if len(args) == 1:
                yield but(args=[ast.Constant(1), *args])
            for n, arg in enumerate(args[:2]):
                for by in "+-":
                    yield but(
                        args=[*args[:n], code(f"({ast.unparse(arg)}) {by} 1"), *args[n + 1 :]]
                    )
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()):
            name = ast.unparse(node)
            yield from (code(it) for group in siblings if name in group for it in group)
    if isinstance(node, ast.For | ast.comprehension) and "range(" not in ast.unparse(node.iter):
        for part in "1:", ":-1":
            yield but(iter=code(f"list({ast.unparse(node.iter)})[{part}]"))
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.AugAssign):
        yield ast.Assign([node.target], node.value, lineno=1)
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Return | ast.Break):
        yield ast.Pass()
