import pytest

from tests.webapp.visitors import Visitor


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("ca-ES,es;q=0.8", "ca"), ("es-419", "es"), ("fr,es;q=0.5", "es"), ("de", "en")],
)
def test_the_language_comes_from_the_browser(app, accepted, language):
    assert f'<html lang="{language}">' in Visitor(app, accepted).read("/")


def test_the_switch_overrides_the_browser(owner):
    assert owner.post("/preferences", language="ca", back="/new/snakes").location == "/new/snakes"
    assert "A què juguem?" in owner.read("/")
    assert "no hi ha res" in owner.read("/nowhere")


@pytest.mark.parametrize("back", ["//example.test", "http://example.test", "/\\x", "/a\nb"])
def test_the_switch_leads_back_only_to_this_site(owner, back):
    assert owner.post("/preferences", theme="dark", back=back).location == "/"


def test_the_cookie_is_permanent_named_and_fit_for_plain_http(app):
    cookie = app.test_client().get("/").headers["Set-Cookie"]
    assert cookie.startswith("serps-i-joies-")
    assert "Expires" in cookie
    assert "HttpOnly" in cookie
    assert "Secure" not in cookie


def test_a_token_is_no_good_to_another_browser_missing_or_altered(app, owner):
    owner.start("snakes")
    thief = Visitor(app)
    thief.token = owner.token
    assert thief.post("/new/snakes").status_code == 400
    assert owner.client.post("/new/snakes").status_code == 400
    owner.token += "x"
    assert owner.post("/new/snakes").status_code == 400


def test_the_switch_leads_back_to_a_form_that_was_refused(owner):
    pack = owner.post("/packs", id="0" * 12).location
    for path, back in ("/new/gems", "/new/gems"), (f"{pack}/name", pack):
        reply = owner.post(path, moves="0", name="x" * 99)
        assert reply.status_code == 422
        assert f'name="back" value="{back}"' in reply.text
