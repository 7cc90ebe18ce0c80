// What the page does when something is missing, broken or hostile. That it asks the network for
// nothing is checked in every test, by the harness.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openContext, openPage, PAGE } from "./harness.js";
import { ADVENTURE, beginAdventure, setHidden } from "./playing.js";
import { serve } from "./server.js";

const MARKUP = "<img src=x id=planted>";

test("from a plain HTTP host the page plays, and can fetch nothing more", async (t) => {
  const { port, requests } = await serve(t);
  const player = await openPage(t, { address: `http://lan.test:${port}/`, query: ADVENTURE });
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await beginAdventure(player);
  await player.say("west");
  assert.equal((await player.state()).place, "Parcels Office");
  assert.deepEqual(player.complaints, []);

  await assert.rejects(player.page.evaluate(() => fetch("/more")));
  assert.deepEqual(requests, [`/${ADVENTURE}`]);
  player.page.removeAllListeners("console");
  player.complaints = [];
});

test("markup in the address stays text", async (t) => {
  const part = encodeURIComponent(MARKUP);
  const player = await openPage(t, { query: `?game=${part}&seed=${part}&${part}#${part}` });
  await player.frames(30);
  assert.equal((await player.state()).program, "launcher");
  assert.equal(await player.page.locator("#planted").count(), 0);
});

test("markup in an adventure's text stays text", async (t) => {
  const player = await openPage(t, { query: ADVENTURE });
  await player.page.evaluate((text) => {
    wasm_bindgen.Machine.prototype.takeStory = () => [text];
  }, MARKUP);
  await player.settle();
  assert.match(String(await player.page.getByRole("log").textContent()), /<img/);
  assert.equal(await player.page.locator("#planted").count(), 0);
});

test("with no JavaScript the page says that it needs it", async (t) => {
  const page = await (await openContext(t, { javaScriptEnabled: false })).newPage();
  await page.goto(PAGE.href);
  assert.equal(await page.locator("noscript p").isVisible(), true);
});

test("with no WebAssembly the page says that it needs it", async (t) => {
  const player = await openPage(t, { before: () => Reflect.deleteProperty(window, "WebAssembly") });
  assert.match(await player.page.getByRole("alert").innerText(), /needs WebAssembly/);
});

test("a panic shows its message, and what was saved is still there", async (t) => {
  const player = await openPage(t, { query: ADVENTURE });
  await beginAdventure(player);
  await player.say("west");
  await setHidden(player, true);
  await setHidden(player, false);
  // Rust panics when it is given too little room for the picture.
  await player.page.evaluate(() => {
    const { paint } = wasm_bindgen.Machine.prototype;
    wasm_bindgen.Machine.prototype.paint = function () {
      return paint.call(this, new Uint8ClampedArray(1));
    };
  });
  await player.keys("KeyA", "KeyB");
  assert.match(await player.page.getByRole("alert").innerText(), /has stopped[\s\S]*panicked at/);

  const loaded = player.page.waitForEvent("load");
  await player.page.getByRole("button", { name: "Start again" }).click();
  await loaded;
  await player.started();
  await player.keys("Enter");
  await player.say("yes");
  assert.equal((await player.state()).place, "Parcels Office");
});
