// What to write on the sheet outlasts its game, since the GM may start the next one at once.

import { known } from "../joining/codes.js";
import { retain, state, watch } from "../state.js";

watch(() => {
  const { name, slips } = state.table?.picture ?? {};
  if (slips?.length && slips !== state.slips?.slips)
    retain("slips", { code: state.code, name, slips });
});

/** The last game's, for as long as this browser has that seat. */
export function keptSlips() {
  const { code, slips } = state;
  return (code ? slips?.code === code : known().includes(slips?.code)) ? slips : null;
}
