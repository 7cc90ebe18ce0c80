// Sound: when it starts, how far it may fall behind, and each card.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openPage } from "./harness.js";
import { installListener } from "./listener.js";

/** @typedef {import("./harness.js").Player} Player */

const TITLE = "?game=tetris&fade=off&sound=adlib";

/**
 * Runs frames, and gives the sound that they queued.
 * @param {Player} player
 * @param {number} frames
 * @returns {Promise<import("./listener.js").Heard[]>}
 */
async function listen(player, frames) {
  await player.frames(frames);
  return player.page.evaluate(() => probe.heard.splice(0));
}

/** @param {Player} player */
function soundRuns(player) {
  return player.page.waitForFunction(() => probe.context.state === "running", null, { polling: 9 });
}

test("a key brings the sound back after an interruption", async (t) => {
  const player = await openPage(t, { query: TITLE, before: installListener });
  await player.page.evaluate(() => probe.context.suspend());
  assert.deepEqual(await listen(player, 30), []);
  await player.keys("Shift");
  await soundRuns(player);
  assert.notDeepEqual(await listen(player, 30), []);
});

test("a touch starts the sound", async (t) => {
  const device = DEVICES.phone;
  const player = await openPage(t, { device, query: TITLE, before: installListener });
  await player.page.evaluate(() => probe.context.suspend());
  await player.page.locator("h1").tap();
  await soundRuns(player);
  assert.notDeepEqual(await listen(player, 30), []);
});

test("frames that outrun the loudspeaker never queue more than 100 ms, or overlap", async (t) => {
  const player = await openPage(t, { query: TITLE, before: installListener });
  await player.keys("Shift");
  await soundRuns(player);
  const heard = await listen(player, 300);
  assert.ok(heard.length > 1, "Nothing was played.");
  for (const [index, buffer] of heard.entries()) {
    assert.ok(buffer.end - buffer.queuedAt <= 0.1, JSON.stringify(buffer));
    assert.ok(index === 0 || buffer.start >= heard[index - 1].end - 1e-9, "Two buffers overlap.");
  }
});

test("each card plays, and no two sound alike", async (t) => {
  const peaks = new Set();
  for (const card of ["speaker", "adlib", "blaster", "ultrasound"]) {
    const query = `?game=tetris&play&seed=7&fade=off&sound=${card}`;
    const player = await openPage(t, { query, before: installListener });
    await player.keys("Shift");
    await soundRuns(player);
    await player.frames(20);
    await player.keys("Space");
    const peak = Math.max(...(await listen(player, 30)).map((buffer) => buffer.peak));
    assert.ok(peak > 0.001, `The ${card} is silent.`);
    peaks.add(peak);
    await player.page.close();
  }
  assert.equal(peaks.size, 4);
});

test("a browser with no sound plays on in silence", async (t) => {
  const before = () => Reflect.deleteProperty(window, "AudioContext");
  const player = await openPage(t, { query: TITLE, before });
  await player.keys("Enter");
  assert.equal((await player.state()).screen, "menu");
});
