"""What particular browsers need of the workshop. Chromium stands in for the others."""

import pytest

from tests.browser.workshop import LAPTOP, at_the_prompt, run_tests
from tests.students import SOLUTION
from webapp.web import folders

pytestmark = pytest.mark.exhaustive

WORKER = folders.resource("static") / "js" / "course" / "workshop" / "python.worker.js"
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
CHROME_ON_AN_IPHONE = f"Mozilla/5.0 (iPhone) {WEBKIT} CriOS/130.0 Mobile/15E148 Safari/604.1"
IPAD = f"Mozilla/5.0 (Macintosh) {WEBKIT} Version/18.3 Safari/605.1.15"

NOTING_EXPORTS = """
self.noted = new Set();
const exported = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports").get;
Object.defineProperty(WebAssembly.Instance.prototype, "exports", { get() {
  for (const name of Object.keys(exported.call(this))) noted.add(name);
  return exported.call(this);
} });
"""
WITHOUT_STATIC_BLOCKS = """
self.Blob = class extends Blob {
  constructor(parts, options) {
    super(parts.map((part) => part.replace?.(/static\\s*{/, "not JavaScript {") ?? part), options);
  }
};
"""


def with_a_worker(visit, server, preamble, **options):
    """Open an exercise in a browser whose worker runs `preamble` first."""
    page, script = visit(None, LAPTOP, **options), preamble + WORKER.read_text("utf-8")
    page.context.route(
        "**/python.worker.js",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
    page.goto(f"{server.url}/workshop/taulers")
    return page


@pytest.mark.parametrize(
    ("agent", "with_gc"),
    [(None, True), (IPAD, False), (CHROME_ON_AN_IPHONE, False)],
    ids=["chrome", "ipad", "iphone"],
)
def test_python_uses_wasm_gc_but_not_in_webkit(visit, server, agent, with_gc):
    page = with_a_worker(visit, server, NOTING_EXPORTS, user_agent=agent)
    assert run_tests(page, SOLUTION["taulers"]) == 10
    noted = page.workers[0].evaluate("[...noted]")
    assert ("trampoline_call" in noted, "JsvError_Check" in noted) == (with_gc, with_gc)
    at_the_prompt(page, "def f(): return sorted([1], key=lambda x: f())\n\nf()")
    assert "42" in at_the_prompt(page, "6 * 7")


def test_a_browser_without_static_blocks_is_told_before_it_downloads_python(visit, server):
    page = with_a_worker(visit, server, WITHOUT_STATIC_BLOCKS)
    page.wait_for_selector("#python-status[data-state=unable]")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [name for name in fetched if "pyodide" in name]


@pytest.mark.parametrize(
    ("agent", "name"), [(None, "taulers.py.txt"), (IPAD, "taulers.py")], ids=["chrome", "ipad"]
)
def test_chrome_on_a_lan_link_downloads_the_module_as_text_and_says_so(visit, server, agent, name):
    page = with_a_worker(visit, server, WITHOUT_STATIC_BLOCKS, user_agent=agent)
    page.wait_for_selector(".CodeMirror")
    with page.expect_download() as download:
        page.click("[data-action=download]")
    assert download.value.suggested_filename == name
    assert ("rename it taulers.py" in page.inner_text("#notice")) == name.endswith(".txt")
