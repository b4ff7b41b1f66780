"""Lists as teachers have them, and the names that are read from each."""

import pytest

from core.game import Refused
from tests.webapp.questions.formats import books
from webapp.classes.lists import files, wording

THREE = ("Anna Puig Serra", "Pau Roca", "Maria del Mar Vidal")
LISTS = {
    "one a line": "Anna Puig Serra\nPau Roca\nMaria del Mar Vidal",
    "blank rows": "\r\n Anna  Puig\xa0Serra \r\n\r\n\u200b\r\nPau Roca\rMaria del Mar Vidal\n\n",
    "surname first": "Puig Serra, Anna\nRoca, Pau\nVidal, Maria del Mar",
    "both orders": "Anna Puig Serra\nRoca, Pau\nVidal, Maria del Mar",
    "a space forgotten": "Puig Serra, Anna\nRoca,Pau\nVidal, Maria del Mar",
    "numbered": "1. Puig Serra, Anna\n2.- Roca, Pau\n12) Maria del Mar Vidal",
    "numbered closely": "1.Anna Puig Serra\n2 Pau Roca\n3-Maria del Mar Vidal",
    "numbered by Word": "1.\tPuig Serra, Anna\n2.\tRoca, Pau\n3.\tVidal, Maria del Mar",
    "bullets": "• Anna Puig Serra\n- Pau Roca\n* Maria del Mar Vidal",
    "capitals": "PUIG SERRA, ANNA\nROCA, Pau\nVIDAL, MARIA DEL MAR",
    "a title": "Física 2n B\nLlista d'alumnes\nAnna Puig Serra\nPau Roca\nMaria del Mar Vidal",
    "a title and numbers": "Física\n1 Anna Puig Serra\n2 Pau Roca\n3 Maria del Mar Vidal\nTotal: 3",
    "a heading": "Alumno/a\nPuig Serra, Anna\nRoca,Pau\nVidal, Maria del Mar",
    "a heading with a comma": "Cognoms, Nom\nPuig Serra, Anna\nRoca, Pau\nVidal, Maria del Mar",
    "no commas": "Apellidos y nombre\nPUIG SERRA ANNA\nROCA PAU\nVIDAL, MARIA DEL MAR",
    "remarks": "Anna Puig Serra (2n B)\nPau Roca <pau@example.org>\nMaria del Mar Vidal 1234",
    "commas": "Anna Puig Serra, Pau Roca, Maria del Mar Vidal.",
    "close commas": "Anna Puig Serra,Pau Roca,Maria del Mar Vidal",
    "semicolons": "Puig Serra, Anna; Roca, Pau; Vidal, Maria del Mar",
    "a title and a line": "2n B\nAnna Puig Serra; Pau Roca; Maria del Mar Vidal",
    "e-mail recipients": "Anna Puig Serra <a@x.org>, Pau Roca <p@x.org>, Maria del Mar Vidal <m@x>",
    "Moodle": 'Nombre,Apellido(s),"Dirección de correo",Grupos\nAnna,"Puig Serra",a@x.org,Grup A\n'
    'Pau,Roca,p@x.org,\n"Maria del Mar",Vidal,m@x.org,Grup B',
    "Moodle's upload": "username,firstname,lastname\napuig,Anna,Puig Serra\nproca,Pau,Roca\n"
    "mvidal,Maria del Mar,Vidal",
    "Classroom": "Last Name,First Name,Email Address,Essay\nDate,,,1 May\nPoints,,,100\n"
    "Puig Serra,Anna,a@x.org,90\nRoca,Pau,p@x.org,\nVidal,Maria del Mar,m@x.org,70",
    "two surnames": "Institut del Mar;;;\nNúm.;1r cognom;2n cognom;Nom de l'alumne/a;Nom\n"
    "1;Puig;Serra;Anna;Rosa\n2;Roca;-;Pau;Joan\n3;Vidal;;Maria del Mar;Pere",
    "surnames out of order": "APELLIDO2\tNOMBRE\tAPELLIDO1\nSerra\tAnna\tPuig\n\tPau\tRoca\n"
    "\tMaria del Mar\tVidal",
    "a header twice": "Forename|Legal Surname\nAnna|Puig Serra\nPau|Roca\nForename|Legal Surname\n"
    "Maria del Mar|Vidal",
    "quoted": 'Id,Student name,Town\n7,"Puig Serra, Anna",Vic\n8,"Roca, Pau",Olot\n'
    "9,Vidal, Maria del Mar,Reus",
    "columns with no header": "1\tAnna Puig Serra\t2n B\ta@x.org\n2\tPau Roca\t2n B\tp@x.org\n"
    "3\tMaria del Mar Vidal\t2n B\tm@x.org",
    "a group in words": "Anna Puig Serra;Dofins\nPau Roca;Dofins\nMaria del Mar Vidal;Dofins",
}


@pytest.mark.parametrize("form", LISTS)
def test_the_usual_forms_give_the_same_names(form):
    assert files.read_text(LISTS[form]).names == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Anna, Pau i Joan", ["Anna", "Pau", "Joan"]),
        ("Anna, Pau, Joan,\nLaia, Ona, Nil", ["Anna", "Pau", "Joan", "Laia", "Ona", "Nil"]),
        ("", []),
        ("Nom;Cognoms", []),
        ("O’Neill, Pau\nRoca, Ona", ["Pau O'Neill", "Ona Roca"]),
        ("Pau Roca\nPau Roca", ["Pau Roca", "Pau Roca"]),
        ("Puig i Serra, Anna\nEscolà, Nil", ["Anna Puig i Serra", "Nil Escolà"]),
        ("MCKAY-O'NEILL, GAL·LA\nLI, BO", ["Gal·la McKay-O'Neill", "Bo Li"]),
        ("DE LA TORRE, Mª JOSÉ\nAJ Smith", ["Mª José de la Torre", "AJ Smith"]),
        ("محمد علي\n李明\nAnna P.", ["محمد علي", "李明", "Anna P."]),
        ("Nom;Cognoms\nAnna;Escola\nPau;List", ["Anna Escola", "Pau List"]),
    ],
)
def test_names_are_kept_whole(text, names):
    assert list(files.read_text(text).names) == names


@pytest.mark.parametrize(
    ("text", "names", "otherwise"),
    [
        ("Puig Mas\tAnna\nRoca\tPau", "Anna Puig Mas/Pau Roca", "Puig Mas Anna/Roca Pau"),
        ("Pau;Roca;Mas\nAnna;Puig;Sol", "Pau Roca Mas/Anna Puig Sol", "Mas Pau Roca/Sol Anna Puig"),
        ("Mas,Pau\nPuig,Ona\nSol,Nil", "Pau Mas/Ona Puig/Nil Sol", "Mas Pau/Puig Ona/Sol Nil"),
        ("PUIG MAS ANNA\nROCA PAU", "Puig Mas Anna/Roca Pau", "Anna Puig Mas/Pau Roca"),
        ("Anna Puig, Pau Roca", "Pau Roca Anna Puig", "Anna Puig/Pau Roca"),
        ("Mas, Pau; Sol, Nil\nRoca, Ona", "Pau Mas/Ona Roca", "Pau Mas/Nil Sol/Ona Roca"),
        ("Pau;Nil;Ona;Pol\nJan;Eva", "Pau/Nil/Ona/Pol/Jan/Eva", "Pau Nil Ona/Jan Eva"),
        ("Anna\tPuig", "Anna/Puig", "Anna Puig"),
    ],
)
def test_a_guess_is_called_one_and_comes_with_the_other_reading(text, names, otherwise):
    found = files.read_text(text)
    assert ("/".join(found.names), "/".join(found.otherwise)) == (names, otherwise)
    assert found.is_a_guess


@pytest.mark.parametrize("form", ["one a line", "surname first", "Moodle", "two surnames"])
def test_a_clear_list_is_no_guess(form):
    assert not files.read_text(LISTS[form]).is_a_guess


def test_rows_without_a_name_are_reported():
    assert files.read_text(LISTS["a title and numbers"]).skipped == ("Física", "Total: 3")


@pytest.mark.parametrize("book", [books.xlsx, books.ods])
def test_a_workbook_s_sheet_with_a_header_is_read(book):
    rows = [["2n B"], ["Nº", "Cognoms", "Nom"], [1, "Puig Serra", "Anna"], [2, "Roca", "Pau"]]
    found, notes = files.read_file(book(Notes=[["Bring a pencil"]], Pupils=rows))
    assert found.names == THREE[:2]
    assert ["Notes" in note for note in notes] == [True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_accents_survive_any_encoding(encoding):
    found, _notes = files.read_file("Nom;Cognoms\r\nNúria;Muñoz\r\n".encode(encoding))
    assert found.names == ("Núria Muñoz",)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"%PDF-1.7", "can't be read as a list"),
        (b"<html><table><tr><td>Anna</td></tr></table></html>", "can't be read as a list"),
        (bytes(range(256)), "can't be read as a list"),
        (books.zipped({"a.txt": "Anna"}), "can't be read as a list"),
        (books.xlsx(A=[["Anna"]])[:-40], "damaged"),
        (b"Anna\n" * 5000, "up to 120 names"),
        (b"Anna\n" * 2**21, "at most 5 MB"),
    ],
    ids=["pdf", "html", "binary", "zip", "cut", "long", "large"],
)
def test_a_refusal_speaks_of_a_list(content, reason):
    with pytest.raises(Refused, match=reason):
        files.read_file(content)


@pytest.mark.parametrize(
    ("whole", "short"),
    [
        ("Anna Puig Serra", "Anna Puig Serra"),
        ("Maria del Mar Fernández Rodríguez", "Maria del Mar Fernández"),
        ("Montserrat Puigdomènech i Serra", "Montserrat Puigdomènech"),
        ("Alexandra Fernández El Amrani", "Alexandra Fernández"),
        ("A" * 30 + " Puig", "A" * 24),
    ],
)
def test_a_long_name_loses_surnames_from_its_end(whole, short):
    assert wording.short(whole) == short
