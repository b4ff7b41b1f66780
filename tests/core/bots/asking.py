"""Asks a bot as a page does, with the runner in this process."""

import json

from core.bots.answers import Answer, job_for
from core.marking.runner.guard import Crash
from core.marking.runner.jobs import Runner


def replies_to(job, sources, runner=None):
    text = json.dumps({"sources": sources, "bot": job})
    return [json.loads(reply) for reply in (runner or Runner()).do(text)]


def ask(contest, source, questions, prints=False, **modules):
    replies = replies_to(job_for(contest, questions, prints), {contest.module: source, **modules})
    return [Answer(**it | {"fault": it.get("fault") and Crash(**it["fault"])}) for it in replies]
