// What slides up over the table: the log, help, odds, the bracket and side moves.

import { Entry, question } from "../asking/asking.js";
import { button, h, morph, story, warning } from "../dom.js";
import { joining, leaveSeat } from "../joining/door.js";
import { request } from "../joining/link.js";
import { change, state, toggle, watch } from "../state.js";
import { cardInText } from "../table/cards.js";
import { inSight, veil } from "../table/cover.js";
import { logLines } from "../table/log.js";
import { fitToScreen, tournament } from "./bracket.js";
import { keptSlips } from "./slips.js";

const REREAD_MS = 1000;
const dialog = document.querySelector("#sheet");
dialog.addEventListener("close", () => dialog.open || close());
dialog.addEventListener("click", ({ target }) => target === dialog && close());

const SHEETS = {
  log: ["The log", ({ log }) => [veil("Secrets are covered."), h(".log", logLines(inSight(log)))]],
  help: ["Help", help],
  odds: ["Odds", (sheet) => veil("The odds are covered.") ?? odds(sheet)],
  tables: ["The bracket", ({ bracket }) => bracket && tournament(bracket)],
  moves: ["On the side", moves],
  move: ["", ({ entry }) => entry && question(entry)],
  slips: ["", () => slips(keptSlips()?.slips)],
  join: ["Take a seat", joining],
};

export function open(kind, more = {}) {
  change({ sheet: { kind, ...more } });
  return state.sheet;
}

function close() {
  change({ sheet: null });
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Open one whose contents are the host's to give, and keep it up with the table. */
export async function read(kind, more) {
  const sheet = open(kind, { ...more, waiting: true });
  let readAt;
  while (state.sheet === sheet) {
    if (state.live && state.table !== readAt && !state.beat?.picture) {
      readAt = state.table;
      const reply = await request({ type: kind });
      while (state.beat?.picture) await pause(100);
      Object.assign(sheet, { refusal: "" }, reply, { waiting: false });
      change();
    }
    await pause(sheet.waiting ? 100 : REREAD_MS);
  }
}

/** The move is sent again with one more answer, for as long as the host has a question. */
async function beginMove({ id, seat, title }) {
  const sheet = open("move", { title });
  const attempt = async (answers) => {
    const reply = await request({ type: "move", id, seat, answers });
    const answer = (text) => attempt([...answers, [reply.ask.prompt.id, text]]);
    if (reply.ask) sheet.entry = new Entry(reply.ask, answer);
    else if (reply.text) Object.assign(sheet, { entry: null, done: reply.text });
    else if (!reply.refusal && state.sheet === sheet) close();
    return reply;
  };
  sheet.refusal = (await attempt([])).refusal;
  change();
}

let betweenStages = false;

watch(function showTheBracketBetweenStages() {
  const now = !!state.table?.picture.between_stages;
  if (state.beat || now === betweenStages) return;
  betweenStages = now;
  if (now && !state.sheet) read("tables", { unasked: true });
  else if (state.sheet?.unasked) close();
});

export function drawSheet() {
  const { sheet, table } = state;
  if (!sheet) {
    dialog.close();
    return dialog.replaceChildren();
  }
  const [title, contents] = SHEETS[sheet.kind];
  const back = table?.asks?.length
    ? button(".main", close, "Your turn")
    : button("", close, "Close");
  morph(dialog, [
    h("header", h("h2", { id: "sheet-title" }, sheet.title ?? title), back),
    h(
      `.contents.of-${sheet.kind}`,
      { tabindex: 0, "aria-busy": `${!!sheet.waiting}` },
      warning(sheet.refusal),
      story(sheet.done),
      sheet.waiting ? h("p.dim", "One moment…") : contents(sheet),
    ),
  ]);
  if (!dialog.open) dialog.showModal();
  if (sheet.kind === "tables") fitToScreen(dialog.lastChild);
}

export function slips(all = []) {
  if (!all.length) return null;
  return veil("Your slip is covered.") ?? all.map((slip) => h(".slip", section(slip)));
}

function section({ title, text, lines = [] }) {
  const line = ([name, words]) => h("li", name && h("b", `${name} `), words);
  return h("section", h("h3", title), text && h("p", text), h("ul", lines.map(line)));
}

function help({ sections = [] }) {
  const sound = button("", () => toggle("muted"), state.muted ? "Turn sound on" : "Turn sound off");
  const settings = state.code && h(".choices", sound, button("", leaveSeat, "Leave this seat"));
  return [settings, sections.map(section)];
}

function odds({ odds = [], text }) {
  const hand = ({ name, cards, chances, basis, equity = 0 }) =>
    h(
      "section",
      h("h3", `${name} `, cards.map(cardInText)),
      h(".goal", { vars: { done: equity } }),
      h("p", `${basis}: ${chances}`),
    );
  return [odds.map(hand), h("p.dim", text)];
}

export function moveButton(move) {
  const about = { key: `${move.seat} ${move.id}`, is: { pressing: move.pressing } };
  return button(".move", () => beginMove(move), about, h("b", move.title), h("small", move.help));
}

function moves() {
  const open = inSight(state.table?.picture.moves);
  const groups = [...new Set(open.map((move) => move.group))];
  const listed = groups.map((group) => [
    groups.length > 1 && h("h3", group),
    open.filter((move) => move.group === group).map(moveButton),
  ]);
  return [listed, veil("Secret moves are covered.")];
}
