// Reads the files that are dropped on the page or picked, and hands them to the program.

import { element } from "./dom.js";
import { showNotice } from "./notice.js";

/** Enough for any file's signature. */
const START_BYTES = 16;

/** @typedef {(offer: wasm_bindgen.Offer) => void} Opener */

/** @param {Opener} open */
export function connectOpening(open) {
  const picker = element("picker", HTMLInputElement);
  element("open", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    openFiles(files, open);
  });
  window.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      document.body.classList.add("dropping");
    }
  });
  window.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  window.addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (event.dataTransfer?.types.includes("Files")) {
      // The browser would leave the page for the file.
      event.preventDefault();
      openFiles([...event.dataTransfer.files], open);
    }
  });
}

/**
 * @param {File[]} files
 * @param {Opener} open
 */
async function openFiles(files, open) {
  const offer = new wasm_bindgen.Offer();
  for (const file of files) {
    try {
      const wanted = offer.bytesWanted(await startOf(file, START_BYTES));
      offer.add(file.name, await startOf(file, wanted));
    } catch {
      showNotice(`${file.name} cannot be read. If it is a folder, open the files in it.`);
    }
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
  open(offer);
}

/**
 * @param {File} file
 * @param {number} length
 * @returns {Promise<Uint8Array>}
 */
async function startOf(file, length) {
  return new Uint8Array(await file.slice(0, length).arrayBuffer());
}
