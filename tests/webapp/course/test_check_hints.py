"""What `check` says about files that look right to the student who saved them."""

import pytest

from tests.students import SOLUTION, hand_in
from webapp.cli import main


@pytest.fixture
def told(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def check(name, source=SOLUTION["match3"]):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")
        assert main(["check", str(tmp_path)]) == 1
        return capsys.readouterr().out

    return check


@pytest.mark.parametrize(
    "name", ["Match3.py", "match3.py.txt", "match3 (1).py", "entrega/match3.py"]
)
def test_a_misnamed_module_is_missing_but_pointed_out(told, name):
    text = told(name).replace("\\", "/")
    assert "Match3: missing" in text
    assert f"If {name} is the one, save it here as match3.py." in text
    assert text.count("is the one") == 1


@pytest.mark.parametrize("character", ["\xa0", "\u200b", "\0"])
def test_an_invisible_character_is_named_with_its_line(told, character):
    text = told("match3.py", SOLUTION["match3"].replace("class ", "class" + character))
    assert f"invisible character (U+{ord(character):04X}) on line 2." in text
    assert "UTF-8" not in text


def test_a_no_break_space_in_a_comment_is_not_blamed(told):
    text = told("match3.py", "#\xa0nota\ndef f(:")
    assert "match3.py, line 2" in text
    assert "invisible" not in text


def test_an_extension_in_capitals_passes_as_it_does_on_windows(tmp_path):
    for path in list(hand_in(tmp_path).iterdir()):
        path.rename(path.with_suffix(".PY"))
    assert main(["check", str(tmp_path)]) == 0
