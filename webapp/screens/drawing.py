"""One version of a round, in one language, as the parts that all who watch a game share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from webapp.kind import AnyKind, LobbyChoices, Scene, scene_of
from webapp.model import Game, Room
from webapp.screens import shared
from webapp.screens.viewing import Viewer
from webapp.store.database import Database
from webapp.web.painter import Part, Parts

PythonView = Callable[[AnyKind, Scene[Any, Any], Viewer], Part]
ChoicesIn = Callable[[Database, Room], LobbyChoices]


class Drawing:
    def __init__(
        self,
        db: Database,
        room: Room,
        kind: AnyKind,
        choices_in: ChoicesIn,
        python_view: PythonView,
    ) -> None:
        self.room, self.round, self.kind = room, room.round, kind
        self.about = kind.about_for(self.round.plan.setup)
        plan = self.round.plan if self.round.games else self.round.plan.after(room.feats)
        self.explanation = kind.explain(plan, plan.setup)
        self.rules = Part("screens/rules.html", self.explanation.rules)
        self._db, self._choices_in, self._python_view = db, choices_in, python_view
        self._by_game: dict[str, Parts] = {}

    def of(self, game: Game) -> Parts:
        """Return a game's shared parts. A whole class asks, and they are worked out once."""
        room, kind = self.room, self.kind
        if game.id not in self._by_game:
            own = kind.shared_parts(scene_of(room, game))
            self._by_game[game.id] = {
                "status": shared.status(room, game, self.explanation.aim),
                **{slot: own[slot] for slot in ("backdrop", "board") if slot in own},
                **({} if room.solo else {"scores": self._scores}),
                "log": shared.log(room, game, kind),
                "rules": self.rules,
                **({"ending": shared.ending(room, self.about)} if self.round.over else {}),
                **own,
                **self.afterwards,
            }
        return self._by_game[game.id]

    @cached_property
    def overview(self) -> Parts:
        return self.kind.overview(self.room)

    @cached_property
    def _scores(self) -> Part:
        return shared.scores(self.room, self.about)

    @cached_property
    def choices(self) -> LobbyChoices:
        return LobbyChoices((), ()) if self.round.games else self._choices_in(self._db, self.room)

    @cached_property
    def afterwards(self) -> Parts:
        return self.kind.afterwards(self._db, self.room) if self.round.over else {}

    def python(self, game: Game, viewer: Viewer) -> Parts:
        scene = scene_of(self.room, game)
        return {"python": self._python_view(self.kind, scene, viewer)} if viewer.python else {}

    def python_classes(self, is_open: bool) -> list[str]:
        """Hide the Python button in a lesson on something else, unless it has a view to close."""
        return [] if self.about.offers_python or is_open else ["no-python"]
