// Notices from the page itself, which stay above the picture until they are dismissed.

import { element } from "./dom.js";

/** More than this would hide the picture, so the oldest gives way. */
const MOST_NOTICES = 3;

/** @param {string} text */
export function showNotice(text) {
  const notices = element("notices", HTMLElement);
  const notice = document.createElement("div");
  const dismiss = document.createElement("button");
  dismiss.className = "key";
  dismiss.textContent = "OK";
  dismiss.addEventListener("click", () => notice.remove());
  notice.append(text, dismiss);
  notices.append(notice);
  if (notices.childElementCount > MOST_NOTICES) {
    notices.firstElementChild?.remove();
  }
}
