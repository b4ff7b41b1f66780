// Runs a heat's bots, while the projector's screen says that some have yet to play.
//
// The server keeps the games, and says what to ask. So this page may be closed at any moment, and
// two of them only share the work.

import { fetchWhole } from "../../browser.js";
import { aroundUpdates, form, game } from "../../screens/screen.js";
import { askBot } from "../bots/asking.js";
import { Python } from "../workshop/python.js";

const AT_ONCE = 2; // bots. Each may take 256 MB
const PATIENCE = 30_000; // ms
const RETRY = 1000;
const LONGEST_ANSWER = 600_000; // characters, which the server has room for

let lanes = 0;

function start() {
  for (; lanes < AT_ONCE && game().classList.contains("working"); lanes++) work().finally(() => lanes--);
}

/** Each bot gets a Python of its own, so that nothing it does there reaches another. */
async function work() {
  let python = new Python();
  for (;;) {
    const bot = await send(document.getElementById("working").dataset.address);
    if (bot.wait) await pause();
    else if (!bot.address) return python.close();
    else await run(bot, python);
    if (bot.job) {
      python.close();
      python = new Python();
    }
  }
}

/** A house bot has no job, and plays on the server. */
async function run({ address, sources, move, job }, python) {
  while (move !== undefined) {
    const answers = job ? await askBot(python, sources, job) : [];
    if (!answers) return new Promise(() => {}); // this browser has no Python, and has said so
    const text = JSON.stringify(answers).slice(0, LONGEST_ANSWER);
    ({ move, job } = await send(address, { move, answers: text }));
  }
}

/** The server's reply, however many tries that takes. It plays no move twice. */
async function send(address, fields = {}) {
  const body = new FormData();
  const all = { ...fields, csrf_token: form.elements.csrf_token.value };
  for (const [name, value] of Object.entries(all)) body.append(name, value);
  for (;;) {
    const reply = await fetchWhole(address, { method: "POST", body }, PATIENCE).catch(() => null);
    if (reply?.ok) return reply.json();
    if (reply?.status < 429) return {}; // the room has gone, or isn't this browser's any more
    await pause();
  }
}

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY));

aroundUpdates(() => start);
start();
