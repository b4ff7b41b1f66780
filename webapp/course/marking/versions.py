"""Picks out of a pupil's files those to mark for each exercise, and notes each liberty taken."""

import difflib
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from inspect import getsource

from core import iserps, match3, partides, taulers
from core.marking import handout
from core.marking.exercises import EXERCISES
from webapp.course.lent import lent_source
from webapp.course.marking import documents
from webapp.course.marking.folders import Folder
from webapp.course.marking.notes import Note
from webapp.course.marking.pupils import Homework, MarkedPupil, WorkVersion
from webapp.course.marking.sources import Source, defined_in, imported_by, names_in, source_of
from webapp.web.language import N_

MOST_FILES = 6  # for one exercise
MOST_HELPERS = 8
IN_FOLDER = N_("The modules were found in %(folder)s.")
FOUND_IN = N_("It was found in %(file)s, and not in %(module)s.py.")
NO_BOARD = N_("There is no TaulerSE, so it was marked on the course's.")
BETTER_ON_OURS = N_(
    "It does better on the course's TaulerSE than on the pupil's own, and was marked on that."
)
HANDED_OUT = N_("%(file)s was left out: the sheet hands out a solution under that name.")
SAME_AS_OURS = N_("%(file)s is the same as the course's solution.")
TOO_MANY = N_("These weren't marked: %(files)s. If they are other pupils', give each a folder.")
NEAR_MISS = N_("%(file)s defines %(found)s, and the sheet's name is %(name)s.")


def pupil_of(folder: Folder, modules: Sequence[str]) -> MarkedPupil:
    sources = [source_of(file) for file in folder.files if file.content]
    works = tuple(Homework(module, tuple(_versions(module, sources))) for module in modules)
    notes = [file.problem for file in folder.files if file.problem]
    notes += (note for it in sources if not it.text for note in it.notes)
    if not all(work.versions for work in works):
        notes += documents.notes_on(folder.files, {file for it in works for file in it.files})
    notes += (note for work in works if not work.versions for note in _near_misses(work, sources))
    places = {file.rpartition("/")[0] for work in works for file in work.files} - {""}
    notes += (Note(IN_FOLDER, {"folder": f"{place}/"}) for place in sorted(places))
    return MarkedPupil(folder.name, folder.prefix, works, tuple(notes[:10]))


def _near_misses(work: Homework, sources: list[Source]) -> Iterator[Note]:
    name = work.exercise.name
    for source in sources:
        names = {found.lower(): found for found in names_in(source.text)}
        for near in difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.8):
            yield Note(NEAR_MISS, {"file": source.path, "found": names[near], "name": name})


def _versions(module: str, sources: list[Source]) -> Iterator[WorkVersion]:
    found = _candidates(module, sources)
    handed_out = [it for it in found if module == "partida" and it.stem.startswith("partides")]
    notes = []
    if own := [it for it in found if it not in handed_out]:
        found, notes = own, [Note(HANDED_OUT, {"file": it.path}) for it in handed_out]
    if rest := found[MOST_FILES:]:
        notes.append(Note(TOO_MANY, {"files": ", ".join(it.path for it in rest)[:500]}))
    for source in found[:MOST_FILES]:
        liberties = (*notes, *_liberties(module, source))
        for board, why in _boards(module, source, sources):
            modules = _with_helpers(module, source, board, sources)
            yield WorkVersion(source.path, modules, (*liberties, *why))


def _candidates(module: str, sources: list[Source]) -> list[Source]:
    """Return the files that define the exercise, the likeliest first, without copies."""
    found = [source for source in sources if module in defined_in(source.text)]
    found.sort(key=lambda it: (it.name != f"{module}.py", it.path.count("/"), len(it.path)))
    distinct: dict[str, Source] = {}
    for source in found:
        distinct.setdefault(source.text.strip(), source)
    # A partida.py may have a copy of TaulerSE at its top. That counts only if there is no other.
    meant = [it for it in distinct.values() if _named_for(it) in (module, None)]
    return meant or list(distinct.values())


def _named_for(source: Source) -> str | None:
    """Return the exercise's module that a file is named after, if any.

    The last letter may differ, for tauler.py and partides.py.
    """
    return next((it for it in defined_in(source.text) if source.stem.startswith(it[:-1])), None)


def _liberties(module: str, source: Source) -> Iterator[Note]:
    if source.name not in (f"{module}.py", "partides.py" if module == "partida" else ""):
        yield Note(FOUND_IN, {"file": source.path, "module": module})
    if _gist(source.text) in _our_solutions():
        yield Note(SAME_AS_OURS, {"file": source.path})
    yield from source.notes


@cache
def _our_solutions() -> list[str]:
    return [_gist(getsource(it)) for it in (handout, taulers, iserps, partides, match3)]


def _gist(text: str) -> str:
    return "".join(text.replace("from core.", "from ").split())


def _boards(
    module: str, source: Source, sources: list[Source]
) -> Iterator[tuple[str | None, tuple[Note, ...]]]:
    """Yield the source of each TaulerSE to mark the exercise on, with any notes.

    The pupil's own comes first and then the course's, so that its mistakes cost only once.
    """
    if not EXERCISES[module].needs_taulers:
        yield None, ()
    elif own := _candidates("taulers", [source]) or _candidates("taulers", sources):
        yield own[0].text, ()
        yield lent_source(), (Note(BETTER_ON_OURS),)
    else:
        yield lent_source(), (Note(NO_BOARD),)


def _with_helpers(
    module: str, source: Source, board: str | None, sources: list[Source]
) -> dict[str, str]:
    """Return the modules to load, in order. A pupil's file never hides one of Python's own."""
    by_stem = {it.stem: it for it in reversed(sources)}
    helpers: dict[str, str] = {}
    aliases: dict[str, str] = {}  # other names for the board's module
    wanted = imported_by(f"{board or ''}\n{source.text}")
    for name in wanted:  # which grows, with what the helpers import
        if name in sys.stdlib_module_names or name in (*EXERCISES, "partides", *helpers):
            continue
        other = by_stem.get(name.lower())
        defines = defined_in(other.text) if other else []
        if board is not None and ("taulers" in defines or name.lower().startswith("tauler")):
            aliases[name] = "from taulers import *"
        elif other and not defines and len(helpers) < MOST_HELPERS:
            helpers = {name: other.text} | helpers
            wanted += imported_by(other.text)
    return helpers | ({} if board is None else {"taulers": board}) | aliases | {module: source.text}
