"""Translates HTTP, and nothing more: a blueprint for each area."""

from webapp.views import home, play, visitor

BLUEPRINTS = (home.bp, play.bp, visitor.bp)
