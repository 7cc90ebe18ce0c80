// The page joins a match that a real desktop program hosts.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { carryToDesktop } from "./files.js";
import { DEVICES, openContext, openPage, PAGE } from "./harness.js";
import { CODE, startHost } from "./hosting.js";
import { setHidden } from "./playing.js";

/** @typedef {import("./harness.js").Player} Player */

const PATIENCE_MS = 60_000;
/** Longer than a line may be silent before it counts as dropped. */
const TIME_AWAY_MS = 7000;

/**
 * Runs frames at about the real rate, since the host and the network need real time.
 * @param {Player} player
 * @param {(state: State) => unknown} hasHappened
 * @param {string[]} keys They are tapped again and again meanwhile.
 * @returns {Promise<State>}
 */
async function playUntil(player, hasHappened, keys = []) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const state = await player.state();
    if (hasHappened(state)) {
      return state;
    }
    assert.ok(Date.now() < deadline, `Never ${hasHappened}: ${JSON.stringify(state)}`);
    await player.keys(...keys);
    await player.frames(3);
    await sleep(10);
  }
}

/**
 * From Tetris's title to the call.
 * @param {Player} player
 * @param {string} address
 * @param {string} code
 */
async function joinByMenu(player, address, code) {
  await player.keys("Enter", "KeyE");
  await player.pointAt("Join a match");
  await player.keys("Enter");
  await player.say("Ada");
  await player.say(address);
  await player.say(code);
}

/** @param {Player} player */
async function beginMatch(player) {
  await playUntil(player, (state) => state.screen === "lobby");
  await player.keys("Enter");
  await playUntil(player, (state) => state.games?.[1].phase === "falling");
}

/**
 * Drops every piece in the middle until the match is lost.
 * @param {Player} player
 * @returns {Promise<State>}
 */
function loseMatch(player) {
  return playUntil(player, (state) => state.games?.[1].phase === "over" && state.option, ["Space"]);
}

/** @param {BlockGame[] | undefined} games */
function wellsOf(games) {
  return games?.map(({ well, score, pieces }) => ({ well, score, pieces }));
}

test("a friend needs only the host's address and its code, and both see one match", async (t) => {
  const host = await startHost(t);
  const player = await openPage(t, { address: `http://lan.test:${host.port}/?fade=off` });
  await player.frames(2);
  assert.equal((await player.state()).option, "Your name");
  await player.say("Ada");
  assert.equal((await player.state()).option, "Code");
  await player.say(CODE.toLowerCase());
  await beginMatch(player);
  const { games } = await loseMatch(player);
  assert.deepEqual(wellsOf(games), wellsOf(await host.finalGames()));
});

test("a phone joins with its own keyboard, and steers with its touch keys", async (t) => {
  const host = await startHost(t);
  const address = `http://lan.test:${host.port}/?fade=off`;
  const player = await openPage(t, { address, device: DEVICES.phone });
  await player.frames(12);
  const name = player.page.getByPlaceholder("Your name");
  await name.fill("Ada");
  await name.press("Enter");
  await player.frames(12);
  const field = player.page.getByPlaceholder("Code");
  await field.fill(CODE);
  await field.press("Enter");
  await playUntil(player, (state) => state.screen === "lobby");
  await player.frames(12);
  await player.page.getByRole("button", { name: "Enter" }).tap();
  await playUntil(player, (state) => state.games?.[1].phase === "falling");
  await player.frames(12);
  await player.page.getByRole("button", { name: "Drop" }).tap();
  const { games } = await playUntil(player, (state) => state.games?.[1].pieces);
  assert.equal(games?.[1].pieces, 1);
});

test("a hidden tab pauses the match and keeps its place in it", async (t) => {
  const host = await startHost(t);
  const player = await openPage(t, { query: "?game=tetris&fade=off" });
  let sockets = 0;
  player.page.on("websocket", () => sockets++);
  await joinByMenu(player, `127.0.0.1:${host.port}`, CODE);
  await beginMatch(player);

  await setHidden(player, true);
  await sleep(TIME_AWAY_MS);
  await setHidden(player, false);
  const away = await player.state();
  assert.equal(away.games?.[1].phase, "paused");
  assert.equal(away.option, "Resume");
  assert.equal(sockets, 1, "The line dropped.");

  await player.keys("Enter");
  const { games } = await loseMatch(player);
  assert.deepEqual(wellsOf(games), wellsOf(await host.finalGames()));
});

test("a guest who leaves the page says goodbye, and keeps the replay", async (t) => {
  const host = await startHost(t);
  const context = await openContext(t);
  const player = await openPage(t, { context, query: "?game=tetris&fade=off" });
  await joinByMenu(player, `127.0.0.1:${host.port}`, CODE);
  await beginMatch(player);
  await playUntil(player, (state) => state.games?.[0].pieces);
  await player.page.goto("about:blank");
  await assert.rejects(host.finalGames(), /The other side left/);
  const folder = await carryToDesktop(t, await openPage(t, { context }));
  assert.match(readdirSync(folder).join(), /RECENT-000001\.RPL/);
});

test("a wrong code is refused in words", async (t) => {
  const host = await startHost(t);
  const player = await openPage(t, { query: "?game=tetris&fade=off" });
  await joinByMenu(player, `127.0.0.1:${host.port}`, "WRONG");
  const { message } = await playUntil(player, (state) => state.screen === "failed");
  assert.match(String(message), /wrong code/);
});

test("a page that came over HTTPS says where to go instead", async (t) => {
  const context = await openContext(t);
  await context.route("https://lan.test/*", (route) => route.fulfill({ path: PAGE.pathname }));
  const player = await openPage(t, { context, address: "https://lan.test/?game=tetris&fade=off" });
  await joinByMenu(player, "lan.test", CODE);
  const { message } = await playUntil(player, (state) => state.screen === "failed");
  assert.match(String(message), /Open http:\/\/lan\.test:1994/);
  // The browser reports what it has blocked.
  player.complaints = player.complaints.filter((complaint) => !complaint.includes("Mixed Content"));
});
