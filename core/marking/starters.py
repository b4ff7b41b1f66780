"""The code that a pupil starts from."""

import ast

from core.marking.exercise import Exercise
from core.marking.reading import Definition, tree_of


def starter_of(exercise: Exercise, language: str) -> str:
    """Return the exercise's starter file, or else its solution without the bodies."""
    for name in f"starter.{language}.py", "starter.py":
        if name in exercise.files:
            return exercise.files[name]
    return outline(exercise.solution) if exercise.defines else ""


def outline(solution: str) -> str:
    r"""Keep only a solution's imports, and the signatures and docstrings of what is public.

    >>> outline("def doble(n):\n    return 2 * n\nprint(doble(2))")
    'def doble(n):\n    pass\n'
    """
    tree = tree_of(solution, "")
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    definitions = [_emptied(node) for node in tree.body if _is_public(node)]
    blocks = ["\n".join(map(ast.unparse, imports)), *map(ast.unparse, definitions)]
    return "\n\n\n".join(filter(None, blocks)) + "\n"


def _is_public(node: ast.stmt) -> bool:
    return isinstance(node, Definition) and (node.name[0] != "_" or node.name.endswith("__"))


def _emptied(node: ast.stmt) -> ast.stmt:
    assert isinstance(node, Definition)
    docstring = node.body[:1] if ast.get_docstring(node) else []
    members = [_emptied(it) for it in node.body if _is_public(it)]
    is_class = isinstance(node, ast.ClassDef)
    node.body = [*docstring, *(members if is_class and members else [ast.Pass()])]
    return node
