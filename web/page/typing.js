// Text that does not come key by key: accents and input methods, pasting, and the field in which
// a phone's own keyboard or a screen reader types a whole line.

import { element } from "./dom.js";

export class Typing {
  #picture = element("picture", HTMLCanvasElement);
  /** A browser composes text only in a text field, so this unseen one has the focus meanwhile. */
  #composer = element("composer", HTMLTextAreaElement);
  #form = element("answer", HTMLFormElement);
  #field = element("answer-text", HTMLInputElement);
  /** @type {string | null} */
  #question = null;
  #pc;

  /** @param {import("./pc.js").Pc} pc */
  constructor(pc) {
    this.#pc = pc;
    this.#composer.addEventListener("compositionend", () => this.#takeComposed());
    this.#composer.addEventListener("input", (event) => {
      if (!event.isComposing) {
        this.#takeComposed();
      }
    });
    document.addEventListener("paste", (event) => this.#paste(event));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.enterLine();
    });
    // The button must not take the focus, or the phone's keyboard would go away.
    this.#form.querySelector("button")?.addEventListener("mousedown", (event) => {
      event.preventDefault();
    });
    this.#field.addEventListener("keydown", (event) => {
      if (event.key === "Escape") {
        event.stopPropagation();
        this.focusPicture();
      }
    });
    this.focusPicture();
  }

  /** @param {string | null} question What the screen asks for, if it takes text. */
  ask(question) {
    if (question === this.#question) {
      return;
    }
    this.#question = question;
    const focused = document.activeElement;
    element("answer-label", HTMLElement).textContent = question;
    this.#composer.ariaLabel = question && `${question}, key by key`;
    this.#field.placeholder = question ?? "";
    this.#field.value = "";
    this.#form.hidden = question === null;
    // On a phone, the composer would bring the keyboard up unasked.
    this.#composer.hidden = question === null || matchMedia("(pointer: coarse)").matches;
    const isStillTyping = question !== null && focused === this.#field;
    const wasOurs = focused === this.#picture || focused === this.#composer;
    if (wasOurs || (this.#form.contains(focused) && !isStillTyping)) {
      this.focusPicture();
    }
  }

  /** @returns {boolean} Whether the field holds a line that has not been entered. */
  get hasLine() {
    return this.#field.value !== "";
  }

  /** A phone's keyboard rewrites a word as it goes, so nothing is passed on before this. */
  enterLine() {
    this.#pc.enterLine(this.#field.value);
    this.#field.value = "";
  }

  /** Gives the keys to the PC. */
  focusPicture() {
    const taker = this.#composer.hidden ? this.#picture : this.#composer;
    taker.focus({ preventScroll: true });
  }

  #takeComposed() {
    this.#pc.type(this.#composer.value);
    this.#composer.value = "";
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const text = event.clipboardData?.getData("text/plain");
    if (text && this.#question !== null && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      this.#pc.paste(text);
    }
  }
}
