// The mouse, and taps on the picture, which the PC takes for clicks.

import { element } from "./dom.js";
import { vgaPixelAt } from "./picture.js";

/** The bits of a pointer event's `buttons`. */
const PRIMARY = 1;
const SECONDARY = 2;

/**
 * @param {import("./pc.js").Pc} pc
 * @param {() => boolean} takesTaps
 */
export function followPointer(pc, takesTaps) {
  const picture = element("picture", HTMLCanvasElement);
  let isFinger = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    picture.style.cursor = "";
    isFinger = event.pointerType === "touch";
    if (isFinger) {
      return;
    }
    if (event.type === "pointerdown") {
      // The release is then heard even outside the window.
      picture.setPointerCapture(event.pointerId);
    }
    pc.moveMouse(vgaPixelAt(event));
    pc.setMouseButtons((event.buttons & PRIMARY) !== 0, (event.buttons & SECONDARY) !== 0);
  }

  // A second button goes down or up in a `pointermove`.
  picture.addEventListener("pointermove", follow);
  picture.addEventListener("pointerdown", follow);
  picture.addEventListener("pointerup", follow);
  picture.addEventListener("pointercancel", () => pc.setMouseButtons(false, false));
  picture.addEventListener("contextmenu", (event) => event.preventDefault());

  // The arrow keeps out of the way while keys are in use.
  addEventListener("keydown", () => {
    picture.style.cursor = "none";
  });

  // A finger counts only once the browser calls it a click, since it may be starting a pinch.
  picture.addEventListener("click", (event) => {
    if (isFinger && takesTaps()) {
      pc.click(vgaPixelAt(event));
    }
  });
}
