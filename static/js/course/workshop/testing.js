// Runs an exercise's tests in Python, and shows what the server makes of them.

import { notify } from "../../browser.js";
import { nodesOf, post, refusalIn } from "./server.js";
import { setOff } from "./travel.js";

export function setUpTests(bench) {
  const button = bench.find("[data-action=run-tests]");
  let live; // an AbortController, for the latest run
  const press = () => button.click();
  bench.editor.mirror.addKeyMap({ "Ctrl-Enter": press, "Cmd-Enter": press });
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    live = new AbortController();
    await runTests(bench, live.signal);
    button.removeAttribute("aria-busy");
  });
  const stop = bench.find("[data-action=stop-tests]");
  stop.addEventListener("click", () => {
    live.abort();
    bench.output.add("remark tests-stopped", stop.dataset.stopped);
    button.focus({ preventScroll: true });
  });
}

async function runTests(bench, signal) {
  bench.find("#verdict")?.removeAttribute("data-mark");
  bench.find(".tests-stopped")?.remove();
  let source;
  const job = () => {
    source = bench.editor.text;
    return { ...bench.job.tests, ...bench.modules() };
  };
  await bench.opening;
  bench.program.clearIfOutdated();
  // A job that is waiting for Python to start doesn't end until it has, but a stop is shown at once.
  const stopped = new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
  const asked = bench.ask(job, { marked: true, signal });
  const answer = await bench.output.waitFor(Promise.race([stopped, asked]), "slow-tests");
  if (!answer) return;
  const fields = [
    ["answer", JSON.stringify(answer)],
    ["source", source],
    ["edition", bench.job.edition],
  ];
  const reply = await post(`${bench.form.action}/results`, fields).catch(() => null);
  if (reply?.ok) show(bench, await nodesOf(reply), source);
  else notify(reply ? await refusalIn(reply) : bench.form.dataset.unsent);
  if (bench.root.isConnected) bench.stepping.afterTheTests(answer);
}

function show(bench, checklist, source) {
  bench.find("#checklist").replaceWith(checklist);
  const verdict = bench.find("#verdict");
  bench.find("#latest-mark").textContent = verdict.querySelector("b").textContent;
  const said = [...verdict.querySelectorAll("p")].map((it) => it.textContent);
  bench.find("#announced").textContent = said.join(" ");
  const first = bench.find("[data-look-here]");
  (first ?? verdict).scrollIntoView({ block: first || bench.find("[data-shown]") ? "start" : "nearest" });
  setOff(bench.find("#checklist"));
  // A right `return` can pass on what another function got wrong, so then it isn't tinted.
  const where = first?.querySelector("[data-ran]") ? ".error [data-own-line]" : "[data-own-line]";
  if (source === bench.editor.text)
    bench.editor.markLine(Number(first?.querySelector(where)?.dataset.ownLine));
}
