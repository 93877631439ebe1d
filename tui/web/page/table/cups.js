// Dice cups, the pips beneath them, and the bid that stands. A face of 0 is hidden.

import { h, image, times } from "../dom.js";

// Which of a die's nine places have a pip, for each face.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export function pips(face, is = {}, key = face) {
  const pip = (at) =>
    h("circle", { cx: 24 + 26 * (at % 3), cy: 24 + 26 * Math.floor(at / 3), r: 11 });
  return h(
    "span.pips",
    { key, is: { blank: !face, ...is }, ...image(face ? `die showing ${face}` : "hidden die") },
    h("svg", { viewBox: "0 0 100 100" }, [...PIPS[face]].map(pip)),
  );
}

/** The cup stays on the page while it is lifted, so that it can be seen to go. */
export function cupAndDice({ dice = [], cup }, counts = []) {
  const lifted = cup === "lifted";
  const die = (face, place) => {
    const lit = lifted && counts.includes(face);
    return pips(face, { lit, faded: lifted && !lit }, place);
  };
  const leather = h(
    "svg.leather",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    h("path", { d: "M30 4h40q7 0 8 7l11 77H11l11-77q1-7 8-7z" }),
    h("path", { fill: "#fff2", d: "M31 8h8l-6 80H21z" }),
    h("path", { fill: "#d9a93f", d: "M20.5 20h59l1 7h-61zM8 85h84q4 6 0 12H8q-4-6 0-12z" }),
  );
  const is = { closed: dice.includes(0) };
  return h(".cup", { is }, cup && leather, h(".under", dice.map(die)));
}

export function standingBid({ title, note, number, face, found }) {
  if (!number) return h(".bidding", h("b", title), h("small", note));
  const counting = Number.isInteger(found);
  const mark = (place) => h("i", { is: { found: place < found, over: place >= number } });
  return h(
    ".bidding",
    { key: `${number} ${face}`, role: "status" },
    h("small", title),
    h(".lot", h("b", `${number}`), "×", pips(face)),
    counting && h(".count", times(Math.max(number, found), mark), h("b", `${found}`)),
  );
}
