"""Plays on a chapter's exercises as `chapter_game.js` does, with the runner in this process."""

import html
import json
import re
from itertools import count
from string import Template

import pytest

from core.marking import facts
from core.marking.runner.jobs import Runner
from core.marking.tables import GameTable
from tests.solutions import replies_to
from tests.webapp.course.workshop.pupils import data_in, write
from webapp.course import catalogue
from webapp.course.workshop.chapter_game import played_with
from webapp.rooms import rounds

BEFORE_THE_COURSE = catalogue.chapters()[:-2]
PATH = {it.key: it for chapter in BEFORE_THE_COURSE for it in chapter.exercises}
GAMES = list(dict.fromkeys(played_with(it)[-1].key for it in PATH.values()))


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = map(str, count())
    monkeypatch.setattr(rounds, "new_seed", lambda: next(seeds))


def play(pupil, key):
    """Return every reply to the pupil's answers, until the game stops or ends."""
    here = pupil.post(f"/workshop/{key}/play").location
    page, room_id = data_in(pupil, here), here.rpartition("/")[2]
    game, replies = "", []
    while True:
        step = len(replies)
        news = pupil.get(f"{here}/checks?game={game}&step={step}").json
        fields, game = {}, news["game"]
        for key in set(page["written"]) & set(news["jobs"]):
            said = replies_to(Runner(), **news["jobs"][key], sources=page["sources"])
            fields[f"answer-{key}"] = json.dumps({"replies": said, "stopped": False})
            fields[f"source-{key}"] = page["sources"][key]
        reply = pupil.post(f"{here}/checks", game=game, step=step, **fields)
        assert reply.status_code == 200
        replies.append(html.unescape(reply.text))
        if "data-differs" in reply.text or pupil.rooms.get(room_id).round.over:
            return replies
        pupil.move(room_id)


def test_every_exercise_of_the_path_has_a_game():
    assert all(isinstance(it.settings.game, GameTable) for it in PATH.values())
    assert {chapter.exercises[-1].key for chapter in BEFORE_THE_COURSE} <= set(GAMES)


@pytest.mark.parametrize(
    "key", [it if it == "rebot" else pytest.param(it, marks=pytest.mark.exhaustive) for it in GAMES]
)
def test_right_solutions_play_to_the_end_and_every_one_is_called(owner, key):
    together = played_with(PATH[key])
    for exercise in together:
        write(owner, exercise.key, exercise.solution)
    said = "".join(play(owner, key))
    assert "data-differs" not in said
    assert set(re.findall(r'id="call-(\w+)"', said)) == {it.key for it in together}


def test_every_fact_that_an_exercise_asks_for_is_listed_for_the_reader():
    listed = re.findall(r"\w+", facts.__doc__)
    for exercise in PATH.values():
        game = exercise.settings.game
        asked = Template(" ".join([*game.calls, *game.typed, game.prints])).get_identifiers()
        assert [name for name in asked if name not in listed] == []


def test_a_program_that_joins_texts_sends_its_token_off_the_board(owner):
    write(owner, "suma_dau", "print(input() + input() + '0')")
    *_, page = play(owner, "suma_dau")
    assert 'data-differs="1"' in page and "Your token has left the board!" in page
    assert re.search(r'data-square="1[1-6]0"', page)


@pytest.mark.parametrize("colour", ["vermell", "blau"])
def test_a_stopped_game_draws_the_token_that_moved(owner, colour):
    wrong_for_one = f"if c == {colour!r}: b = 0\nprint(f'{{c}}: {{a}} -> {{b}}')"
    write(owner, "anuncia", f"c, a, b = input(), input(), input()\n{wrong_for_one}")
    assert re.findall(r'data-token="(\w+)"', play(owner, "anuncia")[-1]) == [colour]


def test_two_tokens_that_are_compared_keep_their_colours(owner):
    write(owner, "qui_va_davant", "print('=')")
    red, blue = re.findall(
        r'data-token="(\w+)" data-square="(\d+)"', play(owner, "qui_va_davant")[-1]
    )
    assert (red[0], blue) == ("vermell", ("blau", "1"))


def test_the_game_stops_at_the_exercise_that_has_the_mistake_and_not_one_that_imports_it(owner):
    write(owner, "cau_columna", "def cau(columna):\n    return columna")
    write(owner, "salta", "def salta(salts, casella):\n    return casella")
    write(
        owner,
        "juga_torn",
        "from salta import salta\n"
        "def mou(on, qui, dau, salts, n):\n    on[qui] = salta(salts, min(on[qui] + dau, n))",
    )
    *_, page = play(owner, "juga_torn")
    assert 'data-back="/workshop/salta"' in page and 'data-own-line="2"' in page
    assert "and the rules say" in page


def test_a_module_that_python_cannot_read_stops_with_its_line(owner):
    write(owner, "avanca", "\ndef avanca(casella, dau, ncaselles)\n    return 1")
    *_, page = play(owner, "avanca")
    assert "stopped with an error" in page and 'data-own-line="2"' in page


def test_only_what_the_pupil_has_written_takes_part(owner):
    write(owner, "avanca", PATH["avanca"].solution)
    here = owner.post("/workshop/rebot/play").location
    page = data_in(owner, here)
    assert page["written"] == ["avanca", "rebot"]
    assert "sobren(casella, dau, ncaselles):\n    pass" in page["sources"]["rebot"]


def test_each_kind_of_game_has_only_its_own_routes(owner, outsider):
    chapter, course = (owner.post(f"/workshop/{it}/play").location for it in ("salta", "partida"))
    assert outsider.get(f"{chapter}/checks").status_code == 404
    assert owner.get(f"{chapter}/calls").status_code == 404
    assert owner.get(f"{course}/checks").status_code == 404
