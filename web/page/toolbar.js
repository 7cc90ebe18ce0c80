// The buttons on the monitor's case that need no files: screenshot, full screen and help.

import { element, refuseFocus } from "./dom.js";
import { canFillScreen, fillsScreen, setFullScreen } from "./full-screen.js";

/** @param {import("./pc.js").Pc} pc */
export function connectToolbar(pc) {
  refuseFocus(element("toolbar", HTMLElement));

  element("screenshot", HTMLButtonElement).addEventListener("click", () => pc.tap("F12"));

  const fullScreen = element("full-screen", HTMLButtonElement);
  fullScreen.hidden = !canFillScreen();
  fullScreen.addEventListener("click", () => setFullScreen(!fillsScreen()));

  const help = element("help-sheet", HTMLDialogElement);
  element("help", HTMLButtonElement).addEventListener("click", () => help.showModal());
}
