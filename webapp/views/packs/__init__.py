"""The pages where a teacher keeps packs of questions. Each module adds its routes to `bp`."""

from webapp.views.packs import editor, shelf, uploads
from webapp.views.packs.shelf import bp

__all__ = ["bp", "editor", "shelf", "uploads"]
