// Moves files into the page and out of it, as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { DESKTOP } from "./desktop.js";

/**
 * @typedef {import("./harness.js").Player} Player
 * @typedef {{ name: string, buffer: Buffer }} NamedFile
 */

/**
 * @param {string} path In the desktop's samples.
 * @returns {NamedFile}
 */
export function sample(path) {
  const buffer = readFileSync(new URL(`../../tests/samples/${path}`, import.meta.url));
  return { name: basename(path), buffer };
}

/**
 * @param {import("node:test").TestContext} test
 * @returns {string} An empty folder that lasts as long as the test.
 */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "retrace-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * @param {string[]} args
 * @returns {string} What the desktop program prints.
 */
export function onDesktop(...args) {
  return execFileSync(DESKTOP, args, { encoding: "utf8" });
}

/**
 * @param {Player} player
 * @param {NamedFile[]} files
 * @returns {Promise<string>} The first notice that follows.
 */
export function drop(player, ...files) {
  const plain = files.map((file) => ({ name: file.name, bytes: [...file.buffer] }));
  return noticeAfter(player, () =>
    player.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const file of files) {
        dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      }
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.body.dispatchEvent(event);
    }, plain),
  );
}

/**
 * @param {Player} player
 * @param {string} button The one that opens the browser's picker.
 * @param {NamedFile[]} files
 * @returns {Promise<string>} The first notice that follows.
 */
export function pick(player, button, ...files) {
  return noticeAfter(player, async () => {
    const chooser = player.page.waitForEvent("filechooser");
    await player.page.getByRole("button", { name: button, exact: true }).click();
    await (await chooser).setFiles(files.map((file) => ({ ...file, mimeType: "" })));
  });
}

/**
 * The files are read in the background, so this waits until the program has been given them.
 * @param {Player} player
 * @param {() => Promise<unknown>} handOver
 * @returns {Promise<string>}
 */
async function noticeAfter(player, handOver) {
  await player.until((state) => !state.notice);
  await player.page.evaluate(`{
    const machine = wasm_bindgen.Machine.prototype;
    const open = machine.open;
    window.probe = new Promise((resolve) => {
      machine.open = function (offer) {
        machine.open = open;
        resolve();
        this.open(offer);
      };
    });
    null;
  }`);
  await handOver();
  await player.page.evaluate(() => probe);
  await player.frames(2);
  return (await player.state()).notice ?? "";
}

/**
 * @param {Player} player
 * @param {() => Promise<unknown>} cause
 * @returns {Promise<NamedFile & { path: string }>}
 */
export async function downloaded(player, cause) {
  const started = player.page.waitForEvent("download");
  await cause();
  const download = await started;
  const path = await download.path();
  return { name: download.suggestedFilename(), path, buffer: readFileSync(path) };
}

/**
 * Downloads by a button of the Files sheet, and closes that again.
 * @param {Player} player
 * @param {string} button
 */
export async function fromSheet(player, button) {
  await player.page.locator("#files").click();
  const file = await downloaded(player, () =>
    player.page.getByRole("button", { name: button }).click(),
  );
  await player.page.getByRole("button", { name: "Close" }).click();
  return file;
}

/**
 * Exports all that the page has, and imports it on a desktop that has nothing.
 * @param {import("node:test").TestContext} test
 * @param {Player} player
 * @returns {Promise<string>} The desktop's data folder.
 */
export async function carryToDesktop(test, player) {
  const { path } = await fromSheet(player, "Export everything");
  const folder = scratch(test);
  assert.match(onDesktop("import", path, "--data-dir", folder), /^Import: \d+ files? added\.\n$/);
  return folder;
}
