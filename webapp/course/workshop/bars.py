"""How far a class has got, as the projector's bars. They name nobody."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.wording import mistake_in
from webapp.course.workshop import choosing, progress
from webapp.course.workshop.progress import Made
from webapp.course.workshop.tasks import task_title
from webapp.web.language import _

# What fits on a projector of 1024x768.
MOST_BARS = 14
MOST_IN_DETAIL, MOST_METHODS = 4, 8


class Tally(NamedTuple):
    key: str  # of its exercise. One that stands for several has none
    title: str
    finished: int
    begun: int  # with those who have finished
    methods: tuple[tuple[str, int], ...] = ()  # each with how many have it working


class Mistake(NamedTuple):
    pupils: int
    exercise: str
    check: str  # in words. The method that it is about may not be the one at fault


class ClassProgress(NamedTuple):
    title: str
    pupils: int
    tallies: tuple[Tally, ...]
    mistake: Mistake | None


def of_a_class(exercises: Sequence[Exercise], pupils: Sequence[Made]) -> ClassProgress:
    if len(exercises) > MOST_BARS:
        tallies = [_tally("", *group, pupils) for group in _by_chapter(exercises).items()]
    else:
        tallies = [_tally(it.key, task_title(it), [it], pupils) for it in exercises]
    if _are_few_and_long(exercises):
        pairs = zip(tallies, exercises, strict=True)
        tallies = [tally._replace(methods=_methods(it, pupils)) for tally, it in pairs]
    title = choosing.title_of_set(exercises)
    return ClassProgress(title, len(pupils), tuple(tallies), _commonest(exercises, pupils))


def _tally(key: str, title: str, exercises: Sequence[Exercise], pupils: Sequence[Made]) -> Tally:
    marks = [[own[it.key].mark for it in exercises if it.key in own] for own in pupils]
    finished = sum(own.count(10) == len(exercises) for own in marks)
    return Tally(key, title, finished, begun=sum(map(bool, marks)))


def _by_chapter(exercises: Sequence[Exercise]) -> dict[str, list[Exercise]]:
    groups = {
        choosing.heading_of(chapter): [it for it in chapter.exercises if it in exercises]
        for chapter in catalogue.chapters()
    }
    groups[_("The teacher's exercises")] = [it for it in exercises if not it.is_built_in]
    return {title: group for title, group in groups.items() if group}


def _are_few_and_long(exercises: Sequence[Exercise]) -> bool:
    """Whether there is room for a bar for each method, and there are methods to tell apart."""
    sizes = [len(it.for_pupils.parts) for it in exercises]
    return (
        0 < len(sizes) <= MOST_IN_DETAIL
        and max(sizes) <= MOST_METHODS
        and sum(sizes) > 2 * len(sizes)
    )


def _methods(exercise: Exercise, pupils: Sequence[Made]) -> tuple[tuple[str, int], ...]:
    working = [
        progress.working(exercise, own[exercise.key]) for own in pupils if exercise.key in own
    ]
    return tuple((name, sum(own[name] for own in working)) for name in exercise.for_pupils.parts)


def _commonest(exercises: Sequence[Exercise], pupils: Sequence[Made]) -> Mistake | None:
    """Count each pupil's first failure alone, since the rest often follow from it."""
    counts = Counter[tuple[str, str]]()
    for exercise in exercises:
        latest = (own[exercise.key] for own in pupils if exercise.key in own)
        for key, count in Counter(it.mistakes[0] for it in latest if it.mistakes).items():
            if words := _words_for(exercise, key):
                counts[words] += count
    return next((Mistake(count, *words) for words, count in counts.most_common(1)), None)


def _words_for(exercise: Exercise, key: str) -> tuple[str, str] | None:
    """Return an exercise's title and its check in words, unless that has been edited away."""
    if key == progress.UNREADABLE:
        return "SyntaxError", _(
            "Python can't read the code. Check colons, brackets and indentation."
        )
    check = next((it for it in exercise.for_pupils.checks if it.key == key), None)
    return (task_title(exercise), mistake_in(check)) if check else None
