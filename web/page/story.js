// Repeats an adventure's text in a live region, where a screen reader finds it.

import { element } from "./dom.js";

/** Enough to read back through, and little enough to keep the page light. */
const MOST_PARAGRAPHS = 200;

/** @param {string[]} paragraphs */
export function tell(paragraphs) {
  const story = element("story", HTMLElement);
  for (const text of paragraphs) {
    const paragraph = document.createElement("p");
    paragraph.textContent = text;
    story.append(paragraph);
  }
  while (story.childElementCount > MOST_PARAGRAPHS) {
    story.firstElementChild?.remove();
  }
}

export function forgetStory() {
  element("story", HTMLElement).replaceChildren();
}
