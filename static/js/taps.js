// Makes one tap do one thing, on every page.
//
// Children tap twice, and by the second tap something else may be where the button was. So a tap
// leaves an invisible shield in its button's place for a moment, even if another page opens.
// Whatever is meant to be pressed again and again is inside a `data-repeats`.

import { withStorage } from "./browser.js";

const SECOND_TAP = 850; // ms after the first within which it comes
const AFTER_REPLY = 250; // ms to notice a slow reply
const LONGEST_WAIT = 3000; // ms for which a reply that hasn't come keeps the shield up
const MARGIN = 8; // px around the button
const KEY = "last-tap";

const shield = Object.assign(document.createElement("div"), { id: "shield" });
let tapEnds = 0;
let timer;

function raise(box, end) {
  for (const side of ["left", "top", "width", "height"]) shield.style[side] = `${box[side]}px`;
  document.body.append(shield);
  tapEnds = end;
  holdFor(0);
}

function holdFor(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), Math.max(ms, tapEnds - Date.now()));
}

document.addEventListener(
  "click",
  ({ target, detail }) => {
    const button = target.closest("button, a[href], summary");
    const byKeyboard = detail === 0;
    if (!button || byKeyboard || button.closest("[data-repeats], [aria-disabled=true]")) return;
    const { left, top, width, height } = button.getBoundingClientRect();
    const box = { left: left - MARGIN, top: top - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
    const end = Date.now() + SECOND_TAP;
    raise(box, end);
    withStorage(() => sessionStorage.setItem(KEY, JSON.stringify({ box, end })));
  },
  { capture: true },
);
shield.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays put
shield.addEventListener("click", (event) => event.stopPropagation());

// Enter is pressed twice too, and by then the focus may be on the next button.
let entered = null;
addEventListener(
  "keydown",
  (event) => {
    const { key, target } = event;
    if (key !== "Enter") entered = null;
    else if (entered?.end > Date.now() && target !== entered.target) event.preventDefault();
    else entered = { target, end: Date.now() + SECOND_TAP };
  },
  { capture: true },
);

// A button looks pressed until its reply comes.
function release() {
  for (const button of document.querySelectorAll("[data-pressed]")) button.removeAttribute("data-pressed");
}
document.addEventListener(
  "submit",
  ({ submitter }) => submitter?.toggleAttribute("data-pressed", !submitter.closest("[data-repeats]")),
  { capture: true },
);
addEventListener("pageshow", release);

document.addEventListener("htmx:before:request", () => holdFor(LONGEST_WAIT));
document.addEventListener("htmx:finally:request", () => {
  release();
  holdFor(AFTER_REPLY);
});

// The page isn't drawn until this has run (`blocking="render"`), so no tap gets in before it.
const earlier = withStorage(() => JSON.parse(sessionStorage.getItem(KEY)));
if (earlier?.end > Date.now()) raise(earlier.box, Math.min(earlier.end, Date.now() + SECOND_TAP));
