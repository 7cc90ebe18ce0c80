// The page's program is packed tightly. It must unpack exactly, or say that it cannot.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { fromSeptets } from "../page/septets.js";
import { openContext, openPage, PAGE } from "./harness.js";

const PACKER = fileURLToPath(new URL("../page/septets.awk", import.meta.url));
const ADDRESS = "http://lan.test/retrace.html";

/**
 * Opens the page as a host might have changed it.
 * @param {import("node:test").TestContext} t
 * @param {(text: string) => string} change
 * @param {string} charset
 * @returns {Promise<import("./harness.js").Player>}
 */
async function openChanged(t, change, charset = "utf-8") {
  const context = await openContext(t);
  const body = change(readFileSync(PAGE, "utf8"));
  const contentType = `text/html; charset=${charset}`;
  await context.route(ADDRESS, (route) => route.fulfill({ body, contentType }));
  return openPage(t, { context, address: ADDRESS });
}

test("any bytes come back from septets, however they end", () => {
  const everyByte = Array.from({ length: 256 }, (_, byte) => byte);
  const zeros = Array.from({ length: 9 }, (_, length) => Array(length).fill(0));
  for (const bytes of [everyByte, ...zeros, ...zeros.map((start) => [1, ...start, 60])]) {
    const options = { input: bytes.join(" "), env: { ...process.env, LC_ALL: "C" } };
    const text = execFileSync("awk", ["-f", PACKER], options).toString().slice(0, -1);
    assert.doesNotMatch(text, /[\0\n\r<]/);
    assert.deepEqual([...fromSeptets(text)], bytes);
  }
});

test("the page carries the licences of what is in it", async (t) => {
  const player = await openPage(t);
  const licences = await player.page.locator("#licences").textContent();
  for (const owed of ["Adobe", "wasm-bindgen", "lzma-rust2"]) {
    assert.ok(licences?.includes(owed), `The licences do not name ${owed}.`);
  }
});

test("a copy with Windows's line ends still plays", async (t) => {
  const player = await openChanged(t, (text) => text.replaceAll("\n", "\r\n"));
  await player.frames(2);
  assert.equal((await player.state()).program, "launcher");
});

test("a page that has been minified says that it was changed", async (t) => {
  const player = await openChanged(t, (text) => text.replaceAll("\t", ""));
  assert.match(await player.page.getByRole("alert").innerText(), /has been changed/);
});

test("a page that is sent in another encoding says that it was changed", async (t) => {
  const player = await openChanged(t, (text) => text, "windows-1252");
  assert.match(await player.page.getByRole("alert").innerText(), /has been changed/);
});

test("a page that arrives only in part says what to do, and a whole one does not", async (t) => {
  const context = await openContext(t);
  const body = readFileSync(PAGE, "utf8").slice(0, 300_000);
  await context.route(ADDRESS, (route) => route.fulfill({ body, contentType: "text/html" }));
  const part = await context.newPage();
  await part.goto(ADDRESS);
  await part.getByText("If this message stays").waitFor();

  const whole = await openPage(t, { context });
  assert.ok(await whole.page.getByText("If this message stays").isHidden());
});
