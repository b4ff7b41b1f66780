"""The `questions` command."""

import json

import pytest

from webapp.cli import main


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    def run(text, *options):
        path = tmp_path / "pack.csv"
        if text is not None:
            path.write_text(text, encoding="utf-8")
        return main(["questions", str(path), *options]), *capsys.readouterr()

    monkeypatch.setenv("LANGUAGE", "en")
    return run


def test_json_is_alone_on_standard_output(run):
    code, out, err = run("Title\nquestion,right,wrong\nFrança?,París,Niça,Lió", "--json")
    assert json.loads(out) == [
        {"question": "França?", "right": ["París"], "wrong": ["Niça", "Lió"]}
    ]
    assert (code, err) == (0, "Row 1 was skipped as a title: Title\n")


def test_optional_fields_are_shown_where_they_are_set(run):
    text = "question;answer;tolerance;explanation;answer is code\nπ;3;0,5;Nearly.\nq;a;;;x"
    assert json.loads(run(text, "--json")[1]) == [
        {"question": "π", "right": ["3"], "wrong": [], "explanation": "Nearly.", "tolerance": 0.5},
        {"question": "q", "right": ["a"], "wrong": [], "code": True},
    ]
    assert "   ± 0.5\n   Explanation: Nearly.\n" in run(text)[1]


def test_a_guess_is_said_on_standard_error(run):
    code, _out, err = run("Question,A,B,Correct\n1 + 1,2,1,2")
    assert code == 0 and err.startswith("Check the right answers.")


def test_a_row_that_is_not_understood_fails_the_command(run):
    code, out, err = run("question,right,wrong\nq,a,b\nlonely")
    assert (code, out) == (1, "1. q\n   ✓ a\n   ✗ b\n")
    assert err == "Row 3 wasn't understood. The right answer is missing.\n   lonely\n"


@pytest.mark.parametrize(
    ("text", "why"), [(None, "can't be opened"), ("%PDF-1.7", "can't be read")]
)
def test_a_refusal_is_one_line(run, text, why):
    code, out, err = run(text, "--json")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert why in err
