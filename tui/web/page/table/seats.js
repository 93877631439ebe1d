// One seat at the table: its cards, its money, its dice and its talk.

import { h, image, times } from "../dom.js";
import { state, wide } from "../state.js";
import { HIDDEN, hand } from "./cards.js";
import { toggleCover } from "./cover.js";
import { cupAndDice } from "./cups.js";
import { emblem, notches } from "./gauges.js";

const TALLEST_PILE = 7;

/** A tap covers the player's `own` cards. They are left out while a question shows them. */
export function seat(place, richest, { own, withCards = true } = {}) {
  const { cards = [], face_up = [], lit = [], rival, won, says } = place;
  const { beat } = state;
  const large = own || wide.matches;
  const slim = !own && cards.length > 2 && cards.some((code) => code !== HIDDEN);
  const look = (code) => ({
    large: large && !slim,
    slim,
    shown: own && face_up.includes(code),
    spied: rival && code !== HIDDEN && !face_up.includes(code),
    lit: won && lit.includes(code),
    faded: won && lit.length && !lit.includes(code),
  });
  const held = hand(withCards ? cards : [], look, { is: { slim }, onclick: own && toggleCover });
  const thrown = dice(place.throw);
  const is = {
    own,
    won,
    turn: place.waited_on,
    idle: !place.playing,
    [`on-${beat?.kind}`]: beat?.seats?.includes(place.index),
  };
  return h(
    ".seat",
    { key: place.index, is, role: "group", "aria-label": place.name },
    cup(place) || piles(place, large) || held,
    plate(place, richest, !own && thrown),
    own && thrown,
    says && h("q.bubble", { key: says }, says),
  );
}

/** Hands that lie in the open, each with its label. Null for a seat that has none. */
function piles({ piles }, large) {
  if (!piles) return null;
  const laid = piles.map(({ cards, label, active }, key) => {
    const row = hand(cards, () => ({ large }));
    return h(".laid", { key, is: { active } }, row, label && h("b.label", label));
  });
  return h(".piles", { vars: { piles: piles.length } }, laid);
}

export function pile(amount, richest) {
  const height = Math.ceil(TALLEST_PILE * Math.sqrt(Math.min(amount / richest, 1)));
  const chips = times(height, () => h("i"));
  return h("span.pile", { "aria-hidden": "true" }, chips);
}

const cup = (place) => place.dice?.length && cupAndDice(place, state.table.picture.bidding?.counts);

function plate(place, richest, thrown) {
  const { name, stack, chips, bet, tags = [] } = place;
  const counted = Number.isInteger(chips);
  return h(
    ".plate",
    emblem(place.emblem, place.side),
    h("b.name", place.star && h("span.star", { "aria-hidden": "true" }, "★"), name),
    place.dealer && h("span.dealer", image("dealer"), "D"),
    h(
      ".worth",
      counted && h("span.chips", { key: chips }, h("i.chip"), `${chips}`),
      stack && h("span.stack", !counted && pile(place.money, richest), stack),
      thrown,
    ),
    notches(place.gauge),
    h(".tags", tags.map(tag)),
    bet && h("span.bet", { key: bet }, h("i.chip"), bet),
  );
}

export function tag({ text, tone = "plain" }) {
  return h(`span.tag.${tone}`, { key: text }, text);
}

function dice(thrown) {
  if (!thrown) return null;
  const { skill, dice = [], total, tone = "plain" } = thrown;
  const drawn = dice.map(({ sides, faces = [], wild, dropped, rolling }) => {
    const die = (face, is) =>
      h(`span.die.d${sides}`, { key: face, is: { wild, dropped, ...is } }, `${face}`);
    const aces = faces.length - !rolling;
    return [faces.map((face, n) => die(face, { ace: n < aces })), rolling && die("", { rolling })];
  });
  const sum = Number.isInteger(total) && h(`b.total.${tone}`, `${total}`);
  return h(".throw", image(`${skill} ${total ?? ""}`), drawn, sum);
}
