"""What the projector shows at one beat of a heat."""

from typing import NamedTuple

from webapp.web.painter import Parts


class Scene(NamedTuple):
    title: str
    detail: str
    parts: Parts
    seconds: float = 0  # until the next beat, or longer if tokens are still on their way
