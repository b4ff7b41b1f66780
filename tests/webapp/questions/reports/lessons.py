"""Answers questions, and reads the reports."""

import csv
import html
import re

from core.questions import Question
from webapp.rooms import moves

ISLAND = Question("Which <b>island?", ("Zanzibar",), explanation="It is off Tanzania.")
ISLANDS = tuple(Question(f"Island {n}?", (f"Isle{n}",), explanation=f"Why{n}") for n in range(3))


def answer(room, *texts):
    """Each pupil types one of them."""
    for pupil, text in zip(room.pupils, texts, strict=True):
        pupil.move(room.id, move="answer", answer=text)


def rows(visitor, path):
    """Without the headings."""
    return list(csv.reader(visitor.read(path).splitlines(keepends=True)))[1:]


def marks(room, query="", silent=False):
    """Right and answered, by name. Only with `silent` has it those whom no question reached."""
    found = rows(room.host, f"/t/{room.id}/answers-by-pupil.csv{query}")
    shown = (row for row in found if silent or row[2] != "0" or row[-1] != "0")
    return {name: f"{right}/{asked}" for name, right, asked, *_rest in shown}


def press(visitor, path, action, beside=""):
    """Presses the first such button after some words, and gives the page that follows."""
    page = visitor.get(path).text
    at = page.index(f'data-action="{action}"', page.index(beside))
    form = page[page.rindex("<form", 0, at) : at]
    button = form[form.rindex("<button") :]
    address = re.findall(r'\s(?:form)?action="(.*?)"', form[: form.index(">")] + button)
    fields = re.findall(r'"hidden" name="(\w+)" value="(.*?)"', form)
    fields += re.findall(r'name="(\w+)" value="(.*?)"', button)
    reply = visitor.post(html.unescape(address[-1]) if address else path, fields)
    assert reply.status_code == 303, reply.text
    return visitor.read(reply.location)


def revise(pupil, room_id, wrong=()):
    """To the end of a game at one's own pace, getting some questions wrong at first."""
    wrong = set(wrong)
    while not (state := pupil.game(room_id).state).turns.over:
        if not state.asks.open:
            if state.hold:
                game = pupil.game(room_id)
                release = game.id, game.turns.number, state.side, False
                pupil.rooms.change(room_id, moves.play_for, *release)
            else:
                pupil.move(room_id, **({} if state.earned else {"move": "continue"}))
            continue
        [posed] = state.asks.posed.values()
        typed = "Menorca" if posed.question.text in wrong else posed.question.right[0]
        wrong.discard(posed.question.text)
        pupil.move(room_id, move="answer", answer=typed)
