"""One version of a table, in one language, as the parts that all who watch a game share."""

from collections.abc import Callable
from typing import Any

from webapp.games.kind import AnyKind, Scene, scene_of
from webapp.model import Game, Table
from webapp.screens import shared
from webapp.screens.viewing import Viewer
from webapp.web.painter import Part, Parts

PythonView = Callable[[AnyKind, Scene[Any, Any], Viewer], Part]


class Drawing:
    def __init__(self, table: Table, kind: AnyKind, python_view: PythonView) -> None:
        self.table, self.kind, self._python_view = table, kind, python_view
        self.about = kind.about_for(table.plan)
        self.explanation = kind.explain(table.plan, table.plan.setup)
        self.rules = Part("screens/rules.html", self.explanation.rules)
        self._by_game: dict[str, Parts] = {}

    def of(self, game: Game) -> Parts:
        """A whole class asks for this after a move, and it is worked out for the first."""
        table, kind = self.table, self.kind
        if game.id not in self._by_game:
            own = kind.shared_parts(scene_of(table, game))
            self._by_game[game.id] = {
                "status": shared.status(table, game, self.explanation.aim),
                **{slot: own[slot] for slot in ("backdrop", "board") if slot in own},
                **({} if table.solo else {"scores": shared.scores(table, self.about)}),
                "log": shared.log(table, game, kind),
                "rules": self.rules,
                **({"ending": shared.ending(table, self.about)} if table.over else {}),
                **own,
            }
        return self._by_game[game.id]

    def python(self, game: Game, viewer: Viewer) -> Parts:
        scene = scene_of(self.table, game)
        return {"python": self._python_view(self.kind, scene, viewer)} if viewer.python else {}
