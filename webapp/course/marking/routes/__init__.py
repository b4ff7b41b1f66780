"""The teacher's pages for marking. The server unpacks and judges, and the browser runs the code."""

from webapp.course.marking.routes import downloads, marks, pupil, shelf
from webapp.course.marking.routes.own import bp

__all__ = ["bp", "downloads", "marks", "pupil", "shelf"]
