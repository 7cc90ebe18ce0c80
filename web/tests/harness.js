// Opens the page for a test and plays it. A test fails if the page throws an error, breaks its
// content security policy or asks the network for anything.

import assert from "node:assert/strict";
import { after } from "node:test";
import { DEVICES, launch, PAGE } from "./browser.js";
import { installFakeDisplay } from "./fake-display.js";

export { DEVICES, PAGE };

/** Two minutes of play. A test that waits longer has lost its way. */
const LONGEST_WAIT_FRAMES = 8400;
/** For the browser, on a busy machine. */
const PATIENCE_MS = 20_000;
const MOST_MENU_ROWS = 20;
const SETTLING_FRAMES = 8;

/** @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * A browser profile with empty storage, which lasts as long as the test.
 * @param {import("node:test").TestContext} test
 * @param {import("./browser.js").Device} device
 * @returns {Promise<import("playwright-core").BrowserContext>}
 */
export async function openContext(test, device = DEVICES.computer) {
  browser ??= launch();
  const context = await (await browser).newContext(device);
  test.after(() => context.close());
  return context;
}

/**
 * @typedef {object} Options
 * @property {string} [query] Such as "?game=tetris&play".
 * @property {string} [address] Where the page is, if not on the disk.
 * @property {import("./browser.js").Device} [device]
 * @property {import("playwright-core").BrowserContext} [context] To share storage with other pages.
 * @property {string | (() => void)} [before] Runs in the page, before its script.
 * @property {boolean} [realTime] Leaves the page its real display.
 */

/**
 * @param {import("node:test").TestContext} test
 * @param {Options} options
 * @returns {Promise<Player>}
 */
export async function openPage(test, options = {}) {
  const context = options.context ?? (await openContext(test, options.device));
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const player = new Player(page);
  test.after(() => assert.deepEqual(player.complaints, []));
  if (!options.realTime) {
    await page.addInitScript(installFakeDisplay);
  }
  if (options.before) {
    await page.addInitScript(options.before);
  }
  await page.goto(`${options.address ?? PAGE}${options.query ?? ""}`);
  await player.started();
  return player;
}

export class Player {
  /** What the page has done wrong. @type {string[]} */
  complaints = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.complaints.push(String(error.stack)));
    page.on("console", (message) => {
      if (message.type() === "error") {
        this.complaints.push(message.text());
      }
    });
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) {
        this.complaints.push(`The page asked for ${request.url()}`);
      }
    });
  }

  /** Waits until the PC is on, or the page has said why it is not. */
  async started() {
    await this.page.waitForSelector(".running, #failure:not([hidden])", { state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** @returns {Promise<State>} */
  state() {
    return this.page.evaluate(() => retrace.state());
  }

  /** @returns {Promise<BlockGame>} */
  async game() {
    const state = await this.state();
    assert.ok(state.game, `There is no game on the screen "${state.screen}".`);
    return state.game;
  }

  /**
   * Gives the window the size of another device, which is quicker than opening the page again.
   * @param {import("./browser.js").Device} device
   */
  async resize(device) {
    assert.ok(device.viewport);
    await this.page.setViewportSize(device.viewport);
    // The page hears of its new size in the same step as this observer, and before it.
    await this.page.evaluate(
      () =>
        new Promise((resolve) => new ResizeObserver(() => resolve(null)).observe(document.body)),
    );
  }

  /** Runs enough frames for the page's controls to catch up with the screen. */
  settle() {
    return this.frames(SETTLING_FRAMES);
  }

  /** @param {number} count */
  frames(count) {
    return this.page.evaluate((count) => fakeDisplay.runFrames(count), count);
  }

  /**
   * Taps each key in two frames, as a script's `key` line does.
   * @param {string[]} keys Playwright's names, such as "Enter", "KeyS" or "Alt+KeyS".
   */
  async keys(...keys) {
    for (const key of keys) {
      const chord = key.split("+");
      for (const part of chord) {
        await this.page.keyboard.down(part);
      }
      await this.frames(1);
      for (const part of chord.reverse()) {
        await this.page.keyboard.up(part);
      }
      await this.frames(1);
    }
  }

  /**
   * Types a line and enters it.
   * @param {string} line
   */
  async say(line) {
    await this.keys(...line, "Enter");
  }

  /**
   * Moves a menu's arrow to an option.
   * @param {string} label
   */
  async pointAt(label) {
    for (const way of ["ArrowDown", "ArrowRight"]) {
      await this.keys(way);
      for (let row = 0; row < MOST_MENU_ROWS; row++) {
        if ((await this.state()).option === label) {
          return;
        }
        await this.keys("ArrowDown");
      }
    }
    assert.fail(`The menu has no option "${label}".`);
  }

  /**
   * Runs frames until the state passes a test.
   * @param {(state: State) => unknown} hasHappened
   * @returns {Promise<State>}
   */
  async until(hasHappened) {
    let state = await this.state();
    for (let waited = 0; !hasHappened(state); ) {
      assert.ok(waited < LONGEST_WAIT_FRAMES, `Never ${hasHappened}: ${JSON.stringify(state)}`);
      // Longer strides for longer waits, since each one is a round trip to the browser.
      const stride = 2 + Math.floor(waited / 8);
      await this.frames(stride);
      waited += stride;
      state = await this.state();
    }
    return state;
  }

  /**
   * Where a VGA pixel is in the window.
   * @param {number} x
   * @param {number} y
   * @returns {Promise<[number, number]>}
   */
  async placeOf(x, y) {
    const box = await this.page.locator("#picture").boundingBox();
    assert.ok(box, "The picture is not showing.");
    return [box.x + ((x + 0.5) * box.width) / 320, box.y + ((y + 0.5) * box.height) / 200];
  }
}
