"""Turns a list of terms round, and makes choices of it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from core.game import Refused
from core.questions import typed
from core.questions.question import Question
from webapp.questions.formats import checking

WRONG_ANSWERS = 3
MOST_TRIED = 40  # of the other cards, for each one


def swapped(cards: Sequence[Question]) -> list[Question]:
    """Terms that share a meaning become one question. A card that can't be turned stays.

    >>> [card] = swapped([Question("big", ("gran",)), Question("large", ("gran",))])
    >>> card.text, card.right
    ('gran', ('big', 'large'))
    """
    turned: dict[str | int, Question] = {}
    for at, card in enumerate(cards):
        meaning = card.right[0]
        terms = (*turned[meaning].right, card.text) if meaning in turned else (card.text,)
        try:
            made = checking.question(meaning, terms, (), explanation=card.explanation)
        except Refused:
            made = None
        if made and not card.wrong:
            turned[meaning] = made
        else:
            turned[at] = card
    return list(turned.values())


def with_wrong_answers(cards: Sequence[Question]) -> list[Question]:
    """Other cards' answers, but none that the list gives for the same term, or a synonym of it."""
    meanings: defaultdict[typed.Gist, set[typed.Gist]] = defaultdict(set)
    for card in cards:
        for term in _senses(card.text):
            meanings[term].update(*map(_senses, card.right))
    senses = {card.right[0]: _senses(card.right[0]) for card in cards}
    answers, chance, made = list(senses), Random(0), []  # seeded: what was previewed is saved
    for card in cards:
        taken = set[typed.Gist]().union(*(meanings[term] for term in _senses(card.text)))
        wrong: list[str] = []
        for answer in chance.sample(answers, min(len(answers), MOST_TRIED)):
            if len(wrong) == min(WRONG_ANSWERS, checking.MOST_ANSWERS - len(card.right)):
                break
            if taken.isdisjoint(senses[answer]) and not card.accepts(answer):
                wrong.append(answer)
                taken |= senses[answer]
        made.append(replace(card, wrong=card.wrong or tuple(wrong)))
    return made


def _senses(text: str) -> set[typed.Gist]:
    """A side may list several, as "gos, ca" and "bank (of a river)" do."""
    parts = re.split(r"(?<!\d)[,/]|[,/](?!\d)|;", re.sub(r" \([^()]*\)$", "", text))
    return {typed.gist(part) for part in [text, *parts] if part.strip()}
