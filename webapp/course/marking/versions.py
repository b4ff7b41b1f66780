"""Picks out of a pupil's files those to mark for each exercise, and notes each liberty taken."""

import difflib
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from inspect import getsource
from itertools import product

from core import iserps, match3, partides, taulers
from core.marking.exercise import Exercise
from core.marking.reading import imported_by
from webapp.course import catalogue
from webapp.course.catalogue import lent_source
from webapp.course.marking import documents
from webapp.course.marking.folders import Folder
from webapp.course.marking.notes import Note
from webapp.course.marking.online_text import has_lost_its_indentation
from webapp.course.marking.pupils import Homework, MarkedPupil, WorkVersion
from webapp.course.marking.sources import Source, names_in, source_of
from webapp.course.marking.syntax import error_in
from webapp.web.language import N_

MOST_FILES = 6  # for one exercise
MOST_HELPERS = 20
IN_FOLDER = N_("The modules were found in %(folder)s.")
FOUND_IN = N_("It was found in %(file)s, and not in %(module)s.py.")
NO_BOARD = N_("There is no TaulerSE, so it was marked on the course's.")
BETTER_ON_OURS = N_(
    "It does better on the course's TaulerSE than on the pupil's own, and was marked on that."
)
HANDED_OUT = N_("%(file)s was left out: the sheet hands out a solution under that name.")
SAME_AS_OURS = N_("%(file)s is the same as the course's solution.")
TOO_MANY = N_("These weren't marked: %(files)s. If they are other pupils', give each a folder.")
FLATTENED = N_(
    "The code in %(file)s lost its indentation when it was pasted into Moodle. Ask for the file."
)
NEAR_MISS = N_("%(file)s defines %(found)s, and the sheet's name is %(name)s.")


def pupil_of(folder: Folder, exercises: Sequence[Exercise]) -> MarkedPupil:
    sources = [source_of(file) for file in folder.files if file.content]
    works = tuple(
        Homework(it, tuple(_versions(it, sources, exercises, folder.places.get(it.key))))
        for it in exercises
    )
    notes = [file.problem for file in folder.files if file.problem]
    notes += (note for it in sources if not it.text for note in it.notes)
    flat = (it for it in sources if it.is_online_text and has_lost_its_indentation(it.text))
    notes += (Note(FLATTENED, {"file": it.name}) for it in flat)
    if not all(work.versions for work in works):
        notes += documents.notes_on(folder.files, {file for it in works for file in it.files})
    notes += (note for it in exercises for note in _near_misses(it, sources))
    places = {file.rpartition("/")[0] for work in works for file in work.files} - {""}
    notes += (
        Note(IN_FOLDER, {"folder": f"{place}/"}) for place in sorted(places) if not folder.places
    )
    return MarkedPupil(folder.name, folder.prefix, works, tuple(notes[:10]), seat=folder.seat)


def teacher_of(exercise: Exercise) -> MarkedPupil:
    """Return an exercise's own solution as work to mark, with no check hidden."""
    file, built_in = f"{exercise.module}.py", catalogue.built_in().values()
    below = {it.module: it.solution for it in built_in if it.module in exercise.settings.builds_on}
    sources = below | dict(exercise.given) | {exercise.module: exercise.solution}
    sessions = tuple(
        session._replace(checks=tuple(replace(it, is_hidden=False) for it in session.checks))
        for session in exercise.sessions
    )
    work = Homework(replace(exercise, sessions=sessions, secret=()), (WorkVersion(file, sources),))
    return MarkedPupil(file, "", (work,))


def _near_misses(exercise: Exercise, sources: list[Source]) -> Iterator[Note]:
    defined = names_in("\n".join(source.text for source in sources))
    for name, source in product([it for it in exercise.defines if it not in defined], sources):
        names = {found.lower(): found for found in names_in(source.text) - {*exercise.defines}}
        for near in difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.8):
            yield Note(NEAR_MISS, {"file": source.path, "found": names[near], "name": name})


def _versions(
    exercise: Exercise, sources: list[Source], among: Sequence[Exercise], place: str | None
) -> Iterator[WorkVersion]:
    """Yield each way to mark an exercise. A room's work has its `place`, and needs no search."""
    at_its_place = [it for it in sources if it.path == place and it.text.strip()]
    found, notes = at_its_place if place else _candidates(exercise, sources, among), []
    handed_out = [it for it in found if _is_handed_out(exercise, it)]
    if own := [it for it in found if it not in handed_out]:
        found, notes = own, [Note(HANDED_OUT, {"file": it.path}) for it in handed_out]
    if rest := found[MOST_FILES:]:
        notes.append(Note(TOO_MANY, {"files": ", ".join(it.path for it in rest)[:500]}))
    for source in found[:MOST_FILES]:
        liberties = (*notes, *_liberties(exercise, source))
        for board, why in _boards(exercise, source, sources):
            modules = _with_helpers(exercise, source, board, sources)
            yield WorkVersion(source.path, modules, (*liberties, *why))


def _is_handed_out(exercise: Exercise, source: Source) -> bool:
    """Say whether a file is named after a given module, as the sheet's `partides.py` is."""
    names = [it for it in (exercise.module, *exercise.given) if source.stem.startswith(it)]
    return max(names, key=len, default="") in exercise.given


def _candidates(
    exercise: Exercise, sources: list[Source], among: Sequence[Exercise] = ()
) -> list[Source]:
    """Return the files that may be the exercise, the likeliest first, without copies."""
    others = [it for it in (*among, *catalogue.of_the_course()) if it.module != exercise.module]
    found = [source for source in sources if source.has(exercise)]
    if not found and not exercise.defines:  # a program under another name may be any that is left
        found = [it for it in sources if it.is_a_script and not any(map(it.has, others))]
    file = f"{exercise.module}.py"
    found.sort(key=lambda it: (it.name != file, it.path.count("/"), len(it.path)))
    distinct: dict[str, Source] = {}
    for source in found:
        distinct.setdefault(source.text.strip(), source)
    # A partida.py may have a copy of TaulerSE at its top. That counts only if there is no other.
    meant = [
        source
        for source in distinct.values()
        if _is_named_for(exercise, source) or not any(_is_named_for(it, source) for it in others)
    ]
    return meant or list(distinct.values())


def _is_named_for(exercise: Exercise, source: Source) -> bool:
    """Say whether a file has an exercise, and its name. The last letter may differ: tauler.py."""
    return source.has(exercise) and source.stem.startswith(exercise.module.lower()[:-1])


def _liberties(exercise: Exercise, source: Source) -> Iterator[Note]:
    names = [f"{name}.py" for name in (exercise.module, *exercise.given)]
    if not (source.name in names or source.is_online_text):
        yield Note(FOUND_IN, {"file": source.path, "module": exercise.module})
    if _gist(source.text) in _our_solutions():
        yield Note(SAME_AS_OURS, {"file": source.path})
    yield from source.notes


@cache
def _our_solutions() -> list[str]:
    games = map(getsource, (taulers, iserps, partides, match3))
    return [_gist(it) for it in (*games, *(it.solution for it in catalogue.of_the_course()))]


def _gist(text: str) -> str:
    return "".join(text.replace("from core.", "from ").split())


def _boards(
    exercise: Exercise, source: Source, sources: list[Source]
) -> Iterator[tuple[str | None, tuple[Note, ...]]]:
    """Yield the source of each TaulerSE to mark the exercise on, with any notes.

    The pupil's own comes first and then the course's, so that its mistakes cost only once.
    """
    board = catalogue.built_in()["taulers"]
    if not exercise.needs_taulers:
        yield None, ()
    elif own := _candidates(board, [source]) or _candidates(board, sources):
        yield own[0].text, ()
        yield lent_source(), (Note(BETTER_ON_OURS),)
    else:
        yield lent_source(), (Note(NO_BOARD),)


def _with_helpers(
    exercise: Exercise, source: Source, board: str | None, sources: list[Source]
) -> dict[str, str]:
    """Return the modules that a file needs, and then itself. None hides one of Python's own."""
    folder = source.path.removesuffix(source.name)
    by_fitness = sorted(sources, key=lambda it: (not it.is_a_script, it.path != folder + it.name))
    by_stem = {it.stem: it for it in reversed(by_fitness)}
    modules = ({} if board is None else {"taulers": board}) | dict(exercise.given)
    helpers: dict[str, str] = {}
    wanted = [*exercise.imports, *imported_by("\n".join([*modules.values(), source.text]))]
    for name in wanted:  # which grows, with what the helpers import
        if name in sys.stdlib_module_names or name in (exercise.module, *modules, *helpers):
            continue
        other = by_stem.get(name.lower())
        is_a_board = name.lower().startswith("tauler") or (
            other and "TaulerSE" in names_in(other.text)
        )
        if board is not None and is_a_board and (not other or error_in(other.text)):
            helpers[name] = "from taulers import *"
        elif other and len(helpers) < MOST_HELPERS:
            helpers[name] = other.text
            wanted += imported_by(other.text)
    return helpers | modules | {exercise.module: source.text}
