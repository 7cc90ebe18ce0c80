// The only script that stands in the page as it is. It unpacks the rest, and starts it.
//
// The WebAssembly program, the licences and the main script are one LZMA stream, in that order.
// A second, small WebAssembly unpacks that, and the browser unpacks the small one from gzip.

import { element } from "./dom.js";
import { showFailure } from "./failure.js";
import { fromSeptets } from "./septets.js";

/**
 * What web/unpack exports. Places are in its memory.
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} make_room
 * @property {(size: number) => number} unpack
 */

async function load() {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw new Error("It needs WebAssembly, and a browser from 2024 or later.");
  }
  const sizes = element("packed", HTMLScriptElement).dataset;
  const programEnd = Number(sizes.programSize);
  const licencesEnd = programEnd + Number(sizes.licencesSize);
  const bytes = await unpack(licencesEnd + Number(sizes.scriptSize)).catch(() => {
    throw new Error(
      "This file has been changed or cut short. Get it again, exactly as it was built.",
    );
  });

  const utf8 = new TextDecoder();
  element("licences", HTMLElement).append(utf8.decode(bytes.subarray(programEnd, licencesEnd)));
  globalThis.unpackedProgram = bytes.subarray(0, programEnd);
  const script = document.createElement("script");
  script.text = utf8.decode(bytes.subarray(licencesEnd));
  document.body.append(script);
}

/**
 * @param {number} size
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpack(size) {
  const gzipped = new Blob([takeBytes("unpacker")]).stream();
  const code = new Response(gzipped.pipeThrough(new DecompressionStream("gzip")));
  const packed = takeBytes("packed");
  const { instance } = await WebAssembly.instantiate(await code.arrayBuffer());
  const { memory, make_room, unpack } = /** @type {Unpacker} */ (instance.exports);
  const room = make_room(packed.length);
  new Uint8Array(memory.buffer).set(packed, room);
  const place = unpack(size);
  if (place === 0) {
    throw new Error("The LZMA stream is damaged.");
  }
  return new Uint8Array(memory.buffer, place, size);
}

/**
 * @param {string} id
 * @returns {Uint8Array<ArrayBuffer>}
 */
function takeBytes(id) {
  const holder = element(id, HTMLScriptElement);
  holder.remove();
  // The text lies between two line breaks.
  return fromSeptets(holder.text.slice(1, -1));
}

load().catch((error) => showFailure("Retrace cannot start.", error));
