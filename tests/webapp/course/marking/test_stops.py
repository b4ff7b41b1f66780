"""When `check` stops a job, and when it tries again. A scripted worker stands in for Deno's."""

import json
from contextlib import closing

import pytest

from webapp.course.marking import sandbox

REPLY, ALIVE, DONE = {"reply": "{}"}, {"alive": True}, {"done": True}


@pytest.fixture
def ask(monkeypatch):
    """Each list has what one process says before it falls silent."""

    def answer_of(*lives):
        scripts, patiences = iter(lives), []

        class Scripted:
            def start(self, kit):
                self.messages = iter(next(scripts))

            def send(self, frames, patience):
                patiences.append(patience)

            def receive(self, patience, most):
                if (message := next(self.messages, None)) is None:
                    raise EOFError
                return json.dumps(message).encode()

            def close(self):
                del self.messages

        monkeypatch.setattr(sandbox, "Deno", Scripted)
        with closing(sandbox.Python([], seconds=5)) as python:
            answer = python.ask({})
        return len(answer.replies), answer.stopped, patiences

    return answer_of


def test_a_sign_of_life_is_no_reply_and_no_stop(ask):
    assert ask([REPLY, ALIVE, ALIVE, REPLY, DONE]) == (2, False, [5])


def test_a_stop_does_not_count_if_a_new_python_with_more_patience_gets_through(ask):
    replies, stopped, (first, second) = ask([REPLY], [REPLY, REPLY, DONE])
    assert (replies, stopped) == (2, False) and second >= 2 * first


@pytest.mark.parametrize("end", [[], [{"failed": "exit(0)"}], [7]])
def test_a_second_stop_counts_and_keeps_the_replies_before_it(ask, end):
    assert ask(end, [REPLY, *end])[:2] == (1, True)


def test_replies_that_are_not_the_runners_are_a_stop(ask):
    forged = [{"reply": "]"}, DONE]
    assert ask(forged, forged)[:2] == (0, True)
