// Starts the Chromium that is installed, and names the devices that it can play.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/retrace.html", import.meta.url);

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/**
 * @param {number} width
 * @param {number} height
 * @param {number} deviceScaleFactor
 * @returns {Device}
 */
function handheld(width, height, deviceScaleFactor) {
  return { viewport: { width, height }, deviceScaleFactor, isMobile: true, hasTouch: true };
}

/** @type {Record<string, Device>} */
export const DEVICES = {
  computer: { viewport: { width: 800, height: 600 } },
  laptop: { viewport: { width: 1366, height: 660 }, deviceScaleFactor: 1.25 },
  largeMonitor: { viewport: { width: 3840, height: 2060 } },
  tinyWindow: { viewport: { width: 300, height: 260 } },
  phone: handheld(393, 740, 3),
  phoneSideways: handheld(852, 360, 3),
  smallPhone: handheld(320, 500, 2),
  smallPhoneSideways: handheld(568, 280, 2),
  tablet: handheld(820, 1110, 2),
  tabletSideways: handheld(1180, 750, 2),
};

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--autoplay-policy=document-user-activation-required",
      // This name is an insecure origin, as a desktop's address is. No other name leads anywhere.
      "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** @returns {string} */
function findChromium() {
  for (const folder of process.env.PATH?.split(delimiter) ?? []) {
    for (const name of ["chromium", "chromium-browser", "google-chrome"]) {
      if (existsSync(join(folder, name))) {
        return join(folder, name);
      }
    }
  }
  throw new Error("Chromium is not on the PATH. Install it, or name it in CHROMIUM.");
}
