// Playing each step's beats before its result is shown, in time with the table.

import { change, retain, state } from "../state.js";

const MOST_STEPS_BEHIND = 2;

let latest = null;
let steps = [];
let timer;

/** The patches are those of `tui/web/delta.py`. */
function patched(old, patch) {
  if (Array.isArray(patch)) {
    return patch.length === 1 ? patch[0] : [...old.slice(patch[0]), ...patch[1]];
  }
  const fresh = Array.isArray(old) ? [...old] : { ...old };
  for (const place of Object.keys(patch)) fresh[place] = patched(fresh[place], patch[place]);
  return fresh;
}

export function showWhole(table) {
  latest = table;
  skip();
}

/** Nothing of it stays: not a sheet, nor a step that is still being played. */
export function clearTable() {
  state.sheet = null;
  showWhole(null);
}

export function showChange({ patch, beats = [], cut }) {
  const wasOver = latest.picture.outcome;
  latest = patched(latest, patch);
  if (wasOver && !latest.picture.outcome) retain("slips", null); // The end was undone.
  if (cut || steps.length > MOST_STEPS_BEHIND || document.hidden) return skip();
  if (!beats.length && steps.length) {
    steps.at(-1).table = latest;
    return;
  }
  let picture;
  const staged = beats.map(({ beat, patch }) => {
    if (patch) picture = patched(picture, patch);
    return { ...beat, picture: patch && picture };
  });
  steps.push({ beats: staged, staged: latest, table: latest });
  if (steps.length === 1) play();
}

function skip() {
  clearTimeout(timer);
  steps = [];
  change({ table: latest, beat: null });
}

function play() {
  while (steps.length && !steps[0].beats.length) state.table = steps.shift().table;
  if (!steps.length) return change({ beat: null });
  const [{ beats, staged, table }] = steps;
  const beat = beats.shift();
  const whole = staged.picture.log ?? [];
  const log = whole.slice(0, Math.max(0, whole.length - (beat.unlogged ?? 0)));
  timer = setTimeout(play, beat.seconds * 1000);
  // A question that was already up stays up. A new one would give away what is to come.
  const up = state.table?.asks?.map((ask) => ask.prompt.id) ?? [];
  const asks = latest.asks?.filter((ask) => up.includes(ask.prompt.id));
  change({ beat, table: beat.picture ? { picture: { ...beat.picture, log }, asks } : table });
}
