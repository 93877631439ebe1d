// The whole page, drawn from the state.

import { guardTaps } from "./asking/taps.js";
import { currentEntry, news, turn } from "./asking/turn.js";
import { button, h, morph } from "./dom.js";
import { invitation, joining } from "./joining/door.js";
import { dial } from "./joining/link.js";
import { drawSheet, moveButton, open, read, slips } from "./sheets/sheets.js";
import { keptSlips } from "./sheets/slips.js";
import { change, state, wide } from "./state.js";
import { card } from "./table/cards.js";
import { asShown, isCovered, toggleCover } from "./table/cover.js";
import { asides, felt, headline } from "./table/felt.js";
import { logLines } from "./table/log.js";

const LOG_LINES = 30;
const app = document.querySelector("#app");
let offered = {};
let focused;

export function draw() {
  const { table, door } = state;
  const entry = currentEntry();
  document.title = `${entry ? "Your turn · " : ""}${(table?.picture ?? door)?.name ?? "tavern-poker"}`;
  app.className = table ? "playing" : "arriving";
  app.classList.toggle("your-turn", !!entry);
  morph(app, table ? atTheTable(asShown(table.picture), entry) : atTheDoor(door ?? state.gathered));
  drawSheet();
  guardTaps();
  // So that Tab, or a screen reader's next swipe, goes to the new question's first choice.
  const asking = state.sheet ? state.sheet.entry : entry;
  const heading = document.querySelector(`${state.sheet ? "dialog" : ".dock"} .question h2`);
  if (asking && asking !== focused) heading?.focus({ preventScroll: true });
  focused = asking;
}

function atTheDoor(door) {
  const fan = ["Ts", "Jh", "Qc", "Kd", "As"].map((code, n) =>
    card(code, { large: true, place: n }),
  );
  return [
    h(
      "main.door",
      h(".fan", { "aria-hidden": "true" }, fan),
      h("h1", door?.name ?? "tavern-poker"),
      h("p", door?.game),
      state.door && wide.matches && invitation(),
    ),
    h(".dock", trouble(), joining(), lastSlip()),
  ];
}

function atTheTable(picture, entry) {
  const { door, beat } = state;
  // The keys stay put while a moment is played.
  if (!beat?.picture) offered = state.table.picture;
  const lines = (picture.log ?? []).slice(-LOG_LINES);
  const held = picture.bidding ? "dice" : "cards";
  const onTv = door && wide.matches;
  return [
    h("header.title", h("h1", picture.name), h("p", picture.progress)),
    h("main", asides(picture), felt(picture, { withCards: !entry?.byCards })),
    h(".log.ticker", { role: "log" }, logLines(lines)),
    h(".dock", trouble(), dock(picture, entry), door && (onTv ? invitation() : joining())),
    h(
      "nav",
      state.code && tab(`${isCovered() ? "Show" : "Cover"} ${held}`, toggleCover, "cover"),
      onTv && tab("Join", () => open("join")),
      offered.moves?.length && tab("Moves", () => open("moves")),
      offered.odds && tab("Odds", () => read("odds")),
      offered.bracket && tab("Bracket", () => read("tables")),
      !offered.outcome && lastSlip(),
      tab("Log", () => read("log")),
      tab("Help", () => read("help")),
    ),
    headline(),
    onTv && door.inviting && invitation(".large"),
  ];
}

function tab(label, onclick, key = label) {
  return button("", onclick, { key }, label);
}

function lastSlip() {
  const kept = keptSlips();
  return kept && tab("Last slip", () => open("slips", { title: kept.name }));
}

function dock(picture, entry) {
  const pressing = picture.moves?.filter((move) => move.pressing).map(moveButton);
  if (entry) return [news(picture), pressing, turn(entry, picture)];
  return [slips(picture.slips), pressing, h("p.waiting", picture.waiting)];
}

function trouble() {
  const { live, ended, message } = state;
  const again = () => {
    change({ ended: "" });
    dial();
  };
  if (ended) return h(".trouble", { role: "alert" }, h("p", ended), button("", again, "Come back"));
  if (!live) return h("p.trouble.passing", { role: "status" }, "Waiting for the GM's table…");
  return message && h("p.trouble", { role: "alert" }, message);
}
