"""A lab as a doctest: its lines, with a look at each object that they change."""

import ast
from collections.abc import Sequence

from core.export.transcript import Transcript
from core.game import Refused
from core.lab.grammar import COMMANDS, parse
from core.partides import PartidaSE


def doctest_of_lab(lines: Sequence[str], title: str) -> str:
    """A line that fails, or whose result the sheets leave open, becomes a comment."""
    transcript = Transcript(title)
    for line in lines:
        try:
            statement = parse(line)
        except Refused:
            transcript.page.remark(f"Left out, as the lab doesn't accept it: {line}")
            continue
        if isinstance(statement, ast.Pass):
            if comment := line.strip().lstrip("#"):
                transcript.page.remark(comment)
        elif not isinstance(statement, ast.Import | ast.ImportFrom):  # the file has its own
            _write(transcript, statement, line)
    return transcript.page.text()


def _write(transcript: Transcript, statement: ast.stmt, line: str) -> None:
    written = transcript.add(statement)
    if not written:
        transcript.page.remark(f"Left out, as the sheets don't promise its result: {line}")
    elif name := _changed_by(statement):
        board = transcript.named(name)
        if not (isinstance(board, PartidaSE) and _is_about_tokens(statement)):
            transcript.check_board(name)
        if isinstance(board, PartidaSE):
            transcript.check_tokens(name, board.posicio)
            transcript.check_leaders(name)


def _changed_by(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))) if method in COMMANDS:
            return name
        case ast.Assign([ast.Name(name) | ast.Subscript(ast.Name(name))]):
            return name
        case ast.Assign([ast.Subscript(ast.Attribute(ast.Name(name)))]):
            return name
    return None


def _is_about_tokens(statement: ast.stmt) -> bool:
    names = {node.attr for node in ast.walk(statement) if isinstance(node, ast.Attribute)}
    return bool(names & {"mou_fitxa", "posicio"})
