"""Two groups share a computer room for three days, and everyone ends with their own work."""

import re

import pytest

from tests import later
from tests.browser.playing import action, wait_for
from tests.browser.test_term import days, server  # noqa: F401 (fixtures)
from tests.webapp.faults.phones import Phone

OTHER_ADDRESS = "other.class.test"


def open_class(host, name):
    """Open a workshop with a name, and give its link."""
    host.goto(re.match(r"http://[^/]+", host.url)[0] + "/workshop")
    action(host, "host-workshop").click()
    link = host.get_attribute("[data-join-url]", "data-join-url")
    host.goto(host.url.replace("/wall", "/name"))
    host.fill("[name=name]", name)
    action(host, "save").click()
    wait_for(host, "[data-join-url]")
    return link


def sit_down(page, link, name, pin=None):
    page.goto(link)
    page.fill("input[name=name]", name)
    action(page, "join").click()
    if pin:
        page.fill("input[name=pin]", pin)
        action(page, "join").click()
    wait_for(page, ".CodeMirror")
    return page.get_attribute("[data-pin]", "data-pin")


def code_in(page):
    return page.evaluate("document.querySelector('.CodeMirror').CodeMirror.getValue()")


def add_a_line(page, line):
    with page.expect_response(lambda reply: reply.request.method == "POST" and reply.ok):
        page.evaluate(
            "line => { const editor = document.querySelector('.CodeMirror').CodeMirror;"
            "editor.replaceRange(`\\n# by ${line}`, { line: editor.lineCount() }); }",
            line,
        )


@pytest.mark.exhaustive
def test_two_groups_over_three_days(visit, server, days):  # noqa: F811
    host = visit(re.search(r"/teacher/\w+", server.greeting)[0], expect_errors=True)
    links = {"A": open_class(host, "1r A"), "B": open_class(host, "1r B")}
    groups, pins = {"A": ["Ona", "Pol"], "B": ["Nil", "Aina"]}, {}
    computers = [visit(None, expect_errors=True) for _ in range(2)]

    for day in range(3):
        if day == 2:  # the laptop restarts, at another address
            server.kill()
            server.start()
            links = {it: link.replace("class.test", OTHER_ADDRESS) for it, link in links.items()}
        later.move_to(days, day)
        computers.reverse()
        for group, names in groups.items():
            for page, name in zip(computers, names, strict=True):
                pin = sit_down(page, links[group], name, pins.get(name))
                assert pins.setdefault(name, pin) == pin
                assert re.findall(r"# by (.*)", code_in(page)) == [
                    f"{name} {n}" for n in range(day)
                ]
                add_a_line(page, f"{name} {day}")

    for group, names in groups.items():
        host.goto(server.url)
        host.get_by_role("link", name=f"1r {group}").click()
        host.goto(host.url.replace("/wall", "/desk"))
        assert [it.strip() for it in host.locator("[data-player] .name").all_inner_texts()] == names
        assert not action(host, "give-back").count()


def test_not_me_and_thats_me(visit, server, days):  # noqa: F811
    host = visit(expect_errors=True)
    link, page = open_class(host, "1r A"), visit(None, (360, 640), expect_errors=True)
    pin = sit_down(page, link, "Ona")
    add_a_line(page, "Ona")
    assert pin in page.inner_text(".pin-note")
    action(page, "got-it").click()
    page.wait_for_selector(".pin-note", state="detached")

    later.move_to(days, 1)  # with the page left open
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    action(page, "thats-me").click()
    page.fill("input[name=pin]", pin)
    action(page, "join").click()
    action(page, "not-me").wait_for()
    page.goto(link)
    wait_for(page, ".CodeMirror")
    assert "by Ona" in code_in(page)

    action(page, "not-me").click()
    wait_for(page, "input[name=name]")
    assert "Ona" not in page.content()
    assert sit_down(page, link, "Pol") and "by Ona" not in code_in(page)


@pytest.mark.exhaustive
def test_35_pupils_at_a_new_address_need_no_click_from_the_teacher(visit, server):  # noqa: F811
    host = visit(expect_errors=True)
    action(host, "host-snakes").click()
    link = host.get_attribute("[data-join-url]", "data-join-url")
    path, pins = re.search(r"/j/\w+", link)[0], {}
    for name in (f"Pupil {letter}{n}" for letter in "ABCDE" for n in range(7)):
        phone = Phone(server.port, path)
        phone.post(path, {"name": name})
        pins[name] = re.search(r'data-pin="(\d+)"', phone.ask("/").text)[1]
    action(host, "start").click()

    page = visit(None, (360, 640), expect_errors=True)
    for name, pin in pins.items():
        page.context.clear_cookies()
        page.goto(link.replace("class.test", OTHER_ADDRESS))
        page.fill("input[name=name]", name)
        page.keyboard.press("Enter")
        page.fill("input[name=pin]", pin)
        page.keyboard.press("Enter")
        page.wait_for_selector(f".me .name:text-is('{name}')")
    assert "35" in host.inner_text("#awaited")
