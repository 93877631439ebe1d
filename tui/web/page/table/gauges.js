// How far along things are, and who is on whose side.

import { h, image, times } from "../dom.js";

function meter(selector, { title, text, filled, size, tone = "plain" }, ...children) {
  const about = {
    role: "meter",
    title,
    "aria-valuetext": text,
    "aria-valuenow": filled,
    "aria-valuemax": size,
    vars: { done: filled / size },
  };
  return h(`${selector}.${tone}`, about, children);
}

export function emblem(sign, side) {
  return sign && h("span.emblem", { ...image(side), title: side }, sign);
}

/** A seat's track, a notch at a time. */
export function notches(gauge) {
  const notch = (n) => h("i", { is: { full: n < gauge.filled } });
  return gauge && meter(".notches", gauge, h("small", gauge.title), times(gauge.size, notch));
}

/** A bar across the table. */
export function goal(gauge) {
  if (!gauge) return null;
  return meter(
    ".goal",
    gauge,
    emblem(gauge.emblem),
    h("b", gauge.title),
    h("span.reading", gauge.text),
  );
}
