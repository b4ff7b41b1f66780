"""Match-3, as the pages see it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.game import Event, Move, Played, Setup, State
from core.gems.cascade import FROST
from core.gems.events import Cleared, Finale, Shuffled
from core.gems.export import doctest_of
from core.gems.game import GemsSetup, GemsState, Swap, Undo
from core.gems.grid import Cell, are_neighbours, copy_of
from core.lab import Lab
from core.recorder import Calls
from webapp.games.gems import briefing, cells, dashboard, ending, options, race, words, worlds
from webapp.kind import (
    About,
    Explanation,
    Kind,
    Namer,
    Offer,
    Onlooker,
    Player,
    Scene,
    Shelf,
    Subject,
)
from webapp.model import IN_TURNS, RACE, Mode, Plan, Room, Side, Step
from webapp.rooms.looks import nth_side
from webapp.rooms.rounds import OWN_SEAT
from webapp.screens import shared
from webapp.web import forms
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

GemsScene = Scene[GemsSetup, GemsState]


class Gems(Kind[GemsSetup, GemsState]):
    about = About(
        name="gems",
        title=N_("Gems"),
        offers=(
            Offer(RACE, N_("Race"), N_("The same gems, on a board each.")),
            Offer(IN_TURNS, N_("Together"), N_("One board, in turns.")),
        ),
        score_label=N_("Points"),
        move_for_label=N_("Move for them"),
        has_hints=True,
    )

    def plays(self, setup: Setup[State]) -> bool:
        return type(setup) is GemsSetup

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        plan = options.read_plan(form, mode)
        assert isinstance(plan.setup, GemsSetup)
        return replace(plan, setup=replace(plan.setup, plays_on=mode.is_race))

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

    def explain(self, plan: Plan, setup: GemsSetup) -> Explanation:
        rules, summary = tuple(words.rules(plan, setup)), words.summary(plan, setup)
        return Explanation(words.aim(plan, setup), rules, summary)

    def describe(self, step: Step, name: Namer) -> str:
        return words.describe(step, name)

    def shared_parts(self, scene: GemsScene) -> Parts:
        room, level = scene.room, scene.setup.level
        parts = {"board": Part("games/gems/board.html", cells.lay_out(scene))}
        if room.round.over and room.solo:
            parts["ending"] = ending.ending(scene)
        elif room.round.over and level and not room.round.plan.mode.game_each:
            outcome = ending.together(scene.state, level)
            parts["ending"] = shared.ending(room, self.about, outcome, lost=not scene.state.stars)
        if level:
            parts["backdrop"] = Part("games/gems/scenery.html", worlds.look_of(level))
        if level and room.round.over:  # which may be a win, so it isn't "Game over"
            parts["status"] = Part("screens/status.html", shared.Status(briefing.title_of(level)))
        elif prize := scene.state.prize:
            earned = _("Level complete: +%(prize)s points! Play on for fun.", prize=prize)
            parts["status"] = Part("screens/status.html", shared.Status(earned))
        return parts

    def own_parts(self, scene: GemsScene, onlooker: Onlooker) -> Parts:
        level = scene.setup.level
        if onlooker == "projector" and level:
            return {"actions": Part("games/gems/goals.html", dashboard.needed(scene.state))}
        if not isinstance(onlooker, Player):
            return {}
        parts = {"actions": Part("games/gems/dashboard.html", dashboard.dashboard(scene, onlooker))}
        if level and scene.room.solo:
            parts["again"] = ending.onward(scene, level)
        return parts

    def overview(self, room: Room) -> Parts:
        return race.on_the_projector(room, self.about)

    def subject(self, scene: GemsScene, before: GemsState) -> Subject:
        m, frost = scene.state.m, scene.state.frost
        queries, boards = [("len(m)", repr(len(m)))], [("m", cells.compare(m, before.m))]
        if frost is not None and before.frost is not None:
            queries.append((f"len({FROST})", repr(len(frost))))
            boards.append((FROST, cells.compare(frost, before.frost)))
        return Subject(m, tuple(queries), Part("games/gems/object.html", tuple(boards)))

    def waves(self, before: GemsState, played: Played[GemsState]) -> list[Played[GemsState]]:
        """Only whole moves are stored, so a wave is reached by making its calls again."""
        events: list[list[Event]] = [[]]
        for event in played.events:
            if isinstance(event, Cleared | Finale | Shuffled):
                events.append([])
            events[-1].append(event)
        waves, lab, m, frost = [], Lab(), before.m, before.frost
        for its_events, calls in zip(events, played.calls, strict=True):
            m = lab.names["m"] = copy_of(m)
            if frost is not None:
                frost = lab.names[FROST] = copy_of(frost)
            for line in calls:
                lab.run(line)
            state = replace(played.state, m=m, frost=frost)
            waves.append(Played(state, tuple(its_events), (calls,)))
        return waves

    def doctest(self, moves: Sequence[Calls], title: str) -> str:
        return doctest_of(moves, title)


def _read_cell(text: str) -> Cell:
    if found := re.fullmatch(r"([0-9]{1,2}),([0-9]{1,2})", text):
        return int(found[1]), int(found[2])
    raise forms.malformed()
