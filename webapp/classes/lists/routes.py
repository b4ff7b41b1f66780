"""The pages of a class's list."""

from flask import Blueprint

bp = Blueprint("lists", __name__, url_prefix="/t/<room_id>")
