// The programs that parity.test.js cannot compare, or leaves before their ends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./harness.js";
import { ADVENTURE, beginAdventure, COTRIS, coloursShown, lose, setHidden } from "./playing.js";

test("a game ends in a table, from which its replay plays", async (t) => {
  const player = await openPage(t, { query: COTRIS });
  await lose(player);
  const played = await player.game();
  await player.keys("Enter");
  await player.say("Ada");
  assert.equal((await player.state()).screen, "scores");
  await player.keys("KeyW");
  assert.equal((await player.state()).program, "replay");
  await player.keys("End");
  assert.deepEqual((await player.game()).well, played.well);
});

test("the adventure shows its pictures and gives hints", async (t) => {
  const player = await openPage(t, { query: ADVENTURE });
  await beginAdventure(player);
  const illustrated = await coloursShown(player);
  await player.keys("F4");
  await player.frames(30);
  assert.ok(illustrated > (await coloursShown(player)) + 20, "F4 took no picture away.");

  const log = player.page.getByRole("log");
  await player.keys("F1");
  await player.frames(60);
  const topics = String(await log.textContent());
  await player.say("1");
  await player.frames(60);
  const hint = String(await log.textContent()).slice(topics.length);
  assert.ok(hint.length > 30, `The hint is "${hint}".`);
});

test("an adventure in a tab that was hidden goes on in another", async (t) => {
  const player = await openPage(t, { query: ADVENTURE });
  await beginAdventure(player);
  await player.say("west");
  await setHidden(player, true);
  const next = await openPage(t, { context: player.page.context(), query: ADVENTURE });
  await next.keys("Enter");
  await next.say("yes");
  assert.equal((await next.state()).place, "Parcels Office");
});

test("the benchmark runs to its results", async (t) => {
  const player = await openPage(t, { query: "?fade=off" });
  await player.keys("ArrowDown", "ArrowLeft", "Enter");
  assert.equal((await player.state()).program, "bench");
  await player.until((state) => state.screen === "results");
});

test("leaving a game that the address opened, or the launcher, leads to the launcher", async (t) => {
  const player = await openPage(t, { query: "?game=cotris&fade=off" });
  await player.keys("Enter", "KeyQ");
  await player.frames(5);
  assert.equal((await player.state()).program, "launcher");
  await player.keys("Escape");
  await player.frames(5);
  assert.equal((await player.state()).program, "launcher");
});
