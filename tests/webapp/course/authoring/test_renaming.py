"""Last year's exercise becomes this year's exam, under other names."""

import pytest

from tests.webapp.course.authoring.authors import CLASS, FUNCTION, Editor, drop, keys_in
from tests.webapp.visitors import text_of
from webapp.course import catalogue


def rename(editor, old, new):
    return editor.change(edit="replace", old=old, name=new)


def test_a_copy_with_its_class_and_a_method_renamed_still_earns_10(teacher, rooms):
    editor = Editor(teacher, *keys_in(teacher.post("/exercises/copies", of="match3")))
    for old, new in ("Match3", "Joies"), ("es_interior", "és_dins"):
        assert "in every file" in rename(editor, old, new).json["notice"]
        assert not any(old in text for text in editor.files.values())
    assert 'data-mark="10"' in editor.save()
    exercise = catalogue.find(rooms.db, editor.key)
    assert (exercise.name, exercise.defines) == ("Joies", ("Joies",))
    assert "és_dins" in exercise.parts


def test_a_name_that_is_also_a_word_stays_in_the_prose_and_the_author_is_told(owner):
    [editor] = drop(owner, CLASS)
    assert "the sentences of tests-pila.txt" in rename(editor, "treu", "pren").json["notice"]
    assert "no se'n treu res" in editor.files["tests-pila.txt"]
    assert 'data-mark="10"' in editor.save()


def test_a_module_that_is_named_after_its_function_changes_with_it(owner, rooms):
    [editor] = drop(owner, FUNCTION)
    rename(editor, "doble", "dues")
    assert 'data-mark="10"' in editor.save()
    assert catalogue.find(rooms.db, editor.key).module == "dues"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("Cua", "Fila", "has nothing called"),
        (".*", "Fila", "has nothing called"),
        ("Pila", "class", "can't be a name"),
        ("Pila", "\\1", "can't be a name"),
        ("posa", "treu", "already has"),
    ],
)
def test_a_renaming_that_would_break_the_files_is_refused(owner, old, new, why):
    [editor] = drop(owner, CLASS)
    assert why in text_of(rename(editor, old, new))
    assert editor.files["pila.py"] == CLASS["pila.py"]
