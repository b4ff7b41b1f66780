"""The four exercises, by module, in the order of the course."""

from core.marking.exercises import iserps, match3, partida, taulers

EXERCISES = {it.EXERCISE.module: it.EXERCISE for it in (taulers, iserps, partida, match3)}
