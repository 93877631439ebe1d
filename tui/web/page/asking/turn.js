// The player's own question, and making sure that they notice it.

import { button, h } from "../dom.js";
import { request } from "../joining/link.js";
import { state } from "../state.js";
import { logLines } from "../table/log.js";
import { Entry, question } from "./asking.js";
import { chime } from "./chime.js";

const MOST_NEWS = 4;
const answeredSince = new WeakSet();
let entry = null;
let askedAt = "";

/** What was picked or typed is kept for as long as its question is open. */
export function currentEntry() {
  const asks = state.table?.asks ?? [];
  const same = asks.find((ask) => ask.prompt.id === entry?.ask.prompt.id);
  if (same) entry.ask = same;
  else {
    const [ask] = asks;
    const { progress, stage } = state.table?.picture ?? {};
    const [old, sameMoment] = [entry, askedAt === `${progress} ${stage}`];
    askedAt = `${progress} ${stage}`;
    entry = ask && new Entry(ask, (text, sure) => answer(ask.prompt.id, text, sure));
    const reworded = sameMoment && entry?.takeOver(old);
    if (entry && !reworded && !old?.busy) chime();
    document.querySelector("#alert").textContent = ask ? "Your turn." : "";
  }
  return entry;
}

async function answer(id, text, sure) {
  const { log = [] } = state.table.picture;
  const reply = await request({ type: "answer", id, text, sure });
  if (!reply.refusal && !reply.confirm) for (const line of log) answeredSince.add(line);
  return reply;
}

/** What came of an accusation, a spell or a cheat, in this round or the last, until it is read. */
export function news({ log = [] }) {
  const lastRound = log.filter(({ tone }) => tone === "heading").at(-2);
  const lines = log
    .slice(log.indexOf(lastRound) + 1)
    .filter((line) => line.news && !answeredSince.has(line));
  return lines.length && h(".news", h(".log", logLines(lines.slice(-MOST_NEWS))));
}

export function turn(entry, { hints }) {
  const hint = async () => {
    const { text, refusal } = await request({ type: "hint", id: entry.ask.prompt.id });
    entry.set({ remark: text, refusal });
  };
  return question(entry, { extra: hints && button(".quiet", hint, "Hint") });
}
