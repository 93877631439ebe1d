// The seat codes that this browser has been given. A tab's own code comes first.

import { recall, remember } from "../state.js";

const MOST = 4;
let kept = [recall("code", "sessionStorage"), recall("codes")].flat();

export function known() {
  return [...new Set(kept)].filter((code) => typeof code === "string" && code).slice(0, MOST);
}

export function keep(code) {
  kept = [code, ...known(), recall("codes")].flat();
  remember("code", code, "sessionStorage");
  remember("codes", known());
}

export function forget(code) {
  kept = known().filter((each) => each !== code);
  remember("code", null, "sessionStorage");
  remember("codes", kept);
}

/** One that came in a link, or was typed. */
export function offered() {
  return location.hash.slice(1, 200).replaceAll("%20", " ");
}

/** So that it is not left in the address bar for the next person to see. */
export function clearOffer() {
  history.replaceState(null, "", location.pathname + location.search);
}
