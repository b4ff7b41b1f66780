"""A game's report: who answered what, as the teacher has corrected it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from core import rounding
from core.questions import Question
from core.questions.typed import Gist, gist
from webapp.columns import Band, Participant, band_of
from webapp.rooms import names
from webapp.store.corrections import Correction
from webapp.store.database import digest

KNOWN = 75  # per cent of right answers


class Given(NamedTuple):
    pupil: Participant
    question: Question
    answer: str  # empty if the question ran out
    right: bool
    corrected: bool = False
    put_right: bool = False  # at a later try

    @property
    def is_wrong(self) -> bool:
        return bool(self.answer) and not self.right


class Score(NamedTuple):
    """A question that ran out is counted apart, and lowers nobody's accuracy.

    >>> Score(right=3, answered=4, unanswered=2).percent, Score(0, 0, unanswered=2).percent
    (75, None)
    """

    right: int
    answered: int
    unanswered: int

    @property
    def share(self) -> float:
        """The part of the answers that were right. With no answers, none was wrong."""
        return self.right / self.answered if self.answered else 1

    @property
    def percent(self) -> int | None:
        return rounding.percent(self.share) if self.answered else None

    @property
    def band(self) -> Band:
        return band_of(self.percent)


class Wording(NamedTuple):
    """A typed answer, with all who said the same."""

    key: str
    question: Question
    answer: str
    right: bool
    corrected: bool
    names: tuple[str, ...]


@dataclass(frozen=True)
class Tally:
    """The answers of one pupil, or to one question."""

    given: list[Given]

    @property
    def pupil(self) -> Participant:
        return self.given[0].pupil

    @property
    def question(self) -> Question:
        return self.given[0].question

    @property
    def key(self) -> str:
        return key_of(self.question)

    @cached_property
    def score(self) -> Score:
        answered = sum(bool(given.answer) for given in self.given)
        return Score(sum(given.right for given in self.given), answered, len(self.given) - answered)

    @property
    def put_right(self) -> int:
        return sum(given.put_right for given in self.given)

    @property
    def commonest_slip(self) -> str:
        slips = Counter(given.answer for given in self.given if given.is_wrong)
        return slips.most_common(1)[0][0] if slips else ""

    @cached_property
    def wordings(self) -> list[Wording]:
        """The typed answers, the commonest first."""
        groups = defaultdict(list)
        for given in filter(_is_typed, self.given):
            groups[_gist(self.question, given.answer), given.right].append(given)
        return [_wording(group) for group in sorted(groups.values(), key=len, reverse=True)]


@dataclass(frozen=True)
class Report:
    given: list[Given]

    @cached_property
    def by_pupil(self) -> list[Tally]:
        groups = defaultdict(list)
        for given in self.given:
            groups[given.pupil].append(given)
        return sorted(map(Tally, groups.values()), key=lambda tally: names.bare(tally.pupil.name))

    @cached_property
    def by_question(self) -> list[Tally]:
        """The answers to each question, the hardest first."""
        groups = defaultdict(list)
        for given in self.given:
            groups[identity(given.question)].append(given)
        tallies = map(Tally, groups.values())
        return sorted(tallies, key=lambda t: (t.score.share, -t.score.answered))

    @property
    def score(self) -> Score:
        return Tally(self.given).score

    @cached_property
    def mistakes(self) -> list[Given]:
        """The wrong answers, one for each question."""
        wrong = {identity(given.question): given for given in self.given if given.is_wrong}
        return list(wrong.values())

    def wording(self, key: str) -> Wording | None:
        return next((w for tally in self.by_question for w in tally.wordings if w.key == key), None)


def identity(question: Question) -> tuple[str, str]:
    """Return what stays of a question when its choices, explanation or other answers change."""
    return question.text, question.right[0]


def key_of(question: Question) -> str:
    return digest(ascii(identity(question)))


def corrected(answers: Iterable[Given], corrections: list[Correction]) -> Iterator[Given]:
    verdicts: dict[Question, dict[Gist, bool]] = {}
    for given in answers:
        question = given.question
        if corrections and _is_typed(given):
            if question not in verdicts:
                own = (each for each in corrections if each.question == key_of(question))
                verdicts[question] = {_gist(question, each.answer): each.right for each in own}
            if (right := verdicts[question].get(_gist(question, given.answer))) is not None:
                given = given._replace(right=right, corrected=True)
        yield given


def first_tries(answers: Iterable[Given]) -> list[Given]:
    first: dict[tuple[Participant, tuple[str, str]], Given] = {}
    for given in answers:
        key = given.pupil, identity(given.question)
        if first.setdefault(key, given).is_wrong and given.right:
            first[key] = first[key]._replace(put_right=True)
    return list(first.values())


def about(wording: Wording, corrections: list[Correction]) -> list[Correction]:
    question = wording.question
    said = key_of(question), _gist(question, wording.answer)
    return [each for each in corrections if (each.question, _gist(question, each.answer)) == said]


def _is_typed(given: Given) -> bool:
    return bool(given.answer) and not given.question.wrong


def _gist(question: Question, answer: str) -> Gist:
    return gist(answer, question.is_code)


def _wording(group: list[Given]) -> Wording:
    first = group[0]
    key = digest(ascii((identity(first.question), _gist(first.question, first.answer))))
    [(answer, _times)] = Counter(given.answer for given in group).most_common(1)
    pupils = tuple(pupil.name for pupil in dict.fromkeys(given.pupil for given in group))
    return Wording(key, first.question, answer, first.right, first.corrected, pupils)
