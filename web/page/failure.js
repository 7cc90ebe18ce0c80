// Puts a message in the picture's place when Retrace cannot start or cannot go on.

import { element } from "./dom.js";

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {string} summary
 * @param {unknown} cause
 */
export function showFailure(summary, cause) {
  const failure = element("failure", HTMLElement);
  if (!failure.hidden) {
    return;
  }
  element("failure-summary", HTMLElement).textContent = summary;
  element("failure-cause", HTMLElement).textContent =
    cause instanceof Error ? cause.message : String(cause);
  failure.hidden = false;
  element("restart", HTMLButtonElement).addEventListener("click", () => location.reload());
  document.body.classList.remove("running");
}
