"""A model-written class, with every habit that real homework has, and the marks it deserves."""

import csv
import io
import json
import zipfile

from tests.solutions import BEGINNER, OURS, SHOW_OFF
from tests.students import SOLUTION, sources

NAMES = ("TaulerSE", "iter_serps", "PartidaSE", "Match3")
FULL = (10, 10, 10, 10)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return content.getvalue()


def as_files(solution=SOLUTION, name="{}.py", encoding="utf-8"):
    return {name.format(module): text.encode(encoding) for module, text in solution.items()}


def with_changed(module, right, wrong):
    assert right in SOLUTION[module]
    return as_files(SOLUTION | {module: SOLUTION[module].replace(right, wrong)})


def all_in_one(solution):
    return "\n".join(solution.values()).replace("from taulers import TaulerSE", "")


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": ["class Match3"]}, *cells]})


TRIALS = (
    "\nprint('proves')\nn = int(input())\nwhile True:\n    try: input()\n    except: pass\n1 / 0"
)
CAPITALS = {
    "Taulers.PY": SOLUTION["taulers"],
    "iserps.py.txt": SOLUTION["iserps"],
    "partida (1).py": SOLUTION["partida"].replace("from taulers", "from Taulers"),
    "Match3.py": SOLUTION["match3"],
}
MEDDLES = "import collections\ncollections.OrderedDict = None\n"  # which Biel's PartidaSE needs

# Each pupil's files, their marks, and words of a note that they must get.
CLASS = {
    "Abril Roca": (
        {"match3.py": MEDDLES + SOLUTION["match3"]},
        (0, 0, 0, 10),
        "No file defines it",
    ),
    "Àlex Pérez": (as_files(), FULL, None),
    "Berta Güell": (as_files(BEGINNER), FULL, "does better on the course's"),
    "Biel Muñoz": (
        {"feina.zip": zipped(as_files(SHOW_OFF, "pràctica/codi/{}.py"))},
        FULL,
        "feina.zip/",
    ),
    "Carla D'Or": (
        {"a.zip": zipped(as_files() | as_files(sources("outside is 0"), "__MACOSX/._{}.py"))},
        FULL,
        "found in a.zip/",
    ),
    "Dani Sol": (CAPITALS, FULL, "partida (1).py"),
    "Emma Riu": ({"tot.py": all_in_one(SOLUTION)}, FULL, "tot.py"),
    "Ferran Mas": (
        {"Untitled.ipynb": notebook("%pip install x", *SOLUTION.values(), "print(", "t[3]")},
        FULL,
        "notebook",
    ),
    "Gala Puig": (as_files(encoding="utf-16"), FULL, "UTF-16"),
    "Hug Vila": (as_files(encoding="cp1252"), FULL, "Windows-1252"),
    "Iris Font": (
        as_files({k: text + TRIALS for k, text in SOLUTION.items()}),
        FULL,
        "works without it",
    ),
    "Jan Coll": ({"partida.py": SOLUTION["partida"]}, (0, 0, 10, 0), "marked on the course's"),
    "Kira Prat": (
        as_files(sources("snakes climb")),
        (8.5, 10, 10, 10),
        "does better on the course's",
    ),
    "Laia Serra": (as_files(sources("leaders aren't sorted")), (10, 10, 9.4, 10), None),
    "Marc Bosch": (
        as_files(sources("leaders aren't sorted")) | {"partides (1).py": SOLUTION["partida"]},
        (10, 10, 9.4, 10),
        "hands out a solution",
    ),
    "Nil Camps": (
        as_files(sources("outside is 0")) | {"match3 (2).py": SOLUTION["match3"]},
        FULL,
        "match3.py (8.8), match3 (2).py (10)",
    ),
    "Ona Pla": (
        with_changed("match3", "return self._joies", "while True: pass"),
        (10, 10, 10, 8.8),
        None,
    ),
    "Pol Rius": (
        with_changed("match3", "class Match3:", "class Match3"),
        (10, 10, 10, 0),
        "line 2",
    ),
    "Queralt Vidal": ({"tot.rar": b"Rar!", "memòria.pdf": b"%PDF"}, (0, 0, 0, 0), "ordinary zip"),
    "Roc Ferrer": (
        {"tot.zip": b"PK\x03\x04", "taulers.py": SOLUTION["taulers"]},
        (10, 0, 0, 0),
        "damaged",
    ),
    "Sara Mir": (
        {"match3.py": "from core.match3 import Match3 as M\nclass Match3(M): pass"},
        (0, 0, 0, 0),
        "imported",
    ),
    "Eva Sala": ({"tot.py": all_in_one(sources("snakes climb"))}, (8.5, 10, 10, 10), "does better"),
    "Isern Pou": (
        with_changed("match3", "class Match3", "class match3"),
        (10, 10, 10, 0),
        "defines match3",
    ),
    "Ot Soler": (
        as_files(
            {
                k: f"{text}\nlen = list = sorted = 3"
                for k, text in BEGINNER.items()
                if k != "partida"
            }
        )
        | {"partida.py": "", "partides.py": OURS["partida"]},
        FULL,
        "partides.py is the same as the course's",
    ),
    "Uma Tort": (
        with_changed("partida", "from taulers", "from un import u\nfrom .serps.taulers")
        | {"un.py": "from dos import u", "dos.py": "u = 1"},
        FULL,
        None,
    ),
    "=Teo+1": (
        with_changed("taulers", "\nclass", "import random, meu\nclass")
        | {"meu.py": "x = 1", "random.py": "raise SystemExit"},
        FULL,
        None,
    ),
    "علي حسن": (as_files(sources("rows are one list")), (10, 10, 10, 8.8), None),
}


def marks_of(names=CLASS):
    return {name: dict(zip(NAMES, CLASS[name][1], strict=True)) for name in names}


def from_moodle(names=CLASS, suffix="_/"):
    """The files of "Download all submissions". The suffix "_" gives the flat kind."""
    return {
        f"{name}_{1000 + number}_assignsubmission_file{suffix}{path}": data
        for number, name in enumerate(names)
        for path, data in CLASS[name][0].items()
    }


ENGLISH = [
    *("Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade"),
    *("Grade can be changed", "Last modified (submission)", "Last modified (grade)"),
    "Feedback comments",
]


def worksheet_of(names):
    """The rows of Moodle's grading worksheet, with the numbers that `from_moodle` gives."""
    rest = "Submitted", "", "100.00", "Yes", "Monday, 5 October 2026, 9:05 AM", "-", ""
    rows = (
        [f"Participant {1000 + n}", it, f"{n}@example.org", *rest] for n, it in enumerate(names)
    )
    return [ENGLISH, *rows]


def as_csv(rows, separator=",", encoding="utf-8-sig"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)
