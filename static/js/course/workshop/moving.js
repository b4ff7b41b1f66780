// Goes from one exercise to another without loading a page, since that would start Python again.
//
// It does so only when nothing is unsaved, and the two pages differ in nothing but their exercise.
// Otherwise the browser loads the page, and the usual care for unsent work applies.

import { fetchWhole, notify } from "../../browser.js";

const PATIENCE = 6000;

let latest = null; // the move that was asked for last

/** `current()` gives the bench on show, and `arrive()` is called when another's HTML is in its place. */
export function setUpMoving(current, arrive) {
  async function moveTo(address, isNew) {
    const bench = current();
    const move = (latest = {});
    await bench.opening;
    await bench.draft.save(); // first, as the next exercise may import this one
    const page = await pageAt(address);
    if (move !== latest) return;
    if (!page && isNew) return notify(bench.form.dataset.unsent); // Python still works here
    if (!page || !bench.draft.isSaved || surroundings(page) !== surroundings(document))
      return isNew ? location.assign(address) : location.reload();
    if (isNew) history.pushState(null, "", address);
    show(page);
    arrive();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-exercise]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    moveTo(link.href, true);
  });

  addEventListener("popstate", () => {
    latest = null;
    if (location.pathname !== new URL(current().form.action).pathname) moveTo(location.href, false);
  });
}

/** Gives the document at an address, or null if the server can't be reached. */
async function pageAt(address) {
  const reply = await fetchWhole(address, {}, PATIENCE).catch(() => null);
  return reply && new DOMParser().parseFromString(await reply.text(), "text/html");
}

/** Gives all that a move leaves as it is: language, scripts, styles, room, Python and person. */
function surroundings(page) {
  const kept = [...page.querySelectorAll("head > :is(script, link, meta), #kit")];
  const [owner] = page.getElementById("bench")?.dataset.shelf.split(" ") ?? [];
  return [page.documentElement.lang, owner, ...kept.map((it) => it.outerHTML)].join();
}

function show(page) {
  document.title = page.title;
  for (const back of document.querySelectorAll(".bar [name=back]")) back.value = location.pathname;
  document.querySelector(".menu").open = false;
  document.getElementById("notice").replaceChildren(...page.getElementById("notice").children);
  page.getElementById("python-status").replaceWith(document.getElementById("python-status"));
  for (const noscript of page.querySelectorAll("noscript")) noscript.remove(); // read as if scripts were off
  document.querySelector(".workshop").replaceWith(page.querySelector(".workshop"));
  scrollTo(0, 0);
  document.getElementById("aim").focus({ preventScroll: true });
}
