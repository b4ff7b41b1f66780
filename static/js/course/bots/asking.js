// Puts a job of `core/bots/answers.py` to a pupil's bot.

import { STOPPED } from "../workshop/python.js";

/** The bot's answers, or null if this browser has no Python. If the bot hangs inside one line, it
 * is asked again and made to tell each line that it comes to. Its answers then end at that fault. */
export async function askBot(python, sources, job) {
  const jobAfter = (replies) => ({ sources, bot: { ...job, follows: replies?.length } });
  const asked = await python.ask(jobAfter, { marked: true });
  if (!asked?.stopped) return asked && asked.replies;
  return [...asked.replies, { fault: { ...STOPPED, ...asked.place } }];
}
