"""The editor of an exercise. It keeps a draft, which pupils get once its solution has earned 10."""

import json
from collections.abc import Mapping
from functools import partial

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.marking import marks
from core.marking.exercise import Exercise, Files
from core.marking.reading import MOST_LINES, modules_in
from webapp.course.authoring import edits, files, library, panels, proving, renaming, trying
from webapp.course.marking.files import MB
from webapp.course.workshop import copies, findings, reports, runtime
from webapp.server import slow
from webapp.store import exercises as store
from webapp.store.database import digest
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.language import _
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("authoring", __name__, url_prefix="/exercises")


@bp.context_processor
def _names() -> dict[str, object]:
    return {"panels": panels, "names_in": renaming.names_in, "MOST_LINES": MOST_LINES}


@bp.url_value_preprocessor
def _allow_large_requests(endpoint: str | None, values: object) -> None:
    request.max_content_length = request.max_form_memory_size = 6 * MB


@bp.get("/<key>")
def editor(key: str) -> str:
    return render_template(
        "course/authoring/page.html",
        authored=library.own(key),
        seal=list(copies.key_of(current_person())),
        kit=runtime.kit(),
    )


@bp.post("/<key>")
def change(key: str) -> ResponseReturnValue:
    """Keep what is in the editor, along with any edit that a button asks for.

    If another tab has changed the draft since, the author is asked. Whichever files they don't go
    on with become an exercise of their own.
    """
    db, form, stamp = rooms().db, request.form, request.form.get("stamp", "")[:32]
    typed = _typed()
    latest = slow.run(_edited, typed) if "edit" in form else typed
    with db.transaction():
        stored = library.own(key)
        if stored.stamp not in form.getlist("over") and stored.files != typed:
            if "prefer" not in form:
                return {"html": _tabs(stored._replace(files=typed))}, 409
            mine = forms.choice(form, "prefer", ("this", "other")) == "this"
            latest, spare = (typed, stored.files) if mine else (stored.files, typed)
            library.add(edits.retitled(spare, _("from another tab")))
        store.change(db, current_person(), key, library.checked(latest), stamp)
    now = library.own(key)
    return {
        "title": panels.title_of(latest),
        "has_changes": now.has_changes,
        "changed": [name for name in latest if latest[name] != typed.get(name)],
        "html": "edit" in form and _tabs(now),
        "notice": "old" in form and _after_renaming(latest, form["old"].strip()),
    }


@bp.post("/<key>/discard")
def discard(key: str) -> ResponseReturnValue:
    store.discard_changes(rooms().db, library.own(key).key, stamp="discarded")
    flash(_("You are back at the saved version."))
    return go_to(url_for(".editor", key=key))


@bp.post("/<key>/job")
def job(key: str) -> dict[str, object]:
    """Give the runner's job for the whole exercise, or for what is to be tried on its solution."""
    texts = library.own(key).files
    below = proving.below(rooms(), current_person(), texts)
    exercise = _to_try(texts, below) if "tried" in request.form else _to_save(texts, key)
    return {"job": proving.job_of(exercise, below), "of": _version(texts)}


@bp.post("/<key>/results")
def results(key: str) -> str:
    """Judge the solution's run and, if it has earned 10, save the exercise."""
    exercise = _to_save(_as_it_was_run(key), key)
    run = marks.judge(exercise, reports.answer())
    mark = marks.mark(exercise.checks, run.passed)
    if mark == 10:
        store.save(rooms().db, key, exercise.files)
    return render_template(
        "course/authoring/results.html",
        exercise=exercise,
        mark=mark,
        failed=[it for it in marks.verdicts(exercise, run) if it.failure],
        error=run.fault and _solution(exercise).error(run.fault),
        finding_of=partial(findings.finding_of, exercise, source=exercise.solution),
    )


@bp.post("/<key>/tried")
def tried(key: str) -> str:
    texts = _as_it_was_run(key)
    exercise = _to_try(texts, proving.below(rooms(), current_person(), texts))
    came = slow.run(trying.tried, exercise, reports.answer())
    return render_template(
        "course/authoring/tried.html",
        exercise=exercise,
        came=came,
        trial=exercise.checks[0].examples[0].trial,
        error=came.fault and _solution(exercise).error(came.fault),
    )


def _tabs(authored: store.Authored) -> str:
    return render_template("course/authoring/files.html", authored=authored)


def _after_renaming(texts: Files, old: str) -> str:
    if left := ", ".join(renaming.left_in(texts, old)):
        return _(
            "“%(name)s” is still in the sentences of %(files)s. Read them.", name=old, files=left
        )
    return _("The name has been changed in every file.")


def _typed() -> Files:
    try:
        match json.loads(request.form["files"]):
            case dict(texts) if all(isinstance(it, str) for it in texts.values()):
                return library.checked({name: files.as_text(it) for name, it in texts.items()})
    except (ValueError, RecursionError):
        pass
    raise forms.malformed()


def _edited(texts: Files) -> Files:
    form: Mapping[str, str] = {name: files.as_text(it) for name, it in request.form.items()}
    file, name, is_hidden = form.get("file", ""), form.get("name", ""), "hidden" in form
    module, kept = file.removesuffix(".py"), form.get("kept", "")
    match form["edit"]:
        case "check":
            return edits.with_a_check(texts, kept, form.get("part", ""), name, is_hidden)
        case "run":
            return edits.with_a_run(texts, form.get("typed", ""), kept, is_hidden)
        case "none":  # but the tabs are drawn again
            return dict(texts)
        case "tests" | "hidden" as kind:
            return edits.with_a_check(texts, "", "", "", is_hidden=kind == "hidden")
        case "starter":
            return edits.with_a_starter(texts)
        case "module":
            return edits.with_a_module(texts, name)
        case "upload":
            return {**texts, **files.files_in(files.uploaded(request.files.getlist("upload")))}
        case "remove":
            return edits.without(texts, file, f"{file}.in", f"{file}.out")
        case "rename" if module in modules_in(texts):
            return renaming.module_renamed(texts, module, name)
        case "replace":
            return renaming.name_renamed(texts, form.get("old", "").strip(), name.strip())
        case "write" if module in modules_in(texts):
            return edits.with_settings(texts, module=module)
        case "name":
            return edits.with_settings(texts, name=" ".join(name.split())[:40])
    raise forms.malformed()


def _to_save(texts: Files, key: str) -> Exercise:
    return slow.run(proving.fit_to_set, texts, key)


def _to_try(texts: Files, below: Files) -> Exercise:
    text = files.as_text(request.form.get("tried", ""))[: reports.LONGEST_SOURCE]
    return slow.run(trying.to_try, texts, text, request.form.get("how") == "program", below)


def _as_it_was_run(key: str) -> Files:
    texts = library.own(key).files
    if request.form.get("of") != _version(texts):
        raise Refused("The files changed while the solution was running. Try again.")
    return texts


def _version(texts: Files) -> str:
    return digest(json.dumps(dict(texts)))


def _solution(exercise: Exercise) -> findings.Code:
    return findings.Code(exercise.module, exercise.solution)
