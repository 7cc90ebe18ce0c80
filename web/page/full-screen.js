// Full screen, which a browser grants only during a key press or a click.

/** @returns {boolean} False on an iPhone, and in a frame that forbids it. */
export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

/** @returns {boolean} */
export function fillsScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} isWanted */
export async function setFullScreen(isWanted) {
  if (!canFillScreen() || isWanted === fillsScreen()) {
    return;
  }
  try {
    if (isWanted) {
      await document.documentElement.requestFullscreen({ navigationUI: "hide" });
      // The games need Esc. Where this works, holding Esc still leaves full screen.
      await navigator.keyboard?.lock(["Escape"]);
    } else {
      await document.exitFullscreen();
    }
  } catch {
    // The browser said no, and the page stays as it is.
  }
}

/** @param {(fillsScreen: boolean) => void} onChange */
export function followFullScreen(onChange) {
  document.addEventListener("fullscreenchange", () => {
    document.body.classList.toggle("full-screen", fillsScreen());
    onChange(fillsScreen());
  });
}
