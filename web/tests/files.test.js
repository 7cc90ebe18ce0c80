// Files that are dropped, picked and downloaded, and that go between a browser and a desktop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  carryToDesktop,
  downloaded,
  drop,
  fromSheet,
  onDesktop,
  pick,
  sample,
  scratch,
} from "./files.js";
import { openPage } from "./harness.js";
import { ADVENTURE, beginAdventure, lose, TETRIS } from "./playing.js";

const LAUNCHER = "?fade=off";

/**
 * @param {string} name
 * @param {string} text
 * @param {BufferEncoding} encoding
 */
function textFile(name, text, encoding = "utf8") {
  return { name, buffer: Buffer.from(text, encoding) };
}

test("a desktop's export comes back from the browser byte for byte", async (t) => {
  const player = await openPage(t, { query: LAUNCHER });
  await player.page.locator("#files").click();
  assert.equal(await pick(player, "Import", sample("export/v1.zip")), "Import: 18 files added.");
  await player.reload();
  const folder = await carryToDesktop(t, player);
  const names = readdirSync(folder).filter((name) => name !== ".lock");
  assert.equal(names.length, 18);
  for (const name of names) {
    assert.deepEqual(readFileSync(join(folder, name)), sample(`v1/${name}`).buffer, name);
  }
  assert.equal(await drop(player, sample("export/v1.zip")), "Import: 18 files already here.");
});

test("a database with its hint book plays, and stays on the launcher", async (t) => {
  const player = await openPage(t, { query: LAUNCHER });
  const book = textFile("clues.txt", "[0] The lamp\nRub it gently.\n");
  assert.match(await drop(player, book, sample("plain.dat")), /now on the launcher/);
  await player.reload();
  await player.pointAt("Adventures");
  await player.keys("Enter");
  assert.deepEqual((await player.state()).installed, ["Adventure"]);
  await player.keys("Enter");
  await player.say("hint 0");
  await player.until((state) => state.text?.join(" ").includes("Rub it gently."));
});

test("a packed game opens from the Open button", async (t) => {
  const packed = join(scratch(t), "shed.zip");
  const source = new URL("../../tests/samples/shed/GAME.DAT", import.meta.url).pathname;
  onDesktop("dat", "pack", source, "-o", packed);
  const player = await openPage(t, { query: LAUNCHER });
  const file = { name: "shed.zip", buffer: readFileSync(packed) };
  assert.match(await pick(player, "Open", file), /^The Shed is now on the launcher/);
  assert.equal((await player.state()).program, "adventure");
});

test("a guessed encoding is told, and the address can name another", async (t) => {
  const game = textFile("cave.dat", `Un café, señor\n\n${sample("plain.dat").buffer}`, "latin1");
  const guessing = await openPage(t, { query: LAUNCHER });
  assert.match(await drop(guessing, game), /read as windows-1252; \?encoding= in the address/i);
  const told = await openPage(t, { query: `${LAUNCHER}&encoding=latin1` });
  assert.match(await drop(told, game), /now on the launcher/);
});

test("a game waits, paused, beneath a replay that is dropped on it", async (t) => {
  const player = await openPage(t, { query: TETRIS });
  await player.until((state) => state.game?.piece && !state.count_in);
  await player.keys("Space");
  await player.frames(40);
  const { well } = await player.game();
  await drop(player, sample("four-lines-tetris.rpl"));
  assert.equal((await player.state()).program, "replay");
  await player.keys("Escape");
  assert.equal((await player.game()).phase, "paused");
  assert.deepEqual((await player.game()).well, well);
});

test("a palette changes the colours, and a screenshot downloads", async (t) => {
  const player = await openPage(t, { query: LAUNCHER });
  const shoot = () => downloaded(player, () => player.keys("F9"));
  /** @param {Buffer} png */
  const firstColours = (png) => png.subarray(png.indexOf("PLTE")).subarray(0, 100);
  const before = await shoot();
  assert.match(await drop(player, sample("palettes/pale-chalk.gpl")), /The colours are now/);
  const after = await shoot();
  assert.deepEqual([before.name, after.name], ["SHOT0001.PNG", "SHOT0002.PNG"]);
  assert.notDeepEqual(firstColours(after.buffer), firstColours(before.buffer));
});

test("a replay downloads for the desktop, and can be watched from the list", async (t) => {
  const player = await openPage(t, { query: TETRIS });
  await lose(player);
  const { well } = await player.game();
  const replay = await fromSheet(player, "Download RECENT-000001.RPL");
  assert.deepEqual(JSON.parse(onDesktop("replay", replay.path, "--verify")).game.well, well);
  await player.page.locator("#files").click();
  await player.page.getByRole("button", { name: "Watch RECENT-000001.RPL" }).click();
  await player.until((state) => state.program === "replay");
});

test("a transcript downloads", async (t) => {
  const player = await openPage(t, { query: ADVENTURE });
  await beginAdventure(player);
  await player.say("transcript on");
  await player.say("west");
  const transcript = await fromSheet(player, "Download LOG0001.TXT");
  assert.match(transcript.buffer.toString(), /Parcels Office/);
});

test("a bad or oversize file gets a clear message, as text", async (t) => {
  const player = await openPage(t, { query: LAUNCHER });
  const replay = sample("four-lines-tetris.rpl");
  /** @type {[import("./files.js").NamedFile, RegExp][]} */
  const cases = [
    [{ name: "cut.rpl", buffer: replay.buffer.subarray(0, 40) }, /it is damaged; get a whole copy/],
    [{ name: "huge.dat", buffer: Buffer.alloc(5 << 20) }, /larger than the limit of 4 MB/],
    [textFile("cut.zip", "PK\x03\x04"), /the archive is damaged/],
    [textFile("<img id=planted>", "words"), /^<img id=planted> is no game/],
  ];
  for (const [file, message] of cases) {
    assert.match(await pick(player, "Open", file), message);
    assert.equal((await player.state()).program, "launcher");
  }
  assert.equal(await player.page.locator("#planted").count(), 0);
});
