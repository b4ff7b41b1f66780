"""The four exercises, by module, in the order of the course."""

from core.marking.exercise import Exercise
from core.marking.exercises import iserps, match3, partida, taulers

EXERCISES: dict[str, Exercise] = {
    it.module: it for it in (taulers.EXERCISE, iserps.EXERCISE, partida.EXERCISE, match3.EXERCISE)
}
