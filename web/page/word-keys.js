// An adventure's lists as keys that a thumb can hit, since their rows in the picture are too low.
// Each key clicks on its word in the picture.

import { element, refuseFocus } from "./dom.js";

/**
 * It clicks on the status bar, where one tap too many chooses nothing.
 * @type {ListedWord}
 */
const READ_ON = { label: "Read on", x: 0, y: 0, pane: "There is more text", dim: false };

export class WordKeys {
  #board = element("words", HTMLElement);
  /** The words that are showing, as JSON. */
  #shown = "";
  #pc;

  /** @param {import("./pc.js").Pc} pc */
  constructor(pc) {
    this.#pc = pc;
    refuseFocus(this.#board);
  }

  /** @param {State} state */
  show(state) {
    const words = wordsOffered(state);
    const wanted = JSON.stringify(words);
    if (wanted === this.#shown) {
      return;
    }
    this.#shown = wanted;
    document.body.classList.toggle("choosing-words", words.length > 0);
    const titles = [...new Set(words.map((word) => word.pane))];
    this.#board.replaceChildren(...titles.map((title) => this.#paneOf(title, words)));
    this.#board.scrollTop = 0;
  }

  /**
   * @param {string} title
   * @param {ListedWord[]} words Those of every pane.
   * @returns {HTMLElement}
   */
  #paneOf(title, words) {
    const legend = document.createElement("legend");
    legend.textContent = title;
    const pane = document.createElement("fieldset");
    const own = words.filter((word) => word.pane === title);
    pane.append(legend, ...own.map((word) => this.#keyFor(word)));
    return pane;
  }

  /**
   * @param {ListedWord} word
   * @returns {HTMLElement}
   */
  #keyFor(word) {
    const key = document.createElement("button");
    key.className = "key";
    key.textContent = word.label;
    key.addEventListener("click", () => this.#pc.click(word));
    return key;
  }
}

/**
 * @param {State} state
 * @returns {ListedWord[]}
 */
function wordsOffered(state) {
  if (!state.buttons) {
    return [];
  }
  // While a page waits to be read, a click would only turn it.
  if (state.more) {
    return [READ_ON];
  }
  return state.buttons.filter((word) => !word.dim);
}
