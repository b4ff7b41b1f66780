"""Reads and writes boards as text: pairs that a person pastes, and the JSON file.

Only the notation is checked here. A board with faults is read as it is, to be mended later.
"""

import json
import re
import unicodedata
from dataclasses import asdict

from core.game import Refused
from core.snakes.boards import SQUARES, Board
from core.snakes.rules import FACES, FINISHES, Rules

Jump = tuple[int, int]

VERSION = 1
MOST_JUMPS = SQUARES[-1]
NUMBERS = range(10_000)  # what a draft may name as a square, on the board or off it

_PROMPT = re.compile(r"^\s*(>>>|\.\.\.)?\s*([^\W\d][\w.]*\s*=\s*(?=[{\[(])|\w+\.(?=afegir_))?")
_LIST_NUMBER = re.compile(r"^\d+[.)]\s+(?=\D*\d+\D+\d)")
_NOT_WHOLE = re.compile(r"\d\.\d|(^|[:,;(\[{\t] *)[-\u2212]\d")
_JOINED = re.compile(r"(\d+)[\"' ]*[-:=>\u2013\u2014\u2192]+[\"' ]*(\d+)")
_BRACKETED = re.compile(r"[(\[] *(\d+)[,; ]+(\d+) *[)\]]")
_SNAKE = re.compile(r"serp|snake", re.IGNORECASE)
_LADDER = re.compile(r"escal|ladder", re.IGNORECASE)


def read_jumps(text: str) -> tuple[Jump, ...]:
    r"""A dictionary, or pairs one to a line. A line with no number is taken for a heading.

    >>> read_jumps("{3:17, 25:11}"), read_jumps("from;to\n3;17\n25 -> 11")
    (((3, 17), (25, 11)), ((3, 17), (25, 11)))
    """
    jumps: list[Jump] = []
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
        pairs = _pairs_in(line)
        if pairs is None:
            raise Refused(
                "Line %(line)s, “%(text)s”, should have two whole numbers, like 3 17.",
                line=number,
                text=line.strip()[:40],
            )
        jumps += pairs
    if not jumps:
        raise Refused("No snakes or ladders were found. Write them like {3:17, 25:11}.")
    return without_repeats(jumps)


def write_jumps(jumps: tuple[Jump, ...]) -> str:
    """
    >>> write_jumps(((3, 17), (25, 11)))
    '{3:17, 25:11}'
    """
    return "{" + ", ".join(f"{start}:{end}" for start, end in jumps) + "}"


def without_repeats(jumps: list[Jump]) -> tuple[Jump, ...]:
    """The very same jump twice is one jump. Two that only share a start are both kept."""
    distinct = tuple(dict.fromkeys(jumps))
    if len(distinct) > MOST_JUMPS:
        raise Refused("A board can have up to %(most)s snakes and ladders.", most=MOST_JUMPS)
    return distinct


def _pairs_in(line: str) -> list[Jump] | None:
    line = _PROMPT.sub("", " ".join(filter(None, line.partition("#")[0].split(" "))).strip())
    line = _LIST_NUMBER.sub("", re.sub(r"(?<=\d)\.0{1,2}\b", "", line))  # a spreadsheet's 3.0
    numbers = re.findall(r"\d+", line)
    if _NOT_WHOLE.search(line) or any(len(digits) > 4 for digits in numbers):
        return None
    if len(numbers) == 2:
        return [_as_named(line, int(numbers[0]), int(numbers[1]))]
    for pattern in _JOINED, _BRACKETED:
        pairs = [(int(start), int(end)) for start, end in pattern.findall(line)]
        if 2 * len(pairs) == len(numbers):
            return pairs
    return None


def _as_named(line: str, a: int, b: int) -> Jump:
    """A snake goes down whichever end comes first: `afegir_serp` takes the tail first."""
    match bool(_SNAKE.search(line)), bool(_LADDER.search(line)):
        case True, False if "{" not in line:
            return max(a, b), min(a, b)
        case False, True if "{" not in line:
            return min(a, b), max(a, b)
    return a, b


def write_file(name: str, board: Board, rules: Rules) -> bytes:
    fields = {"version": VERSION, "name": name, **asdict(board), "rules": asdict(rules)}
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in fields.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def read_file(text: str) -> tuple[str, Board, Rules]:
    """
    >>> read_file('{"version": 1, "squares": 9, "columns": 3, "jumps": [[4, 7]]}')[1]
    Board(squares=9, columns=3, jumps=((4, 7),))
    """
    fields = _parse(text)
    if not isinstance(fields, dict) or "version" not in fields:
        raise Refused("This isn't a board's file: it has no “version”.")
    if _whole(fields["version"], "version", range(1, 10**6)) > VERSION:
        raise Refused("This board comes from a newer version of Serps i Joies. Update it first.")
    _only(fields, "version", "name", "squares", "columns", "jumps", "rules")
    name, jumps = fields.get("name") or "", fields.get("jumps")
    if not isinstance(name, str):
        raise _wrong("name", '"Far West"')
    if not isinstance(jumps, list) or any(type(j) is not list or len(j) != 2 for j in jumps):
        raise _wrong("jumps", "[[3, 17], [25, 11]]")
    squares = _whole(fields.get("squares"), "squares", SQUARES)
    columns = _whole(fields.get("columns"), "columns", range(1, SQUARES.stop))
    pairs = [(_whole(a, "jumps", NUMBERS), _whole(b, "jumps", NUMBERS)) for a, b in jumps]
    board = Board(squares, min(columns, squares), without_repeats(pairs))
    return name, board, _rules(fields.get("rules") or {})


def _parse(text: str) -> object:
    try:
        return json.loads(text.strip("\ufeff\x1a"), object_pairs_hook=_each_once)
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        raise Refused(
            "This isn't a board's file: line %(line)s isn't valid JSON.", line=line
        ) from error


def _each_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise Refused("The file gives “%(field)s” twice.", field=key[:40])
    return fields


def _rules(given: object) -> Rules:
    if not isinstance(given, dict):
        raise _wrong("rules", '{"finish": "exact"}')
    defaults = asdict(Rules())
    _only(given, *defaults)
    fields = defaults | given
    fields["finish"] = unicodedata.normalize("NFKC", str(fields["finish"])).strip(" .").lower()
    if fields["finish"] not in FINISHES:
        raise _wrong("finish", " / ".join(map(json.dumps, FINISHES)))
    for switch in "six_again", "capture":
        if not isinstance(fields[switch], bool):
            raise _wrong(switch, "true / false")
    fields["start"] = _whole(fields["start"], "start", range(2))
    fields["die"] = _whole(fields["die"], "die", FACES)
    return Rules(**fields)


def _only(fields: dict[str, object], *known: str) -> None:
    """A misspelt field would otherwise be dropped without a word."""
    for key in fields:
        if key not in known:
            raise Refused("The file has an unknown field, “%(field)s”.", field=key[:40])


def _whole(value: object, field: str, allowed: range) -> int:
    """64, 64.0 and "64" are all the same."""
    digits = re.fullmatch(r"([0-9]{1,9})(\.0+)?", str(value).strip())
    if not digits or int(digits[1]) not in allowed:
        raise Refused(
            "In the file, “%(field)s” needs a whole number from %(low)s to %(high)s.",
            field=field,
            low=allowed[0],
            high=allowed[-1],
        )
    return int(digits[1])


def _wrong(field: str, example: str) -> Refused:
    return Refused(
        "In the file, “%(field)s” should look like this: %(example)s", field=field, example=example
    )
