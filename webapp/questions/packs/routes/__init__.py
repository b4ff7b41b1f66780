"""The pages where a teacher keeps packs of questions. Each module adds its routes to `bp`."""

from webapp.questions.packs.routes import editor, shelf, uploads
from webapp.questions.packs.routes.shelf import bp

__all__ = ["bp", "editor", "shelf", "uploads"]
