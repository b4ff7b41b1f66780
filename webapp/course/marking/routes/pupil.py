"""One pupil's page, where the teacher reads their code, changes marks and writes a comment."""

import re
from dataclasses import replace

from flask import flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.course.catalogue import lent_source
from webapp.course.marking.jobs import modules_of
from webapp.course.marking.pupils import Homework, MarkedPupil, WorkVersion
from webapp.course.marking.remarks import written
from webapp.course.marking.routes.marks import mark_again
from webapp.course.marking.routes.own import (
    PUPIL,
    bp,
    change_pupil,
    is_lent_the_board,
    own_marking,
    pupil_in,
)
from webapp.course.workshop import findings, runtime
from webapp.server import slow
from webapp.store import markings as store
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.colouring import coloured
from webapp.web.language import _, explain
from webapp.web.replies import go_to

LONGEST_COMMENT = 10_000  # characters
MARK = r" *(10([.,']0{0,2})?|0?[0-9]([.,'][0-9]{0,2})?)? *"  # the browser uses it too


@bp.get(PUPIL)
def pupil(marking_id: str, number: int, refused: dict[str, str] | None = None) -> str:
    """Show the page. `refused` says what was wrong with each field that wasn't saved."""
    marking = own_marking(marking_id)
    return slow.run(
        render_template,
        "course/marking/pupil.html",
        marking=marking,
        number=number,
        pupil=pupil_in(marking, number),
        has_next=store.pupil(rooms().db, marking_id, number + 1) is not None,
        refused=refused or {},
        pattern=MARK,
        coloured=coloured,
        findings=findings,
        modules_of=modules_of if is_lent_the_board() else _without_the_lent_board,
        kit=runtime.kit(),
    )


@bp.post(PUPIL)
def change(marking_id: str, number: int) -> ResponseReturnValue:
    """Save the form, and go where its button says."""
    changed, refused = _save(marking_id, number)
    if refused:
        return pupil(marking_id, number, refused), 422
    match request.form.get("then"):
        case "marks" | "again" as then:
            if then == "again":
                mark_again(own_marking(marking_id), {number: changed})
            return go_to(url_for(".page", marking_id=marking_id, _anchor=f"pupil-{number}"))
        case "next":
            return go_to(url_for(".pupil", marking_id=marking_id, number=number + 1))
    flash(_("Saved"))
    return go_to(url_for(".pupil", marking_id=marking_id, number=number))


@bp.post(f"{PUPIL}/typed")
def typed(marking_id: str, number: int) -> ResponseReturnValue:
    """Save the fields that are being typed, and give the marks as they now are."""
    changed, refused = _save(marking_id, number)
    if refused:
        return render_template("course/marking/refused.html", refused=refused), 422
    return {work.exercise.key: written(work.mark) for work in changed.works}


def _without_the_lent_board(work: Homework, version: WorkVersion) -> dict[str, object]:
    sources = {name: it for name, it in version.sources.items() if it != lent_source()}
    return modules_of(work, replace(version, sources=sources))


def _save(marking_id: str, number: int) -> tuple[MarkedPupil, dict[str, str]]:
    """Save every field that is sound, and say what is wrong with each of the others."""
    # A field that the teacher hasn't touched must not undo what another tab has saved.
    form = request.form
    edited = {name: text for name, text in form.items() if text != form.get(f"was-{name}")}
    refused = {}

    def with_each_field(marked: MarkedPupil) -> MarkedPupil:
        for name in edited:
            try:
                marked = _with_field(marked, name, edited)
            except Refused as refusal:
                refused[name] = explain(refusal)
        return marked

    return change_pupil(own_marking(marking_id), number, with_each_field), refused


def _with_field(marked: MarkedPupil, name: str, form: forms.Form) -> MarkedPupil:
    def changed(work: Homework) -> Homework:
        if name == f"file-{work.exercise.key}":
            return replace(work, chosen_file=forms.choice(form, name, work.files))
        if name == f"mark-{work.exercise.key}":
            return replace(work, given_mark=_read_mark(form[name]))
        return work

    if name == "comment":
        return replace(marked, comment=_read_comment(form[name]))
    return replace(marked, works=tuple(map(changed, marked.works)))


def _read_mark(text: str) -> float | None:
    """
    >>> _read_mark(" 7,25"), _read_mark("7,"), _read_mark("")
    (7.25, 7.0, None)
    """
    if len(text) > 100 or not re.fullmatch(MARK, text):
        raise Refused("A mark is a number from 0 to 10, with two decimals at most.")
    return float(re.sub("[,']", ".", text)) if text.strip() else None


def _read_comment(text: str) -> str:
    comment = "\n".join(text.expandtabs(4).splitlines()).strip()
    if len(comment) > LONGEST_COMMENT:
        raise Refused("A comment can have up to %(most)s characters.", most=LONGEST_COMMENT)
    return comment
