"""Climbs the ladder with each house bot, each starter and each idea of the two tasks.

It prints the share of games won against each rung, with + for "beats", ? for "too close to call"
and - for "loses". Then come the seconds of CPU that the referee and the bot took.
"""

import sys
import time

from core.bots.answers import Answer
from core.bots.house import HOUSE
from core.bots.ladder import CLIMBS
from tests.core.bots.asking import ask
from tests.core.bots.ideas import IDEAS
from webapp.course import catalogue

SIGNS = {"beats": "+", "too close": "?", "loses": "-"}


def climb(name, module, answers_to):
    began, thinking, climb = time.process_time(), 0, CLIMBS[module].start()
    while not climb.is_over:
        questions, asked = climb.run.questions, time.process_time()
        answers = answers_to(questions)
        thinking += time.process_time() - asked
        climb = climb.answered(answers)
    shares = "".join(f"{rung.share:8.0%}{SIGNS[rung.verdict]}" for rung in climb.rungs)
    faults = climb.run.trouble.faults if climb.run.trouble else 0
    refereeing = time.process_time() - began - thinking
    print(f"{name:9}{shares}{refereeing:9.2f}{thinking:9.2f}{faults:9}", flush=True)


def main(module):
    exercises, contest = catalogue.built_in(), CLIMBS[module].contest
    below = {key: exercises[key].solution for key in exercises[module].settings.builds_on}
    headings = [*(bot.key for bot in HOUSE[module]), "referee", "bot", "faults"]
    print(" " * 9 + "".join(f"{it:>9}" for it in headings))
    for n, source in enumerate([exercises[module].files["starter.py"], *IDEAS[module]]):
        name = f"idea {n}" if n else "starter"
        climb(name, module, lambda asked, it=source: ask(contest, it, asked, **below))
    for bot in HOUSE[module]:
        climb(bot.key, module, lambda asked, it=bot: [Answer(repr(it.choose(*q))) for q in asked])


if __name__ == "__main__":
    for module in sys.argv[1:] or CLIMBS:
        main(module)
