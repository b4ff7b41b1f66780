import re


def test_pages_allow_nothing_from_elsewhere_and_nothing_inline(owner):
    policy = owner.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_script_has_its_type_and_stays_cached(owner):
    page = owner.read(f"/t/{owner.start('gems')}")
    response = owner.get(re.search(r'src="(\S+\.js)"', page)[1])
    assert response.mimetype == "text/javascript"
    assert "immutable" in response.headers["Cache-Control"]


def test_nothing_outside_the_static_folder_is_served(owner):
    assert owner.get("/static/x/..%2Frequirements.txt").status_code == 404
