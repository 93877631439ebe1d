// Playing cards, drawn. A card is its rank and then its suit, as in "Kc".

import { h, image } from "../dom.js";

export const HIDDEN = "??";

const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
// The heights of the pips down each side, and then down the middle.
const PIPS = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[31, 57, 83, 109], [70]],
  T: [
    [31, 57, 83, 109],
    [44, 96],
  ],
};

function cardName([rank, suit]) {
  if (rank === "X") return `${suit === "r" ? "red" : "black"} joker`;
  return suit in SUITS ? `${RANKS[rank] ?? rank} of ${SUITS[suit]}` : "face-down card";
}

/** A `large` one has pips and courts. A `slim` one is only a rank over a suit. */
export function card(code, { large, slim, lit, faded, shown, spied, place } = {}) {
  const is = { back: code === HIDDEN, lit, faded, shown, spied };
  const label = cardName(code) + (shown ? ", face up" : spied ? ", seen in secret" : "");
  const viewBox = slim ? "3 0 52 112" : "0 0 100 140";
  const face = code !== HIDDEN && h("svg", { viewBox }, large ? full(code) : bold(code, slim));
  return h(
    `span.card.${colourOf(code)}`,
    { key: `${place} ${code}`, is, vars: { place }, ...image(label) },
    face,
  );
}

/** Side by side, and overlapping if they must. `look(code)` says how each is drawn. */
export function hand(codes, look, about) {
  const drawn = codes.map((code, place) => card(code, { place, ...look(code) }));
  return h(".cards", { vars: { count: codes.length }, ...about }, drawn);
}

export function cardInText(code) {
  const face = code === HIDDEN ? "?" : [indexOf(code), suitSign(signOf(code))];
  return h(`span.card-in-text.${colourOf(code)}`, image(cardName(code)), face);
}

export function suitSign(suit) {
  return h("svg.suit", { viewBox: "0 0 20 20" }, sign(suit, 10, 10, 20));
}

const colourOf = ([, suit]) => SUITS[suit] ?? (suit === "r" ? "hearts" : "spades");
const indexOf = ([rank]) => ({ T: "10", X: "JK" })[rank] ?? rank;
const signOf = ([rank, suit]) => (rank === "X" ? rank : suit);

function sign(name, x, y, size) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 20})`;
  return h("use", { href: `#${name}`, transform });
}

function index(code, x, y, size) {
  const squeeze = indexOf(code)[1] && { textLength: size * 0.8, lengthAdjust: "spacingAndGlyphs" };
  return h("text", { x, y, "font-size": size, ...squeeze }, indexOf(code));
}

function bold(code, slim) {
  const suit = signOf(code);
  return [index(code, 29, 53, 60), sign(suit, 29, 83, 42), !slim && sign(suit, 75, 115, 30)];
}

function full(code) {
  const corner = () => [index(code, 14, 26, 26), sign(signOf(code), 14, 40, 17)];
  const turned = (parts) => h("g", { transform: "rotate(180 50 70)" }, parts);
  const [rank, suit] = [code[0], signOf(code)];
  let middle = sign(suit, 50, 70, 50);
  if (rank in PIPS) {
    const [sides, centre] = PIPS[rank];
    const pip = (x) => (y) => (y > 70 ? turned(sign(suit, x, 140 - y, 18)) : sign(suit, x, y, 18));
    middle = [sides.map(pip(36)), sides.map(pip(64)), centre.map(pip(50))];
  } else if ("JQK".includes(rank)) {
    const frame = h("rect.court", { x: 27, y: 20, width: 46, height: 100, rx: 4 });
    const crown = h("g.crown", sign(rank, 50, 42, 30));
    middle = [frame, crown, index(code, 50, 87, 36), sign(suit, 50, 106, 17)];
  }
  return [corner(), turned(corner()), middle];
}
