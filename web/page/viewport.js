// Fits the page to the part of the window that a phone's keyboard leaves.

/** A keyboard covers more than this. A browser's own bars cover less. */
const KEYBOARD_LEAST_HEIGHT = 120;

export function followViewport() {
  const viewport = window.visualViewport;
  if (!viewport) {
    return;
  }
  const fit = () => {
    // Zooming in shrinks the viewport too, and then the page must stay as it is.
    const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
    const isKeyboardUp = covered > KEYBOARD_LEAST_HEIGHT;
    const style = document.documentElement.style;
    style.setProperty("--visible-top", isKeyboardUp ? `${viewport.offsetTop}px` : null);
    style.setProperty("--visible-height", isKeyboardUp ? `${viewport.height}px` : null);
    document.body.classList.toggle("typing", isKeyboardUp);
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
}
