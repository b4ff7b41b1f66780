"""Revision is cut short by the bell, and goes on the next day, with every screen left open."""

from tests import later
from tests.browser.playing import action, wait_for
from tests.browser.rooms import begin, controls_of, gather
from tests.browser.test_term import days, lists, server  # noqa: F401 (fixtures)


def test_the_class_carries_on_the_next_day(visit, days):  # noqa: F811
    def choose(page):
        page.click("#questions summary")
        page.select_option("[name=pack]", "sums-1")
        page.select_option("[name=answer_time]", "120")
        page.click("#mode summary")
        page.check("[name=mode][value=own-pace]")

    host, (ona, pol) = gather(visit, "snakes", ("Ona", "Pol"), choose, expect_errors=True)
    begin(host, [ona, pol])
    address = pol.url
    pol.goto("about:blank")

    later.move_to(days, 1)
    action(host, "resume").wait_for()
    lists(host, "Ona")
    action(host, "resume").click()
    pol.goto(address)
    for page in ona, pol:
        wait_for(page, "[data-question='0'].open")

    controls = controls_of(host)
    controls.get_by_role("link", name="Pol").click()
    action(controls, "excuse").click()
    action(pol, "come-back").wait_for()
    lists(controls, "Ona")
    action(pol, "come-back").click()
    lists(controls, "Ona", "Pol")
