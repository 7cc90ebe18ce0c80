// The picture's shape and sharpness, and the pace of the frames.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openPage } from "./harness.js";
import { coloursShown, column, setHidden, TETRIS } from "./playing.js";

const FRAMES_A_SECOND = 70.086;
const DAC_COLOURS = 256;

/**
 * @param {import("./harness.js").Player} player
 * @param {string} name The device's.
 */
async function assertPictureFits(player, name) {
  const { box, canvas, screen } = await player.page
    .locator("#picture")
    .evaluate((/** @type {HTMLCanvasElement} */ canvas) => ({
      box: canvas.getBoundingClientRect().toJSON(),
      canvas: { width: canvas.width, height: canvas.height },
      screen: { width: innerWidth, height: innerHeight, ratio: devicePixelRatio },
    }));
  const margin = Math.min(box.left, box.top, screen.width - box.right, screen.height - box.bottom);
  const share = Math.max(box.width / screen.width, box.height / screen.height);

  assert.equal((box.width / box.height).toFixed(2), "1.33", name);
  assert.ok(margin > -1, `It is cut off on a ${name}.`);
  assert.ok(share > 0.7, `It is needlessly small on a ${name}.`);
  assert.deepEqual([canvas.width % 320, canvas.height % 200], [0, 0], name);
  assert.ok(canvas.width + 1 >= box.width * screen.ratio, `It is stretched on a ${name}.`);
}

for (const kind of ["laptop", "phone"]) {
  test(`the picture is 4:3, whole and sharp on every size of ${kind}`, async (t) => {
    const player = await openPage(t, { device: DEVICES[kind] });
    for (const [name, device] of Object.entries(DEVICES)) {
      if (device.hasTouch === DEVICES[kind].hasTouch) {
        await player.resize(device);
        await assertPictureFits(player, name);
      }
    }
  });
}

test("enlarging the picture blends no colours", async (t) => {
  const player = await openPage(t, { query: "?fade=off" });
  await player.frames(2);
  const colours = await coloursShown(player);
  assert.ok(colours > 50, `${colours} colours are too few for the launcher.`);
  assert.ok(colours <= DAC_COLOURS, `${colours} colours are more than the DAC has.`);
});

test("the PC runs at 70.086 Hz whatever the display's rate", async (t) => {
  const SECONDS = 5;
  const player = await openPage(t, { query: "?game=calibrate" });
  for (const hertz of [60, 75, 120, 144, 165, 240]) {
    const before = await player.state();
    await player.page.evaluate(
      ({ hertz, refreshes }) => {
        for (let refresh = 0; refresh < refreshes; refresh++) {
          fakeDisplay.refreshAfter(1000 / hertz);
        }
      },
      { hertz, refreshes: hertz * SECONDS },
    );
    const frames = (await player.state()).frame - before.frame;
    assert.ok(Math.abs(frames - SECONDS * FRAMES_A_SECOND) <= 1.5, `${frames} at ${hertz} Hz`);
  }
});

test("a hidden tab pauses the game, and the lost time is not made up", async (t) => {
  const player = await openPage(t, { query: TETRIS });
  await column(player);
  const before = await player.state();
  await setHidden(player, true);
  await setHidden(player, false);
  await player.page.evaluate(() => fakeDisplay.refreshAfter(60_000));
  await player.frames(2);
  const after = await player.state();
  assert.equal(after.game?.phase, "paused");
  assert.ok(after.frame - before.frame < 20, `${after.frame - before.frame} frames ran.`);
});

test("the button and Alt+Enter switch full screen", async (t) => {
  const player = await openPage(t);
  await player.page.getByRole("button", { name: "Full screen" }).click();
  await player.page.waitForSelector("body.full-screen", { state: "attached" });
  await player.frames(5);
  assert.equal((await player.page.locator("#picture").boundingBox())?.height, 600);
  await player.keys("Alt+Enter");
  await player.page.waitForSelector("body:not(.full-screen)", { state: "attached" });
  assert.equal((await player.state()).program, "launcher");
});

test("the setting Square pixels makes the picture 16:10", async (t) => {
  const player = await openPage(t, { query: "?fade=off" });
  await player.keys("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await player.pointAt("Square pixels");
  await player.keys("ArrowRight");
  const box = await player.page.locator("#picture").boundingBox();
  assert.equal(box && (box.width / box.height).toFixed(2), "1.60");
});
