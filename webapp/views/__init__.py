"""Translates HTTP, and nothing more: a blueprint for each area."""

from webapp.views import desk, home, join, play, pupils, results, room, teacher, visitor

BLUEPRINTS = [area.bp for area in (desk, home, join, play, pupils, results, room, teacher, visitor)]
