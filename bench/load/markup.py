"""Reads the little that the benchmark needs of a screen's HTML, however its tags are laid out."""

import re

from bench.load.screen import State
from bench.load.wire import Failed

ROOT = re.compile(rb'<div\b[^>]*?(?<![\w-])id="game"[^>]*>')
CELL = re.compile(rb"<button\b[^>]*>")
ATTRIBUTE = re.compile(rb'([\w-]+)(?:="([^"]*)")?')
PRODUCT = re.compile(r">(\d+) × (\d+)<")
CHOICE = re.compile(r'name="choice".*?<span[^>]*>(\d+)<', re.DOTALL)
TURN = re.compile(rb'name="turn" value="(\d+)"')
NOTICE = re.compile(rb'hx-target="#notice"[^>]*>\s*<p\b[^>]*>(.*?)</p>', re.DOTALL)


def state_in(html: bytes, at: float) -> State:
    r"""What the root element says. The `data:` that begins an event's lines does no harm.

    >>> state_in(b'data: <div data-over\ndata: id="game" data-step="3" data-version="7">', 0.5)
    State(at=0.5, version=7, game='', step=3, over=True)
    """
    if not (tag := ROOT.search(html)):
        raise Failed(f"There is no game in {html[:60]!r}")
    root = dict(ATTRIBUTE.findall(tag[0]))
    game, step = root.get(b"data-game", b"").decode(), int(root.get(b"data-step") or -1)
    return State(at, int(root[b"data-version"]), game, step, b"data-over" in root)


def turn_in(html: bytes) -> int:
    return int(TURN.findall(html)[0])


def has_gems(html: bytes) -> bool:
    return b"data-gem=" in html


def gems_in(html: bytes) -> list[list[int]]:
    """The board's rows."""
    rows: dict[int, dict[int, int]] = {}
    for tag in filter(has_gems, CELL.findall(html)):
        cell = dict(ATTRIBUTE.findall(tag))
        row = rows.setdefault(int(cell[b"data-row"]), {})
        row[int(cell[b"data-col"])] = int(cell[b"data-gem"])
    return [[gem for _, gem in sorted(row.items())] for _, row in sorted(rows.items())]


def answer_in(html: bytes) -> dict[str, str]:
    """The form of the right answer, if a question of the times tables is open."""
    if not (product := PRODUCT.search(html.decode())):
        return {}
    right = str(int(product[1]) * int(product[2]))
    return {"choice": str(CHOICE.findall(html.decode()).index(right))}


def roll_in(html: bytes) -> dict[str, str]:
    if die := re.search(rb'name="die" value="(\d+)"', html):
        return {"die": die[1].decode()}
    return {} if has_gems(html) else {"move": "roll"}


def notice_in(html: bytes) -> str:
    """Why a request was refused, if it was: its status can still be 200."""
    notice = NOTICE.search(html[-1000:])
    return notice[1].decode().strip() if notice else ""
