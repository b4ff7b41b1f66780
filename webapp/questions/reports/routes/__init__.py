"""The pages and files of the reports."""

from webapp.questions.reports.routes import games, links, mistakes, practice

BLUEPRINTS = games.bp, mistakes.bp, links.bp, practice.bp
