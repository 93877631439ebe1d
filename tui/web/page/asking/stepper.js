// Choosing an amount. The host has worded every stop, and says what each coin is worth.

import { button, field, form, h } from "../dom.js";
import { state } from "../state.js";

/** Only to step on from: it is the host that reads the answer. NaN if there is no telling. */
function worth(typed, { money = true }) {
  const coins = new Map(money ? state.table.picture.coins : [["", 1]]);
  const [unit] = coins.values();
  const plain = typed.toLowerCase().replaceAll(",", "").replace("−", "-");
  const parts = [...plain.matchAll(/([\d.]+)\s*([a-z¢]*)/g)];
  const sum = parts.reduce((sum, [, n, coin]) => sum + n * (coin ? coins.get(coin) : unit), 0);
  return Math.round(plain.includes("-") ? -sum : sum);
}

/** Something between − and +. Each has a label, and is dead if it has nowhere `to` go. */
export function stepped(go, less, middle, more) {
  const step = (sign, [label, to]) =>
    button(".step", () => go(to), { "aria-label": label, disabled: !to }, sign);
  return h(".amount", step("−", less), middle, step("+", more));
}

export function submit({ typed }, ...label) {
  return h("button.choice.main.confirm", { disabled: !typed.trim() }, label);
}

export function stepper(entry) {
  const { choices } = entry.ask.prompt;
  const choice = choices.find(({ value }) => value === entry.pricing);
  const stops = entry.ask.stops[choice.value];
  const exact = stops.find(([, words]) => words === entry.typed);
  const amount = exact?.[0] ?? worth(entry.typed, choice.amounts);
  const below = stops.filter(([stop]) => stop < amount);
  const above = stops.filter(([stop]) => stop > amount);
  const type = (typed) => entry.set({ typed });
  const pick = ([name, words]) =>
    button("", () => type(words), { "aria-pressed": `${words === entry.typed}` }, name);
  const slider = field("Slide to an amount", below.length, (at) => type(stops[at][1]), {
    type: "range",
    max: stops.length - 1,
    "aria-valuetext": entry.typed,
  });
  const oneOfSeveral = choices.length > 1;
  const back = () => entry.set({ pricing: null });
  const remark = exact?.[2] || choice.limits;
  return form(
    () => entry.answer(`${choice.value} ${entry.typed}`),
    stepped(type, ["Less", below.at(-1)?.[1]], field("Amount", entry.typed, type), [
      "More",
      above[0]?.[1],
    ]),
    choice.picks?.length ? h(".quick", choice.picks.map(pick)) : slider,
    h(
      ".choices",
      oneOfSeveral && button(".choice.back", back, "Back"),
      submit(
        entry,
        oneOfSeveral ? `${choice.label} ${entry.typed}` : "Confirm",
        remark && h("small", remark),
      ),
    ),
  );
}
