"""Makes and edits a teacher's exercises."""

from tests.browser.playing import each, press
from tests.browser.workshop import STARTING

DRAGGED = """files => {
    const dragged = new DataTransfer();
    for (const [name, text] of files) dragged.items.add(new File([text], name));
    return dragged;
}"""
EDITOR = "document.querySelector('[data-panel]:not([hidden]) .CodeMirror').CodeMirror"


def drop_files(page, files):
    page.wait_for_load_state()
    dragged = page.evaluate_handle(DRAGGED, [*map(list, files.items())])
    with page.expect_navigation():
        page.dispatch_event("#own", "drop", {"dataTransfer": dragged})


def earned(page, count=1):
    """Return what each solution on the page has earned, once they have all been run."""
    page.locator("[data-mark]").nth(count - 1).wait_for(timeout=STARTING)
    return each(page, "[data-mark]", "Number(e.dataset.mark)")


def save(page):
    page.evaluate("document.getElementById('results').replaceChildren()")
    press(page, "[data-action=save-exercise]")
    return earned(page)[0]


def try_out(page, text):
    page.fill("[name=tried]", text)
    press(page, "[data-action=try]")
    return page.inner_text("#tried .session", timeout=STARTING)


def text_in(page, file):
    press(page, f"[data-tab='{file}']")
    return page.evaluate(f"{EDITOR}.getValue()")


def write_in(page, file, text):
    press(page, f"[data-tab='{file}']")
    page.evaluate(f"text => {EDITOR}.setValue(text)", text)
