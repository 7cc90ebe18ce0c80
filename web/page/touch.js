// Keys on the screen. Each finger holds the key that it is on, and may slide to another.

import { element, refuseFocus } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
/** How far beside a key a finger may land. */
const REACH_PIXELS = 16;

/** @typedef {import("./touch-layouts.js").Layout} Layout */
/** @typedef {import("./touch-layouts.js").TouchKey} TouchKey */
/** @typedef {{ press(code: string): void, release(code: string): void }} Keys */

export class TouchKeys {
  #left = element("left-hand", HTMLElement);
  #right = element("right-hand", HTMLElement);
  /** The key under each finger, by the pointer's id. @type {Map<number, HTMLElement>} */
  #held = new Map();
  /** The layout that is showing, as JSON. */
  #shown = "";
  #keys;

  /** @param {Keys} keys */
  constructor(keys) {
    this.#keys = keys;
    for (const hand of [this.#left, this.#right]) {
      hand.addEventListener("pointerdown", (event) => this.#land(hand, event));
      hand.addEventListener("pointermove", (event) => this.#slide(hand, event));
      hand.addEventListener("pointerup", (event) => this.#lift(event.pointerId));
      hand.addEventListener("pointercancel", (event) => this.#lift(event.pointerId));
      hand.addEventListener("click", (event) => this.#activate(event));
      refuseFocus(hand);
      hand.addEventListener("contextmenu", (event) => event.preventDefault());
      // This stops a long press from selecting, and two quick taps from zooming, on an iPhone.
      hand.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    }
    addEventListener("blur", () => this.#liftAll());
    showOnTouchScreens();
  }

  /** @param {Layout} layout */
  show(layout) {
    const wanted = JSON.stringify(layout);
    if (wanted === this.#shown) {
      return;
    }
    this.#shown = wanted;
    this.#liftAll();
    fill(this.#left, layout.left);
    fill(this.#right, layout.right);
  }

  /**
   * @param {HTMLElement} hand
   * @param {PointerEvent} event
   */
  #land(hand, event) {
    event.preventDefault();
    hand.setPointerCapture(event.pointerId);
    const key = keyAt(event);
    if (key) {
      this.#hold(event.pointerId, key);
    }
  }

  /**
   * A finger that drifts into a gap keeps its key. Only the keys of one cluster can be slid
   * between, so that a straying thumb gives no command.
   * @param {HTMLElement} hand
   * @param {PointerEvent} event
   */
  #slide(hand, event) {
    const from = this.#held.get(event.pointerId);
    const to = from && keyAt(event);
    const cluster = hand.querySelector(".cluster");
    if (to && to !== from && cluster?.contains(from) && cluster.contains(to)) {
      this.#lift(event.pointerId);
      this.#hold(event.pointerId, to);
    }
  }

  /**
   * @param {number} finger
   * @param {HTMLElement} key
   */
  #hold(finger, key) {
    this.#held.set(finger, key);
    key.classList.add("held");
    this.#keys.press(codeOf(key));
  }

  /** @param {number} finger */
  #lift(finger) {
    const key = this.#held.get(finger);
    this.#held.delete(finger);
    if (key && ![...this.#held.values()].includes(key)) {
      key.classList.remove("held");
      this.#keys.release(codeOf(key));
    }
  }

  #liftAll() {
    for (const finger of this.#held.keys()) {
      this.#lift(finger);
    }
  }

  /**
   * A screen reader or a keyboard clicks with no pointer.
   * @param {MouseEvent} event
   */
  #activate(event) {
    const key = event.target instanceof Element && event.target.closest("button");
    if (key && event.detail === 0) {
      this.#keys.press(codeOf(key));
      this.#keys.release(codeOf(key));
    }
  }
}

/** The keys show where the pointer is a finger, and the help can overrule that either way. */
function showOnTouchScreens() {
  const choice = element("show-keys", HTMLInputElement);
  const isFinger = matchMedia("(pointer: coarse)");
  const followChoice = () => document.body.classList.toggle("touch", choice.checked);
  const followDevice = () => {
    choice.checked = isFinger.matches;
    followChoice();
  };
  choice.addEventListener("change", followChoice);
  isFinger.addEventListener("change", followDevice);
  followDevice();
}

/**
 * A thumb is wide and imprecise, so one that lands just beside a key takes the nearest.
 * @param {PointerEvent} event
 * @returns {HTMLElement | null}
 */
function keyAt(event) {
  let nearest = null;
  let least = REACH_PIXELS;
  for (const key of document.querySelectorAll(".hand button")) {
    const box = key.getBoundingClientRect();
    const across = Math.max(box.left - event.clientX, event.clientX - box.right, 0);
    const down = Math.max(box.top - event.clientY, event.clientY - box.bottom, 0);
    const distance = Math.hypot(across, down);
    if (distance < least && key instanceof HTMLElement) {
      nearest = key;
      least = distance;
    }
  }
  return nearest;
}

/**
 * @param {HTMLElement} key
 * @returns {string}
 */
function codeOf(key) {
  return key.dataset.code ?? "";
}

/**
 * @param {HTMLElement} hand
 * @param {import("./touch-layouts.js").Hand} keys
 */
function fill(hand, keys) {
  hand.replaceChildren(groupOf("commands", keys.commands), groupOf("cluster", keys.cluster));
}

/**
 * @param {string} className
 * @param {TouchKey[]} keys
 * @returns {HTMLElement}
 */
function groupOf(className, keys) {
  const group = document.createElement("div");
  group.className = className;
  group.append(...keys.map(buttonFor));
  return group;
}

/**
 * @param {TouchKey} key
 * @returns {HTMLElement}
 */
function buttonFor(key) {
  const button = document.createElement("button");
  button.className = key.isMain ? "key main" : "key";
  button.dataset.code = key.code;
  button.style.gridArea = key.area ?? "";
  button.setAttribute("aria-label", key.label);
  button.append(key.icon ? iconOf(key.icon) : key.label);
  return button;
}

/**
 * @param {string} outline
 * @returns {SVGElement}
 */
function iconOf(outline) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", outline);
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("viewBox", "0 0 16 16");
  icon.append(path);
  return icon;
}
