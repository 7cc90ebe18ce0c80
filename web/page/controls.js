// Connects every kind of input to the PC, and suits the page's controls to the screen that shows.

import { element } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { Pads } from "./pads.js";
import { followPointer } from "./pointer.js";
import { forgetStory, tell } from "./story.js";
import { connectToolbar } from "./toolbar.js";
import { TouchKeys } from "./touch.js";
import { isInPlay, layoutFor } from "./touch-layouts.js";
import { Typing } from "./typing.js";
import { WordKeys } from "./word-keys.js";

/** Reading the state at every frame would cost more than the frame does. */
const FRAMES_BETWEEN_LOOKS = 6;

export class Controls {
  #takesTaps = true;
  #framesUnseen = 0;
  #pc;
  #pads;
  #touchKeys;
  #typing;
  #wordKeys;

  /** @param {import("./pc.js").Pc} pc */
  constructor(pc) {
    this.#pc = pc;
    this.#pads = new Pads(pc);
    this.#touchKeys = new TouchKeys({
      press: (code) => this.#pressOnScreen(code),
      release: (code) => pc.release(code),
    });
    this.#typing = new Typing(pc);
    this.#wordKeys = new WordKeys(pc);
    new Keyboard(pc);
    followPointer(pc, () => this.#takesTaps);
    connectToolbar(pc);
    element("stage", HTMLElement).addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.#typing.focusPicture();
    });
    this.#look();
  }

  beforeFrames() {
    this.#pads.poll();
  }

  /** @param {number} frames How many have just run. */
  afterFrames(frames) {
    this.#framesUnseen += frames;
    if (this.#framesUnseen >= FRAMES_BETWEEN_LOOKS) {
      this.#framesUnseen = 0;
      this.#look();
    }
  }

  /** @param {string} code */
  #pressOnScreen(code) {
    // Whoever has typed a name expects either Enter to take it.
    if (code === "Enter" && this.#typing.hasLine) {
      this.#typing.enterLine();
    } else {
      this.#pc.press(code);
    }
  }

  #look() {
    const state = this.#pc.state();
    const people = this.#pc.steering();
    const keyBar = this.#pc.keyBar();
    // A thumb that strays onto the picture must not steer a piece.
    this.#takesTaps = people.length === 0 || !isInPlay(state);
    this.#touchKeys.show(layoutFor(state, people, keyBar));
    this.#wordKeys.show(state);
    this.#typing.ask(this.#pc.question());
    if (state.program === "adventure") {
      tell(this.#pc.takeStory());
    } else {
      forgetStory();
    }
  }
}
