// Steps that several tests take.

/** @typedef {import("./harness.js").Player} Player */

export const TETRIS = "?game=tetris&play&seed=7&fade=off";
export const COTRIS = "?game=cotris&play&seed=7&fade=off";
export const ADVENTURE = "?game=adventure&seed=7&fade=off";

/**
 * The leftmost column of the falling piece, once there is one.
 * @param {Player} player
 * @returns {Promise<number>}
 */
export async function column(player) {
  const { game } = await player.until((state) => state.game?.piece);
  return Math.min(...(game?.piece ?? []).map(([column]) => column));
}

/**
 * Goes from the adventure's title to its first prompt.
 * @param {Player} player
 */
export async function beginAdventure(player) {
  await player.keys("Enter");
  await player.frames(60);
  while ((await player.state()).more) {
    await player.keys("Space");
    await player.frames(60);
  }
}

/**
 * Drops pieces until the game is over, and waits for the results to take keys.
 * @param {Player} player
 */
export async function lose(player) {
  while ((await player.game()).phase !== "over") {
    await player.keys("Space");
    await player.frames(20);
  }
  await player.frames(220);
}

/**
 * Hides the tab or shows it again, which a headless browser never does by itself.
 * @param {Player} player
 * @param {boolean} hidden
 */
export function setHidden(player, hidden) {
  return player.page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/**
 * How many colours there are in the canvas.
 * @param {Player} player
 * @returns {Promise<number>}
 */
export function coloursShown(player) {
  return player.page.locator("#picture").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0))).size;
  });
}
