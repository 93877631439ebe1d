// So many dice of one face, on two steppers. The host says how few of each face will do.

import { button, h } from "../dom.js";
import { pips } from "../table/cups.js";
import { stepped } from "./stepper.js";

export function lotSteppers(entry) {
  const { prompt, most } = entry.ask;
  const { lots = [], choices = [] } = prompt;
  const others = choices.map((choice) =>
    button(".choice.daring", () => entry.pick(choice), { key: choice.value }, choice.label),
  );
  if (!lots.length) return h(".choices", others);

  const [least] = [...lots].sort(([a], [b]) => a - b);
  const [wanted, face] = entry.lot ?? least;
  const at = Math.max(
    0,
    lots.findIndex(([, one]) => one === face),
  );
  const [fewest, shown] = lots[at];
  // The wanted count is kept, so that a face stepped past does not leave it raised.
  const number = Math.min(Math.max(wanted, fewest), most);
  const go = (lot) => entry.set({ lot });
  const toFace = (lot) => lot && [wanted, lot[1]];
  const howMany = stepped(
    go,
    ["Fewer", number > fewest && [number - 1, shown]],
    h("output", { "aria-label": "How many" }, `${number}`),
    ["More", number < most && [number + 1, shown]],
  );
  const [lower, higher] = [toFace(lots[at - 1]), toFace(lots[at + 1])];
  const ofWhat = stepped(go, ["Lower face", lower], h("output", pips(shown)), [
    "Higher face",
    higher,
  ]);
  const bid = () => entry.answer(`${number} ${shown}`);
  return [
    h(".lots", howMany, ofWhat),
    h(".choices", others, button(".choice.main.confirm", bid, `Bid ${number} × ${shown}s`)),
  ];
}
