// Hands files to the browser's downloads.

/** The browser fetches the bytes some time after the click. */
const URL_LIFETIME_MS = 60_000;

/**
 * @param {string} name One that the program has made safe.
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  // This type is never shown in place, whatever the bytes hold.
  const blob = new Blob([bytes.slice()], { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

/** @param {import("./database.js").Change[]} changes What the last frames have written. */
export function downloadScreenshots(changes) {
  for (const change of changes) {
    if (change.after && wasm_bindgen.isScreenshot(change.name)) {
      download(change.name, change.after);
    }
  }
}
