"""A pupil at a phone, through WebDriver, who notes whatever is out of reach or too small."""

from core.gems import legal_swaps
from core.gems.grid import from_rows
from tests.webapp.faults.phones import until

# In pixels: the least that WCAG asks of any control, and more for those that a game is played with.
LEAST, LEAST_IN_PLAY = 24, 36

MISFITS = """
  const [within, least, leastInPlay] = arguments, found = [], page = document.documentElement;
  const inPlay = "[data-gem], [data-action=roll], [data-action=answer], [data-action=join]";
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("it scrolls");
  const controls = "a[href], button, input, select, textarea, summary";
  for (const e of document.querySelector(within).querySelectorAll(controls)) {
    const folded = e.closest("details:not([open]) > :not(summary)");
    if (folded || !e.getClientRects().length) continue;
    if (getComputedStyle(e).visibility === "hidden") continue;
    const {left, top, right, bottom, width, height} = e.getBoundingClientRect();
    const name = e.id || e.dataset.action || e.name || e.textContent.trim();
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
      found.push(`off the screen: ${name}`);
    else if (!e.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      found.push(`covered: ${name}`);
    if (Math.min(width, height) < (e.matches(inPlay) ? leastInPlay : least))
      found.push(`${Math.round(width)}×${Math.round(height)} px: ${name}`);
  }
  return found;
"""

# The shield of `taps.js` is down, and nothing that will stop is still moving.
AT_REST = """
  const ends = animation => animation.effect.getComputedTiming().endTime < 1500;
  return document.readyState === "complete" && !document.querySelector("#shield, .moving")
    && !document.getAnimations().some(a => a.playState === "running" && ends(a));
"""


class Pupil:
    def __init__(self, driver, pictures):
        self.driver, self._pictures = driver, pictures

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        until(lambda: self.all(selector))
        return self.all(selector)[0]

    def sees(self, selector):
        return any(element.is_displayed() for element in self.all(selector))

    def size(self, selector):
        box = self.driver.execute_script(
            "return arguments[0].getBoundingClientRect().toJSON()", self.find(selector)
        )
        return box["width"], box["height"]

    def rest(self):
        until(lambda: self.driver.execute_script(AT_REST))

    def tap(self, selector):
        self.find(selector)
        self.rest()
        self.find(selector).click()

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def move(self, *selectors):
        """Taps each, and waits for the step that it makes."""
        before = self.find("[data-step]").get_attribute("data-step")
        for selector in selectors:
            self.tap(selector)
        self.find(f"[data-step]:not([data-step='{before}'])")

    def swap(self):
        rows = {}
        cells = "[...document.querySelectorAll('[data-gem]')].map(c => ({...c.dataset}))"
        for cell in self.driver.execute_script(f"return {cells}"):
            rows.setdefault(cell["row"], []).append(int(cell["gem"]))
        swap = legal_swaps(from_rows(list(rows.values())))[0]
        self.move(*(f"[data-row='{row}'][data-col='{column}']" for row, column in swap))

    def check(self, name, within="body"):
        """Keeps a picture of the screen, and fails if any control is hard to tap."""
        self.rest()
        if self.driver.name == "firefox":  # WebKit, without its compositor, may never take one
            self.driver.save_screenshot(self._pictures / f"{name}.png")
        misfits = self.driver.execute_script(MISFITS, within, LEAST, LEAST_IN_PLAY)
        assert misfits == [], name
