// The way in for a page with no seat.

import { button, choiceButton, field, form, h, image, panel } from "../dom.js";
import { change, retain, state } from "../state.js";
import { clearTable } from "../table/staging.js";
import { clearOffer, forget, keep, known, offered } from "./codes.js";
import { dial, hangUp, send } from "./link.js";
import { carryOn, forgetNewcomer, introduce, newcomer } from "./newcomer.js";

const QR_MARGIN = 4;
const device = crypto.getRandomValues(new Uint32Array(2)).join("-");
let typed = null;
let locked = false;
let version;

export function hello() {
  const codes = [offered(), ...known()].filter(Boolean);
  return { type: "hello", codes: [...codes.slice(0, 4), state.room].filter(Boolean), device };
}

export const HEARD_AT_THE_DOOR = {
  locked() {
    hangUp();
    const message = offered() ? "That is not the room key, or a seat's code." : state.message;
    clearOffer();
    clearTable();
    locked = true;
    change({ code: "", door: null, gathered: null, knock: null, live: true, message });
  },
  welcome({ code, watching, version: served }) {
    version ??= served;
    if (version !== served) return location.reload();
    if (locked) state.message = "";
    locked = false;
    if (code) {
      clearOffer();
      keep(code);
      forgetNewcomer();
      Object.assign(state, { door: null, knock: null, message: "" });
    }
    if (code !== state.code || !(code || watching)) clearTable();
    if (state.gathered && !code) state.message = "The GM has changed the table. Choose again.";
    change({ code, gathered: code ? state.gathered : null, live: true });
    if (state.knock?.seat >= 0) knock(state.knock);
    else askAgain();
  },
  gathered(gathered) {
    clearTable();
    change({ gathered });
  },
  lapsed: askAgain,
  door(door) {
    retain("room", new URL(door.url).hash.slice(1));
    const wrong = offered() && offered().toLowerCase().replace(/\W/g, "") !== state.room;
    if (wrong) state.message = "That is not a seat's code. Ask the GM for yours.";
    clearOffer();
    change({ door });
  },
  knocked: (asked) => change({ knock: { ...state.knock, ...asked } }),
  declined({ reason }) {
    forgetNewcomer();
    change({ knock: null, message: reason });
  },
  admitted({ code }) {
    forgetNewcomer();
    keep(code);
    dial();
  },
  goodbye({ reason, lost_seat }) {
    hangUp();
    if (!lost_seat) return change({ ended: reason });
    state.message = "The GM has taken this seat back.";
    clearTable();
    leaveSeat();
  },
};

function askAgain() {
  change({ knock: null });
  carryOn();
}

function knock({ seat, name }) {
  forgetNewcomer();
  send({ type: "join", seat, name });
  change({ knock: seat === null ? null : { seat, name }, message: "" });
}

export function leaveSeat() {
  forget(state.code);
  change({ gathered: null, sheet: null });
  dial();
}

export function joining() {
  const { door, knock: asked, live } = state;
  if (locked) {
    const asking = codeForm("Room key or seat code", "What follows the #", "Come in");
    return panel({}, h("h2", "Scan the GM's QR code, or give the room key"), asking);
  }
  if (state.gathered && !door) {
    const more = h("p", "Your cards will come here when the GM begins.");
    return status("You are in, as", h("b.you", state.gathered.you), more);
  }
  if (!door) return null;
  if (asked) {
    return status(
      `Asking the GM for ${asked.name}. Your word is`,
      h("b.word", asked.word ?? "…"),
      button("", () => knock({ seat: null }), "Cancel"),
    );
  }
  const introducing = newcomer();
  if (introducing) return introducing;
  const start = ([value, label]) => choiceButton({ value, label }, () => introduce(value));
  const chair = ({ seat, name, taken }) =>
    choiceButton({ value: seat, label: name, price: taken && "has a device" }, () =>
      knock({ seat, name }),
    );
  const ownCode = typed === null && button(".quiet", () => type(""), "I have a code");
  return panel(
    { disabled: !live },
    [h("h2", "Who do you play?"), ownCode],
    h(".choices.long", door.chairs.map(chair), door.starts.map(start)),
    !ownCode && codeForm("Seat code", "Your five words", "Sit"),
  );
}

const status = (words, ...more) => h(".asked", { role: "status" }, h("p", words), more);

function type(text) {
  typed = text;
  change();
}

function codeForm(label, placeholder, action) {
  const submit = () => {
    location.hash = (typed ?? "").trim().replace(/\W+/g, "-");
    typed = null;
  };
  const input = field(label, typed ?? "", type, { placeholder });
  return form(submit, h(".amount", input, h("button.main", action)));
}

export function invitation(classes = "") {
  const { qr, url } = state.door;
  const squares = qr.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = qr.length + 2 * QR_MARGIN;
  const viewBox = `${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`;
  return h(
    `.invitation${classes}`,
    h("svg.qr", { viewBox, ...image("QR code") }, h("path", { d: squares.join("") })),
    h("p", h("b", "Point a phone here to join"), h("span", url)),
  );
}
