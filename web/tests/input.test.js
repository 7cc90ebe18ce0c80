// A computer's keyboard, mouse and pads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { installFakePad, moveStick, PAD, tapButton } from "./fake-pad.js";
import { openPage } from "./harness.js";
import { ADVENTURE, beginAdventure, COTRIS, column, TETRIS } from "./playing.js";

/** @typedef {import("./harness.js").Player} Player */
/** @typedef {Omit<KeyboardEventInit, "view">} KeyReport */

/**
 * Presses and releases a key as another layout or system would report it.
 * @param {Player} player
 * @param {KeyReport} key
 * @returns {Promise<boolean>} Whether the page kept it from the browser.
 */
async function strike(player, key) {
  const isTaken = await player.page.evaluate((key) => {
    const init = { ...key, bubbles: true, cancelable: true };
    const isLeft = document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", init));
    document.activeElement?.dispatchEvent(new KeyboardEvent("keyup", init));
    return !isLeft;
  }, key);
  await player.frames(2);
  return isTaken;
}

/**
 * @param {import("node:test").TestContext} t
 * @returns {Promise<Player>}
 */
async function openAdventure(t) {
  const player = await openPage(t, { query: ADVENTURE });
  await beginAdventure(player);
  return player;
}

test("pieces go by a key's place, whatever is printed on it", async (t) => {
  const pieces = [];
  for (const key of ["z", "w", "я"]) {
    const player = await openPage(t, { query: TETRIS });
    await column(player);
    const before = (await player.game()).piece;
    await strike(player, { code: "KeyZ", key });
    pieces.push((await player.game()).piece);
    assert.notDeepEqual(pieces.at(-1), before);
    assert.deepEqual(pieces.at(-1), pieces[0]);
  }
});

test("accents come through a key, AltGr, a dead key and an input method", async (t) => {
  const player = await openAdventure(t);
  await strike(player, { code: "Semicolon", key: "ö" });
  const altGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };
  await strike(player, { code: "KeyA", key: "ą", ...altGr });
  await strike(player, { code: "IntlBackslash", key: "<" });
  assert.equal(await strike(player, { code: "Equal", key: "Dead" }), false);

  const devtools = await player.page.context().newCDPSession(player.page);
  for (const text of ["´", "é"]) {
    await devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  await devtools.send("Input.insertText", { text: "é" });
  await player.frames(10);
  assert.equal((await player.state()).input, "öą<é");
});

test("pasted lines are joined, and wait for Enter", async (t) => {
  const player = await openAdventure(t);
  await player.page.evaluate(() => navigator.clipboard.writeText("west\r\ntake umbrella"));
  await player.keys("Control+KeyV");
  await player.frames(5);
  const state = await player.state();
  assert.equal(state.input, "west. take umbrella");
  assert.equal(state.turns, 0);
});

test("the browser keeps its shortcuts, and they do nothing in the game", async (t) => {
  const player = await openAdventure(t);
  const before = await player.state();
  /** @type {KeyReport[]} */
  const shortcuts = [
    ...["F5", "F6", "F11", "F12", "Tab"].map((key) => ({ key, code: key })),
    ...["r", "l", "w", "f"].map((key) => ({ key, code: `Key${key.toUpperCase()}`, ctrlKey: true })),
    { key: "r", code: "KeyR", metaKey: true },
    { key: "d", code: "KeyD", altKey: true },
    { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
  ];
  for (const shortcut of shortcuts) {
    assert.equal(await strike(player, shortcut), false, JSON.stringify(shortcut));
  }
  assert.deepEqual({ ...(await player.state()), frame: 0 }, { ...before, frame: 0 });
});

test("F8 opens an adventure's lists, and Tab completes a word", async (t) => {
  const player = await openAdventure(t);
  await player.keys(..."inven", "Tab");
  assert.match(String((await player.state()).input), /^inventory/);
  await player.keys("Escape");
  const closed = Object.keys(await player.state());
  await player.keys("F8");
  assert.notDeepEqual(Object.keys(await player.state()), closed);
});

test("Tab reaches the page's buttons, and the help keeps its keys from the game", async (t) => {
  const player = await openPage(t, { query: TETRIS });
  await column(player);
  await player.keys("Tab");
  assert.equal(await player.page.evaluate(() => document.activeElement?.id), "open");
  await player.page.getByRole("button", { name: "Help" }).click();
  await player.frames(2);
  assert.equal((await player.game()).phase, "paused");
  await player.keys("Escape");
  assert.equal(await player.page.locator("#help-sheet").isVisible(), false);
  assert.equal((await player.state()).count_in, undefined);
});

test("a key that is released in another window does not stick", async (t) => {
  const player = await openPage(t, { query: TETRIS });
  await column(player);
  await player.page.keyboard.down("ArrowLeft");
  await player.frames(1);
  for (const event of ["blur", "focus"]) {
    await player.page.evaluate((event) => dispatchEvent(new Event(event)), event);
    await player.frames(2);
  }
  assert.equal((await player.game()).phase, "paused");
  const before = await column(player);
  await player.keys("Escape");
  await player.until((state) => state.game?.phase === "falling");
  await player.frames(40);
  assert.equal(await column(player), before);
});

test("the help can show keys on the screen, which leave the keyboard its own", async (t) => {
  const player = await openPage(t, { query: TETRIS });
  await player.page.getByRole("button", { name: "Help" }).click();
  await player.page.getByLabel("Show keys on the screen").check();
  await player.frames(2);
  await player.keys("Escape", "Escape");
  await player.until((state) => state.game?.phase === "falling");
  const before = await column(player);
  await player.page.getByRole("button", { name: "Left", exact: true }).click();
  await player.frames(2);
  assert.equal(await column(player), before - 1);
  await player.keys("Space");
  await player.frames(20);
  assert.equal((await player.game()).pieces, 1);
});

test("the mouse opens a game", async (t) => {
  const player = await openPage(t, { query: "?fade=off" });
  await player.page.mouse.click(...(await player.placeOf(160, 90)));
  await player.frames(3);
  assert.equal((await player.state()).program, "cotris");
});

test("CoTris follows the mouse, and its right button drops", async (t) => {
  const player = await openPage(t, { query: COTRIS });
  await column(player);
  await player.page.mouse.move(...(await player.placeOf(62, 100)));
  await player.frames(30);
  assert.equal(await column(player), 0);
  await player.page.mouse.click(...(await player.placeOf(62, 100)), { button: "right" });
  await player.frames(40);
  assert.equal((await player.game()).pieces, 1);
});

test("a pad moves and drops a piece, and pulling it out pauses", async (t) => {
  const player = await openPage(t, { query: TETRIS, before: installFakePad });
  const before = await column(player);
  await tapButton(player, PAD.left);
  assert.equal(await column(player), before - 1);
  await tapButton(player, PAD.north);
  await player.frames(20);
  assert.equal((await player.game()).pieces, 1);
  await player.page.evaluate(() => Object.assign(probe, { connected: false }));
  await player.frames(2);
  assert.equal((await player.game()).phase, "paused");
});

test("calibration gives a short stick its full travel", async (t) => {
  const player = await openPage(t, { query: "?game=calibrate&fade=off", before: installFakePad });
  await player.until((state) => state.screen === "centre");
  for (const corner of [0, -0.7, 0.7]) {
    await moveStick(player, corner, corner);
    await tapButton(player, PAD.south);
  }
  const state = await player.state();
  assert.equal(state.screen, "test");
  assert.deepEqual(state.stick, [127, 127]);
});
