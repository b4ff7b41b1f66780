// Pointing at an entry of an object lights its square or gem, and the other way round.

const THINGS = "[data-points], [data-number], [data-jump], [data-token], [data-row][data-col]";

/** What an element stands for, such as "square:17". */
function meanings({ dataset }) {
  if (dataset.points) return dataset.points.split(" ");
  if (dataset.number) return [`square:${dataset.number}`];
  if (dataset.jump) return [`jump:${dataset.jump}`];
  if (dataset.token) return [`token:${encodeURIComponent(dataset.token)}`];
  return [`cell:${dataset.row},${dataset.col}`];
}

function point({ target }) {
  for (const lit of document.querySelectorAll("[data-lit]")) lit.removeAttribute("data-lit");
  const thing = target.closest(THINGS);
  const scope = thing?.closest("[data-pointing]");
  if (!scope?.querySelector("[data-points]")) return;
  const wanted = meanings(thing);
  const isEntry = (element) => "points" in element.dataset;
  for (const other of scope.querySelectorAll(THINGS)) {
    const related = isEntry(other) !== isEntry(thing) && meanings(other).some((m) => wanted.includes(m));
    if (related || other === thing) other.setAttribute("data-lit", "");
  }
}

document.addEventListener("pointerover", point);
document.addEventListener("focusin", point);
