// A gamepad that a test holds. `installFakePad` runs in the page, before its script.

export function installFakePad() {
  const BUTTONS = 17;
  const pad = {
    id: "Xbox 360 Controller (XInput STANDARD GAMEPAD)",
    index: 0,
    connected: true,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: BUTTONS }, () => ({ pressed: false, value: 0 })),
  };
  window.probe = pad;
  Object.assign(navigator, { getGamepads: () => [pad.connected ? pad : null, null] });
}

/** Buttons of the standard layout. */
export const PAD = { south: 0, north: 3, start: 9, left: 14 };

/**
 * @param {import("./harness.js").Player} player
 * @param {number} button
 */
export async function tapButton(player, button) {
  for (const pressed of [true, false]) {
    await player.page.evaluate(
      ({ button, pressed }) => Object.assign(probe.buttons[button], { pressed, value: +pressed }),
      { button, pressed },
    );
    await player.frames(2);
  }
}

/**
 * @param {import("./harness.js").Player} player
 * @param {number} x
 * @param {number} y
 */
export async function moveStick(player, x, y) {
  await player.page.evaluate((axes) => Object.assign(probe.axes, axes), [x, y]);
  await player.frames(2);
}
