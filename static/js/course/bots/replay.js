// Plays a recorded game. The server has drawn every frame, so this only shows them in turn.

import { animated } from "../../screens/motion.js";
import { MOVES } from "./moves.js";

let speed = 1; // which the next game on the page keeps

/** It sends "frame" when it has shown a position, and "ended" when it has played to its end. */
class Replay extends HTMLElement {
  #frames;
  #at;
  #showing = 0; // rises with each frame, so that an earlier one's wait leads to nothing
  #isPlaying = false;
  #isMoving = false;
  #hasMetAFault = false;

  connectedCallback() {
    if (this.#frames) return;
    this.#frames = [...this.querySelectorAll("template")].map((it) => it.content);
    this.#find(".replay-controls").hidden = false;
    this.addEventListener("click", ({ target }) => this.#press(target.closest("button")?.dataset));
    this.addEventListener("input", ({ target }) => this.goTo(target.valueAsNumber));
    this.setSpeed(speed);
    this.goTo(0);
  }

  disconnectedCallback() {
    this.#showing++;
    this.#isPlaying = false;
  }

  play() {
    this.#setPlaying(true);
    if (this.#isAtTheEnd) this.#show(0);
    else if (!this.#isMoving) this.#goOn();
  }

  /** A move that is under way plays out. */
  pause() {
    this.#setPlaying(false);
    if (!this.#isMoving) this.#showing++;
  }

  /** Shows the position after that many moves, and stays there. */
  goTo(moves, { animate = false } = {}) {
    this.#setPlaying(false);
    if (moves in this.#frames) this.#show(moves, animate);
  }

  setSpeed(times) {
    speed = times;
    for (const button of this.querySelectorAll("[data-speed]"))
      button.setAttribute("aria-pressed", Number(button.dataset.speed) === times);
  }

  get #isAtTheEnd() {
    return this.#at === this.#frames.length - 1;
  }

  #press({ action, speed: times } = {}) {
    this.#hasMetAFault ||= Boolean(action && this.#find("[data-fault]"));
    if (times) this.setSpeed(Number(times));
    if (action === "play-or-pause") this.#isPlaying ? this.pause() : this.play();
    if (action === "previous-move") this.goTo(this.#at - 1);
    if (action === "next-move") this.goTo(this.#at + 1, { animate: true });
    if (action === "trace") this.goTo(Number(this.dataset.move)); // the move that the note tells
  }

  /** The board changes first. What was said of the move stays until it has been played out. */
  async #show(at, animate = false) {
    const showing = ++this.#showing;
    const moves = MOVES[this.dataset.game];
    const played = moves.before(this);
    this.#at = this.#find("[type=range]").value = at;
    this.#fill("board");
    if (!(animate && moves.holdsTheScores)) this.#fill("scores");
    this.#isMoving = animate;
    if (animate) await Promise.allSettled([played(speed)]);
    if (showing !== this.#showing) return;
    this.#isMoving = false;
    this.#tell();
    if (this.#isPlaying) this.#goOn();
  }

  #tell() {
    if (MOVES[this.dataset.game].holdsTheScores) this.#fill("scores");
    const { script } = this.#fill("note").dataset;
    const why = this.#find("[data-action=trace]");
    why?.setAttribute("aria-disabled", !script);
    if (script) why.dataset.script = script;
    else delete why?.dataset.script;
    this.#find("[data-action=previous-move]").setAttribute("aria-disabled", this.#at === 0);
    this.#find("[data-action=next-move]").setAttribute("aria-disabled", this.#isAtTheEnd);
    this.dataset.move = this.#at;
    this.dispatchEvent(new Event("frame", { bubbles: true }));
  }

  /** It stops by itself at the end, and at a bot's first fault. */
  #goOn() {
    const isANewFault = !this.#hasMetAFault && Boolean(this.#find("[data-fault]"));
    this.#hasMetAFault ||= isANewFault;
    if (isANewFault) this.#find(".replay-note").scrollIntoView({ block: "nearest" });
    if (isANewFault || this.#isAtTheEnd) this.#setPlaying(false);
    if (this.#isAtTheEnd) this.dispatchEvent(new Event("ended", { bubbles: true }));
    if (!this.#isPlaying) return;
    const showing = ++this.#showing;
    const wait = (MOVES[this.dataset.game].pause * (animated() ? 1 : 2)) / speed;
    setTimeout(() => showing === this.#showing && this.#show(this.#at + 1, true), wait);
  }

  #setPlaying(isPlaying) {
    this.toggleAttribute("data-playing", (this.#isPlaying = isPlaying));
    const button = this.#find("[data-action=play-or-pause]");
    button.setAttribute("aria-label", button.dataset[isPlaying ? "pause" : "play"]);
    this.#find("[role=status]").setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  #fill(name) {
    const slot = `[data-slot=${name}]`;
    const fresh = document.importNode(this.#frames[this.#at].querySelector(slot), true);
    this.#find(slot).replaceWith(fresh);
    return fresh;
  }

  #find(selector) {
    return this.querySelector(selector);
  }
}

customElements.define("bot-replay", Replay);
