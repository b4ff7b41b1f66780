"""Homework's marks go to a class, and to the right pupil there or to nobody."""

import pytest

from tests.webapp.classes.term import hand_in, listed_under, open_class, sheet
from webapp.course.marking.matching import pairs
from webapp.rooms import seats


@pytest.mark.parametrize(
    ("handed_in", "seated", "expected"),
    [
        (["PUIG, Nuria"], ["Pol", "Núria Puig"], {0: 1}),
        (["Puig Núria"], ["Núria Puig"], {0: 0}),
        (["Puig Soler, Gal·la"], ["galla"], {0: 0}),
        (["Núria Puig"], ["Puig i Soler, Núria"], {0: 0}),
        (["Pau Vila", "Pau Roca"], ["Pau R.", "Pau V."], {0: 1, 1: 0}),
        (["Pau Vila", "Pau Roca"], ["Pau", "Pau Vila"], {0: 1}),
        (["علي حسن"], ["علي"], {0: 0}),
        (["Pau Vila", "Pau Roca"], ["Pau"], {}),
        (["Pau Vila"], ["Pau", "Pau 2"], {}),
        (["Pau Vila"], ["Pau", "Pau V"], {}),
        (["Pau"], ["Pau", "Pau Vila"], {}),
        (["Pau Vila (1)", "Pau Vila (2)"], ["Pau Vila"], {}),
        (["Pau Vila"], ["Paula", "Pau Roca"], {}),
        (["Anna Martí"], ["Martí"], {}),
        (["Marc Puig Soler"], ["Marc Soler Puig", "Marc Puig Soler"], {}),
        (["12", "Anna Puig"], ["", "7", "A"], {}),
    ],
)
def test_a_name_is_matched_only_beyond_doubt(handed_in, seated, expected):
    assert pairs(handed_in, seated) == expected


def test_the_class_is_chosen_at_upload_and_the_names_left_over_are_told(teacher, rooms):
    other, room = open_class(teacher, "Ona", name="2n A"), open_class(teacher, "Ona")
    rooms.change(room.id, seats.add_from_list, "Pepe", "Rius, Josep")
    here = hand_in(teacher, "Ona Puig", "Josep Rius", "Nil Camps")
    assert sheet(room)["Pepe"][4] == sheet(room)["Ona"][4] == "10"
    assert "Nil Camps" in teacher.read(here).split("data-unmatched")[1].split("</p>")[0]
    assert "left out: Nil Camps" in teacher.read(f"/t/{room.id}/progress")
    assert len(sheet(other)["Ona"]) == 4


def test_between_two_likely_classes_the_teacher_chooses(teacher):
    other, room = open_class(teacher, "Ona", name="2n A"), open_class(teacher, "Ona")
    here = hand_in(teacher, "Ona Puig")
    assert sheet(room)["Ona"][4:] == sheet(other)["Ona"][4:] == []
    teacher.post(f"{here}/class", {"class": room.id})
    assert sheet(room)["Ona"][4:] == ["10"]
    teacher.post(f"{here}/class", {"class": ""})
    assert sheet(room)["Ona"][4:] == []


def test_nobody_else_links_a_marking_or_links_one_to_the_class(teacher, outsider):
    room = open_class(teacher, "Ona")
    here = hand_in(teacher, "Nil Camps", marked=False)
    for visitor in room.pupils[0], outsider:
        assert visitor.post(f"{here}/class", {"class": room.id}).status_code == 404
        own = hand_in(visitor, "Ona Puig", marked=False)
        assert visitor.refusal_of(visitor.post(f"{own}/class", {"class": room.id}))
    assert sheet(room)["Ona"][4:] == []


def test_a_removed_pupil_s_work_does_not_go_to_a_namesake(teacher):
    room = open_class(teacher, "Pau", "Pau V.")
    room.command("seats/1/remove")
    teacher.post(f"{hand_in(teacher, 'Pau Vila')}/class", {"class": room.id})
    assert sheet(room)["Pau"][4:] == [""]


def test_unmarked_work_has_no_mark_and_the_teacher_s_own_mark_counts(teacher):
    room = open_class(teacher, "Ona")
    hand_in(teacher, "Ona Puig", marked=False)
    here = hand_in(teacher, "Ona Puig")
    teacher.post(f"{here}/0", {"mark-match3": "4,5"})
    assert sheet(room)["Ona"][4:] == ["", "4.5"]
    assert listed_under(room, "data-may-need-help") == ["Ona"]


def test_the_marking_outlives_its_class(teacher):
    room = open_class(teacher, "Ona")
    here = hand_in(teacher, "Ona Puig")
    teacher.post(f"/t/{room.id}/delete")
    assert teacher.get(f"/t/{room.id}/progress").status_code == 404
    assert 'data-mark="10"' in teacher.read(here)
