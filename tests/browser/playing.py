"""Plays in a browser, through the fixed names alone."""

from core.gems import legal_swaps
from core.gems.grid import from_rows

CAN_ROLL = "[data-action=roll]:not([aria-disabled=true])"
CAN_KEEP = "[data-action=keep]:not([aria-disabled=true])"
ROLL = """(die) => {
    if (document.querySelector("[data-over]")) return null;
    const before = document.querySelector("[data-step]").dataset.step;
    document.querySelector(die).click();
    return before;
}"""


def action(page, name):
    return page.locator(f"[data-action={name}]")


def wait_for(page, selector, state="visible"):
    """Half the work of `page.wait_for_selector`, which also fetches the element."""
    page.locator(selector).first.wait_for(state=state)


def press(page, selector):
    """As the keyboard does, for a long game: after a tap, the next has to wait for a moment."""
    wait_for(page, selector)
    page.wait_for_load_state()
    page.dispatch_event(selector, "click")


def settle(page):
    """Waits until a tap would no longer be taken for the second of two."""
    wait_for(page, "#shield", state="detached")


def step(page):
    return int(page.get_attribute("[data-step]", "data-step"))


def is_over(page):
    return page.locator("[data-over]").count() > 0


def wait_past(page, number):
    wait_for(page, f"[data-step]:not([data-step='{number}'])")


def each(page, selector, expression):
    """Its value for each `e` that matches. Unlike `eval_on_selector_all`, it injects no library."""
    return page.evaluate(f"s => [...document.querySelectorAll(s)].map(e => {expression})", selector)


def squares(page):
    return dict(each(page, "[data-token]", "[e.dataset.token, Number(e.dataset.square)]"))


def roll(page, die=CAN_ROLL):
    """Rolls when it is this browser's turn, unless the game ends first."""
    wait_for(page, f"{die}, [data-over]")
    page.wait_for_load_state()
    if (before := page.evaluate(ROLL, die)) is not None:
        wait_past(page, before)


def gems(page):
    cells = each(page, "[data-gem]", "[e.dataset.row, e.dataset.col, e.dataset.gem].map(Number)")
    return [[gem for f, _, gem in cells if f == row] for row in range(cells[-1][0] + 1)]


def cell(page, place):
    return page.locator(f"[data-gem][data-row='{place[0]}'][data-col='{place[1]}']")


def a_legal_swap(page):
    return legal_swaps(from_rows(gems(page)))[0]


def swap(page):
    before = step(page)
    for place in a_legal_swap(page):
        cell(page, place).click()
    wait_past(page, before)


def take_the_nudge(page):
    """On a level, the swap that comes with the page for an idle player is the computer's best."""
    before = step(page)
    for value in page.get_attribute("[data-nudge]", "data-nudge").split():
        page.dispatch_event(f"[data-gem][value='{value}']", "click")
    wait_past(page, before)


def score(page):
    return int(page.get_attribute("[data-score]", "data-score"))


def start(page, kind):
    action(page, f"play-{kind}").click()
    wait_for(page, "[data-step]")
    page.wait_for_load_state()
    return page


def start_level(page, url, number):
    page.goto(f"{url}/gems/levels")
    press(page, f"[name=level][value='{number}']")
    wait_for(page, "[data-step]")
    page.wait_for_load_state()
    return page


def on_each_screen(page):
    """Makes the page a phone's, a laptop's and a projector's in turn."""
    for width, height in (360, 640), (1024, 768), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}×{height}"


def scrolls(page):
    return page.evaluate(
        """() => { const page = document.documentElement;
                   return page.scrollHeight > innerHeight || page.scrollWidth > innerWidth; }"""
    )
