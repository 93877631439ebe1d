// No tap lands on what has only just come under the finger: it was meant for what was there before.

const REACTION_MS = 400;
const NUDGE_PX = 12;
const TARGETS = "button, dialog, .own .cards";

let placed = new Map();
let timer;

const isFresh = (target) => performance.now() - placed.get(target)?.since < REACTION_MS;

addEventListener(
  "click",
  (event) => {
    const byKey = !event.detail;
    if (byKey || !isFresh(event.target.closest(TARGETS))) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** After each drawing, notes what has appeared, moved or been uncovered. */
export function guardTaps() {
  const front = document.querySelector("dialog[open]") ?? document.querySelector(".headline");
  const inReach = [...document.querySelectorAll(TARGETS)].filter((t) => front?.contains(t) ?? true);
  placed = new Map(inReach.map((target) => [target, placing(target)]));
  for (const target of inReach) target.ariaDisabled = isFresh(target) || null;
  clearTimeout(timer);
  if (inReach.some((target) => target.ariaDisabled)) timer = setTimeout(guardTaps, REACTION_MS / 4);
}

/** By offsets, which neither scrolling nor an animation changes. */
function placing(target) {
  let [x, y] = [target.offsetWidth / 2, target.offsetHeight / 2];
  for (let box = target; box; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  const old = placed.get(target);
  const still = old && Math.hypot(x - old.x, y - old.y) < NUDGE_PX;
  return still ? old : { x, y, since: performance.now() };
}
