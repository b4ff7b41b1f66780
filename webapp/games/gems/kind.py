"""Match-3, as the pages see it."""

import re
from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from core.game import Event, Move, Setup, State
from core.gems.events import Cleared, Shuffled
from core.gems.game import GemsSetup, GemsState, Swap, Undo
from core.gems.grid import Cell, are_neighbours
from core.gems.levels import LEVELS
from webapp.games.gems import cells, options, words
from webapp.games.kind import Kind, Namer
from webapp.games.snakes.shelf import Shelf
from webapp.model import Game, Mode, Plan, Side, Step
from webapp.tables.looks import nth_side
from webapp.tables.rounds import OWN_SEAT
from webapp.web import forms
from webapp.web.language import N_


class Dashboard(NamedTuple):
    game_id: str
    step: int
    score: int
    person: bool  # rather than the computer
    selected: str
    hint: bool


class Gems(Kind):
    name = "gems"
    title = N_("Gems")
    setup_type = GemsSetup
    score_label = N_("Points")
    modes = MappingProxyType(
        {
            "race": (N_("Race"), N_("The same deal for everyone, on a board each.")),
            "turns": (N_("Together"), N_("One board, in turns, with a score each.")),
        }
    )
    move_for_label = N_("Move for them")
    controls_stay = True
    # For its own templates.
    levels = LEVELS
    gem_name = staticmethod(words.gem_name)
    goal_look = staticmethod(words.goal_look)
    can_challenge = staticmethod(options.can_challenge)

    def read_plan(self, form: forms.Form, way: Mode, shelf: Shelf) -> Plan:
        return options.read_plan(form, way)

    def read_sides(self, form: forms.Form) -> list[Side]:
        return [nth_side(0, () if form.get("who") == "computer" else (OWN_SEAT,))]

    def read_move(self, form: forms.Form) -> Move | None:
        if form.get("move") == "undo":
            return Undo()
        cell = _read_cell(form.get("cell", ""))
        if form.get("selected"):
            selected = _read_cell(form["selected"])
            if are_neighbours(selected, cell):
                return Swap(selected, cell)
        return None

    def backdrop(self, setup: Setup) -> None:
        return None

    def board(self, game: Game, selected: str, hint: bool) -> cells.Cells:
        return cells.lay_out(game, selected, hint)

    def aim(self, plan: Plan) -> str:
        return words.aim(plan)

    def rules(self, plan: Plan) -> list[str]:
        return words.rules(plan)

    def controls(
        self, game: Game, side: Side, may_move: bool, selected: str, hint: bool
    ) -> Dashboard:
        score = game.state.scores().get(side.key, 0)
        return Dashboard(game.id, game.last.number, score, bool(side.seats), selected, hint)

    def describe(self, step: Step, name: Namer) -> str:
        return words.describe(step, name)

    def subject(self, state: State) -> tuple[str, object]:
        assert isinstance(state, GemsState)
        return "m", state.m

    def queries(self, game: Game) -> list[str]:
        return ["len(m)"]

    def insides(self, state: State, before: State | None) -> cells.Insides:
        return cells.compare(state, before or state)

    def by_wave(self, events: Sequence[Event]) -> list[list[Event]]:
        waves: list[list[Event]] = [[]]
        for event in events:
            if isinstance(event, Cleared | Shuffled):
                waves.append([])
            waves[-1].append(event)
        return waves


def _read_cell(text: str) -> Cell:
    if found := re.fullmatch(r"([0-9]{1,2}),([0-9]{1,2})", text):
        return int(found[1]), int(found[2])
    raise forms.malformed()
