"""Whose each file is, and what is refused. Nothing here runs any code."""

import io
import random
import struct
import unicodedata
import zipfile
import zlib
from contextlib import suppress

import pytest

from core.game import Refused
from tests.homework import CLASS, as_files, from_moodle, notebook, zipped
from tests.solutions import EXERCISES
from tests.students import SOLUTION
from webapp.course.marking import feedback, files, folders, syntax
from webapp.course.marking.versions import pupil_of

TWO = ["Àlex Pérez", "Biel Muñoz"]
THREE = ["Anna", "Biel", "Carla"]
OWN = as_files()
MARKED = EXERCISES["partida"], EXERCISES["match3"]


def within(folder, found=OWN):
    return {f"{folder}/{path}": data for path, data in found.items()}


def three(folder):
    return {path: data for name in THREE for path, data in within(folder.format(name)).items()}


def pupils_in(content, name="2n B.zip"):
    found = folders.apart(folders.folders_in(name, files.in_zip(name, io.BytesIO(content))))
    return [pupil_of(folder, MARKED) for folder in found]


def names_in(found):
    return [pupil.name for pupil in pupils_in(zipped(found))]


@pytest.mark.parametrize("suffix", ["_/", "/", "_"])
@pytest.mark.parametrize("wrapper", ["", "PROG-Pràctica 3/"])
def test_each_kind_of_moodle_download_gives_the_names_and_keeps_the_way_back(suffix, wrapper):
    found = {wrapper + path: data for path, data in from_moodle(TWO, suffix).items()}
    pupils = pupils_in(zipped(found))
    assert [pupil.name for pupil in pupils] == TWO
    assert pupils[0].prefix == f"Àlex Pérez_1000_assignsubmission_file{suffix}"
    assert all(work.versions for pupil in pupils for work in pupil.works)


def test_an_unpacked_download_reads_as_its_zip_does(tmp_path):
    for path, data in from_moodle().items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(data if isinstance(data, bytes) else data.encode())
    found = folders.folders_in("2n B", files.in_folder(tmp_path))
    assert [pupil_of(it, MARKED) for it in found] == pupils_in(zipped(from_moodle()))
    assert len(found) == len(CLASS)


@pytest.mark.parametrize(
    ("found", "names"),
    [
        (OWN, ["2n B"]),
        (within("Anna"), ["Anna"]),
        (within("Anna/src") | within("Anna/old"), ["Anna"]),
        ({"serps/partida.py": OWN["partida.py"], "joies/m.py": OWN["match3.py"]}, ["2n B"]),
        (OWN | within("el que no va"), ["2n B"]),
        (within("classe/Biel") | within("classe/Anna"), ["Anna", "Biel"]),
        (
            within("Anna") | {"Biel.zip": zipped(OWN), "Carla/res.pdf": ""},
            ["Anna", "Biel", "Carla"],
        ),
        (within("Anna") | within("Biel") | {"taulers.py": OWN["taulers.py"]}, ["Anna", "Biel"]),
        (within("Anna_1") | {"Biel_2/": ""} | within("anna_3"), ["Anna (1)", "anna (3)", "Biel"]),
        (three("Entregues/{}"), THREE),
        (three("Pràctica 1/{}") | {"imatges/a.png": ""}, THREE),
        (three("Grup A/{}") | within("Dani"), [*THREE, "Dani"]),
        (three("{}") | OWN, ["2n B", *THREE]),
        ({f"{name}_match3.py": OWN["match3.py"] for name in THREE}, THREE),
        ({f"taulers_{name}.py": OWN["taulers.py"] for name in THREE}, THREE),
        (within("Anna") | within("Biel/" + "a/" * 2000 + "b") | within("Carla"), ["Anna", "Carla"]),
        (within("1") | within("2"), ["1", "2"]),
        (within("Isern Vila") | within("Anna"), ["Anna", "Isern Vila"]),
        (within("Anna") | {"Biel.rar": "Rar!"}, ["Anna", "Biel"]),
        (within("Anna") | within("Biel") | {"Carla.py": OWN["match3.py"]}, THREE),
        (from_moodle(TWO) | within("Anna (tard)"), ["Anna (tard)", *TWO]),
        (within("Anna") | within("Biel", from_moodle(TWO[:1], "_")), ["Anna", "Biel"]),
        (OWN | within("d'abans") | within("no va"), ["2n B"]),
        (within("codi") | {"fotos meves/a.png": ""}, ["2n B"]),
        (within("alumne_1") | within("alumne_2"), ["alumne_1", "alumne_2"]),
        (within("Anna") | {"Anna.zip": zipped(OWN)}, ["Anna (1)", "Anna (2)"]),
        (from_moodle([TWO[0]] * 2), ["Àlex Pérez (1000)", "Àlex Pérez (1001)"]),
        (within(unicodedata.normalize("NFD", "Núria")) | within("Soledat"), ["Núria", "Soledat"]),
        (
            {"Anna\\match3.py": OWN["match3.py"], "Biel\\match3.py": OWN["match3.py"]},
            ["Anna", "Biel"],
        ),
    ],
)
def test_folders_are_pupils_unless_they_are_parts_of_one_pupil_s_work(found, names):
    assert names_in(found) == names


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_accents_survive_a_zip_that_does_not_name_its_encoding(encoding):
    raw = "Àlex Núñez".encode(encoding)
    assert [
        it.name for it in pupils_in(zipped(within("x" * len(raw))).replace(b"x" * len(raw), raw))
    ] == ["Àlex Núñez"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_module_is_read_however_it_was_saved(encoding, newline):
    content = SOLUTION["match3"].replace("\n", newline).encode(encoding)
    assert (
        pupils_in(zipped({"match3.py": content}))[0].works[1].version.source == SOLUTION["match3"]
    )


def test_no_break_spaces_are_read_as_spaces_with_a_note():
    pasted = SOLUTION["match3"].replace("    ", "\xa0 \xa0 ")
    version = pupils_in(zipped({"match3.py": pasted}))[0].works[1].version
    assert version.source == SOLUTION["match3"]
    assert "no-break" in str(version.notes[0])


def test_a_copy_is_no_choice_and_the_board_inside_another_exercise_is_none_either():
    found = OWN | {
        "old/match3.py": OWN["match3.py"] + b"\n",
        "partida.py": OWN["match3.py"] + b"#" + OWN["partida.py"],
    }
    assert pupils_in(zipped(found))[0].works[1].files == ["match3.py"]


def test_no_name_leads_the_feedback_out_of_its_folder():
    pupils = pupils_in(zipped(within(" ..") | within(" .. ") | within("ab:c") | within("ab?c")))
    assert sorted(feedback.files_for(pupils)) == [
        "- (2)/feedback.txt",
        "-/feedback.txt",
        "ab-c (2)/feedback.txt",
        "ab-c/feedback.txt",
    ]


def test_moodle_still_finds_its_number_after_a_name_that_windows_refuses():
    pupils = pupils_in(zipped(within("?ngels Puig_77_assignsubmission_file")))
    assert [path.split("_")[1] for path in feedback.files_for(pupils)] == ["77"]


@pytest.mark.parametrize("short", [b"?ngels", b"Angels", "Àngels".encode("cp850")])
def test_the_true_name_is_read_from_the_field_that_7_zip_adds(short):
    field = struct.pack("<BI", 1, zlib.crc32(short + b"/match3.py")) + "Àngels/match3.py".encode()
    member = zipfile.ZipInfo("xxxxxx/match3.py")
    member.extra = struct.pack("<HH", 0x7075, len(field)) + field
    content = zipped({member: OWN["match3.py"]}).replace(b"xxxxxx", short)
    assert [pupil.name for pupil in pupils_in(content)] == ["Àngels"]


def environment(folder):
    inside = {f"{place}/{n}.py": OWN["match3.py"] + b"#" for place in ("Lib", "bin") for n in "abc"}
    return {folder + path: data for path, data in (inside | {"pyvenv.cfg": b""}).items()}


@pytest.mark.parametrize("folder", [".venv/", "venv/", "el meu entorn/", "codi/env/", ""])
@pytest.mark.parametrize("packing", ["zip", "zips", "folder"])
def test_a_virtual_environment_is_neither_marked_nor_counted(
    folder, packing, monkeypatch, tmp_path
):
    spend, spent = files.Allowance.spend, []

    def watched(allowance, size, files=0):
        spend(allowance, size, files)
        spent.append((allowance.spent, allowance.counted))

    monkeypatch.setattr(files.Allowance, "spend", watched)
    own = {"match3.py": OWN["match3.py"]} | environment(folder)
    found = within("Anna", own) | within("Biel", own) | within("Carla", environment(folder))
    if packing == "folder":
        for path, data in found.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(data)
        pupils = [
            pupil_of(it, MARKED) for it in folders.folders_in("2n B", files.in_folder(tmp_path))
        ]
    elif packing == "zips":
        zips = {"Anna.zip": own, "Biel.zip": own, "Carla.zip": environment(folder)}
        pupils = pupils_in(zipped({name: zipped(it) for name, it in zips.items()}))
    else:
        pupils = pupils_in(zipped(found))
    assert {it.name: it.works[1].files for it in pupils} == {
        "Anna": ["match3.py"],
        "Biel": ["match3.py"],
        "Carla": [],
    }
    size, count = spent[-1]
    assert size == 2 * len(OWN["match3.py"]) and count < 18  # the environments have 21 files


@pytest.mark.exhaustive
def test_zips_that_swell_inside_a_zip_are_refused():
    with pytest.raises(Refused, match=r"zips inside 2n B\.zip are too large"):
        pupils_in(zipped({f"{name}.zip": bytes(60 * 2**20) for name in TWO}))


def locked():
    content = bytearray(zipped(OWN))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    return bytes(content)


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)}) if depth else zipped(OWN)


BAD = {
    "damaged": lambda: zipped(OWN)[:-30],
    "password": locked,
    "leads outside": lambda: zipped({"../../x.py": ""}),
    "more than 20000 files": lambda: zipped({f"{n}.c": "" for n in range(20_001)}),
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_zip_is_refused_by_name(words):
    with pytest.raises(Refused, match=f"2n B.zip.*{words}"):
        pupils_in(BAD[words]())


@pytest.mark.parametrize("name", ["class.rar", "class.zip"])
def test_a_rar_is_refused_whatever_it_is_called(name):
    with pytest.raises(Refused, match="ordinary zip"):
        pupils_in(b"Rar!\x1a\x07", name)


def test_a_zip_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MB", 100)
    with pytest.raises(Refused, match="more than 200 MB"):
        pupils_in(zipped({f"{n}.py": " " * 1000 for n in range(21)}))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda: zipped({"C:\\x.py": ""}), "leads outside"),
        (locked, "password"),
        (lambda: nested(3), "too many other zips"),
        (lambda: zipped({f"{n}.py": " " * 4 * 2**20 for n in range(6)}), "more than 20 MB"),
        (lambda: zipped({"match3.py": " " * 6 * 2**20}), "more than 5 MB"),
        (lambda: zipped({"a.ipynb": "{"}), "damaged notebook"),
    ],
)
def test_one_pupil_s_bad_zip_costs_only_their_row(content, words):
    anna, biel = pupils_in(zipped(within("Anna") | {"Biel.zip": content()}))
    assert all(work.versions for work in anna.works) and anna.notes == ()
    assert words in str(biel.notes[0])


def test_no_damage_to_a_zip_gives_anything_but_pupils_or_a_refusal():
    chance, whole, read = random.Random(15), zipped(from_moodle(TWO)), 0
    for _ in range(300):
        content = bytearray(whole)
        for _ in range(3):
            content[chance.randrange(-700, 100)] = chance.randrange(256)
        with suppress(Refused):
            read += bool(pupils_in(bytes(content)))
    assert 0 < read < 300


def test_no_cell_of_a_notebook_that_is_too_long_is_parsed(monkeypatch):
    monkeypatch.delattr(syntax, "ast")
    cells = notebook(*(f"x = {n}" for n in range(20_000)))
    [pupil] = pupils_in(zipped({"Anna/taulers.ipynb": cells}))
    assert "too long" in str(pupil.notes[0])
