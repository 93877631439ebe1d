// The cloth: seats round the edge, and the board and the pots in the middle.

import { h, times } from "../dom.js";
import { state, wide } from "../state.js";
import { card, hand } from "./cards.js";
import { standingBid } from "./cups.js";
import { goal } from "./gauges.js";
import { pile, seat, tag } from "./seats.js";

const MOST_ACROSS = 4;

export function felt(picture, { withCards }) {
  const { seats = [], pots = [] } = picture;
  const richest = Math.max(1, ...seats.map((s) => s.money ?? 0), ...pots.map((p) => p.value ?? 0));
  const playing = seats.filter((place) => place.own && place.status !== "out");
  const own = playing.length ? playing : seats.filter((place) => place.own);
  const first = seats.indexOf(own[0]) + 1;
  const others = [...seats.slice(first), ...seats.slice(0, first)].filter((s) => !own.includes(s));
  const sides = ring(others, own.length > 0);
  const side = (name, ...more) =>
    h(
      `.side.${name}`,
      { vars: { area: name, across: across(sides[name].length) } },
      sides[name].map((place) => seat(place, richest)),
      more,
    );
  const ours = own.map((place) => seat(place, richest, { own: true, withCards }));
  return h(
    "section.table",
    { is: { deep: !wide.matches && others.length > MOST_ACROSS }, "aria-label": "The table" },
    h(".cloth"),
    side("left"),
    side("top"),
    side("right"),
    middle(picture, richest),
    side("bottom", ours),
  );
}

/** How many go in a row on a phone, for rows of even length. */
function across(count) {
  return Math.ceil(count / Math.ceil(count / MOST_ACROSS)) || 1;
}

/** Clockwise. A phone has no room at the sides. */
function ring(seats, bottomTaken) {
  if (!wide.matches) return { left: [], top: seats, right: [], bottom: [] };
  const ends = seats.length > (bottomTaken ? 2 : 3) ? 1 : 0;
  const below = bottomTaken ? 0 : Math.floor((seats.length - 2 * ends) / 2);
  const rest = [...seats];
  const bottom = rest.splice(seats.length - below).reverse();
  return { left: rest.splice(0, ends), right: rest.splice(rest.length - ends), top: rest, bottom };
}

function middle(picture, richest) {
  const { board = [], board_to_come = 0, pots = [], items = [], seats = [], banner } = picture;
  if (picture.outcome) return h(".middle", h("p.banner", banner), standings(picture.results));
  const lit = seats.flatMap((place) => (place.won && place.lit) || []);
  const shared = board.map((code, place) =>
    card(code, { large: wide.matches, place, lit: lit.includes(code) }),
  );
  const slots = times(board_to_come, () => h("span.slot"));
  const pot = ({ title, amount, value, names = [] }) =>
    h(
      ".pot",
      { key: title, title: names.join(", ") },
      pile(value, richest),
      h("span", h("small", title), " ", h("b", { key: amount }, amount)),
    );
  return h(
    ".middle",
    h(
      ".pots",
      pots.map(pot),
      items.map((item) => h("span.item", item)),
    ),
    picture.bidding ? standingBid(picture.bidding) : h(".board", shared, slots),
    banner ? h("p.banner", { key: banner }, banner) : h("p.stage", picture.stage),
  );
}

function standings(results = []) {
  const row = ({ place, name, score, tone = "plain" }) =>
    h(`li.${tone}`, h("span", `${place || ""}`), h("b", name), h("span", score));
  return h("ol.standings", results.slice(0, 8).map(row));
}

/** What goes on beside the cards. */
export function asides(picture) {
  const { notes = [], other_tables = [], seats = [], status, notice, unsaved } = picture;
  const onlooking = state.code && !seats.some((place) => place.own);
  const lines = [
    unsaved && { text: "The GM's latest steps are not saved.", tone: "bad" },
    notice && { text: notice, tone: "story" },
    onlooking && { text: `You play ${status}.` },
    ...notes,
    ...other_tables.map((text) => ({ text, tone: "dim" })),
  ];
  return [goal(picture.goal), h(".asides", lines.filter(Boolean).map(tag))];
}

/** A moment that takes the whole screen. */
export function headline() {
  if (!state.beat?.headline) return null;
  const { title, text, tone = "plain", cards = [], podium = [] } = state.beat.headline;
  const step = ({ place, name, score }, n) =>
    h(`li.step${n}`, h("b", name), h("small", score), h("span", `${place}`));
  return h(
    ".headline",
    { key: title },
    hand(cards, () => ({ large: true })),
    h(`h2.${tone}`, title),
    h("p", text),
    h("ol.podium", podium.map(step)),
  );
}
