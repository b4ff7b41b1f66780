"""Translates HTTP, and nothing more: a blueprint for each area."""

from importlib import import_module

from flask import Blueprint

AREAS = """
    views.home views.play views.room views.join views.controls views.pupils views.results
    views.teacher web.visitor games.gems.routes games.snakes.editor.routes games.snakes.odds.routes
    questions.routes questions.packs.routes course.python.routes course.lab.routes
"""


def blueprints() -> list[Blueprint]:
    return [import_module(f"webapp.{area}").bp for area in AREAS.split()]
