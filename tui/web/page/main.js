// What the page does with each thing that the host says. See `tui/web/messages.py`.

import { HEARD_AT_THE_DOOR, hello } from "./joining/door.js";
import { dial, stayConnected } from "./joining/link.js";
import { draw } from "./screen.js";
import { watch, wide } from "./state.js";
import { showChange, showWhole } from "./table/staging.js";

const HEARD = {
  ...HEARD_AT_THE_DOOR,
  look({ dark, colours }) {
    const { style } = document.documentElement;
    style.colorScheme = dark ? "dark" : "light";
    for (const [role, colour] of Object.entries(colours)) {
      style.setProperty(`--${role.replaceAll("_", "-")}`, colour);
    }
    document.querySelector("[name=theme-color]").content = colours.background;
  },
  whole: ({ view }) => showWhole(view),
  change: showChange,
};

watch(draw);
wide.addEventListener("change", draw);
addEventListener("hashchange", dial);
draw();
stayConnected({ hello, hear: (message) => HEARD[message.type]?.(message) });
