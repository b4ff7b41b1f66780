// Takes a pupil's name out of a trace, for the projector. The server knows what gives a name away.

import { post } from "../server.js";
import { dialog } from "./elements.js";

const OURS = ["event", "end", "module"]; // fields that are the runner's own words

/** Gives the trace with its texts blanked where they need to be, or null without the server. */
export async function unnamed({ sources, ...trace }) {
  const texts = new Set();
  const modules = [...new Set(trace.moments.map((it) => it.module).filter(Boolean))];
  const json = JSON.stringify(trace, (key, value) => {
    if (typeof value === "string" && /\p{L}/u.test(value)) texts.add(value);
    return value;
  });
  const asked = { texts: [...texts], sources: modules.map((it) => sources[it]) };
  const reply = await post(dialog.dataset.unnaming, [["asked", JSON.stringify(asked)]]).catch(() => null);
  if (!reply?.ok) return null;
  const answer = await reply.json();
  const blanks = new Map(asked.texts.map((it, n) => [it, answer.texts[n]]));
  const blanked = JSON.parse(json, (key, value) => (OURS.includes(key) ? value : (blanks.get(value) ?? value)));
  return { ...blanked, sources: Object.fromEntries(modules.map((it, n) => [it, answer.sources[n]])) };
}
