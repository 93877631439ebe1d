// A question of any kind, and what has been picked or typed towards its answer.

import { button, choiceButton, field, form, h, panel, story, warning } from "../dom.js";
import { change, state } from "../state.js";
import { card, HIDDEN, suitSign } from "../table/cards.js";
import { isCovered, veil } from "../table/cover.js";
import { lotSteppers } from "./lots.js";
import { stepper, submit } from "./stepper.js";

const PADS = {
  roll: [..."1234567890"],
  cards: ["A", ..."23456789", "10", ..."JQK", "s ", "h ", "d ", "c "],
};

export class Entry {
  chosen = [];
  typed = "";
  pricing = null;
  lot = null;
  remark = "";
  refusal = "";
  unsure = null;
  answered = false;

  /** `send(text, sure)` resolves to the host's reply. */
  constructor(ask, send) {
    Object.assign(this, { ask, send });
    const { choices = [], kind = "one" } = ask.prompt;
    if (kind === "one" && choices.length === 1 && ask.stops) this.price(choices[0]);
  }

  get byCards() {
    return this.ask.prompt.choices?.some((choice) => choice.card);
  }

  set(news) {
    Object.assign(this, { refusal: "" }, news);
    change();
  }

  price({ value, amounts }) {
    const stops = this.ask.stops[value];
    this.pricing = value;
    this.typed = (stops.find(([amount]) => amount === amounts.start) ?? stops[0])[1];
  }

  pick(choice) {
    const stops = this.ask.stops?.[choice.value];
    if (!stops) return this.answer(choice.value);
    if (stops.length === 1) return this.answer(`${choice.value} ${stops[0][1]}`);
    this.price(choice);
    change();
  }

  /** The host may do nothing yet, and ask whether the player is `sure`. */
  async answer(text, sure = false) {
    if (this.busy) return;
    this.set({ busy: true, answered: true });
    const { refusal = "", confirm } = await this.send(text, sure);
    const unsure = confirm ? { text, words: confirm } : null;
    this.set({ busy: false, answered: !refusal && !unsure, refusal, unsure });
  }

  /** When only a question's figures change, what was picked or typed goes on to the new one. */
  takeOver(old) {
    const outline = ({ ask: { prompt } }) =>
      JSON.stringify([prompt.seat, prompt.title, prompt.choices?.map(({ value }) => value)]);
    if (!old || old.answered || outline(old) !== outline(this)) return false;
    const { chosen, typed, pricing, lot } = old;
    Object.assign(this, { chosen, typed, pricing, lot });
    return true;
  }
}

/** `controls(entry)` draws the way to answer it, if it has a way of its own. */
export function question(entry, { extra, controls = controlsFor } = {}) {
  const { id, title, notes, secret } = entry.ask.prompt;
  const open = !isCovered();
  if (secret && !open) return veil("Your turn. The question is for your eyes only.");
  return panel(
    {
      key: `${id} ${title}`,
      "data-id": id,
      disabled: entry.busy || !state.live,
      "aria-label": title,
    },
    [h("h2", { tabindex: -1 }, title), open && notes && h("p.note", notes), extra],
    open && story(entry.remark),
    warning(entry.refusal),
    controls(entry),
  );
}

function controlsFor(entry) {
  const { kind = "one" } = entry.ask.prompt;
  if (entry.unsure) return makingSure(entry);
  if (entry.pricing) return stepper(entry);
  if (kind === "many" || entry.byCards) return picking(entry);
  if (kind === "dice") return lotSteppers(entry);
  return kind === "one" ? choosing(entry) : typing(entry);
}

/** Back takes the bottom row, where All-in and Confirm were, so that a second tap does no harm. */
function makingSure(entry) {
  const { text, words } = entry.unsure;
  return h(
    ".sure",
    h("h3", { role: "alert" }, words),
    button(".choice.main", () => entry.answer(text, true), "Yes, all-in"),
    button(".choice", () => entry.set({ unsure: null }), "Back"),
  );
}

function choosing(entry) {
  const { prompt, stops = {} } = entry.ask;
  // A default with an amount gets a button of its own, so that it is still one tap.
  const usual = stops[entry.ask.usual] ? null : entry.ask.usual;
  const { choices = [] } = prompt;
  const buttons = choices.map((choice) => {
    const is = { main: choice.value === usual, broad: /\S{10}/.test(choice.label) };
    return choiceButton(choice, () => entry.pick(choice), { is });
  });
  const listed = choices.some((choice) => choice.value === usual);
  const long = choices.some((choice) => choice.label.length > 20);
  return h(".choices", { is: { long } }, buttons, !listed && byDefault(entry, ".main"));
}

/** Cards are lifted first and played after, since a slip of the thumb could cost the game. */
function picking(entry) {
  const { prompt, least = 0, most = 0 } = entry.ask;
  const { choices = [], kind } = prompt;
  const many = kind === "many";
  const chosen = choices.filter((choice) => entry.chosen.includes(choice.value));
  const option = (choice) => {
    const ticked = chosen.includes(choice);
    const others = many ? entry.chosen.filter((value) => value !== choice.value) : [];
    const tick = () => entry.set({ chosen: ticked ? others : [...others, choice.value] });
    const about = { key: choice.value, "aria-pressed": `${ticked}` };
    if (!choice.card) return choiceButton(choice, tick, about);
    const face = card(isCovered() ? HIDDEN : choice.card, { large: true, lit: ticked });
    return button(".pick", tick, { ...about, "aria-label": !isCovered() && choice.label }, face);
  };
  const [cards, words] = [true, false].map((kind) => choices.filter((c) => !!c.card === kind));
  const fits = many ? least <= chosen.length && chosen.length <= most : chosen.length;
  const values = chosen.map((choice) => choice.value);
  const confirm = () => (many ? entry.answer(values.join(" ") || "none") : entry.pick(chosen[0]));
  const count = chosen.length ? `${chosen.length} chosen` : "none chosen";
  const detail = many || isCovered() ? count : (chosen[0]?.label ?? "tap a card");
  return [
    h(".cards.picks", { vars: { count: cards.length } }, cards.map(option)),
    h(".choices", words.map(option)),
    h(
      ".choices",
      byDefault(entry),
      button(".choice.main.confirm", confirm, { disabled: !fits }, "Confirm", h("small", detail)),
    ),
  ];
}

function typing(entry) {
  const { title, kind, signs = "" } = entry.ask.prompt;
  const pad = [...(PADS[kind] ?? []), ...signs];
  const type = (typed) => entry.set({ typed });
  const key = (text) => {
    const suit = text.length === 2 && text.endsWith(" ") && text[0];
    const about = {
      "aria-label": suit && `suit ${suit}`,
      is: { bad: suit && "hd".includes(suit) },
    };
    const face = suit ? suitSign(suit) : text.trim() || "next die";
    return button("", () => type(entry.typed + text), about, face);
  };
  const lastKey = pad.find((text) => entry.typed.endsWith(text));
  const erase = () => type(entry.typed.slice(0, -(lastKey?.length ?? 1)));
  return form(
    () => entry.answer(entry.typed),
    field(title, entry.typed, type, { inputmode: kind in PADS && "none" }),
    pad.length &&
      h(`.pad.for-${kind}`, pad.map(key), button("", erase, { "aria-label": "Erase" }, "←")),
    h(".choices", byDefault(entry), submit(entry, "Confirm")),
  );
}

function byDefault(entry, classes = "") {
  const label = entry.ask.prompt.default;
  if (typeof label !== "string") return null;
  return button(`.choice.usual${classes}`, () => entry.answer(""), h("span", label || "Skip"));
}
