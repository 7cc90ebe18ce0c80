// The emulated PC as the page's controls see it: the Rust class, in the page's own types.
// While it is switched off, as after a panic, input goes nowhere.

/** @typedef {import("./touch-layouts.js").Steering} Steering */

/**
 * A key that the screen names in its bar.
 * @typedef {{ code: string, cap: string, meaning: string }} NamedKey
 */

/** Lists come from Rust flat, in groups of these sizes. */
const KEYS_A_PERSON = 7;
const WORDS_A_KEY = 3;

export class Pc {
  /** @type {wasm_bindgen.Machine | null} */
  #machine = null;

  /** @returns {boolean} */
  get isOn() {
    return this.#machine !== null;
  }

  /** @param {wasm_bindgen.Machine} machine */
  switchOn(machine) {
    this.#machine = machine;
  }

  switchOff() {
    this.#machine = null;
  }

  /** Lets every program end in good order, and switches off. */
  shutDown() {
    this.#machine?.close();
    this.switchOff();
  }

  runIfHidden() {
    this.#machine?.runIfHidden();
  }

  /** @returns {State} */
  state() {
    if (!this.#machine) {
      throw new Error("Retrace has stopped.");
    }
    return JSON.parse(this.#machine.state());
  }

  /**
   * @param {string} code The key's place, as a keyboard event names it.
   * @param {string} text What it types.
   * @returns {boolean} Whether the PC has such a key.
   */
  press(code, text = "") {
    return this.#machine?.press(code, text) ?? false;
  }

  /** @param {string} code */
  release(code) {
    this.#machine?.release(code);
  }

  /** @param {string} code */
  tap(code) {
    this.press(code);
    this.release(code);
  }

  /** @param {string} text */
  type(text) {
    this.#machine?.typeText(text);
  }

  /** @param {string} text */
  paste(text) {
    this.#machine?.paste(text);
  }

  /** @param {string} text */
  enterLine(text) {
    this.#machine?.enterLine(text);
  }

  /** @param {Map<string, string>} caps What is printed on each key, by its code. */
  setLayout(caps) {
    this.#machine?.setLayout(new Map(caps));
  }

  /** @param {{ x: number, y: number }} to A VGA pixel. */
  moveMouse(to) {
    this.#machine?.moveMouse(to.x, to.y);
  }

  /**
   * @param {boolean} isLeftDown
   * @param {boolean} isRightDown
   */
  setMouseButtons(isLeftDown, isRightDown) {
    this.#machine?.setMouseButtons(isLeftDown, isRightDown);
  }

  /** @param {{ x: number, y: number }} at A VGA pixel. */
  click(at) {
    this.moveMouse(at);
    this.setMouseButtons(true, false);
    this.setMouseButtons(false, false);
  }

  /**
   * @param {number} socket
   * @param {Gamepad} pad
   */
  setPad(socket, pad) {
    const axes = Float32Array.from(pad.axes);
    const pressed = Uint8Array.from(pad.buttons, (button) => Number(button.pressed));
    this.#machine?.setPad(socket, pad.id, pad.mapping === "standard", axes, pressed);
  }

  /** @param {number} socket */
  unplug(socket) {
    this.#machine?.unplug(socket);
  }

  /** @param {boolean} hasFocus */
  setFocus(hasFocus) {
    this.#machine?.setFocus(hasFocus);
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    this.#machine?.setHidden(isHidden);
  }

  /** @param {boolean} fillsScreen */
  setFullScreen(fillsScreen) {
    this.#machine?.setFullScreen(fillsScreen);
  }

  safeguard() {
    this.#machine?.safeguard();
  }

  /** @param {wasm_bindgen.Offer} offer Files that the player has handed over. */
  open(offer) {
    this.#machine?.open(offer);
  }

  /** @returns {string | null} What the screen asks the player to type, if anything. */
  question() {
    return this.#machine?.question() ?? null;
  }

  /** @returns {string[]} An adventure's new paragraphs. */
  takeStory() {
    return this.#machine?.takeStory() ?? [];
  }

  /** @returns {Steering[]} The keys of each person who is moving pieces. */
  steering() {
    const codes = this.#machine?.steering() ?? [];
    const people = [];
    while (codes.length > 0) {
      const [left, right, down, turnLeft, turnRight, drop, hold] = codes.splice(0, KEYS_A_PERSON);
      people.push({ left, right, down, turnLeft, turnRight, drop, hold });
    }
    return people;
  }

  /** @returns {NamedKey[]} */
  keyBar() {
    const words = this.#machine?.keyBar() ?? [];
    const keys = [];
    while (words.length > 0) {
      const [code, cap, meaning] = words.splice(0, WORDS_A_KEY);
      keys.push({ code, cap, meaning });
    }
    return keys;
  }
}
