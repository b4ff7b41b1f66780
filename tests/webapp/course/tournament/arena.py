"""A class with bots, and what the projector's script does for a visitor who has none."""

import json

from tests.core.bots.asking import replies_to
from tests.entrants import modules_of
from tests.webapp.classroom import Classroom
from tests.webapp.course.workshop.pupils import write
from tests.webapp.visitors import Visitor


class Arena(Classroom):
    """Each pupil has written a bot of one of the kinds of `tests/entrants.py`, or none."""

    def __init__(self, app, module, kinds, host=None):
        super().__init__(app, pupils=len(kinds), start=False, host=host or Visitor(app))
        self.module = module
        for pupil, kind in zip(self.pupils, kinds, strict=True):
            for key, source in modules_of(module, kind).items() if kind else ():
                write(pupil, key, source)

    @property
    def heat(self):
        return self.now.activity.heat

    def begin(self, **fields):
        return self.host.post(f"/t/{self.id}/switch/tournament", bot=self.module, **fields)

    def take(self):
        return self.host.post(f"/t/{self.id}/tournament/work").json

    def answer(self, bot):
        """Do a bot's job, and give the bot with its next one, or None."""
        answers = replies_to(bot["job"], bot["sources"]) if "job" in bot else []
        reply = self.host.post(bot["address"], move=bot["move"], answers=json.dumps(answers)).json
        return bot | reply if reply else None

    def run(self, bot):
        while bot:
            bot = self.answer(bot)

    def play_out(self):
        while bot := self.take():
            self.run(bot)
        return self.heat

    @property
    def show(self):
        return self.now.activity.show

    @property
    def wall(self):
        return self.host.read(f"/t/{self.id}/wall")

    def beat(self):
        self.host.post(f"/t/{self.id}/show/beat", cue=self.now.activity.cue)

    def to_the_podium(self):
        self.play_out()
        while not self.now.activity.over:
            self.command("show/skip", scene=self.now.activity.scene)

    def result_of(self, seat):
        return self.heat.result_of(self.now.activity.entrant_at(self.now, self.now.seats[seat]))
