"""Writing and saving. These pages get a browser without Python, which also spares its start."""

import json

import pytest

from tests.browser.playing import press
from tests.browser.workshop import LAPTOP, code_in, open_file
from webapp.store.database import digest


@pytest.fixture
def page(visit, server):
    page = visit("/workshop", LAPTOP, expect_errors=True)
    page.context.route("**/python.worker.js", lambda route: route.abort())
    page.goto(f"{server.url}/workshop/taulers")
    return page


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def add(page, text):
    page.click(".CodeMirror")
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


def wait_until(page, state):
    page.wait_for_selector(f"#saving[data-state={state}]")


def on_the_server(page):
    return page.evaluate("fetch(`${location.pathname}.py`).then((reply) => reply.text())")


def versions_of(page):
    page.goto(page.url.removesuffix("/versions") + "/versions")
    return page.locator("[data-version] .coloured").all_text_contents()


def in_storage(page):
    return page.evaluate("JSON.stringify({ ...localStorage, ...sessionStorage })")


def wait_until_relayed(page):
    for _ in range(200):
        if not page.evaluate("localStorage.length"):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"still in the browser: {in_storage(page)}")


@pytest.mark.exhaustive
def test_a_browser_that_cannot_run_python_says_so_and_still_edits_and_downloads(page):
    page.wait_for_selector("text=can't run Python")
    open_file(page, "# alçada\r\n", "cp1252")
    page.wait_for_selector(".CodeMirror :text('alçada')")
    add(page, "def f():\nreturn 1")
    with page.expect_download() as download:
        page.click("[data-action=download]")
    assert download.value.suggested_filename == "taulers.py.txt"
    assert download.value.path().read_text("utf-8") == "# alçada\ndef f():\n    return 1"
    assert page.inner_text(".cm-keyword") == "def"


@pytest.mark.exhaustive
def test_a_file_that_is_no_module_changes_nothing_and_undo_takes_back_one_that_is(page):
    before = code_in(page)
    open_file(page, "PK\x03\x04\x00")
    page.wait_for_selector("#notice :text('not a Python module')")
    assert code_in(page) == before
    page.route("**/workshop/text", lambda route: route.abort(), times=1)
    open_file(page, "x = 1")
    page.wait_for_selector("#notice :text('could not be reached')")
    assert code_in(page) == before
    open_file(page, "ç = 1", "utf-16")
    page.wait_for_selector(".CodeMirror :text('ç')")
    press(page, "[data-edit=undo]")
    assert code_in(page) == before


def test_tab_indents_while_writing_and_leaves_after_escape(page):
    add(page, "")
    page.keyboard.press("Tab")
    assert code_in(page).endswith("\n    ")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    assert page.evaluate("!document.activeElement.closest('.CodeMirror')")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    assert page.evaluate("document.activeElement.dataset.action") == "download"


@pytest.mark.exhaustive
def test_work_survives_a_refresh_at_once_lost_wi_fi_and_a_restart(page, server):
    add(page, "# one")
    page.reload()
    assert code_in(page).endswith("# one")
    wait_until(page, "saved")
    server.kill()
    add(page, " two")
    wait_until(page, "offline")
    address, context = page.url, page.context
    page.close()
    server.start()
    page = context.new_page()
    page.goto(address)
    assert code_in(page).endswith("# one two")
    wait_until(page, "saved")
    assert on_the_server(page).endswith("# one two")


@pytest.mark.parametrize(("choice", "kept"), [("keep-this", "# second"), ("take-other", "# first")])
@pytest.mark.exhaustive
def test_two_tabs_never_overwrite_each_other_silently(page, choice, kept):
    tab = another_tab(page)
    add(page, "# first")
    wait_until(page, "saved")
    add(tab, "# second")
    tab.wait_for_selector("#conflict")
    assert on_the_server(tab).endswith("# first")
    press(tab, f"[data-action={choice}]")
    wait_until(tab, "saved")
    assert on_the_server(tab) == code_in(tab)
    assert code_in(tab).endswith(kept)
    (other,) = versions_of(tab)
    assert other.endswith(("# first", "# second")) and not other.endswith(kept)


@pytest.mark.exhaustive
def test_a_game_never_starts_on_what_another_tab_has_saved(page):
    tab = another_tab(page)
    add(tab, "# other")
    wait_until(tab, "saved")
    press(page, "[data-action=play-mine]")
    page.wait_for_selector("#conflict")
    assert on_the_server(page).endswith("# other")


@pytest.mark.exhaustive
def test_it_takes_typing_on_a_touch_screen(visit, server):
    android = "Mozilla/5.0 (Linux; Android 10) Chrome/120 Mobile Safari/537.36"
    page = visit("/workshop", (360, 640), True, has_touch=True, is_mobile=True, user_agent=android)
    page.context.route("**/python.worker.js", lambda route: route.abort())
    page.goto(f"{server.url}/workshop/iserps")
    page.tap(".CodeMirror-line:has-text('pass')")
    page.keyboard.press("End")
    page.keyboard.type(" # mine")
    page.wait_for_selector(".cm-comment:text('mine')")
    page.tap("[data-edit=indentMore]")
    assert "\n        pass # mine" in code_in(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_unsent_work_is_hidden_from_the_next_person_whose_page_sends_it(page, visit, server):
    elsewhere = visit(None, expect_errors=True)
    elsewhere.context.add_cookies(page.context.cookies())
    elsewhere.context.route("**/python.worker.js", lambda route: route.abort())
    page.route("**/workshop/taulers", lambda route: route.abort())
    page.route("**/workshop/copies", lambda route: route.abort())
    add(page, "# replaced")
    open_file(page, "# alçada secret\n")
    page.wait_for_selector(".CodeMirror :text('secret')")
    page.context.set_offline(True)
    page.unroute_all()
    wait_until(page, "offline")
    page.context.clear_cookies()
    page.context.set_offline(False)
    wait_until(page, "unsaved")  # the page's token is no longer the browser's
    assert "secret" not in in_storage(page) and "replaced" not in in_storage(page)
    prompts = []
    page.on("dialog", lambda dialog: prompts.append(dialog.accept()))
    with page.expect_navigation():
        page.evaluate("location.replace('/')")
    wait_until_relayed(page)
    page.goto(f"{server.url}/workshop/taulers")
    assert not prompts and "secret" not in code_in(page) and versions_of(page) == []
    elsewhere.goto(f"{server.url}/workshop/taulers")
    assert code_in(elsewhere) == "# alçada secret\n"
    assert [text[-10:] for text in versions_of(elsewhere)] == ["# replaced"]


@pytest.mark.exhaustive
def test_the_starter_replaces_code_that_versions_brings_back(page):
    add(page, "# mine")
    page.click(".menu summary")
    press(page, "[data-action=start-over]")
    page.keyboard.press("Escape")
    with page.expect_navigation():
        press(page, "[data-action=versions]")
    press(page, "[data-version] summary")
    with page.expect_navigation():
        press(page, "[data-action=go-back]")
    assert code_in(page).endswith("# mine")


@pytest.mark.exhaustive
def test_a_plain_copy_of_an_earlier_release_reaches_its_owner_s_editor(page):
    person = page.get_attribute("#bench", "data-shelf").split()[0]
    label = f"draft {digest(person)} taulers 1-2"
    for source, sign in ("# old", ".CodeMirror :text('# old')"), ("# older", "#arrived"):
        copy = json.dumps({"source": source, "over": [""]})
        page.evaluate("(item) => localStorage.setItem(...item)", [label, copy])
        page.reload()
        page.wait_for_selector(sign)
        wait_until_relayed(page)
    assert on_the_server(page) == code_in(page) == "# old"
    assert versions_of(page) == ["# older"]


@pytest.mark.exhaustive
def test_a_tab_whose_copy_another_page_has_sent_goes_on_saving(page, server):
    page.route("**/workshop/taulers", lambda route: route.abort())
    add(page, "# one")
    wait_until(page, "offline")
    tab = page.context.new_page()
    with tab.expect_response("**/workshop/copies"):
        tab.goto(server.url)
    assert on_the_server(page).endswith("# one")
    add(page, " two")
    page.unroute("**/workshop/taulers")
    wait_until(page, "saved")
    assert on_the_server(page).endswith("# one two")


@pytest.mark.exhaustive
def test_a_change_of_language_leaves_no_code_in_storage(page):
    open_file(page, "# secret")
    page.wait_for_selector(".CodeMirror :text('secret')")
    page.reload()
    page.context.add_init_script("window.found = JSON.stringify({ ...sessionStorage })")
    page.fill("#typed", "secret")
    page.click(".menu summary")
    with page.expect_navigation():
        press(page, "[name=language][value=ca]")
    assert "secret" not in page.evaluate("found")
    assert code_in(page) == "# secret"
