"""An exercise's files are the same, however a teacher has saved and packed them."""

import unicodedata

import pytest

from core.game import Refused
from tests.homework import zipped
from webapp.course.authoring.files import LARGEST_ZIP, files_at, files_in

CLEAN = {
    "àrea.py": "def àrea(base, alçada):\n    return base * alçada\n",
    "tests-1.txt": "Multiplica la base per l'alçada.\n\n>>> from àrea import àrea\n",
    "task.ca.md": "# Càlcul de l'àrea\n",
    "exercise.toml": 'name = "Àrea"\n',
    "1.in": "",
    "1.out": "Adéu\n",
}
CLUTTER = {
    "__MACOSX/ex/._àrea.py": b"\0\5",
    "ex/.venv/lib/os.py": b"x = 1",
    "ex/__init__.py": b"",
    "ex/full.pdf": b"%PDF",
    "ex/notes.txt": b"\0\1",
}


def saved(encoding="utf-8", newline="\n", name=str):
    return {name(key): text.replace("\n", newline).encode(encoding) for key, text in CLEAN.items()}


@pytest.mark.parametrize(
    "files",
    [
        saved(),
        saved("utf-8-sig", "\r\n"),
        saved("cp1252", "\r\n"),
        saved("utf-16", "\r\n"),
        saved(name=lambda it: unicodedata.normalize("NFD", f"ex/{it}")) | CLUTTER,
        saved(name=lambda it: f"ex/cases/{it}" if it[0] == "1" else f"ex/{it}"),
        saved() | {"old/àrea.py": b"", "moodle.zip": zipped({"Pau/a.py": "", "Ot/tests.txt": ""})},
        saved(name=lambda it: it.replace(".py", ".PY.txt").replace("task", "Task")),
    ],
    ids=["clean", "notepad", "windows-1252", "utf-16", "mac", "folders", "among others", "renamed"],
)
def test_a_folder_a_zip_and_loose_files_give_the_same_texts(tmp_path, files):
    for name, content in files.items():
        (path := tmp_path / "folder" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    (tmp_path / "ex.zip").write_bytes(zipped(files))
    assert files_at(tmp_path / "folder") == files_at(tmp_path / "ex.zip") == CLEAN
    assert files_in([("ex.zip", zipped(files))]) == CLEAN
    assert files_in(it for it in files.items() if it[0] not in CLUTTER) == CLEAN


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("ex.zip", lambda: b"PK\3\4", "damaged"),
        ("ex.rar", lambda: b"Rar!", "ordinary zip"),
        ("ex.zip", lambda: bytes(LARGEST_ZIP + 1), "more than 20 MB"),
        ("ex.zip", lambda: zipped({"1.out": bytes(6 * 2**20)}), "1.out holds more than"),
        ("ex.zip", lambda: zipped({"a/tests.txt": "1", "b/tests.txt": "2"}), "two different"),
        ("1.out", lambda: b"1\n" * 2**19, "1.out is too long"),
        ("doble.py", lambda: b"%PDF-1.7", "doble.py can't be read as text"),
    ],
)
def test_what_cannot_be_an_exercise_is_refused_by_name(name, content, words):
    with pytest.raises(Refused, match=words):
        files_in([(name, content())])
