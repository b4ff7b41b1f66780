"""Changing an exercise, adding checks to it, and saving it once its solution has earned 10."""

import json

import pytest

from tests.webapp.course.authoring.authors import (
    CLASS,
    FUNCTION,
    PROGRAM,
    Editor,
    doctest_in,
    drop,
    saved,
)
from tests.webapp.course.workshop.pupils import person_of
from tests.webapp.visitors import text_of
from webapp.course import catalogue
from webapp.store import exercises as store

SAYS = {
    "diu.py": "class Cosa:\n    pass\n\ndef diu(text):\n    print(text)\n\n"
    "def falla(text):\n    raise ValueError(text)\n\ndef invers(n):\n    return 1 / n\n"
}
AWKWARD = [
    *("a\n\nb\n", "\n  \na", ">>> 1 + 1\n3", "a\n  >>> b", "... i més", "a\tb", "  a\n b ", "a\rb"),
    *(
        "<BLANKLINE>\n",
        "Traceback (most recent call last):\nA: b",
        "# doctest: +SKIP",
        "<b>&amp;\"'",
    ),
]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"doble.py": "def doble(n):\n    return 8\n"}, "doble('Secret') (hidden)"),
        ({"doble.py": FUNCTION["doble.py"] + "print(doble(1))"}, "from doble import doble"),
        (
            {"doble.py": "def doble(n:\n"},
            "Python can't read doble.py, at line 1: '(' was never closed",
        ),
        ({"doble.py": "import numpy"}, "doble.py imports numpy"),
        ({"tests-doble.txt": "Ep\n>>>doble(4)\n"}, "can't be read as a doctest, at line 2"),
        ({"tests-doble.txt": ">>> import doble\n"}, "any code would get 10"),
        ({"altre.py": FUNCTION["doble.py"]}, "altre.py is another solution"),
        ({"model.py": "def model(n):\n    return 2 * n\n"}, "Nothing imports model.py"),
        ({"starter.py": FUNCTION["doble.py"] + "\n"}, "starter.py is the same as the solution"),
        (
            {"doble.py": "def doble(n):\n    while n: pass", "exercise.toml": "lines = 1000"},
            "may run 1000 lines. To allow the most, put lines = 50000000 under Settings",
        ),
        ({"exercise.toml": "#" * 6000}, "exercise.toml is too long"),
        ({"exercise.toml": "module = "}, "exercise.toml can't be read"),
    ],
)
def test_a_change_that_does_not_earn_10_is_explained_and_stays_a_draft(owner, rooms, change, why):
    editor = saved(owner, FUNCTION)
    before = editor.files
    editor.change(change)
    assert why in editor.save()
    assert catalogue.find(rooms.db, editor.key).files == before
    assert all(text in owner.read(editor.address) for text in change.values())
    owner.post(f"{editor.address}/discard")
    assert editor.files == before


def test_a_run_saves_only_the_files_that_it_ran(owner):
    [editor] = drop(owner, CLASS)
    ran = editor.run()
    editor.change({"pila.py": "class Pila: pass"})
    assert "The files changed" in text_of(owner.post(f"{editor.address}/results", ran))
    assert not editor.stored.is_saved


@pytest.mark.parametrize(("prefer", "chosen"), [("this", "# Two"), ("other", "# One")])
def test_of_two_tabs_neither_loses_what_was_typed(owner, rooms, prefer, chosen):
    [first] = drop(owner, CLASS)
    second = Editor(owner, first.key)
    first.change({"task.md": "# One"})
    assert second.change({"task.md": "# Two"}).status_code == 409
    second.change({"task.md": "# Two"}, prefer=prefer, edit="none")
    assert first.files["task.md"] == chosen
    tasks = sorted(it.files["task.md"][:5] for it in store.of(rooms.db, person_of(owner)))
    assert tasks == ["# One", "# Two"]


@pytest.mark.parametrize("name", ["../a.py", "a\\b.py", "run.exe", "C:a.py", "a\n.py"])
def test_a_file_has_a_name_that_is_safe_in_a_zip(owner, name):
    [editor] = drop(owner, CLASS)
    assert editor.change({name: ""}).status_code == 400


def test_the_teacher_can_change_which_module_pupils_write(owner, rooms):
    base = {"base.py": "def dos():\n    return 2\n"}
    editor = saved(owner, FUNCTION | base | {"doble.py": "import base\n" + FUNCTION["doble.py"]})
    editor.change(edit="write", file="base.py")
    editor.save()
    exercise = catalogue.find(rooms.db, editor.key)
    assert (exercise.module, [*exercise.given]) == ("base", ["doble"])


@pytest.mark.exhaustive
def test_whatever_a_line_gives_is_kept_as_a_check_that_doctest_passes_too(owner, tmp_path):
    [editor] = drop(owner, SAYS)
    lines = [f"{function}({text!r})" for text in AWKWARD for function in ("diu", "falla")]
    lines += ["Cosa()", "diu(f'>>> {Cosa()}')", "invers(0)", "for n in 1, 2:\n\n\tdiu(n)"]
    for line in lines:
        editor.keep(line, name=">>> A title\n>>> 1")
    assert f"Checks: {len(lines)} for pupils" in editor.save()
    assert doctest_in(tmp_path, editor.files) == ""
    wrong = SAYS["diu.py"].replace("print(text)", "print(text, 1)").replace("Value", "Key")
    report = doctest_in(tmp_path, editor.files | {"diu.py": wrong})
    assert report.count("Failed example") == len(lines) - 2


def test_a_kept_check_is_listed_under_its_method_and_may_be_hidden(owner, rooms):
    editor = saved(owner, CLASS)
    editor.keep(">>> p = Pila()\n>>> p.posa(3)\n>>> p.treu()", name="Torna el darrer")
    editor.keep("Pila().treu()", hidden="on")
    editor.save()
    *_others, shown, hidden = catalogue.find(rooms.db, editor.key).checks
    assert (shown.part, shown.title, shown.is_hidden) == ("treu", {"": "Torna el darrer"}, False)
    assert (hidden.examples[-1].raises, hidden.is_hidden) == ("IndexError: és buida\n", True)


def test_a_kept_check_joins_those_in_the_docstrings(owner):
    editor = saved(
        owner, {"u.py": 'def u():\n    """\n    >>> u()\n    1\n    """\n    return 1\n'}
    )
    editor.keep("u() + u()")
    assert "Checks: 2 for pupils" in editor.save()


def test_a_programs_run_is_kept_without_its_prompts(owner):
    [editor] = drop(owner, PROGRAM)
    assert "Nom? Pau\nAnys? 9\nPau en farà 10" in editor.try_out("Pau\n9", "program")
    editor.keep("Pau\r\n9", "program")
    editor.keep("Ona\n0", "program", hidden="on")
    assert (editor.files["2.in"], editor.files["2.out"]) == ("Pau\n9\n", "Pau en farà 10\n")
    assert "Checks: 2 for pupils, and 1 hidden" in editor.save()


@pytest.mark.parametrize(
    ("files", "tried", "why"),
    [
        (CLASS, "p = Pila()", "It shows nothing"),
        (CLASS, "Pilla()", "NameError"),
        (CLASS, "Pila(", "read what you typed"),
        (CLASS, "{'a', 'b'}", "A set has no fixed order"),
        (CLASS, "print('a' * 30_000)", "too much"),
        (PROGRAM, "Pau", "asks for more"),
    ],
)
def test_what_would_be_an_unfair_check_cannot_be_kept(owner, files, tried, why):
    [editor] = drop(owner, files)
    page = editor.try_out(tried, "program" if files is PROGRAM else "lines")
    assert why in page
    assert "keep-check" not in page


def test_files_that_are_not_texts_are_refused(owner):
    [editor] = drop(owner, CLASS)
    for files in [], {"a.py": 1}:
        assert owner.post(editor.address, files=json.dumps(files)).status_code == 400
