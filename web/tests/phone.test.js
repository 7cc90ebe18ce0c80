// Phones and tablets: the keys on the screen, taps, and the phone's own keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openPage } from "./harness.js";
import { ADVENTURE, beginAdventure, COTRIS, column, lose } from "./playing.js";

/** @typedef {import("./harness.js").Player} Player */

const MOST_PAGES = 10;
const SMALLEST_KEY_PIXELS = 38;
const device = DEVICES.phone;

/**
 * @param {Player} player
 * @param {string} name
 */
function key(player, name) {
  return player.page.locator(".hand").getByRole("button", { name, exact: true });
}

/**
 * @param {Player} player
 * @param {string[]} names
 */
async function tap(player, ...names) {
  for (const name of names) {
    await player.settle();
    await key(player, name).tap();
    await player.settle();
  }
}

/**
 * Gives a function that puts one finger on each of the keys that it is told.
 * @param {Player} player
 */
async function fingersOf(player) {
  const devtools = await player.page.context().newCDPSession(player.page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...names: string[]) => Promise<void>} */
  return async (type, ...names) => {
    const touchPoints = [];
    for (const [id, name] of names.entries()) {
      const box = await key(player, name).boundingBox();
      assert.ok(box, `${name} is not showing.`);
      touchPoints.push({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

/**
 * What is too small for a thumb, off the screen, or on top of something else.
 * @param {Player} player
 * @returns {Promise<string[]>}
 */
function misfits(player) {
  return player.page.evaluate((smallest) => {
    const all = [...document.querySelectorAll("#desk button, #answer-text, #picture, #words")];
    // The words scroll, so it is their board that must fit.
    const shown = all.filter((part) => part.checkVisibility() && !part.matches("#words button"));
    return shown.flatMap((part) => {
      const box = part.getBoundingClientRect();
      const covers = shown.some((other) => {
        const its = other.getBoundingClientRect();
        const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
        const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
        return other !== part && across > 1 && down > 1;
      });
      const margin = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom);
      const fits = !covers && margin > -1 && Math.min(box.width, box.height) >= smallest - 1;
      return fits ? [] : [`${part.id || part.ariaLabel} ${JSON.stringify(box)}`];
    });
  }, SMALLEST_KEY_PIXELS);
}

/** @param {Player} player */
async function assertKeysFitEveryHandheld(player) {
  await player.settle();
  for (const [name, device] of Object.entries(DEVICES)) {
    if (device.hasTouch) {
      await player.resize(device);
      assert.deepEqual(await misfits(player), [], name);
    }
  }
}

test("the keys of a menu and of a match fit every phone and tablet", async (t) => {
  const player = await openPage(t, { device, query: "?game=tetris&fade=off" });
  await player.keys("Enter");
  await assertKeysFitEveryHandheld(player);
  await player.keys("KeyE", "Enter");
  await assertKeysFitEveryHandheld(player);
});

test("the keys of an adventure fit every phone and tablet", async (t) => {
  const player = await openPage(t, { device, query: ADVENTURE });
  await beginAdventure(player);
  await assertKeysFitEveryHandheld(player);
});

test("an adventure's lists become keys that a thumb can hit", async (t) => {
  const player = await openPage(t, { device, query: ADVENTURE });
  await beginAdventure(player);
  const words = player.page.locator("#words");
  /** @type {(name: string) => Promise<void>} */
  const choose = async (name) => {
    await words.getByRole("button", { name, exact: true }).tap();
    await player.settle();
  };
  await tap(player, "Lists");
  const exits = words.getByRole("group", { name: "Exits" }).getByRole("button");
  assert.deepEqual(await exits.allTextContents(), ["S", "W"]);
  for (const word of await words.getByRole("button").all()) {
    const box = await word.boundingBox();
    assert.ok(box && Math.min(box.width, box.height) >= SMALLEST_KEY_PIXELS, JSON.stringify(box));
  }
  await assertKeysFitEveryHandheld(player);

  await choose("examine");
  assert.equal((await player.state()).input, "examine ");
  await choose("back");
  await choose("W");
  await player.until((state) => state.place === "Parcels Office");
  await player.settle();
  assert.equal(await words.isVisible(), false);
  assert.equal(await player.page.locator("#answer").isVisible(), true);
});

test("a page that waits to be read has a key of its own among the words", async (t) => {
  const player = await openPage(t, { device, query: ADVENTURE });
  await beginAdventure(player);
  await player.page.locator("#answer-text").fill("look. look. look. look. look. look");
  await player.page.locator("#answer-text").press("Enter");
  await player.until((state) => state.more === true);
  await tap(player, "Lists");
  const words = player.page.locator("#words").getByRole("button");
  assert.deepEqual(await words.allTextContents(), ["Read on"]);

  for (let page = 0; page < MOST_PAGES && (await player.state()).more; page++) {
    await words.tap();
    await player.settle();
  }
  assert.ok((await words.allTextContents()).includes("examine"));
});

test("taps alone lead from the launcher into a game, its pause and out again", async (t) => {
  const player = await openPage(t, { device, query: "?fade=off" });
  for (const screen of ["title", "menu"]) {
    await player.page.touchscreen.tap(...(await player.placeOf(55, 90)));
    await player.until((state) => state.program === "tetris" && state.screen === screen);
  }
  await tap(player, "Play");
  await column(player);
  await tap(player, "Drop");
  await player.until((state) => state.game?.pieces === 1);
  await tap(player, "Pause", "Down");
  assert.equal((await player.state()).option, "Quit game");
  await tap(player, "Enter");
  assert.equal((await player.state()).screen, "menu");
});

test("two fingers hold two keys, and a finger slides from one to the next", async (t) => {
  const player = await openPage(t, { device, query: COTRIS });
  const touch = await fingersOf(player);
  const start = await column(player);
  const shape = async () => {
    const cells = (await player.game()).piece ?? [];
    return cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]]);
  };
  await player.frames(70);
  const unturned = await shape();

  await touch("touchStart", "Left", "Turn right");
  await player.frames(40);
  const leftmost = await column(player);
  assert.ok(leftmost < start - 2, `Left was not held: column ${leftmost}`);
  assert.notDeepEqual(await shape(), unturned);

  await touch("touchMove", "Right", "Turn right");
  await player.page.locator('.held[aria-label="Right"]').waitFor();
  await player.frames(25);
  const slid = await column(player);
  assert.ok(slid > leftmost, `Right was not held: column ${slid}`);

  await touch("touchCancel");
  await player.frames(20);
  assert.equal(await column(player), slid);
});

test("two friends have a side of the screen each", async (t) => {
  const player = await openPage(t, { device: DEVICES.tablet, query: "?game=tetris&fade=off" });
  await player.keys("Enter", "KeyE", "Enter");
  await player.until((state) => state.games?.[1].phase === "falling");
  await player.page.locator("#right-hand").getByLabel("Drop").tap();
  const { games } = await player.until((state) => state.games?.[1].pieces);
  assert.equal(games?.[0].pieces, 0);
});

test("the keys on the screen follow a key that has been bound anew", async (t) => {
  const player = await openPage(t, { device, query: "?game=tetris&fade=off" });
  await player.keys("Enter");
  await player.pointAt("Keys and pad");
  await player.keys("Enter", "Enter", "KeyJ", "Escape", "KeyS");
  const before = await column(player);
  await tap(player, "Left");
  assert.equal(await key(player, "Left").getAttribute("data-code"), "KeyJ");
  assert.equal(await column(player), before - 1);
});

test("a tap on the picture leaves a falling piece alone", async (t) => {
  const player = await openPage(t, { device, query: COTRIS });
  const before = await column(player);
  await player.page.touchscreen.tap(...(await player.placeOf(62, 100)));
  await player.frames(20);
  assert.equal(await column(player), before);
});

test("the phone's keyboard gives a name", async (t) => {
  const player = await openPage(t, { device, query: COTRIS });
  await lose(player);
  await tap(player, "Go on");
  await player.page.getByRole("textbox", { name: "Your name" }).fill("Zoë <b>");
  await tap(player, "Enter");
  await player.until((state) => state.screen === "scores");
  await player.settle();
  assert.equal(await player.page.locator("#answer").isVisible(), false);

  // The next game offers the name that was kept.
  await tap(player, "Esc", "Enter");
  await lose(player);
  await tap(player, "Go on");
  assert.equal((await player.state()).name, "Zoë <b>");
});

test("an adventure takes whole lines, and tells a screen reader each reply once", async (t) => {
  const player = await openPage(t, { device, query: ADVENTURE });
  await beginAdventure(player);
  const field = player.page.getByRole("textbox", { name: "Your command" });
  await field.tap();
  const devtools = await player.page.context().newCDPSession(player.page);
  for (const text of ["w", "wet", "wes"]) {
    await devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await player.frames(2);
  }
  await devtools.send("Input.insertText", { text: "west" });
  await player.page.keyboard.press("Enter");
  await player.until((state) => state.place === "Parcels Office");
  await player.frames(60);

  const told = String(await player.page.getByRole("log").textContent());
  assert.equal(told.match(/Twelve days ago the tide went out/g)?.length, 1);
  assert.equal(told.match(/A porter guards the counter/g)?.length, 1);
  assert.equal(await field.inputValue(), "");
  assert.equal(await player.page.evaluate(() => document.activeElement?.id), "answer-text");
});

test("the picture and the field stay above the phone's keyboard", async (t) => {
  for (const device of [DEVICES.phone, DEVICES.phoneSideways]) {
    const player = await openPage(t, { device, query: ADVENTURE });
    await player.keys("Enter");
    await player.settle();
    const height = (device.viewport?.height ?? 0) * 0.45;
    await player.page.evaluate((height) => {
      Object.defineProperty(visualViewport, "height", { value: height });
      visualViewport?.dispatchEvent(new Event("resize"));
    }, height);
    for (const part of ["#picture", "#answer-text"]) {
      const box = await player.page.locator(part).boundingBox();
      assert.ok(box && box.y + box.height <= height + 1, `${part} is at ${JSON.stringify(box)}`);
    }
    assert.deepEqual(await misfits(player), []);
  }
});
