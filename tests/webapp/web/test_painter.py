import pytest
from jinja2 import ChoiceLoader, DictLoader, UndefinedError

from webapp.web.language import speaking
from webapp.web.painter import Painter, Part

TEMPLATES = {
    "word.html": "{{ _('Pause') }} {{ part }}",
    "list.html": "{{ draw(*part) }}",
    "nosy.html": "{{ session.person }}",
}


@pytest.fixture
def painter(app):
    app.jinja_env.loader = ChoiceLoader([DictLoader(TEMPLATES), app.jinja_env.loader])
    return Painter(app.jinja_env)


def test_a_part_is_drawn_by_its_value_and_the_language(painter):
    part = Part("list.html", (Part("word.html", "<a>"), None, Part("word.html", 2)))
    for language, word in ("en", "Pause"), ("ca", "Pausa"):
        with speaking(language):
            assert painter.draw(part) == f"{word} &lt;a&gt;\n{word} 2"


def test_a_part_cannot_see_who_is_asking(app, painter):
    with app.test_request_context(), pytest.raises(UndefinedError):
        painter.draw(Part("nosy.html"))
