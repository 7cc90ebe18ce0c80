// Measures the page against its four targets, in real time. Run it on a quiet machine.

import { statSync } from "node:fs";
import { DEVICES, launch, PAGE } from "./browser.js";
import { installListener } from "./listener.js";

const STARTS = 15;
/** A new window keeps the browser's other processes busy for about this long. */
const WINDOW_OPENING_MS = 1000;
const PLAY_MS = 8000;

/** Times the page's display frames. This runs in the page, before its script. */
function installStopwatch() {
  probe.costs = [];
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      probe.costs.push(performance.now() - start);
    });
  const put = CanvasRenderingContext2D.prototype.putImageData;
  /** @type {(image: ImageData, x: number, y: number) => void} */
  CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
    probe.firstPicture ??= performance.now();
    Reflect.apply(put, this, [image, x, y]);
  };
}

/**
 * @param {number[]} values
 * @param {number} share
 * @returns {number}
 */
function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

const browser = await launch();

/**
 * Opens the page in a fresh profile, with nothing cached.
 * @param {string} query
 * @param {number} pauseMs Between opening the window and going to the page.
 * @returns {Promise<import("playwright-core").Page>}
 */
async function open(query, pauseMs = 0) {
  const page = await browser.newPage(DEVICES.computer);
  await page.addInitScript(installListener);
  await page.addInitScript(installStopwatch);
  await page.waitForTimeout(pauseMs);
  await page.goto(`${PAGE}${query}`);
  await page.waitForFunction(() => probe.firstPicture, null, { polling: 100 });
  return page;
}

/**
 * @param {string} label
 * @param {number} pauseMs
 */
async function measureStart(label, pauseMs) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const page = await open("", pauseMs);
    times.push(await page.evaluate(() => probe.firstPicture));
    await page.close();
  }
  console.log(
    `First picture, ${label}: ${percentile(times, 0.5).toFixed(0)} ms, median (target 500)`,
  );
}

/** @param {string} card */
async function measurePlay(card) {
  const page = await open(`?game=tetris&demo&seed=7&sound=${card}`);
  await page.locator("h1").click();
  await page.waitForTimeout(PLAY_MS);
  /** @type {{ costs: number[], heard: import("./listener.js").Heard[], device: number }} */
  const { costs, heard, device } = await page.evaluate(() => ({
    costs: probe.costs,
    heard: probe.heard,
    device: probe.context.baseLatency + probe.context.outputLatency,
  }));
  await page.close();

  /** @type {(values: number[]) => string} */
  const spread = (values) =>
    `${percentile(values, 0.5).toFixed(1)} ms median, ${percentile(values, 0.99).toFixed(1)} at 99%`;
  const delays = heard.map((buffer) => (buffer.start - buffer.queuedAt + device) * 1000);
  console.log(`With the ${card}:`);
  console.log(`  A display frame: ${spread(costs)} (target 2)`);
  console.log(`  Sound is behind: ${spread(delays)} (target 100)`);
  console.log(`  Of that, the device's own: ${(device * 1000).toFixed(0)} ms`);
  const gaps = heard.slice(1).filter((buffer, index) => buffer.start - heard[index].end > 1e-6);
  console.log(`  Gaps, with the tune's own rests: ${gaps.length} in ${heard.length} buffers`);
}

console.log(`Chromium ${browser.version()}`);
console.log(`Size: ${(statSync(PAGE).size / 1e6).toFixed(2)} MB (target 1.5)`);
await measureStart("while its window opens", 0);
await measureStart("in an open window", WINDOW_OPENING_MS);
for (const card of ["speaker", "adlib", "ultrasound"]) {
  await measurePlay(card);
}
await browser.close();
