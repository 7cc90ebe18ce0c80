// The sheet behind the Files button: export, import, and the files that can be downloaded.

import { element } from "./dom.js";
import { download } from "./downloads.js";
import { showNotice } from "./notice.js";

const EXPORT_NAME = "retrace-export.zip";

/**
 * @param {wasm_bindgen.Storage} storage
 * @param {import("./opening.js").Opener} open
 * @param {() => void} safeguard Has the game on the screen write its replay so far.
 */
export function connectFilesSheet(storage, open, safeguard) {
  const sheet = element("files-sheet", HTMLDialogElement);
  element("files", HTMLButtonElement).addEventListener("click", () => {
    safeguard();
    const rows = storage.keepsakes().map((file) => rowFor(file, storage, watch));
    element("keepsakes", HTMLUListElement).replaceChildren(...rows);
    sheet.showModal();
  });
  element("export", HTMLButtonElement).addEventListener("click", () => {
    try {
      const exported = storage.export();
      const leftOut = exported.leftOut();
      download(EXPORT_NAME, exported.intoZip());
      if (leftOut.length > 0) {
        sheet.close();
        showNotice(leftOut.join(" "));
      }
    } catch (error) {
      sheet.close();
      showNotice(`Nothing was exported: ${error instanceof Error ? error.message : error}.`);
    }
  });
  // An export opens like any other file.
  element("import", HTMLButtonElement).addEventListener("click", () =>
    element("picker", HTMLInputElement).click(),
  );

  /** @type {Use} */
  function watch(name, bytes) {
    const offer = new wasm_bindgen.Offer();
    offer.add(name, bytes);
    sheet.close();
    open(offer);
  }
}

/** @typedef {(name: string, bytes: Uint8Array) => void} Use */

/**
 * @param {wasm_bindgen.Listed} file
 * @param {wasm_bindgen.Storage} storage
 * @param {Use} watch
 * @returns {HTMLLIElement}
 */
function rowFor(file, storage, watch) {
  const { name, description, isReplay } = file;
  file.free();
  const row = document.createElement("li");
  const label = document.createElement("span");
  const heading = document.createElement("b");
  heading.textContent = name;
  label.append(heading, description);
  row.append(label);

  /**
   * @param {string} verb
   * @param {Use} use
   */
  function addButton(verb, use) {
    const button = document.createElement("button");
    button.className = "key";
    button.textContent = verb;
    button.setAttribute("aria-label", `${verb} ${name}`);
    button.addEventListener("click", () => {
      const bytes = storage.read(name);
      if (bytes) {
        use(name, bytes);
      } else {
        // Another tab has deleted it.
        row.remove();
      }
    });
    row.append(button);
  }

  if (isReplay) {
    addButton("Watch", watch);
  }
  addButton("Download", download);
  return row;
}
