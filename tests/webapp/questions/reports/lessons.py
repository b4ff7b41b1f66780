"""Answers questions, and reads the reports."""

import csv
import html
import re

from core.questions import Question

ISLAND = Question("Which <b>island?", ("Zanzibar",), explanation="It is off Tanzania.")


def answer(room, *texts):
    """Each pupil types one of them."""
    for pupil, text in zip(room.pupils, texts, strict=True):
        pupil.move(room.id, move="answer", answer=text)


def rows(visitor, path):
    """Without the headings."""
    return list(csv.reader(visitor.read(path).splitlines(keepends=True)))[1:]


def marks(room, query=""):
    found = rows(room.host, f"/t/{room.id}/answers-by-pupil.csv{query}")
    return {name: f"{right}/{asked}" for name, right, asked, *_rest in found}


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
