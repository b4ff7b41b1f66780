"""Picks out of a pupil's files those to mark for each exercise, and notes each liberty taken."""

import sys
from collections.abc import Iterator, Sequence

from core.marking.exercises import EXERCISES
from webapp.course.check.folders import Folder
from webapp.course.check.notes import Note
from webapp.course.check.pupils import Pupil, Version, Work
from webapp.course.check.sources import Source, defined_in, imported_by, source_of
from webapp.course.lent import lent_source
from webapp.web.language import N_

MOST_FILES = 3  # for one exercise
MOST_HELPERS = 8
FOUND_IN = N_("It was found in %(file)s, and not in %(module)s.py.")
NO_BOARD = N_("There is no TaulerSE, so it was marked on the course's.")
BETTER_ON_OURS = N_(
    "It does better on the course's TaulerSE than on the pupil's own, and was marked on that."
)
HANDED_OUT = N_("%(file)s was left out: the sheet hands out a solution under that name.")
SAME_AS_OURS = N_("%(file)s is the same as the course's solution.")
TOO_MANY = N_("%(count)s different files define it, and only the likeliest %(most)s were marked.")


def pupil_of(folder: Folder, modules: Sequence[str]) -> Pupil:
    sources = [source_of(file) for file in folder.files if file.content]
    problems = [file.problem for file in folder.files if file.problem]
    problems += (note for it in sources if not it.text for note in it.notes)
    works = (Work(module, tuple(_versions(module, sources))) for module in modules)
    return Pupil(folder.name, folder.prefix, tuple(works), tuple(problems[:10]))


def _versions(module: str, sources: list[Source]) -> Iterator[Version]:
    found, notes = _candidates(module, sources), []
    if module == "partida" and any(it.stem.lower() != "partides" for it in found):
        notes = [
            Note(HANDED_OUT, {"file": it.path}) for it in found if it.stem.lower() == "partides"
        ]
        found = [it for it in found if it.stem.lower() != "partides"]
    if found[MOST_FILES:]:
        notes.append(Note(TOO_MANY, {"count": str(len(found)), "most": str(MOST_FILES)}))
    for source in found[:MOST_FILES]:
        own = (*notes, *_liberties(module, source))
        for board, why in _boards(module, source, sources):
            modules = _with_helpers(module, source, board, sources)
            yield Version(source.path, modules, (*own, *why))


def _candidates(module: str, sources: list[Source]) -> list[Source]:
    """Those that define the exercise, the likeliest first, without copies."""
    found = [source for source in sources if module in defined_in(source.text)]
    found.sort(key=lambda it: (it.name != f"{module}.py", it.path.count("/"), len(it.path)))
    distinct: dict[str, Source] = {}
    for source in found:
        distinct.setdefault(source.text.strip(), source)
    # A file that holds everything is second to one that is named for the exercise.
    named = [it for it in distinct.values() if it.stem.lower().startswith(module[:6])]
    others = [it for it in distinct.values() if it not in named and not _is_for_another(it, module)]
    return named + others or list(distinct.values())


def _is_for_another(source: Source, module: str) -> bool:
    """Such as a partida.py with a copy of TaulerSE at its top."""
    return any(
        source.stem.lower().startswith(it[:6]) for it in defined_in(source.text) if it != module
    )


def _liberties(module: str, source: Source) -> Iterator[Note]:
    if source.path not in (f"{module}.py", "partides.py" if module == "partida" else ""):
        yield Note(FOUND_IN, {"file": source.path, "module": module})
    if source.text.split() == lent_source().split():
        yield Note(SAME_AS_OURS, {"file": source.path})
    yield from source.notes


def _boards(
    module: str, source: Source, sources: list[Source]
) -> Iterator[tuple[str | None, tuple[Note, ...]]]:
    """The pupil's own TaulerSE, and then the course's, so that its mistakes cost only once."""
    if not EXERCISES[module].needs_taulers:
        yield None, ()
    elif "taulers" in defined_in(source.text):  # all in one file
        yield source.text, ()
    elif own := _candidates("taulers", sources):
        yield own[0].text, ()
        yield lent_source(), (Note(BETTER_ON_OURS),)
    else:
        yield lent_source(), (Note(NO_BOARD),)


def _with_helpers(
    module: str, source: Source, board: str | None, sources: list[Source]
) -> dict[str, str]:
    """The modules to load, in order. A file of the pupil's never hides one of Python's own."""
    by_stem = {it.stem.lower(): it for it in reversed(sources)}
    modules = {} if board is None else {"taulers": board}
    helpers: dict[str, str] = {}
    aliases: dict[str, str] = {}
    for name in imported_by(f"{board or ''}\n{source.text}")[: MOST_HELPERS * 4]:
        other = by_stem.get(name.lower())
        if name in sys.stdlib_module_names or name in (*EXERCISES, "partides"):
            continue
        defines = defined_in(other.text) if other else []
        if board is not None and ("taulers" in defines or name.lower().startswith("tauler")):
            aliases[name] = "from taulers import *"
        elif other and not defines and len(helpers) < MOST_HELPERS:
            helpers[name] = other.text
    return helpers | modules | aliases | {module: source.text}
