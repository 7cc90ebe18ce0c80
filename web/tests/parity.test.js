// The same seed and keys give the desktop's `state`, in every game. The page gets real key events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktopStates } from "./desktop.js";
import { openPage } from "./harness.js";

const SEED = "7";

/** Playwright's names for the keys that a script names otherwise. */
const KEY_NAMES = new Map([
  ["Left", "ArrowLeft"],
  ["Right", "ArrowRight"],
  ["Up", "ArrowUp"],
  ["Down", "ArrowDown"],
  ["Esc", "Escape"],
]);

const PIECES = "wait 30; keys Left Left Z Space; wait 30; down Right; wait 25; up Right; key Up";
const PLAY = `${PIECES}; state; key Space; wait 30; keys C Space; down Down; wait 90; state`;

/** The game, the flags that go in the address too, and a script with semicolons for line ends. */
const GAMES = {
  "the launcher": ["", "", "wait 5; keys Right Down; state; keys Up Enter; wait 5; state"],
  "Tetris's game A": ["tetris", "play", `${PLAY}; wait 900; state`],
  "Tetris's game B": ["tetris", "", `key Enter; option Game type; keys Space S; ${PLAY}`],
  "Tetris's game C": ["tetris", "", `key Enter; option Game type; keys Space Space S; ${PLAY}`],
  "Tetris's demonstration": ["tetris", "demo", "wait 2000; state"],
  Dig: ["tetris", "", `keys Enter M; option Dig; key Enter; ${PLAY}`],
  "the daily game": ["tetris", "", `keys Enter M; option Daily game; keys Enter Enter; ${PLAY}`],
  "the ladder": ["tetris", "", `keys Enter M; option Ladder; keys Enter Enter; wait 220; ${PLAY}`],
  "a game by the modern rules": [
    "tetris",
    "",
    `keys Enter M; option Rules; key Right; option Dig; key Enter; ${PLAY}`,
  ],
  "a match of two friends": ["tetris", "", `keys Enter E Enter; wait 220; keys A W; ${PLAY}`],
  "a match against the computer": [
    "tetris",
    "",
    `keys Enter E; option Opponent; keys Left Up Enter; wait 220; ${PLAY}`,
  ],
  CoTris: ["cotris", "play", `${PLAY}; key Alt+P; wait 9; state`],
  "CoTris's demonstration": ["cotris", "demo", "wait 2000; state"],
  "the adventure": [
    "adventure",
    "",
    "key Enter; wait 99; keys W Enter; wait 99; state; keys F1; wait 99; state; key F2; state",
  ],
};

/** @param {string} name */
function playwrightKey(name) {
  return KEY_NAMES.get(name) ?? name.replace(/\b[A-Z]$/, "Key$&");
}

/**
 * Plays the steps in the page, and writes down the script that does the same on the desktop.
 * @param {import("./harness.js").Player} player
 * @param {string} steps
 * @returns {Promise<{ script: string[], states: State[] }>}
 */
async function play(player, steps) {
  /** @type {string[]} */
  const script = [];
  const states = [];
  /** @param {string} key */
  async function tap(key) {
    script.push(`key ${key}`);
    await player.keys(playwrightKey(key));
  }
  for (const step of steps.split("; ")) {
    const [verb, ...words] = step.split(" ");
    if (verb === "key" || verb === "keys") {
      for (const key of words) {
        await tap(key);
      }
    } else if (verb === "option") {
      for (let taps = 0; (await player.state()).option !== words.join(" "); taps++) {
        assert.ok(taps < 20, `The menu has no ${step}.`);
        await tap("Down");
      }
    } else {
      script.push(step);
      if (verb === "wait") {
        await player.frames(Number(words[0]));
      } else if (verb === "down" || verb === "up") {
        await player.page.keyboard[verb](playwrightKey(words[0]));
      } else {
        states.push(await player.state());
      }
    }
  }
  return { script, states };
}

for (const [name, [game, flag, steps]] of Object.entries(GAMES)) {
  test(`the state is the desktop's in ${name}`, async (t) => {
    const parts = [game && `game=${game}`, flag, `seed=${SEED}`, "fade=off"];
    const player = await openPage(t, { query: `?${parts.filter(Boolean).join("&")}` });
    const { script, states } = await play(player, steps);

    // A script counts in only when it is asked to, and has no calendar of its own.
    const today = new Date().toLocaleDateString("sv");
    const args = [game, flag && `--${flag}`, "--seed", SEED, "/f", "--count-in", "--date", today];
    assert.deepEqual(states, desktopStates(args.filter(Boolean), script));
    if (steps.includes(PLAY)) {
      const last = states[1].game ?? states[1].games?.[0];
      assert.ok(last?.pieces, "The keys landed no piece.");
    }
  });
}
