"""The Python view beside a game, and the screen that looks back through one."""

from dataclasses import replace
from typing import Any, NamedTuple

from webapp.course.python import frames
from webapp.course.python.frames import Frame
from webapp.course.python.prompt import Prompt, Sources, prompt_of, sources_of
from webapp.kind import AnyKind, Scene, Subject, scene_of
from webapp.model import TEACHER, Room
from webapp.screens import shared
from webapp.screens.viewing import Screen, Viewer
from webapp.web.painter import Part


class Panel(NamedTuple):
    prompt: Prompt
    insides: Part
    sources: Sources | None
    demo: Part | None
    links: bool  # to look back, from the step that these name
    room_id: str
    game_id: str
    step: int


class Stepper(NamedTuple):
    game_id: str
    step: int
    last: int
    wave: int
    waves: int
    place: str
    # Where each button leads.
    previous_move: str
    back: str
    forward: str
    next_move: str


def live_panel(kind: AnyKind, scene: Scene[Any, Any], viewer: Viewer) -> Part:
    frame = frames.whole(scene.game, scene.game.last.number)
    subject = kind.subject(scene, frame.before)
    if subject.secret:
        return Part("course/python/hidden.html")
    return _panel(scene.room, frame, subject, viewer)


def looking_back(kind: AnyKind, room: Room, frame: Frame, viewer: Viewer, came_from: str) -> Screen:
    """It only reads, so no player notices it."""
    game, number = frame.game, frame.game.last.number
    first_wave = _first_new_wave(frame, came_from)
    events = () if first_wave is None else frames.events_of(kind, frame, first_wave)
    scene = replace(scene_of(room, game), events=events)
    drawn = kind.shared_parts(scene)
    leads = frame.previous_move, frame.back, frame.forward, frame.next_move
    stepper = Stepper(game.id, number, frame.last, frame.wave, frame.waves, frame.place, *leads)
    parts = {
        "log": shared.log(room, game, kind),
        **{slot: drawn[slot] for slot in ("backdrop", "board") if slot in drawn},
        "python": _panel(room, frame, kind.subject(scene, frame.before), viewer),
        "actions": Part("course/python/stepper.html", stepper),
    }
    since = number if first_wave is None else number - 1
    classes = " ".join(["steps", kind.about.name, *kind.about.classes])
    return Screen(classes, 0, parts, game.id, number, since=since, live=False)


def _first_new_wave(frame: Frame, came_from: str) -> int | None:
    """Only what lies between the last frame and this one is animated, and only forwards."""
    number = frame.game.last.number
    earlier_step, _, earlier_wave = came_from.partition(".")
    if earlier_step == str(number) and earlier_wave in map(str, range(frame.wave)):
        return int(earlier_wave) + 1
    if number and came_from == f"{number - 1}.{len(frame.game.steps[-2].calls) - 1}":
        return 0
    return None


def _panel(room: Room, frame: Frame, subject: Subject, viewer: Viewer) -> Part:
    """The source is the answer to a graded exercise, so only the teacher's part holds it."""
    game, prompt = frame.game, prompt_of(frame, subject)
    teacher = viewer.person == TEACHER and viewer.view != "watch"
    demo = viewer.view == "play" and room.is_demo_of(viewer.person) and not game.turns.over
    panel = Panel(
        prompt,
        subject.insides,
        sources=sources_of(prompt, subject) if teacher else None,
        demo=subject.demo if demo else None,
        links=viewer.view in ("play", "projector"),
        room_id=room.id,
        game_id=game.id,
        step=game.last.number,
    )
    return Part("course/python/panel.html", panel)
