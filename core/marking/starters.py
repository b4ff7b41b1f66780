"""The code that a pupil starts from."""

import ast
from functools import lru_cache

from core.marking.exercise import Exercise
from core.marking.reading import Definition, tree_of


def starter_of(exercise: Exercise, language: str) -> str:
    """Return the exercise's starter file, or else its solution without the bodies."""
    for name in f"starter.{language}.py", "starter.py":
        if name in exercise.files:
            return exercise.files[name]
    return outline(exercise.solution) if exercise.defines else ""


@lru_cache(200)  # as each save of a pupil's code is compared with it
def outline(solution: str) -> str:
    r"""Keep only a solution's imports, and the signatures and docstrings of what is public.

    A constant stays only if a signature needs it, and a class's fields if it is a dataclass.

    >>> outline("def doble(n):\n    return 2 * n\nprint(doble(2))")
    'def doble(n):\n    pass\n'
    >>> outline("B = 2\nSECRET = 3\ndef f(base=B):\n    return SECRET")
    'B = 2\n\n\ndef f(base=B):\n    pass\n'
    >>> outline("@dataclass\nclass Punt:\n    x: int")
    '@dataclass\nclass Punt:\n    x: int\n'
    """
    tree = tree_of(solution, "")
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    definitions = [_emptied(node) for node in tree.body if _is_public(node)]
    needed = {name for node in definitions for name in _names_in(node)}
    assignments = (node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign))
    constants = [node for node in assignments if needed & _names_in(node, ast.Store)]
    blocks = ["\n".join(map(ast.unparse, [*imports, *constants])), *map(ast.unparse, definitions)]
    return "\n\n\n".join(filter(None, blocks)) + "\n"


def _names_in(node: ast.AST, use: type[ast.expr_context] = ast.Load) -> set[str]:
    return {it.id for it in ast.walk(node) if isinstance(it, ast.Name) and isinstance(it.ctx, use)}


def _is_public(node: ast.stmt) -> bool:
    return isinstance(node, Definition) and (node.name[0] != "_" or node.name.endswith("__"))


def _emptied(node: ast.stmt) -> ast.stmt:
    assert isinstance(node, Definition)
    docstring = node.body[:1] if ast.get_docstring(node) else []
    fields = [it for it in node.body if node.decorator_list and isinstance(it, ast.AnnAssign)]
    members = [*fields, *(_emptied(it) for it in node.body if _is_public(it))]
    is_class = isinstance(node, ast.ClassDef)
    node.body = [*docstring, *(members if is_class and members else [ast.Pass()])]
    return node
