// A real desktop program that hosts a match on 127.0.0.1, with the computer playing its side.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { PAGE } from "./browser.js";
import { DESKTOP } from "./desktop.js";

export const CODE = "BANJO";

/** Five minutes. The run ends sooner, with the match. */
const MOST_FRAMES = 21_000;

/**
 * @typedef {object} Host
 * @property {number} port
 * @property {() => Promise<BlockGame[]>} finalGames Waits until the program has ended well.
 */

/**
 * @param {import("node:test").TestContext} test
 * @returns {Promise<Host>}
 */
export async function startHost(test) {
  const folder = mkdtempSync(join(tmpdir(), "retrace-host-"));
  const replay = join(folder, "MATCH.RPL");
  const match = ["--host", "127.0.0.1:0", "--code", CODE, "--demo", "--record", replay];
  const program = spawn(DESKTOP, ["tetris", ...match, "/f", "--script", "-"], {
    env: { ...process.env, RETRACE_PAGE: fileURLToPath(PAGE), RETRACE_DATA_DIR: folder },
    stdio: "pipe",
  });
  const ended = once(program, "exit");
  const complaints = text(program.stderr);
  test.after(async () => {
    program.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true });
  });

  program.stdin.write("state\n");
  let port = 0;
  for await (const line of createInterface(program.stdout)) {
    port = Number(JSON.parse(line).addresses?.[0].split(":")[1] ?? 0);
    if (port !== 0) {
      break;
    }
    // The program listens only once it has had a moment with no line to read.
    setTimeout(() => program.stdin.write("state\n"), 50);
  }
  program.stdin.end(`wait ${MOST_FRAMES}\n`);

  async function finalGames() {
    const [status] = await ended;
    if (status !== 0) {
      throw new Error(`The host ended with status ${status}: ${await complaints}`);
    }
    const verify = ["replay", replay, "--verify", "--data-dir", folder];
    return JSON.parse(execFileSync(DESKTOP, verify, { encoding: "utf8" })).games;
  }
  return { port, finalGames };
}
