"""Translates HTTP, and nothing more: a blueprint for each area."""

from importlib import import_module

from flask import Blueprint

AREAS = """
    home play gems  room join desk pupils results  steps lab  boards odds  packs quiz
    teacher visitor
"""


def blueprints() -> list[Blueprint]:
    return [import_module(f"webapp.views.{area}").bp for area in AREAS.split()]
