// Shares the keyboard out between the PC and the browser, which keeps its own shortcuts.

import { fillsScreen, setFullScreen } from "./full-screen.js";

/** Reload, the address bar, caret browsing, the menu, full screen and the developer's tools. */
const BROWSER_KEYS = new Set(["F5", "F6", "F7", "F10", "F11", "F12"]);
/** The other ways to two keys that the browser has kept. */
const STAND_INS = new Map([
  ["F8", "F5"],
  ["F9", "F12"],
]);
/** The PC hears of these only as part of one of its own shortcuts, so they can never stick. */
const SHORTCUT_KEYS = new Set(["Alt", "AltGraph", "Control", "Meta"]);
/** Pause, save and sound, with Alt. */
const COTRIS_LETTERS = ["p", "s", "m"];
/** What a button that has the focus needs for itself. */
const BUTTON_KEYS = new Set(["Enter", " ", "Tab"]);
/** The first key of a composition says so only by this old code. */
const INPUT_METHOD_KEY_CODE = 229;
/** There the Option key types characters, as AltGr does elsewhere. */
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

export class Keyboard {
  /** The codes of the keys that the PC takes to be down. @type {Set<string>} */
  #held = new Set();
  #pc;

  /** @param {import("./pc.js").Pc} pc */
  constructor(pc) {
    this.#pc = pc;
    addEventListener("keydown", (event) => {
      if (this.#takeKey(event)) {
        event.preventDefault();
      }
    });
    addEventListener("keyup", (event) => this.#release(STAND_INS.get(event.code) ?? event.code));
    addEventListener("blur", () => this.#releaseAll());
    addEventListener("focus", () => this.#readLayout());
    this.#readLayout();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the PC's.
   */
  #takeKey(event) {
    if (!this.#pc.isOn || isForThePage(event) || isComposing(event)) {
      return false;
    }
    if (event.metaKey) {
      // A Mac reports no release while Command is down.
      this.#releaseAll();
      return false;
    }
    if (SHORTCUT_KEYS.has(event.key) || BROWSER_KEYS.has(event.code)) {
      return false;
    }
    if (isShortcut(event)) {
      return this.#takeShortcut(event);
    }
    if (event.code === "Tab" && !this.#completesWord(event)) {
      return false;
    }
    const pastes = event.code === "Insert" && event.shiftKey;
    return !pastes && this.#press(event);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the PC has such a key, or such a character.
   */
  #press(event) {
    const code = STAND_INS.get(event.code) ?? event.code;
    const text = textOf(event);
    // The PC repeats keys by itself.
    if (event.repeat) {
      return this.#held.has(code);
    }
    if (this.#pc.press(code, text)) {
      this.#held.add(code);
      return true;
    }
    this.#pc.type(text);
    return text !== "";
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether it is one of the few that the games have.
   */
  #takeShortcut(event) {
    const { program } = this.#pc.state();
    if (event.ctrlKey) {
      const erasesWord = program === "adventure" && event.code === "Backspace";
      if (erasesWord) {
        this.#tapWith("ControlLeft", event.code);
      }
      return erasesWord;
    }
    if (event.key === "Enter") {
      if (!event.repeat) {
        setFullScreen(!fillsScreen());
      }
      return true;
    }
    const isCommand = program === "cotris" && COTRIS_LETTERS.includes(event.key.toLowerCase());
    if (isCommand && !event.repeat) {
      this.#tapWith("AltLeft", event.code);
    }
    return isCommand;
  }

  /**
   * Tab leaves the picture unless there is a word to complete, so the focus is never trapped.
   * @param {KeyboardEvent} event
   * @returns {boolean}
   */
  #completesWord(event) {
    return !event.shiftKey && Boolean(this.#pc.state().input);
  }

  /**
   * @param {string} modifier
   * @param {string} code
   */
  #tapWith(modifier, code) {
    this.#pc.press(modifier, "");
    this.#pc.tap(code);
    this.#pc.release(modifier);
  }

  /** @param {string} code */
  #release(code) {
    if (this.#held.delete(code)) {
      this.#pc.release(code);
    }
  }

  #releaseAll() {
    for (const code of this.#held) {
      this.#release(code);
    }
  }

  /** Lets the screens name keys as they are printed. Without it they name those of a US keyboard. */
  async #readLayout() {
    const caps = await navigator.keyboard?.getLayoutMap().catch(() => null);
    if (caps) {
      this.#pc.setLayout(caps);
    }
  }
}

/**
 * Whether one of the page's own controls has the focus, and needs this key.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForThePage(event) {
  if (document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement) {
    return true;
  }
  return event.target instanceof HTMLButtonElement && BUTTON_KEYS.has(event.key);
}

/**
 * Whether a dead key or an input method is at work in the composer, which will hand on the result.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isComposing(event) {
  const isBegun = event.key === "Dead" || event.keyCode === INPUT_METHOD_KEY_CODE;
  return event.target instanceof HTMLTextAreaElement && (event.isComposing || isBegun);
}

/**
 * Whether Ctrl or Alt is held for a command, and not to reach a character.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isShortcut(event) {
  const isOption = IS_APPLE && event.altKey && event.target instanceof HTMLTextAreaElement;
  const reachesCharacter = event.getModifierState("AltGraph") || isOption;
  if (reachesCharacter && textOf(event) !== "") {
    return false;
  }
  return event.ctrlKey || event.altKey;
}

/**
 * A key that types nothing has a name, such as "Enter", in place of its character.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function textOf(event) {
  return [...event.key].length === 1 ? event.key : "";
}
