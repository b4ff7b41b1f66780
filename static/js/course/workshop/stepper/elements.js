// Builds the stepper's elements. Whatever comes from a pupil's code goes in as text.

export const dialog = document.getElementById("trace");
const words = JSON.parse(dialog.querySelector("script").textContent);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** One of the template's messages, as a list of texts and of the `values` that it names. */
export function said(key, values = {}) {
  return words[key].split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? values[piece] : piece));
}

/** What to call a type: the built-in collections have a word in each language. */
export const nameOfType = (type) => (["list", "tuple", "dict", "set"].includes(type) ? words[type] : type);

/** Scrolls a pane, and nothing around it, until `inner` is in sight with some room to spare. */
export function reveal(inner, pane, spare = 0) {
  const [box, frame] = [inner.getBoundingClientRect(), pane.getBoundingClientRect()];
  const room = Math.max(0, Math.min(spare, (frame.height - box.height) / 2));
  const [above, below] = [box.top - room - frame.top, box.bottom + room - frame.bottom];
  if (above < 0) pane.scrollTop += above;
  else if (below > 0) pane.scrollTop += Math.min(above, below);
}
