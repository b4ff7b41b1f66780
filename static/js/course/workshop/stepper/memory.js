// Draws the calls under way with their variables, and the objects that those lead to.
//
// An object is drawn once. If only one other holds it, it goes inside that one. Otherwise every
// place that has it gets an arrow, so `[[0] * 3] * 2` is seen to be one row.

import { dialog, element, nameOfType, reveal, said } from "./elements.js";

const COLOURS = ["blau", "verd", "lila", "taronja", "rosa", "turquesa"];
const DEEPEST = 4; // objects inside one another
const SVG = "http://www.w3.org/2000/svg";

const pane = dialog.querySelector("#trace-memory");

export function drawMemory({ moments, parts }, at) {
  const drawing = new Drawing(parts, moments[at], moments[at - 1]);
  const sheet = element("div", "", drawing.calls(), drawing.things());
  pane.firstElementChild.replaceWith(sheet);
  sheet.append(arrows(sheet));
  const latest = sheet.querySelector(".changed") ?? sheet.querySelector(".call:last-child");
  if (latest) reveal(latest, pane, 24);
}

class Drawing {
  #moment;
  #isFirst;
  #calls;
  #things;
  #before = new Map(); // the values of each call and object, a moment earlier
  #holders = new Map(); // how many places in objects have each object
  #drawn = new Set();

  constructor(parts, moment, earlier) {
    this.#moment = moment;
    this.#calls = moment.calls.map((it) => parts[it]);
    this.#things = new Map(moment.things.map((it) => [parts[it].number, parts[it]]));
    for (const index of earlier ? [...earlier.calls, ...earlier.things] : [])
      this.#before.set(keyOf(parts[index]), new Map(parts[index].slots.map(placeOf)));
    for (const { slots } of this.#things.values())
      for (const [, value] of slots) this.#holders.set(value, (this.#holders.get(value) ?? 0) + 1);
    this.#isFirst = !earlier;
  }

  calls() {
    const { event, value, skipped } = this.#moment;
    const cards = this.#calls.map((call) => {
      const title = call.number > 0 ? [element("code", "", call.name.split(".").at(-1))] : outside(call, this.#calls);
      const isNew = call.number === 0 && !this.#isFirst; // not a module's, which only come into sight
      const slots = this.#slots(call, isNew, (it) => this.#pointer(it));
      return element("div", "call", element("h3", "", ...title), slots);
    });
    if (["return", "yield"].includes(event))
      cards.at(-1).lastChild.append(slot(event, this.#pointer(value), "given"));
    if (skipped) cards.splice(-5, 0, element("small", "", ...said("skipped", { count: skipped })));
    return element("div", "calls", ...(cards.length ? cards : [element("small", "", ...said("nothing"))]));
  }

  things() {
    const numbers = [...this.#things.keys()];
    const column = element("div", "things");
    for (const number of [...numbers.filter((it) => !this.#holders.has(it)), ...numbers])
      if (!this.#drawn.has(number)) column.append(this.#thing(number, 0));
    return column;
  }

  /** An object, and beside it those that it shares. */
  #thing(number, depth) {
    this.#drawn.add(number);
    const thing = this.#things.get(number);
    const beside = element("div", "things");
    const slots = this.#slots(thing, false, (value) => {
      if (!this.#things.has(value) || this.#drawn.has(value) || depth >= DEEPEST) return this.#pointer(value);
      const inner = this.#thing(value, depth + 1);
      if (this.#holders.get(value) === 1) return inner;
      beside.append(inner);
      return this.#pointer(value);
    });
    if (thing.more) slots.append(slot("", element("code", "", `… +${thing.more}`)));
    const count = this.#holders.get(number);
    const title = element("h4", "", nameOfType(thing.type));
    if (count > 1) title.append(" ", element("b", "", ...said("shared", { count })));
    const isFlat = thing.slots.every(([, value]) => typeof value === "string");
    const shape = isFlat && ["list", "set"].includes(thing.kind) ? "across" : "down";
    const classes = `thing of-${thing.kind} ${shape} ${colourOf(number)} ${count > 1 ? "shared" : ""}`;
    const card = element("div", classes, title, slots);
    card.dataset.thing = number;
    return beside.children.length ? element("div", "sharing", card, beside) : card;
  }

  /** With `isNew`, the values are marked as changed even if their holder wasn't there before. */
  #slots(holder, isNew, draw) {
    const before = this.#before.get(keyOf(holder)) ?? (isNew ? new Map() : null);
    const slots = holder.slots.map(([label, value]) => {
      const was = before?.get(placeOf([label, value])[0]);
      const drawn = draw(value);
      const made = slot(label, drawn, before && was !== value ? "changed" : "");
      made.classList.toggle("holding", drawn.matches("div"));
      if (typeof was === "string" && was !== value && holder.kind !== "list")
        made.lastChild.prepend(element("del", "", was));
      return made;
    });
    return element("dl", "", ...slots);
  }

  /** A simple value, or the dot that an arrow to an object starts from. */
  #pointer(value) {
    if (typeof value === "string") return element("code", "", value);
    const name = element("span", "unseen", `→ ${nameOfType(this.#things.get(value).type)} ${value}`);
    const dot = element("span", `dot ${colourOf(value)}`, name);
    dot.dataset.to = value;
    return dot;
  }
}

const keyOf = ({ kind, number, name }) => (kind ? number : `call ${number} ${name}`);
const placeOf = ([label, value]) => [label || value, value]; // a set's items have no label
const colourOf = (number) => COLOURS[number % COLOURS.length];
const slot = (label, value, mark = "") =>
  element("div", mark, element("dt", "", label), element("dd", "", value));

/** A module's variables go under its name, unless they are the only ones outside a function. */
function outside({ name }, calls) {
  return name && calls.filter((it) => it.number <= 0).length > 1 ? [name] : said("outside");
}

function arrows(sheet) {
  const svg = document.createElementNS(SVG, "svg");
  const origin = sheet.getBoundingClientRect();
  const paths = [...sheet.querySelectorAll("[data-to]")].map((dot) => {
    const from = dot.getBoundingClientRect();
    const to = sheet.querySelector(`[data-thing="${dot.dataset.to}"]`).getBoundingClientRect();
    const [x, y] = [from.left + from.width / 2 - origin.left, from.top + from.height / 2 - origin.top];
    // It arrives as level as it can, so that arrows to one object don't hide each other.
    const height = Math.min(to.height, 96);
    const middle = to.top + height / 2 - origin.top;
    const endY = middle + Math.max(-0.35 * height, Math.min(0.35 * height, (y - middle) / 2));
    const way = to.left > from.right ? 1 : -1; // an object that is behind it is met from the right
    const endX = (way > 0 ? to.left : to.right) - origin.left - way;
    const bend = way > 0 ? Math.max(24, (endX - x) / 2) : 60;
    const path = document.createElementNS(SVG, "path");
    const curve = `M${x} ${y}C${x + bend} ${y} ${endX - way * bend} ${endY} ${endX} ${endY}`;
    path.setAttribute("d", `${curve}m${-7 * way} -5l${7 * way} 5l${-7 * way} 5`);
    path.classList.add(colourOf(dot.dataset.to));
    return path;
  });
  svg.setAttribute("aria-hidden", "true");
  svg.append(...paths);
  return svg;
}
