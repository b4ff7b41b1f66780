"""Works in the workshop, through its fixed names."""

from tests.browser.playing import press, step

STARTING = 90_000  # ms for Python to start, on a busy machine
LAPTOP = (1366, 768)


def open_file(page, source, encoding="utf-8"):
    file = {"name": "mine.py", "mimeType": "text/x-python", "buffer": source.encode(encoding)}
    page.set_input_files("input[name=module]", file)


def code_in(page):
    return page.evaluate("document.querySelector('.CodeMirror').CodeMirror.getValue()")


def run_tests(page, source=None):
    if source is not None:
        open_file(page, source)
    press(page, "[data-action=run-tests]")
    return float(page.get_attribute("[data-mark]", "data-mark", timeout=STARTING))


def run(page, source=None):
    """Run the module as a program. Return its output, once it has ended or asks something."""
    if source is not None:
        open_file(page, source)
    press(page, "[data-action=run]")
    return output(page)


def type_in(page, typed):
    page.fill("input[name=typed]", typed)
    page.press("input[name=typed]", "Enter")
    return output(page)


def output(page):
    page.wait_for_selector("#output:is([data-state=idle], [data-state=waiting])", timeout=STARTING)
    return page.text_content("[data-output]")


def trace(page, within):
    """Open the stepper from the first button inside something. Return the line that it opens at."""
    press(page, f"{within} [data-action=trace]")
    return line_on_show(page)


def line_on_show(page):
    return int(page.get_attribute("[data-line]", "data-line", timeout=STARTING))


def wait_for_python(page):
    page.wait_for_selector("#python-status[data-state=ready]", state="attached", timeout=STARTING)


def at_the_prompt(page, typed):
    """All that the prompt says in reply."""
    page.evaluate("document.getElementById('session').replaceChildren()")
    for line in typed, "print('-' * 5)":
        page.fill("#typed", line)
        press(page, "[data-action=enter]")
    page.wait_for_selector("#session .printed:text-is('-----')", timeout=STARTING)
    page.wait_for_selector("#session .fault", state="detached")  # its explanation takes its place
    return page.inner_text("#session")


def start_playing(page):
    with page.expect_navigation():
        press(page, "[data-action=play-mine]")
    page.wait_for_selector("[data-agrees], [data-differs]", timeout=STARTING)


def play_on(page, move):
    """Until the game ends or stops. Gives whether it stopped."""
    while not page.locator("[data-over], [data-differs]").count():
        before = step(page)
        move(page)
        page.wait_for_selector(f"[data-differs], [data-step]:not([data-step='{before}'])")
    return page.locator("[data-differs]").count() > 0


def drop(page, content):
    """Drops a zip on the page for marking."""
    files = page.evaluate_handle(
        """bytes => { const files = new DataTransfer();
                      files.items.add(new File([new Uint8Array(bytes)], "2n B.zip"));
                      return files; }""",
        list(content),
    )
    with page.expect_navigation():
        page.dispatch_event(".drop", "drop", {"dataTransfer": files})


def marks_on_the_page(page):
    page.wait_for_selector("[data-marked]", timeout=10 * STARTING)
    row = "row => [...row.querySelectorAll('[data-mark]')].map(cell => Number(cell.dataset.mark))"
    rows = f"rows => rows.map(row => [row.dataset.player, ({row})(row)])"
    return dict(page.eval_on_selector_all("[data-player]", rows))
