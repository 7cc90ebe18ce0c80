// A display that refreshes only when a test says so. This runs in the page, before its script.

export function installFakeDisplay() {
  const FRAME_MS = 1000 / 70.086;
  /** Few enough that the PC does not take the gap for a stall. */
  const MOST_FRAMES_AT_ONCE = 3;
  /** @type {FrameRequestCallback[]} */
  let waiting = [];
  let now = 0;

  window.requestAnimationFrame = (callback) => waiting.push(callback);

  /** @param {number} milliseconds */
  function refreshAfter(milliseconds) {
    now += milliseconds;
    const callbacks = waiting;
    waiting = [];
    for (const callback of callbacks) {
      callback(now);
    }
  }

  /** @param {number} count */
  function runFrames(count) {
    let last;
    // A page that has stopped waits for no refresh.
    while (waiting.length > 0) {
      const { frame } = retrace.state();
      last ??= frame + count;
      if (frame >= last) {
        return;
      }
      // The last frames are crept up on, so that rounding never runs one too many.
      const isFar = last - frame > MOST_FRAMES_AT_ONCE;
      refreshAfter(isFar ? MOST_FRAMES_AT_ONCE * FRAME_MS : FRAME_MS / 2);
    }
  }

  window.fakeDisplay = { refreshAfter, runFrames };
}
