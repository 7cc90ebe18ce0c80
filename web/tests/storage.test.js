// Nothing is lost: not to a reload, a second tab, a tab that closes, or storage that fails.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { carryToDesktop, downloaded, onDesktop, pick, sample } from "./files.js";
import { openContext, openPage } from "./harness.js";
import { ADVENTURE, beginAdventure, lose, setHidden } from "./playing.js";
import { serve } from "./server.js";

/** @typedef {import("./harness.js").Player} Player */

/** @param {number} seed */
const tetris = (seed) => `?game=tetris&play&fade=off&seed=${seed}`;

/**
 * @param {Player} player
 * @param {string} name
 */
async function enterScore(player, name) {
  await lose(player);
  await player.keys("Enter");
  await player.until((state) => state.screen === "name");
  await player.say(name);
}

/**
 * @param {Player} player
 * @param {string} line
 * @returns {Promise<string>} The page of text afterwards.
 */
async function ask(player, line) {
  await player.say(line);
  await player.frames(60);
  return String((await player.state()).text?.join(" "));
}

/**
 * Opens the adventure, and takes up the game that was in progress.
 * @param {import("node:test").TestContext} t
 * @param {import("./harness.js").Options} options
 */
async function resume(t, options) {
  const player = await openPage(t, { ...options, query: ADVENTURE });
  await beginAdventure(player);
  await ask(player, "yes");
  return player;
}

/**
 * Opens the adventure and enters a command, which the next frame will carry out and save.
 * @param {import("node:test").TestContext} t
 * @param {import("./harness.js").Options} options
 */
async function beforeFirstTurn(t, options) {
  const player = await openPage(t, { ...options, query: ADVENTURE });
  await beginAdventure(player);
  await player.keys(..."west");
  await player.page.keyboard.press("Enter");
  return player;
}

/** @param {Player} player */
const notices = (player) => player.page.locator("#notices > div");

/** The tab hears nothing of others, as if they wrote at the very same moment. */
function deafen() {
  BroadcastChannel.prototype.postMessage = () => {};
  addEventListener("focus", (event) => event.stopImmediatePropagation(), true);
}

test("scores and replays outlast a reload, in the desktop's formats", async (t) => {
  const player = await openPage(t, { query: tetris(1) });
  await enterScore(player, "Ann");
  await player.reload();
  const folder = await carryToDesktop(t, player);
  assert.match(onDesktop("scores", "--data-dir", folder), /Ann/);
  assert.match(onDesktop("replay", `${folder}/TETRIS-BEST1.RPL`, "--verify"), /"phase":"over"/);
  assert.equal(await notices(player).count(), 0);
});

for (const [manner, before] of /** @type {const} */ ([
  ["that hear of each other", undefined],
  ["that write at once", deafen],
])) {
  test(`two tabs ${manner} keep both scores and replays, with no Web Locks`, async (t) => {
    const address = `http://lan.test:${(await serve(t)).port}/`;
    const context = await openContext(t);
    const first = await openPage(t, { address, context, before, query: tetris(1) });
    const second = await openPage(t, { address, context, before, query: tetris(2) });
    assert.equal(await first.page.evaluate(() => "locks" in navigator), false);
    await enterScore(first, "Ann");
    await enterScore(second, "Bob");
    await first.page.close();
    await second.page.close();

    const folder = await carryToDesktop(t, await openPage(t, { address, context }));
    const names = onDesktop("scores", "--data-dir", folder).match(/Ann\w*|Bob\w*|Player/g);
    assert.deepEqual(names?.sort(), ["Ann", "Bob"]);
    const replays = readdirSync(folder).filter((name) => name.endsWith(".RPL"));
    const wanted = ["RECENT-000001", "RECENT-000002", "TETRIS-BEST1", "TETRIS-BEST2"];
    assert.deepEqual(
      replays.sort(),
      wanted.map((stem) => `${stem}.RPL`),
    );
  });
}

test("two tabs that save an adventure under one name keep both games", async (t) => {
  const context = await openContext(t);
  const first = await openPage(t, { context, before: deafen, query: ADVENTURE });
  const second = await openPage(t, { context, before: deafen, query: ADVENTURE });
  await beginAdventure(first);
  await beginAdventure(second);
  await ask(first, "west");
  await ask(first, "save mine");
  await ask(second, "save mine");
  const later = await resume(t, { context });
  const places = [];
  for (const name of ["mine", "mine 2"]) {
    await ask(later, `restore ${name}`);
    places.push((await later.state()).place);
  }
  assert.deepEqual(places, [(await first.state()).place, (await second.state()).place]);
});

test("a tab that leaves in the very task that made some changes keeps them all", async (t) => {
  const context = await openContext(t);
  const player = await openPage(t, { context, query: ADVENTURE });
  await beginAdventure(player);
  const closed = player.page.waitForEvent("close");
  await player.page.exposeFunction("probe", () => player.page.close());
  await player.page.evaluate(() => {
    for (const line of ["west", "save one", "save two", "save three"]) {
      const field = /** @type {HTMLInputElement} */ (document.getElementById("answer-text"));
      field.value = line;
      field.form?.requestSubmit();
      fakeDisplay.runFrames(90);
    }
    probe();
  });
  await closed;
  const later = await resume(t, { context });
  assert.equal((await later.state()).place, "Parcels Office");
  assert.match(await ask(later, "saves"), /saves: "one" \(turn 1\), "three" \(turn 1\), "two"/);
});

test("a tab that leaves in mid-game keeps the replay and the figures", async (t) => {
  const context = await openContext(t);
  const player = await openPage(t, { context, query: tetris(1) });
  await player.frames(300);
  await player.keys("Space");
  await player.frames(400);
  await player.page.goto("about:blank");
  const folder = await carryToDesktop(t, await openPage(t, { context }));
  assert.match(readdirSync(folder).join(), /RECENT-000001\.RPL.*TETRIS\.FIG/);
});

test("a change that is both written and noted counts once", async (t) => {
  const context = await openContext(t);
  const forgetful = () => {
    Storage.prototype.removeItem = () => {};
  };
  const player = await beforeFirstTurn(t, { context, before: forgetful });
  await player.page.evaluate(() => {
    fakeDisplay.runFrames(2);
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    dispatchEvent(new Event("pageshow"));
  });
  await ask(player, "east");
  assert.equal(await player.page.evaluate(() => localStorage.length), 1);
  const later = await resume(t, { context });
  assert.equal((await later.state()).turns, 2);
  assert.doesNotMatch(await ask(later, "saves"), /imported/);
  assert.equal(await later.page.evaluate(() => localStorage.length), 0);
  assert.equal(await notices(later).count(), 0);
});

test("a fault in the frame after a save keeps that save", async (t) => {
  const context = await openContext(t);
  const player = await beforeFirstTurn(t, { context });
  // Each frame asks for the time, so this throws from inside the program, as a panic does.
  await player.page.evaluate(() => {
    let frames = 0;
    Date.prototype.getTimezoneOffset = () => {
      frames += 1;
      if (frames > 1) {
        throw new Error("A planted fault");
      }
      return 0;
    };
    fakeDisplay.refreshAfter(45);
  });
  assert.match(await player.page.getByRole("alert").innerText(), /A planted fault/);
  assert.match(readdirSync(await carryToDesktop(t, player)).join(), /\.NOW/);
  assert.equal((await (await resume(t, { context })).state()).place, "Parcels Office");
});

test("a fault in a tab that is being hidden stops the PC, and keeps the last turn", async (t) => {
  const context = await openContext(t);
  const player = await beforeFirstTurn(t, { context });
  await player.page.evaluate(() => {
    const { setHidden } = wasm_bindgen.Machine.prototype;
    wasm_bindgen.Machine.prototype.setHidden = function (isHidden) {
      setHidden.call(this, isHidden);
      // Rust panics when it is given too little room for the picture.
      this.paint(new Uint8ClampedArray(1));
    };
  });
  await setHidden(player, true);
  assert.match(await player.page.getByRole("alert").innerText(), /panicked at/);
  await assert.rejects(player.state(), /has stopped/);
  assert.equal((await (await resume(t, { context })).state()).place, "Parcels Office");
});

const FAILURES = {
  "is missing": () => Reflect.deleteProperty(window, "indexedDB"),
  "is refused": () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
  "never opens": () => {
    IDBFactory.prototype.open = () => /** @type {IDBOpenDBRequest} */ ({});
  },
  "takes no write": () => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  },
};

for (const [failure, before] of Object.entries(FAILURES)) {
  test(`if storage ${failure}, one notice says so, play goes on and export works`, async (t) => {
    const player = await openPage(t, { before, query: ADVENTURE });
    await beginAdventure(player);
    for (const line of ["west", "save mine", "east", "restore mine"]) {
      await ask(player, line);
    }
    assert.equal((await player.state()).place, "Parcels Office");
    assert.equal(await notices(player).count(), 1);
    assert.match(await notices(player).innerText(), /not keeping your saves/);
    assert.match(readdirSync(await carryToDesktop(t, player)).join(), /-MINE\.SAV/);
  });
}

test("what storage was too full for is written once there is room", async (t) => {
  const address = `http://127.0.0.1:${(await serve(t)).port}`;
  const context = await openContext(t);
  const browser = await context.newCDPSession(await context.newPage());
  await browser.send("Storage.overrideQuotaForOrigin", { origin: address, quotaSize: 100_000 });
  const player = await openPage(t, { address, context, query: ADVENTURE });
  await beginAdventure(player);
  const large = { name: "SHOT0001.PNG", buffer: randomBytes(500_000) };
  assert.match(await pick(player, "Open", large, sample("v1/TETRIS.HS")), /2 files added/);
  await notices(player).waitFor();

  await browser.send("Storage.overrideQuotaForOrigin", { origin: address });
  await ask(player, "west");
  const later = await resume(t, { address, context });
  assert.match(readdirSync(await carryToDesktop(t, later)).join(), /\.NOW.*SHOT0001\.PNG/);
  assert.equal(await notices(player).count(), 1);
});

test("a file that storage is too full for holds up no later save", async (t) => {
  const address = `http://127.0.0.1:${(await serve(t)).port}`;
  const context = await openContext(t);
  const browser = await context.newCDPSession(await context.newPage());
  await browser.send("Storage.overrideQuotaForOrigin", { origin: address, quotaSize: 1_000_000 });
  const player = await openPage(t, { address, context, query: ADVENTURE });
  await beginAdventure(player);
  const large = { name: "SHOT0001.PNG", buffer: randomBytes(2_000_000) };
  await pick(player, "Open", large, sample("v1/TETRIS.HS"));
  await notices(player).waitFor();
  await ask(player, "west");
  assert.equal((await (await resume(t, { address, context })).state()).place, "Parcels Office");
});

test("a connection that the browser has dropped is opened again, with no notice", async (t) => {
  const context = await openContext(t);
  const player = await openPage(t, { context, query: ADVENTURE });
  await beginAdventure(player);
  await player.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...args);
    };
  });
  await ask(player, "west");
  assert.equal((await (await resume(t, { context })).state()).place, "Parcels Office");
  assert.equal(await notices(player).count(), 0);
});

test("storage that hangs after it has opened gets the notice", async (t) => {
  const player = await openPage(t, { query: ADVENTURE });
  await beginAdventure(player);
  await player.page.evaluate(() => {
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
    const { setInterval } = window;
    Reflect.set(window, "setInterval", (/** @type {() => void} */ tick) => setInterval(tick, 1));
  });
  await ask(player, "west");
  assert.match(await notices(player).innerText(), /not keeping your saves/);
});

/**
 * Adds a record to the page's database behind its back.
 * @param {Player} player
 * @param {"files" | "journal"} store
 * @param {object} record
 */
function plant(player, store, record) {
  return player.page.evaluate(
    ({ store, record }) =>
      new Promise((resolve) => {
        const request = indexedDB.open("retrace-data");
        request.onsuccess = () => {
          const transaction = request.result.transaction(store, "readwrite");
          transaction.objectStore(store).add(record);
          transaction.oncomplete = () => resolve(null);
        };
      }),
    { store, record },
  );
}

test("a damaged batch in the journal is reported once, and hides no file", async (t) => {
  const context = await openContext(t);
  const player = await openPage(t, { context, query: ADVENTURE });
  await beginAdventure(player);
  await ask(player, "west");
  await player.page.close();
  const planter = await openPage(t, { context, before: deafen });
  await plant(planter, "journal", [null]);
  await planter.page.close();
  for (const wanted of [1, 0]) {
    const later = await resume(t, { context });
    assert.equal((await later.state()).place, "Parcels Office");
    assert.equal(await notices(later).count(), wanted);
    await later.page.close();
  }
});

test("an export names the files that it leaves out", async (t) => {
  const player = await openPage(t);
  await plant(player, "files", { name: "ODD.XYZ", bytes: Uint8Array.of(1), revision: 1 });
  await player.reload();
  await player.page.locator("#files").click();
  const button = player.page.getByRole("button", { name: "Export everything" });
  await downloaded(player, () => button.click());
  assert.match(await notices(player).innerText(), /ODD\.XYZ.* was left out/);
});
