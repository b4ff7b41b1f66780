// Saves the module as it is typed: at once in this browser, and on the server a moment later.
//
// Each save has a new stamp, and names the stamps that it may replace: the last that the server
// confirmed, and any sent since. The server refuses to replace any other, which is another tab's.
// What waits in the browser is sealed, and if this page doesn't send it, `relay.js` will.

import { notify, withStorage } from "../../browser.js";
import { handIn } from "./relay.js";
import { seal, unseal } from "./seal.js";
import { post, refusalIn } from "./server.js";

const PAUSE = 700; // ms after the last key
const RETRY = 3000;

const newStamp = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Draft {
  #bench;
  #editor;
  #job;
  #shelf;
  #ownStamp = newStamp(); // what this tab's copy is saved with, if another page relays it
  #versions = new Map(); // those that the server has yet to get, sealed, by their keys
  #saved;
  #over;
  #other = null; // the draft that stands in the way
  #sending = Promise.resolve();
  #timer;

  constructor(bench) {
    [this.#bench, this.#editor, this.#job] = [bench, bench.editor, bench.job];
    this.#shelf = bench.form.dataset.shelf;
    [this.#saved, this.#over] = [bench.editor.text, [bench.job.stamp]];
    bench.editor.mirror.on("changes", () => this.#changed());
    bench.find("#conflict").addEventListener("click", ({ target }) => this.#settle(target));
    bench.listen(document, "visibilitychange", () => this.save());
    bench.listen(window, "online", () => this.save());
    bench.listen(window, "beforeunload", (event) => this.#keepHere() || event.preventDefault());
    withStorage(() => this.#recover());
  }

  /** Whether the server has all that the editor has. */
  get isSaved() {
    return this.#editor.text === this.#saved && this.#over.length === 1 && !this.#versions.size;
  }

  /** Gives whether the server now has what the editor has. */
  save() {
    clearTimeout(this.#timer);
    return (this.#sending = this.#sending.then(() => this.#send()));
  }

  /** As `save`, but it also finds out if another tab has saved since this one did. */
  saveAgain() {
    this.#saved = null;
    return this.save();
  }

  /** Puts another text in the editor, and keeps the one that was there as a version. */
  replace(text) {
    if (text !== this.#editor.text) this.#keepVersion(this.#editor.text);
    this.#editor.replace(text);
  }

  /** Shows what this page has relayed, if it was this very module's. */
  takeUp({ module, draft, unseen }) {
    if (module !== this.#job.exercise) return;
    if (unseen) this.#bench.find("#arrived").hidden = false;
    if (!draft || draft.source === this.#saved || !this.isSaved) return;
    [this.#saved, this.#over] = [draft.source, [draft.stamp]];
    this.#editor.replace(draft.source);
  }

  #changed() {
    this.#keepHere();
    if (this.#bench.find("#saving").dataset.state === "saved") this.#show("saving");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE);
  }

  #show(state) {
    this.#bench.find("#saving").dataset.state = state;
  }

  #keepVersion(source) {
    const { exercise: module, starter, longest, key } = this.#job;
    if (source === starter) return;
    const copy = { module, source: source.slice(0, 2 * longest), replaced: true };
    this.#versions.set(`version ${this.#shelf} ${newStamp()}`, seal(copy, key));
    this.#keepHere();
  }

  async #send() {
    for (const [key, sealed] of this.#versions) {
      const reply = await handIn(key, sealed).catch(() => null);
      if (!reply?.ok && reply?.status !== 413) return this.#failed(reply); // one too large never gets in
      this.#versions.delete(key);
      withStorage(() => localStorage.removeItem(key));
    }
    if (this.#other) return false;
    if (!this.isSaved) {
      const [source, stamp] = [this.#editor.text, newStamp()];
      const known = [...this.#over, this.#ownStamp].map((it) => ["over", it]);
      const fields = [["source", source], ["stamp", stamp], ...known];
      this.#over = [this.#over[0], ...this.#over.slice(1).slice(-200), stamp];
      this.#keepHere();
      const reply = await post(this.#bench.form.action, fields).catch(() => null);
      if (!reply?.ok) return this.#failed(reply);
      [this.#saved, this.#over] = [source, [(await reply.json()).stamp]];
    }
    if (this.#keepHere()) this.#show(this.isSaved ? "saved" : "saving");
    return this.isSaved;
  }

  async #failed(reply) {
    if (reply?.status === 409) {
      this.#other = await reply.json();
      this.#bench.find("#conflict pre").textContent = this.#other.source;
      this.#bench.find("#conflict").hidden = false;
    } else if (reply && reply.status < 500) {
      notify(await refusalIn(reply));
    } else {
      this.#timer = setTimeout(() => this.save(), RETRY);
    }
    this.#show(this.#keepHere() && !(reply?.status < 500) ? "offline" : "unsaved");
    return false;
  }

  /** Goes on with this tab's code or the other's, as the button says. */
  #settle(button) {
    if (!this.#other || !button.matches("button")) return;
    const { source, stamp } = this.#other;
    [this.#saved, this.#over] = [source, [stamp]];
    if (button.dataset.action === "take-other") this.replace(source);
    else this.#keepVersion(source);
    this.#other = null;
    this.#bench.find("#conflict").hidden = true;
    this.#editor.mirror.focus();
    this.save();
  }

  /** Gives whether closing the page would lose nothing. */
  #keepHere() {
    const { exercise: module, key } = this.#job;
    const copy = { module, source: this.#editor.text, over: this.#over, stamp: this.#ownStamp };
    const label = `copy ${this.#shelf} ${this.#ownStamp}`; // two tabs without Wi-Fi keep a copy each
    const kept = withStorage(() => {
      for (const version of this.#versions) localStorage.setItem(...version);
      if (this.isSaved) localStorage.removeItem(label);
      else localStorage.setItem(label, seal(copy, key));
    });
    return kept !== null || this.isSaved;
  }

  /** Takes up one copy that an earlier page left unsent. Any other waits for the next page. */
  #recover() {
    for (const label of Object.keys(localStorage)) {
      if (!label.startsWith(`copy ${this.#shelf} `)) continue;
      const copy = unseal(localStorage.getItem(label), this.#job.key);
      if (!copy) continue;
      localStorage.removeItem(label);
      if (copy.source === this.#saved) continue;
      this.#over = [...copy.over, copy.stamp];
      return this.#editor.replace(copy.source);
    }
  }
}
