// Starts the WebAssembly program, which the loader has unpacked.

export async function loadProgram() {
  const program = globalThis.unpackedProgram;
  globalThis.unpackedProgram = undefined;
  await wasm_bindgen({ module_or_path: /** @type {BufferSource} */ (program) });
}
