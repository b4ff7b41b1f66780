// Puts a job of `core/bots/answers.py` to a pupil's bot.

import { STOPPED } from "../workshop/python.js";

const LONGEST_JOB = 60; // seconds, for a bot that has found a way round the count of its lines

/** The bot's answers, or null if this browser has no Python. If the bot hangs inside one line, it
 * is asked again and made to tell each line that it comes to. Its answers then end at that fault. */
export async function askBot(python, sources, job) {
  const limit = new AbortController();
  let timer;
  let seconds = 0; // counted one by one, so that closing the laptop's lid takes only one
  const jobAfter = (replies) => {
    timer ??= setInterval(() => ++seconds > LONGEST_JOB && limit.abort(), 1000);
    return { sources, bot: { ...job, follows: replies?.length } };
  };
  const asked = await python.ask(jobAfter, { marked: true, signal: limit.signal });
  clearInterval(timer);
  if (!asked?.stopped) return asked && asked.replies;
  return [...asked.replies, { fault: { ...STOPPED, ...asked.place } }];
}
