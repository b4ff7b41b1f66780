// Turns clicks, drags and keys on the board into the two squares of a snake or ladder.

const board = document.getElementById("editor-board");
const hint = document.getElementById("editor-hint");
const remove = document.getElementById("editor-remove");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let send;
let picked = null; // the square that a jump is being drawn from
let cursor = null; // the square under the pointer, or where the arrows have led
let press = null; // where a drag began, and the end that it holds, if any
let byKeys = false;

const rectOf = (n) => n && board.querySelector(`.squares [data-number="${n}"]`);
const cornerOf = (n) => ["x", "y"].map((axis) => Number(rectOf(n).getAttribute(axis)));
const jumpAt = (n, end) => board.querySelector(`.handle[data-end=${end}][data-${end}="${n}"]`)?.dataset;
const named = (jump) => ({ was_from: jump.from, was_to: jump.to });

function squareAt(x, y) {
  const [left, top] = [x, y].map(Math.floor);
  const found = [...board.querySelectorAll(".squares rect")].find((rect) => {
    const [dx, dy] = [left - rect.x.baseVal.value, top - rect.y.baseVal.value];
    return dx >= 0 && dx < 100 && dy >= 0 && dy < 100;
  });
  return Number(found?.dataset.number) || null;
}

function squareUnder({ clientX, clientY }) {
  const toBoard = document.getElementById("editor-marks").getScreenCTM().inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return squareAt(x, y);
}

export function redraw() {
  if (!rectOf(picked)) picked = null;
  if (!rectOf(cursor)) cursor = null;
  const dragging = press && cursor !== press.square;
  const held = dragging ? press.jump : jumpAt(picked, "from");
  const anchor = !dragging ? picked : held ? held[held.end === "to" ? "from" : "to"] : press.square;
  for (const [name, square] of [["picked", anchor], ["cursor", cursor]]) {
    const mark = board.querySelector(`#editor-pointer .${name}`);
    mark.setAttribute("visibility", rectOf(square) ? "visible" : "hidden");
    if (rectOf(square)) cornerOf(square).forEach((at, i) => mark.setAttribute("xy"[i], at));
  }
  const band = board.querySelector(".band");
  const stretched = rectOf(anchor) && cursor && Number(anchor) !== cursor;
  band.setAttribute("visibility", stretched ? "visible" : "hidden");
  if (stretched) {
    [anchor, cursor].forEach((square, n) => {
      cornerOf(square).forEach((at, i) => band.setAttribute("xy"[i] + (n + 1), at + 55));
    });
  }
  for (const jump of board.querySelectorAll("[data-jump]")) {
    jump.classList.toggle("held", jump.dataset.jump === held?.from);
  }
  remove.hidden = !jumpAt(picked, "from");
  say(jumpAt(picked, "from"));
}

function say(jump) {
  const state = jump ? "held" : picked ? "picked" : byKeys && cursor ? "keys" : "idle";
  const values = { start: picked, end: jump?.to, square: cursor };
  let words = hint.dataset[state].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  if (byKeys && picked && cursor !== picked) words = `${cursor} · ${words}`;
  words = board.querySelector(`[data-fault="${picked ?? cursor}"] title`)?.textContent ?? words;
  if (hint.textContent !== words) hint.textContent = words;
}

// A square that starts a jump already has that jump's end moved.
function join(from, to) {
  const jump = jumpAt(from, "from");
  send(jump ? { ...named(jump), from, to } : { edit: "add", from, to });
}

function pick(square) {
  if (picked && square && picked !== square) join(picked, square);
  picked = picked ? null : square;
}

function removeAt(square) {
  const jump = jumpAt(square, "from") ?? jumpAt(square, "to");
  if (jump) send({ ...named(jump), remove: "on" });
  picked = null;
}

function drop({ square, jump }, target) {
  if (target === square) return pick(square);
  picked = null;
  if (!target) return;
  if (!jump) return join(square, target);
  const ends = { from: jump.from, to: jump.to, [jump.end]: String(target) };
  if (ends.from !== ends.to) send({ ...named(jump), ...ends });
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow && cursor) {
    cursor = squareAt(...cornerOf(cursor).map((at, i) => at + 50 + 100 * arrow[i])) ?? cursor;
  } else if (arrow || event.key === "Home") cursor = 1;
  else if (event.key === "End") cursor = Number(board.querySelector(".tint-goal").dataset.number);
  else if (event.key === "Enter" || event.key === " ") pick(cursor);
  else if (event.key === "Delete" || event.key === "Backspace") removeAt(picked ?? cursor);
  else if (event.key === "Escape") picked = press = null;
  else return;
  event.preventDefault();
  byKeys = true;
  rectOf(cursor)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// `onEdit` is given the fields of each edit.
export function listen(onEdit) {
  send = onEdit;
  const on = (target, name, handle) =>
    target.addEventListener(name, (event) => {
      handle(event);
      redraw();
    });
  on(board, "pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    cursor = squareUnder(event);
    const jump = event.target.closest(".handle")?.dataset;
    press = cursor && { square: cursor, jump: jump && { ...jump } };
    byKeys = false;
    board.setPointerCapture(event.pointerId);
  });
  on(board, "pointermove", (event) => {
    cursor = squareUnder(event);
    byKeys = false;
  });
  on(board, "pointerup", (event) => {
    if (press) drop(press, squareUnder(event));
    press = null;
  });
  on(board, "pointercancel", () => (press = cursor = null));
  on(board, "pointerleave", () => byKeys || (cursor = null));
  on(board, "keydown", onKey);
  on(board, "focus", () => {
    if (!press && board.matches(":focus-visible")) [byKeys, cursor] = [true, cursor ?? 1];
  });
  on(board, "blur", () => ([byKeys, cursor] = [false, null]));
  on(remove, "click", () => {
    removeAt(picked);
    board.focus({ preventScroll: true });
  });
  // A finger on an end drags it. Anywhere else, it scrolls the page.
  const holdStill = (event) => event.target.closest(".handle") && event.preventDefault();
  board.addEventListener("touchstart", holdStill, { passive: false });
  redraw();
}
