"""Translates HTTP, and nothing more: a blueprint for each area."""

from webapp.views import desk, home, join, lab, play, pupils, results, room, steps, teacher, visitor

AREAS = (desk, home, join, lab, play, pupils, results, room, steps, teacher, visitor)
BLUEPRINTS = [area.bp for area in AREAS]
