import json

import pytest

from core.game import Refused
from core.snakes.boards import CLASSIC, Board
from core.snakes.notation import read_file, read_jumps, write_file, write_jumps
from core.snakes.rules import Rules

FILE = {"version": 1, "name": "Cançó", "squares": 20, "columns": 5, "jumps": [[3, 17]]}


@pytest.mark.parametrize(
    "text",
    [
        "{3:17, 25:11}",
        ">>> d2 = {3: 17,\n...  25: 11,}  # 64 squares",
        '{"3": 17, "25": 11}',
        "[(3, 17), (25, 11)]",
        "3-17, 25-11",
        "\ufeffInici;Final\r\n3;17;;\r\n;;\r\n25;11\r\n",
        '"3","17"\n"25","11"',
        "3.0\t17.0\n25.0\t11.0",
        "3 -> 17\r25\xa0→\xa011",
        "1. de 3 a 17\n2. de 25 a 11",
        "t2.afegir_escala(3, 17)\nt2.afegir_serp(11, 25)",
        "3 17\n25 11\n3 17",
    ],
)
def test_pairs_are_read_however_they_are_written(text):
    assert read_jumps(text) == ((3, 17), (25, 11))


@pytest.mark.parametrize("line", ["3", "3 17 25", "3.5", "{3:-17}", "3:17, 25", "3 " + "9" * 5000])
def test_a_doubtful_line_is_named_and_not_guessed(line):
    with pytest.raises(Refused, match="Line 2"):
        read_jumps(f"4 7\n{line}")


def test_two_jumps_from_one_square_are_both_kept_to_be_shown_as_a_fault():
    assert read_jumps("{3:17, 3:9}") == ((3, 17), (3, 9))


@pytest.mark.parametrize("text", ["", "{}", "\n".join(f"1 {n}" for n in range(401))])
def test_no_pairs_or_too_many_are_refused(text):
    with pytest.raises(Refused):
        read_jumps(text)


def test_what_is_written_is_read_back():
    saved = 'El "clàssic"', CLASSIC, Rules(0, "bounce", 8, True, True)
    assert read_file(write_file(*saved).decode()) == saved
    assert read_jumps(write_jumps(CLASSIC.jumps)) == CLASSIC.jumps


def test_a_whole_number_may_be_written_as_text_or_with_a_decimal_point():
    content = json.dumps(FILE | {"squares": "20", "columns": 5.0}, ensure_ascii=False)
    assert read_file(content) == ("Cançó", Board(20, 5, ((3, 17),)), Rules())


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"version": 2, "dice": 2}, "newer version"),
        ({"squares": 401}, "“squares” needs a whole number from 9 to 400"),
        ({"columns": True}, "“columns”"),
        ({"jumps": [[3, 17, 4]]}, "“jumps”"),
        ({"jumps": [[3, 1.5]]}, "“jumps”"),
        ({"name": [1]}, "“name”"),
        ({"rules": {"finish": []}}, "“finish”"),
        ({"rules": {"capture": "no"}}, "“capture”"),
        ({"rules": {"dice": 8}}, "unknown field, “dice”"),
    ],
)
def test_a_wrong_field_is_named(change, said):
    with pytest.raises(Refused, match=said):
        read_file(json.dumps(FILE | change))


@pytest.mark.parametrize("content", ["", "[]", "PNG", "[" * 100_000, '{"a":1,"a":2}'], ids=len)
def test_another_kind_of_file_is_refused(content):
    with pytest.raises(Refused):
        read_file(content)
