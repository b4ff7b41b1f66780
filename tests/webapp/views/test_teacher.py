from tests.webapp.visitors import Visitor
from webapp.views import teacher


def test_every_browser_with_the_teacher_s_link_finds_the_same_rooms(app, open_room):
    laptop, phone = Visitor(app), Visitor(app)
    room, game = open_room(host=laptop), laptop.start("gems")
    for browser in laptop, phone:
        browser.get(teacher.path(app))
    assert room.id in phone.read("/")
    assert phone.get(f"/t/{room.id}/desk").status_code == 200
    assert phone.get(f"/t/{game}").status_code == 200


def test_a_wrong_link_makes_nobody_the_teacher(outsider):
    assert outsider.get("/teacher/çguess").status_code == 404
    with outsider.client.session_transaction() as session:
        assert session["person"] != "teacher"
