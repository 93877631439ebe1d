// All that the page knows. Whoever changes it has it drawn again.

export const state = {
  live: false,
  ended: "",
  message: "",
  code: "",
  door: null,
  gathered: null,
  knock: null,
  table: null,
  beat: null,
  sheet: null,
  covered: recall("covered"),
  muted: recall("muted"),
  room: recall("room"),
  slips: recall("slips"),
};

export const wide = matchMedia(
  "(min-width: 50em) and (min-height: 30em) and (orientation: landscape)",
);

const watchers = [];

export function watch(watcher) {
  watchers.push(watcher);
}

export function change(news = {}) {
  Object.assign(state, news);
  for (const watcher of watchers) watcher();
}

export function toggle(name) {
  retain(name, !state[name]);
  change();
}

/** For the part of the state that outlasts a reload. */
export function retain(name, value) {
  state[name] = value;
  remember(name, value);
}

// A browser may forbid storage. The page then keeps things only until it is closed.
export function recall(name, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`tavern-poker ${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value, store = "localStorage") {
  try {
    window[store].setItem(`tavern-poker ${name}`, JSON.stringify(value));
  } catch {}
}
