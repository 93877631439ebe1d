// Bringing a character in. The host asks the questions; the answers are kept here, through a reload.

import { Entry, question } from "../asking/asking.js";
import { button, h, times } from "../dom.js";
import { change, recall, remember, state } from "../state.js";
import { request } from "./link.js";

const PIECE_BYTES = 16 * 1024;
let begun = recall("newcomer", "sessionStorage");
let entry = null;

function keep(now) {
  begun = now;
  remember("newcomer", now, "sessionStorage");
}

export function forgetNewcomer() {
  keep(null);
  entry = null;
}

export function introduce(start) {
  keep({ start, answers: [] });
  change({ message: "" });
  carryOn();
}

/** From the top, going back past any answer that the table can no longer take. */
export async function carryOn() {
  let why = "";
  while (begun) {
    const { refusal } = await attempt(begun.answers);
    if (!refusal) return why && entry?.set({ refusal: why });
    if (!state.live) return;
    why = refusal;
    dropAnAnswer();
  }
  if (why) change({ message: why });
}

async function attempt(answers) {
  const start = begun.start;
  const reply = await request({ type: "introduce", start, answers });
  if (reply.refusal || begun?.start !== start) return reply;
  keep({ start, answers });
  const [old, { ask }] = [entry, reply];
  entry = ask && new Entry(ask, (text) => attempt([...answers, [ask.prompt.id, text]]));
  entry?.takeOver(old);
  change();
  document.querySelector(".newcomer input:not([type=file])")?.focus();
  return reply;
}

function dropAnAnswer() {
  if (begun?.answers.length) keep({ ...begun, answers: begun.answers.slice(0, -1) });
  else forgetNewcomer();
}

function back() {
  dropAnAnswer();
  change();
  carryOn();
}

async function upload(sheet) {
  const asked = entry;
  asked.set({ busy: true, remark: "Reading it…" });
  let reply = await request({ type: "upload", size: sheet.size });
  if (!reply.refusal) {
    const piece = (n) => sheet.slice(n * PIECE_BYTES, (n + 1) * PIECE_BYTES);
    reply = await request(...times(Math.ceil(sheet.size / PIECE_BYTES), piece));
  }
  asked.set({ busy: false, remark: "", refusal: reply.refusal });
  if (!reply.refusal) asked.answer(reply.text);
}

function uploading() {
  const chosen = async ({ target }) => {
    if (target.files[0]) await upload(target.files[0]);
    target.value = "";
  };
  const pasted = () => upload(new Blob([entry.typed]));
  const pick = () => document.querySelector(".newcomer [type=file]").click();
  return [
    h("textarea", {
      "aria-label": "Paste it here",
      placeholder: "Paste it here",
      value: entry.typed,
      oninput: ({ target }) => entry.set({ typed: target.value }),
    }),
    h("input", { type: "file", hidden: true, "aria-label": "File", oninput: chosen }),
    h(
      ".choices",
      button(".choice", pick, "Choose a file"),
      button(".choice.main", pasted, { disabled: !entry.typed.trim() }, "Send the text"),
    ),
  ];
}

export function newcomer() {
  if (!entry) return null;
  const asking = question(entry, entry.ask.upload && { controls: uploading });
  return h(".newcomer", asking, button(".retreat", back, { disabled: entry.busy }, "Back"));
}
