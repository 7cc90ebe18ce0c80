// Unpacks the WebAssembly program, which is in the page as base64 of its gzip.

import { element } from "./dom.js";

export async function loadProgram() {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw new Error("It needs WebAssembly, and a browser from 2024 or later.");
  }
  const holder = element("program", HTMLScriptElement);
  const characters = atob(holder.text);
  holder.remove();
  // A plain loop is many times faster than `Uint8Array.from`.
  const packed = new Uint8Array(characters.length);
  for (let index = 0; index < packed.length; index++) {
    packed[index] = characters.charCodeAt(index);
  }
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
}
