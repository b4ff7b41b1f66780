"""The parts that everyone who looks at a game shares. They hold nothing personal."""

from collections.abc import Hashable

from webapp.course.python.frames import Frame, whole
from webapp.games import kind_of
from webapp.model import TEACHER, Game, Table
from webapp.screens.parts import Part, Viewer
from webapp.screens.words import LISTED


def part(template: str, key: Hashable, table: Table, game: Game | None, **more: object) -> Part:
    """A part that is drawn again when its key changes, or the table does other than by a move."""
    return Part(
        template,
        (template, table.id, table.revision, key),
        lambda: {"table": table, "game": game, "kind": kind_of(table.plan.setup), **more},
    )


def board_parts(
    table: Table, game: Game, selected: str = "", hint: bool = False
) -> dict[str, Part]:
    kind = kind_of(game.setup)
    return {
        "backdrop": Part(
            f"games/{kind.name}/backdrop.html",
            ("backdrop", game.id),
            lambda: {"drawing": kind.backdrop(game.setup)},
            fixed=True,
        ),
        "board": Part(
            f"games/{kind.name}/board.html",
            ("board", game.id, game.last.number, selected, hint),
            lambda: {"board": kind.board(game, selected, hint)},
            has_items=True,
        ),
    }


def rules(table: Table) -> Part:
    return part("screens/rules.html", (), table, None)


def status(table: Table, game: Game) -> Part:
    turns = game.turns
    key = (game.id, turns.number, turns.over, table.over)
    return part("screens/status.html", key, table, game)


def log(table: Table, game: Game) -> Part:
    return part("screens/log.html", (game.id, game.last.number), table, game)._replace(
        has_items=True
    )


def scores(table: Table, game: Game) -> Part:
    """In a large class, most moves leave the leaders as they were."""
    best = [(side.key, score) for _place, side, score, _game in table.standings[:LISTED]]
    level = table.standings and table.standings[-1].place == 1
    key = table.version if table.plan.chances else (*best, bool(level), table.over)
    return part("screens/scores.html", key, table, game)._replace(has_items=True)


def python(table: Table, frame: Frame, viewer: Viewer) -> Part:
    """The source is the answer to a graded exercise, so only the teacher's part holds it."""
    teacher = viewer.person == TEACHER and viewer.view != "watch"
    demo = viewer.view == "play" and table.is_demo_of(viewer.person)
    links = viewer.view in ("play", "wall")
    key = (frame.game.id, frame.place, frame.by_wave, teacher, demo, viewer.view)
    options = {"frame": frame, "teacher": teacher, "demo": demo, "links": links}
    return part("course/python/panel.html", key, table, frame.game, **options)


def python_if_open(table: Table, game: Game, viewer: Viewer) -> dict[str, Part]:
    if not viewer.python:
        return {}
    if game.state.hides_object:
        return {"python": part("course/python/hidden.html", (), table, game)}
    return {"python": python(table, whole(game, game.last.number), viewer)}


def ending(table: Table) -> dict[str, Part]:
    return {"ending": part("screens/ending.html", (), table, None)} if table.over else {}
