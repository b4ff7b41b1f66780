"""Every figure that a pupil could work out is rounded as at school: a half goes up."""

from fractions import Fraction
from math import floor

from webapp.questions.reports.report import Score
from webapp.web.language import decimal


def test_every_score_s_percentage_is_the_one_worked_out_by_hand():
    for answered in range(1, 201):
        for right in range(answered + 1):
            by_hand = floor(Fraction(100 * right, answered) + Fraction(1, 2))
            assert Score(right, answered, 0).percent == by_hand


def test_a_figure_with_decimals_rounds_its_half_up():
    assert [decimal(6.25, 1), decimal(2.675, 2), decimal(0.5, 0)] == ["6.3", "2.68", "1"]
