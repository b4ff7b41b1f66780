"""A pupil's page."""

from tests.webapp.classes.term import hand_in, open_class, quiz


def test_it_is_for_the_host_alone(teacher, outsider):
    room = open_class(teacher, "Ona")
    visitors = teacher, room.pupils[0], outsider
    assert [it.get(f"/t/{room.id}/progress/0").status_code for it in visitors] == [200, 403, 404]
    assert teacher.get(f"/t/{room.id}/progress/1").status_code == 404


def test_it_has_their_results_with_links_and_their_pin(teacher):
    room = open_class(teacher, "Ona", "Pol")
    quiz(room, "Zanzibar", "Pemba")
    room.command("seats/1/pin", pin="4821")
    marks = hand_in(teacher, "Pol Rius")
    page = teacher.read(f"/t/{room.id}/progress/1")
    assert "<b>4821</b>" in page and "0 of 1 right lately" in page
    assert f'href="{marks}/0"' in page and f'href="/t/{room.id}/seats/1"' in page
    report = f"/t/{room.id}/answers?report=1&open=pupil-1"
    assert report in page and "<details open>" in teacher.read(report)


def test_a_spare_seat_s_page_is_that_of_the_seat_that_was_given_back(teacher):
    room = open_class(teacher, "Ona", "ona")
    room.command("seats/1/give_back")
    assert ">Ona</h1>" in teacher.read(f"/t/{room.id}/progress/1")
