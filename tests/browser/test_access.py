"""Every page satisfies axe-core in both themes, fits when zoomed, and can be tabbed through.

Without `--all`, only some tours are made, and without the dark theme and the walk by Tab.
"""

from functools import partial
from urllib.parse import urlsplit

import pytest

from tests.browser.playing import settle
from tests.browser.test_access_tours import TOURS, url_map
from tests.variants import variants

USUAL_TOURS = [tour for tour in TOURS if tour.__name__ in ("front_pages", "gems", "snakes_room")]
ZOOMED = (640, 400), (320, 568)  # 1280×800 at 200%, and the smallest phone

# The editor hides its text area, and scrolls itself by the keys. Its own tests try those.
AXE = """async options => (await axe.run({...options, resultTypes: ["violations"]})).violations
  .flatMap(rule => rule.nodes.filter(node => node.target != ".CodeMirror-scroll").map(node =>
    `${rule.id}: ${node.target} ${node.failureSummary}`))"""

# An open menu or dialogue covers the page on purpose, so then only its own controls count.
CONTROLS = """[...(document.querySelector("dialog[open]") ?? document.querySelector(".menu[open]")
    ?? document).querySelectorAll("a[href], button, input, select, textarea, summary")]
  .filter(e => e.checkVisibility({visibilityProperty: true}) && !e.disabled)
  .filter(e => !e.matches('[aria-hidden][tabindex="-1"]')) // a button that only Enter presses
  .filter(e => !e.closest(".CodeMirror"))"""

MISFITS = """() => {
  const found = [], box = e => e.getBoundingClientRect();
  const name = e => e.id || e.outerHTML.slice(0, 90);
  if (document.documentElement.scrollWidth > innerWidth) found.push("scrolls sideways");

  for (const e of document.querySelectorAll("main *:not(svg *, svg, input, #log, .gems-board)")) {
    if (e.closest(".CodeMirror")) continue;
    const style = getComputedStyle(e);
    const over = Math.max(e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth);
    const trailsOff = style.textOverflow === "ellipsis" || style.maskImage !== "none";
    const hides = style.overflow === "hidden" && !trailsOff;
    if (hides && e.clientWidth > 1 && over > 2) found.push(`cut off: ${name(e)}`);
  }

  scrollTo(0, document.body.scrollHeight); // where a sticky button is in its own place
  const parts = [...document.querySelectorAll("#game > :not(#backdrop, #lair, #place, #log) > *")]
    .filter(e => e.checkVisibility({visibilityProperty: true}) && !e.matches("dialog, .unseen"))
    .filter(e => !e.matches(".lair")) // scenery, like a backdrop
    .map(e => getComputedStyle(e.parentNode).overflow === "visible" ? e : e.parentNode);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
                      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const area = e => getComputedStyle(e.closest("#game > *")).gridArea;
  for (const [i, a] of parts.entries()) for (const b of parts.slice(0, i))
    if (area(a) !== area(b) && meet(box(a), box(b))) found.push(`${name(a)} overlaps ${name(b)}`);

  for (const e of CONTROLS) {
    e.scrollIntoView({block: "center", behavior: "instant"});
    const {x, y, width, height} = e.getClientRects()[0];
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!e.contains(hit) && hit?.closest("label")?.control !== e) found.push(`covered: ${name(e)}`);
  }
  scrollTo(0, 0);
  return found;
}""".replace("CONTROLS", CONTROLS)

# Tab stops once in a group of radio buttons, and once among the gems: arrows do the rest.
# The walk goes from a stop before the page to one after it, which holds the focus. Past that are
# Chromium's own controls, which at times hand the focus back by themselves, between two keys.
BEGIN_WALK = """() => {
  const group = e => e.type === "radio" ? e.name : e.dataset.gem ? "gems" : e;
  const controls = CONTROLS;
  window.unseen = new Set(controls.map(group));
  document.onkeydown = ({target}) => { // each stop is looked at as it is left
    if (getComputedStyle(target).outlineStyle !== "none") unseen.delete(group(target));
  };

  window.ends = [0, 1].map(() => Object.assign(document.createElement("span"), {tabIndex: 0}));
  for (const end of ends) end.style.position = "fixed";
  const page = document.querySelector("dialog[open]") ?? document.body;
  page.prepend(ends[0]);
  page.append(ends[1]);
  ends[1].onkeydown = event => event.preventDefault();
  ends[0].focus();
  return document.querySelectorAll("body *").length;
}""".replace("CONTROLS", CONTROLS)

END_WALK = """() => {
  for (const end of ends) end.remove();
  return [...unseen].map(e => e.outerHTML?.slice(0, 90) ?? e);
}"""


def axe_findings(page, both_themes=True):
    from axe_playwright_python.base import AXE_SCRIPT

    page.evaluate(AXE_SCRIPT)  # through the debugger, so the page's CSP stays as it is
    # axe can't judge text on a gradient, so the page gets the gradient's worse end all over.
    page.evaluate("document.body.style.background = 'var(--glow)'")
    found = page.evaluate(AXE, {"preload": False})
    if not both_themes:
        return found
    page.emulate_media(color_scheme="dark")
    # A theme changes nothing but colours.
    colours = ["color-contrast", "link-in-text-block"]
    dark = page.evaluate(AXE, {"preload": False, "runOnly": colours})
    page.emulate_media(color_scheme="light")
    return found + [f"dark: {finding}" for finding in dark]


def zoom_findings(page):
    usual, found = page.viewport_size, []
    for width, height in ZOOMED:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}×{height}: {misfit}" for misfit in page.evaluate(MISFITS)]
    page.set_viewport_size(usual)
    return found


def keyboard_findings(page):
    """Goes through the page once, from top to bottom."""
    most_stops, trap = page.evaluate(BEGIN_WALK), []
    for _ in range(0, most_stops, 5):
        for _ in range(5):
            page.keyboard.down("Tab")  # held down, so it repeats
        if page.evaluate("document.activeElement === ends[1]"):
            break
    else:
        trap = ["Tab never reaches the end of the page"]
    page.keyboard.up("Tab")
    return [f"no visible focus by Tab: {control}" for control in page.evaluate(END_WALK)] + trap


@pytest.mark.parametrize("tour", variants(TOURS, usual=USUAL_TOURS), ids=lambda tour: tour.__name__)
def test_every_stop_of_a_tour_is_accessible(visit, server, tmp_path, pytestconfig, tour):
    checks = axe_findings, zoom_findings, keyboard_findings
    if not pytestconfig.getoption("--all"):  # tests of their own would make every tour again
        checks = partial(axe_findings, both_themes=False), zoom_findings
    addresses = url_map(tmp_path).bind("")
    found, endpoints = [], set()
    # Catalan has the longest words.
    for stop, page in tour(partial(visit, locale="ca", expect_errors=True), server):
        page.wait_for_load_state()
        settle(page)
        path = urlsplit(page.url).path
        if addresses.test(path):
            endpoints.add(addresses.match(path)[0])
        for check in checks:
            found += [f"{stop}: {finding}" for finding in check(page)]
    assert not found, "\n".join(found)
    assert endpoints == TOURS[tour]


def test_the_checks_notice_a_spoilt_page(visit):
    page = visit()
    page.evaluate("""() => {
      document.querySelector("img").removeAttribute("alt");
      document.querySelector("h1").style.cssText = "width: 700px; height: 9px; overflow: hidden";
      document.querySelector("h2").style.color = "#000";
      document.querySelector("[data-action=play-gems]").tabIndex = -1;
    }""")
    light, dark = axe_findings(page)
    assert light.startswith("image-alt") and dark.startswith("dark: color-contrast")
    assert "sideways" in zoom_findings(page)[0] and "cut off" in zoom_findings(page)[1]
    assert "play-gems" in keyboard_findings(page)[0]


@pytest.mark.exhaustive
def test_the_walk_by_tab_notices_a_hidden_outline_and_a_trap(visit):
    page = visit()
    page.evaluate("document.querySelector('.brand').style.outline = 'none'")
    (hidden,) = keyboard_findings(page)
    assert "brand" in hidden
    page.evaluate("() => { document.querySelector('.brand').onkeydown = () => false; }")
    assert keyboard_findings(page)[-1] == "Tab never reaches the end of the page"


@pytest.mark.exhaustive
def test_the_walk_by_tab_stays_in_the_page_wherever_the_focus_was(visit):
    page = visit()
    page.focus("[data-action=play-gems]")
    page.evaluate("addEventListener('blur', () => window.wasLeft = true)")
    assert keyboard_findings(page) == []
    assert not page.evaluate("window.wasLeft")
