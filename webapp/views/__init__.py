"""Translates HTTP, and nothing more: a blueprint for each area."""

from importlib import import_module

from flask import Blueprint

AREAS = "boards desk gems home join lab odds packs play pupils quiz results room steps teacher visitor"


def blueprints() -> list[Blueprint]:
    return [import_module(f"webapp.views.{area}").bp for area in AREAS.split()]
