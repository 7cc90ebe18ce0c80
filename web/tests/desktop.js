// Runs the desktop program, to compare the page with it.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const BUILT = fileURLToPath(new URL("../../target/debug/retrace", import.meta.url));
export const DESKTOP = process.env.RETRACE ?? BUILT;

/**
 * @param {string[]} args
 * @param {string[]} script
 * @returns {State[]} One for each `state` line.
 */
export function desktopStates(args, script) {
  const input = `${script.join("\n")}\n`;
  const output = execFileSync(DESKTOP, [...args, "--script", "-"], { input, encoding: "utf8" });
  const lines = output.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
