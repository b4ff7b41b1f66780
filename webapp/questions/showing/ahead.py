"""Draws a question's formulas before a screen shows them, so that no other room waits for it."""

import sys

from core.questions import Question, markup
from webapp.model import Person
from webapp.questions.showing import formulas
from webapp.server import slow

# A queue of its own, so that a class's question never waits for somebody's upload. It turns
# nobody away, since all the pupils of a room ask in their host's name.
_queue = slow.Queue(most_each=sys.maxsize)


def draw(question: Question, host: Person) -> None:
    """Draw those that aren't ready in a thread, and count the time against the host's share."""
    wanted = [latex for latex in markup.formulas(question) if not formulas.is_ready(latex)]
    if wanted:
        with _queue.turn(slow.Job(host, abandoned=lambda: False)):
            slow.run_now(lambda: [formulas.drawn(latex) for latex in wanted])
