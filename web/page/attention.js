// Tells the PC when the player's attention is elsewhere, so that a game pauses.

import { followFullScreen } from "./full-screen.js";

/**
 * @param {import("./pc.js").Pc} pc
 * @param {(job: () => void) => void} guard Runs a job in which the programs may fail.
 * @param {() => void} onHidden A phone may end a hidden page without another word.
 */
export function followAttention(pc, guard, onHidden) {
  let hasFocus = true;

  function tellFocus() {
    pc.setFocus(hasFocus && !document.querySelector("dialog[open]"));
  }

  /** @param {boolean} isHidden */
  function tellHidden(isHidden) {
    guard(() => pc.setHidden(isHidden));
    if (isHidden) {
      onHidden();
    }
  }

  for (const change of ["focus", "blur"]) {
    addEventListener(change, () => {
      hasFocus = change === "focus";
      tellFocus();
    });
  }
  const dialogs = new MutationObserver(tellFocus);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });

  document.addEventListener("visibilitychange", () => tellHidden(document.hidden));
  addEventListener("pagehide", (event) => {
    // A page that persists may come back, by the browser's Back button.
    if (!event.persisted) {
      guard(() => pc.shutDown());
    }
    tellHidden(true);
  });
  addEventListener("pageshow", () => tellHidden(document.hidden));

  followFullScreen((fillsScreen) => {
    pc.setFullScreen(fillsScreen);
    // Most browsers leave full screen on Esc, and hide that key from a player who meant to pause.
    if (!fillsScreen) {
      pc.setFocus(false);
      tellFocus();
    }
  });
}
