"""Each game's report."""

from core.questions import Question
from tests.webapp.questions.reports.lessons import answer, rows


def test_the_teacher_s_markup_is_drawn_and_a_pupil_s_is_not(quiz):
    room = quiz((Question(r"Is `x` \(2^3\)?", ("`yes`",), explanation="See `pow`."),), pupils=1)
    answer(room, r"<i>\(1\)")
    page = room.host.get(f"/t/{room.id}/answers").text
    assert page.count('class="formula"') == 1 and ">pow</code>" in page
    assert r"&lt;i&gt;\(1\)" in page and "<i>" not in page
    [row] = rows(room.host, f"/t/{room.id}/answers-by-question.csv")
    assert row[:6] == ["Is x 2^3?", "0", "1", "0", "yes", r"<i>\(1\)"]
